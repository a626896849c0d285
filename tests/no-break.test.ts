import { expect, test } from 'vitest';
import { insertNoBreakSpaces } from '../renderer/ui/no-break';

const showNoBreakSpaces = (text) => insertNoBreakSpaces(text).replaceAll('\u00a0', '~');

test('a short sum stays on one line', () => {
  expect(showNoBreakSpaces('If 8 × □ = 10, make (3 − 7/4) × 8.')).toBe(
    'If 8~×~□ = 10, make (3~−~7/4)~×~8.',
  );
});

test('a sum that is wider than the list of steps may break', () => {
  const step = 'R7C7 = 78 − (10 + 21 + 10) − (12 + 9 + 3 + 5 + 7) = 1.';
  expect(showNoBreakSpaces(step)).toBe(step);
});
