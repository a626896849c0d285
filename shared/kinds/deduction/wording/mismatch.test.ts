import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { deductionFormat } from '../format';
import { findMismatches } from './mismatch';

const DECLARATIONS = `category Name: Ana, Bo, Cy
category Pet: cat, dog, fish
ordered Age: 7, 8, 9
ordered Shelf: 1, 2, 3
scale height`;

const findMismatchedCards = (text) =>
  finish(findMismatches(unwrap(deductionFormat.parse(text)))).map(({ card }) => card);
const isMismatch = (text, statements) =>
  findMismatchedCards(`${DECLARATIONS}\nclue "${text}"\n${statements}`).length > 0;

const NEITHER = 'Neither Ana nor the cat owner is 7.';

test.each([
  ['Ana has the cat or the dog.', 'Ana is not fish'],
  ['Ana is older than Bo.', 'Age(Bo) <= Age(Ana) - 1'],
  ['Ana is taller than Bo.', 'height(Bo) < height(Ana)\nAna is not Bo'],
  [NEITHER, '7 is not {Ana, cat}'],
  [NEITHER, 'different {Ana, cat, 7}'],
  ['Ana is not 7.', 'Ana is not 7\nassume Ana is not cat'],
  ['Ana is on a shelf above Bo.', 'Shelf(Ana) < Shelf(Bo)'],
  ['Ana is on a shelf above Bo.', 'Shelf(Ana) > Shelf(Bo)'],
  ['Ana only ever dreams of what might have been.', 'Ana is cat'],
])('%j matches %j', (text, statements) => {
  expect(isMismatch(text, statements)).toBe(false);
});

test.each([
  ['Ana has the cat.', 'Ana is not cat'],
  ['Ana has the cat.', 'Bo is cat'],
  ['Ana has the cat.', ''],
  ['Ana has the cat.', 'Ana is cat\nAna is 7'],
  ['Ana has the cat.', 'Ana is dog\nassume Ana is fish'],
  ['Ana, who is 7, has the cat.', 'Ana is cat'],
  ['Ana is older than Bo.', 'Age(Ana) < Age(Bo)'],
  ['Ana is older than Bo.', 'Age(Ana) = Age(Bo) + 1'],
  ['Ana is taller than Bo.', 'height(Ana) < height(Bo)'],
  [NEITHER, 'Ana is not 7\nassume Ana is not cat'],
])('%j does not match %j', (text, statements) => {
  expect(isMismatch(text, statements)).toBe(true);
});

test('a confirmed text is not checked', () => {
  const cards = ['confirmed', ''].map((flag) => `clue ${flag} "Ana has the cat."\nAna is dog`);
  expect(findMismatchedCards([DECLARATIONS, ...cards].join('\n'))).toEqual([1]);
});

test.each(readdirSync('examples').filter((name) => name.endsWith('.logic')))(
  'the example %s has no mismatch',
  (name) => {
    expect(findMismatchedCards(readFileSync(`examples/${name}`, 'utf8'))).toEqual([]);
  },
);
