import { expect, test } from 'vitest';
import { breakName } from './labels';

test.each([
  ['Belonging', ['Belong-', 'ing']],
  ['Instrument', ['Instru-', 'ment']],
  ['Vegetable', ['Vege-', 'table']],
  ['Supper', ['Supper']],
])('the heading %s is hyphenated if it is too long for its grid', (name, lines) => {
  expect(breakName(name, 3, 4, 4)).toEqual(lines);
});
