import { expect, test } from 'vitest';
import { migrateV1Blocks } from './migrate';

test.each([
  ['Hard 6×6 (3)', '2×2 (3)'],
  ['Easy 2×2 (3)', 'Easy 2×2 (3)'],
  ['Before the 6×6', 'Before the 6×6'],
])('the version 1 title %j of a 2×2 board becomes %j', (title, expectedTitle) => {
  const body = 'aa\nab\na=5 b=1\n';
  expect(migrateV1Blocks(`title: ${title}\n${body}`)).toBe(`title: ${expectedTitle}\n${body}`);
});
