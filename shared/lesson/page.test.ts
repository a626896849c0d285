import { expect, test } from 'vitest';
import { createLessonPage } from './page';

test('the page of a lesson declares its language', () => {
  expect(createLessonPage('<title>', 'ja')).toBe('<meta name="lesson" content="ja" /><title>');
});
