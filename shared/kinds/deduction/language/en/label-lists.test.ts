import { expect, test } from 'vitest';
import { joinLabels } from './label-lists';

test.each([
  [['the red door'], 'the red door'],
  [['the red door', 'the pale blue door'], 'the red and pale blue doors'],
  [['the red shoes', 'the blue shoes'], 'the red and blue shoes'],
  [['shelf 1', 'shelf 2', 'shelf 4'], 'shelves 1, 2 and 4'],
  [['first place', 'third place'], 'first and third place'],
  [['42 points', '45 points'], '42 and 45 points'],
  [['a mileage of 900', 'a mileage of 1,200'], 'mileages of 900 and 1,200'],
  [['Ana’s boat', 'Bo’s boat'], 'Ana’s and Bo’s boats'],
  [['the rocking horse', 'the rocking chair'], 'the rocking horse and the rocking chair'],
  [['the Sea Sprite', 'the Water Sprite'], 'the Sea Sprite and the Water Sprite'],
])('%j is listed as “%s”', (labels, expected) => {
  expect(joinLabels(labels)).toBe(expected);
});
