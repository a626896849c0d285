import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { checkDeduction } from '../check';
import { setCardEnabled } from '../edit';
import { deductionFormat } from '../format';
import type { DeductionPuzzle } from '../model';
import { hasMismatchedCard } from './check-wording';
import { moveStoryFact } from './move-story-fact';
import { findStoryFacts } from './story-facts';

const FACT = 'Pike was not in the cellar.';

const createPuzzle = (intro: string, extraCards = ''): DeductionPuzzle =>
  unwrap(
    deductionFormat.parse(`intro: ${intro}
category Guest: Pike, Vane, Orr
category Room: study, cellar, library
clue "Orr was in the library."
  Orr is library
${extraCards}`),
  );

const listFactTexts = (puzzle: DeductionPuzzle): string[] =>
  finish(findStoryFacts(puzzle)).map(({ clueText }) => clueText);

test('reports a fact that the cards do not imply, without blocking the puzzle', () => {
  const puzzle = createPuzzle(`Three guests came. ${FACT}`);
  expect(listFactTexts(puzzle)).toEqual([FACT]);
  expect(finish(hasMismatchedCard(puzzle))).toBe(false);
});

test.each(['Pike and Vane are cousins.', 'Pike was not in the library.', ''])(
  'reports nothing for the introduction %j',
  (intro) => {
    expect(listFactTexts(createPuzzle(intro))).toEqual([]);
  },
);

test('reports a fact that only a disabled card implies', () => {
  const puzzle = createPuzzle(FACT, 'clue "Vane was in the cellar."\n  Vane is cellar');
  expect(listFactTexts(puzzle)).toEqual([]);
  expect(listFactTexts(setCardEnabled(puzzle, 1, false))).toEqual([FACT]);
});

test('reports a rule that shares an item of a one-to-one category', () => {
  const rule = 'Two of them were in the same room.';
  expect(listFactTexts(createPuzzle(rule))).toEqual([rule]);
});

test('copies the premise of a question to a card', () => {
  const question = 'Given that Pike was not in the cellar, who was?';
  const puzzle = { ...createPuzzle(''), question };
  expect(listFactTexts(puzzle)).toEqual([FACT]);
  const editedPuzzle = moveStoryFact(puzzle, finish(findStoryFacts(puzzle))[0]);
  expect(editedPuzzle.question).toBe(question);
  expect(listFactTexts(editedPuzzle)).toEqual([]);
});

test('moves a fact to a card that the verdict counts', () => {
  const puzzle = createPuzzle(`Three guests came. Note: ${FACT} It rained.`);
  const editedPuzzle = moveStoryFact(puzzle, finish(findStoryFacts(puzzle))[0]);
  expect(editedPuzzle.intro).toBe('Three guests came. It rained.');
  expect(editedPuzzle.cards[1].text).toBe(FACT);
  expect(finish(checkDeduction(puzzle)).verdict).not.toBe('unique');
  expect(finish(checkDeduction(editedPuzzle)).verdict).toBe('unique');
  expect(listFactTexts(editedPuzzle)).toEqual([]);
});
