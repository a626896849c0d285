// Times a lesson's example and first drill in the studio, from the press to the painted frame.
import type { Locator, Page } from '@playwright/test';
import { measureInStudio } from './browser';
import type { Benchmark, Measurement } from './measurement';

/** How long a learner looks at the list of lessons before choosing one. */
const READING_TIME_MS = 2000;

/** Runs in the page. Clicks `element`, and resolves to the time until a new stage is painted. */
const PRESS_SCRIPT = `window.measurePress = async (element) => {
  const previousBoard = document.querySelector('main table');
  const start = performance.now();
  element.click();
  do await new Promise(requestAnimationFrame);
  while ([null, previousBoard].includes(document.querySelector('main table')));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
};`;

declare function measurePress(element: unknown): Promise<number>;

const timePress = (locator: Locator): Promise<number> =>
  locator.evaluate((element) => measurePress(element));

async function measureOpeningLessons(page: Page): Promise<Measurement> {
  await page.evaluate(PRESS_SCRIPT);
  await page.getByRole('navigation').getByRole('button', { name: 'Learn', exact: true }).click();
  const lessonButtons = page.locator('button.lesson');
  await lessonButtons.first().waitFor();
  await page.waitForTimeout(READING_TIME_MS);
  const times: number[] = [];
  // The first lesson has no drills.
  for (const button of (await lessonButtons.all()).slice(1)) {
    times.push(await timePress(button));
    times.push(await timePress(page.getByRole('radio', { name: 'Try it' })));
    await page.getByRole('button', { name: 'All lessons' }).click();
  }
  return { times };
}

export const LESSON_PAGE_BENCHMARK: Benchmark = {
  title: 'Deduction: show each lesson’s example and first drill in the studio',
  target: { worst: 300 },
  measure: () => measureInStudio(measureOpeningLessons),
};
