import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../core/result';
import { numbersFormat } from './format';
import { migrateV1Numbers } from './migrate';

test('a list with commas that now look decimal keeps its numbers and its comment', () => {
  expect(migrateV1Numbers('numbers: 1,5 2,5 4 # was 1,5\ntarget: 10\n')).toBe(
    'numbers: 1, 5 2, 5 4 # was 1,5\ntarget: 10\n',
  );
});

test('a version 1 list keeps its numbers with any mix of separators', () => {
  const separatorArbitrary = fc.constantFrom(
    ',',
    ',',
    '，',
    ' ',
    ', ',
    ' ,',
    ',,',
    ';',
    '\t',
    '、',
    '","',
  );
  const entryArbitrary = fc.tuple(fc.integer({ min: 1, max: 99 }), separatorArbitrary);
  fc.assert(
    fc.property(fc.array(entryArbitrary, { minLength: 1, maxLength: 10 }), (entries) => {
      const migratedText = migrateV1Numbers(`target: 10\r\nnumbers: ${entries.flat().join('')}`);
      expect(unwrap(numbersFormat.parse(migratedText)).numbers).toEqual(
        entries.map(([number]) => BigInt(number)),
      );
    }),
    { numRuns: 300 },
  );
});

test.each([
  'numbers: 25,50,100\r\ntarget: 1',
  'numbers: 5 1,000\ntarget: 1',
  'numbers: 1 2\ntarget: 1,5',
  'title: 2 5 → 10 · Easy (1)\nnumbers: 2 5\ntarget: 10',
  'title: 4 → 24\nnumbers: 2 5\ntarget: 10',
])('leaves %j unchanged', (text) => {
  expect(migrateV1Numbers(text)).toBe(text);
});

test.each([
  ['3 7 → 21 · Easy (4)', '2 5 → 10 (4)'],
  ['2 5 → 7 · やさしい (4)のコピー', '2 5 → 10 (4)のコピー'],
  ['Make 10: 1 1 5 8', 'Make 10: 2 5'],
  ['The 24 game: 2 5', '2 5 → 10'],
])('corrects the stale generated title %j', (title, expectedTitle) => {
  const body = 'rules: ticket\nnumbers: 2 5\ntarget: 10\n';
  expect(migrateV1Numbers(`title: ${title}\n${body}`)).toBe(`title: ${expectedTitle}\n${body}`);
});
