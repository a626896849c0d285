import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCaseText } from '#tests/support/cases';
import { importContent } from '#tests/support/import-content';
import { formatParseError } from '#tests/support/parse-errors';
import { PROSE_ANSWERS } from '#tests/support/prose';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import { PUZZLE_SEPARATOR } from './puzzle-texts';
import { parseFiles } from './parse-files';

const CLUES = '1. Ana has the cat.\n2. Bo does not have the dog.\n';
const PROSE = `Name: Ana, Bo, Cy\nPet: cat, dog, fish\n${CLUES}`;
const INSTRUCTIONS = 'Fill in the grid. Each row has the numbers 1 and 2.\n';

const importText = (text, name = '') => importContent(name, text);
const isProse = (text, name = '') => importText(text, name).value?.proseParts !== undefined;

test.each(Object.keys(PROSE_ANSWERS))('%s is prose', (name) => {
  expect(isProse(readCaseText(`prose/${name}.txt`))).toBe(true);
});

test.each([
  ['no punctuation', 'name: ana, bo\npet: cat, dog\nana has the cat\nbo is not the cat owner'],
  ['no categories', CLUES],
  ['a category called Numbers', `Numbers: 1, 2, 3\n${PROSE}`],
  ['a category called Target', `Target: 10, 20, 30\n${PROSE}`],
  ['numbered categories', `Category 1: Ana, Bo\nCategory 2: cat, dog\n${CLUES}`],
  ['numbers that resemble a Keen ID', '1:Ana has the cat.\n2:Bo does not have the dog.'],
  ['an equation in its story', `Seats are numbered (left = 1).\n${PROSE}`],
])('a text with %s is prose', (_, text) => {
  expect(isProse(text)).toBe(true);
});

test.each([
  ['blocks', `${INSTRUCTIONS}a a a\nb b\na=3 b=3`],
  ['blocks', '# This is the first one. It is easy.\nThe easy one\na a a\nb b'],
  ['numbers', `${INSTRUCTIONS}numbers: 1 2\ntarget: 3`],
  ['deduction', 'category Name: Ana, Bo\ncategory Pet: cat, dog\nAna is not cat\nBo is not dog'],
  [
    'deduction',
    'Category Name: Ana, Bo\ncatgory Pet: cat, dog\nclue "Ana has the cat."\nclue "Bo has the dog."',
  ],
])('a mistyped %s file stays one: %j', (kind, text) => {
  expect(unwrap(importText(text)).sources).toMatchObject([{ kind, draft: text }]);
});

test('no example in a format becomes prose, even with a stray line', () => {
  const names = readdirSync('examples').filter((name) => !name.endsWith('.txt'));
  const proseNames = names.filter((name) =>
    isProse(`${readFileSync(`examples/${name}`)}\n${INSTRUCTIONS}`),
  );
  expect(proseNames).toEqual([]);
});

test('only the extension of another kind overrides the content', () => {
  const names = ['a.txt', 'a.md', 'a.logic', 'a.blocks', 'a.numbers'];
  expect(names.filter((name) => isProse(PROSE, name))).toEqual(['a.txt', 'a.md', 'a.logic']);
});

test('the studio receives each puzzle of a file in prose', () => {
  const files = [{ name: '', bytes: Buffer.from(`${PROSE}${PUZZLE_SEPARATOR}\n${CLUES}`) }];
  expect(finish(parseFiles({ files, asRecords: false })).map(unwrap)).toEqual([
    { type: 'prose', kind: 'deduction', texts: [PROSE, CLUES] },
  ]);
});

test('prose past the limit is refused', () => {
  expect(formatParseError(importText(PROSE.repeat(100_000)))).toBe(
    '1:1: A puzzle can have at most 50000 characters.',
  );
});
