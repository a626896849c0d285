import { expect, test } from 'vitest';
import { findNearestName } from './names';

test.each([
  ['q', ['a', 'b'], undefined],
  ['zz', ['a', 'ab'], undefined],
  ['猫', ['犬'], undefined],
  ['zz', ['a', 'z'], 'z'],
  ['lwo', ['top', 'low'], 'low'],
  ['ＡＮＮＡ', ['Bo', 'Ana'], 'Ana'],
])('the nearest name to %j among %j is %j', (name, knownNames, expected) => {
  expect(findNearestName(name, knownNames)).toBe(expected);
});
