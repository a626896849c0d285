import { expect, test } from 'vitest';
import { getCanonicalKey } from './canonical-key';
import { deductionDefinition } from './definition';
import { runDeductionTrials } from './generator/generate';
import { CLUE_TYPES } from './generator/options';

test('the generator and the duplicate check use one key, which ignores wording and card order', () => {
  const setting = { theme: 'school', categories: 3, items: 3 };
  const options = { setting, language: 'en', grade: 'easy', clueTypes: CLUE_TYPES, decoys: 0 };
  const trials = [...runDeductionTrials({ options, seed: 1, firstIndex: 0, count: 5 })];
  const { key, candidate } = trials.find((trial) => trial?.output).output;
  const { puzzle } = candidate;
  const cards = puzzle.cards.toReversed().map((card) => ({ ...card, text: 'Reworded.' }));

  expect(deductionDefinition.getCanonicalKey(puzzle)).toBe(key);
  expect(getCanonicalKey({ ...puzzle, title: 'Other', intro: 'Other.', cards })).toBe(key);
  expect(getCanonicalKey({ ...puzzle, cards: puzzle.cards.slice(1) })).not.toBe(key);
});
