import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { validateSources as validateAll } from '#tests/support/book';
import { range } from '../core/lists';
import { validatePuzzles } from './validate-puzzles';

const PET_DECLARATIONS = 'category Owner: Ana, Bo, Cy\ncategory Pet: cat, dog, eel\n';
const TEXTS = {
  blocks: 'aab\ncdb\ncdd\na=3 b=4 c=5 d=6',
  numbers: 'numbers: 2 3 7\ntarget: 23',
  deduction: `${PET_DECLARATIONS}clue\n  Ana is cat\nclue\n  Bo is dog`,
};

describe('validation', () => {
  const createSource = (kind, text, draft = null) => ({ kind, title: '', text, draft });
  const validateSources = (...sources) => validateAll(sources);

  test('unplayable puzzles have distinct verdicts, and no grade', () => {
    const validations = validateSources(
      createSource('blocks', TEXTS.blocks),
      createSource('blocks', TEXTS.blocks, 'a b'),
      createSource('blocks', ''),
      createSource('deduction', PET_DECLARATIONS),
      createSource('numbers', 'numbers: 1 2\ntarget: 9'),
    );
    expect(validations.map(({ verdict, grade }) => [verdict, grade])).toEqual([
      ['playable', 'easy'],
      ...['mistake', 'mistake', 'multiple', 'none'].map((verdict) => [verdict, undefined]),
    ]);
  });

  test.each([
    ['blocks', 'baa\nbdc\nddc\na=3 b=4 c=5 d=6', TEXTS.blocks.replace('a=3 b=4', 'a=4 b=3')],
    ['numbers', 'numbers: 7 2 3\ntarget: 23', 'numbers: 2 3 7\ntarget: 13'],
    [
      'deduction',
      `${PET_DECLARATIONS}clue "Woof."\n  Bo is dog # why\nclue off\n  Cy is eel\nclue\n  Ana is cat`,
      TEXTS.deduction.replace('Bo is', 'Cy is'),
    ],
  ])('an equivalent %s puzzle has the same key', (kind, duplicateText, otherText) => {
    const texts = [TEXTS[kind], `title: Again\n${duplicateText}`, otherText];
    const keys = validateSources(...texts.map((text) => createSource(kind, text))).map(
      ({ key }) => key,
    );
    expect(keys.map((key) => key && keys.indexOf(key))).toEqual([0, 0, 2]);
  });

  test('a slow puzzle is reported, and the puzzles after it are validated first', () => {
    const slowSource = createSource('blocks', readFileSync('tests/e2e/slow.blocks', 'utf8'));
    const sources = [slowSource, ...range(30).map(() => createSource('blocks', TEXTS.blocks))];
    const verdicts = [];
    for (const chunk of validatePuzzles(sources)) {
      verdicts.push(...(chunk?.validations.map(([, { verdict }]) => verdict) ?? []));
      if (verdicts.length === sources.length) break;
    }
    expect(verdicts).toEqual(['slow', ...range(30).map(() => 'playable')]);
  });
});
