import { expect, test } from 'vitest';
import { createFileName } from '../renderer/host/files';

test.each([
  ['Who plays where?', 'Who plays where.html'],
  ['守備位置はどこ', '守備位置はどこ.html'],
  ['Garden / Book: 1', 'Garden Book 1.html'],
  ['...', 'hitotsu.html'],
  ['???', 'hitotsu.html'],
  [' ', 'hitotsu.html'],
  ['. . and so on ...', 'and so on.html'],
])('the title “%s” is saved as “%s”', (title, expectedName) => {
  expect(createFileName(title, 'html')).toBe(expectedName);
});
