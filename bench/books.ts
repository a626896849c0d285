import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { range } from '#shared/core/lists';
import { importText, measureInStudio, measureWithLongTasks } from './browser';
import { generateText, runCli } from './commands';
import { createTemporaryPath, writeTemporaryFile } from './files';
import { measureCall, STATISTICS, type Benchmark, type Measurement } from './measurement';

/** At 6×9 inches each takes a page, so with the other parts these make about 200 pages. */
const BOARD_OPTIONS = 'blocks --size 7 --grade medium --ops +-*/';
const BOARD_COUNT = 177;

/** Each takes a spread. */
const STORY_OPTIONS = 'logic --size 4x5 --grade hard';
const STORY_COUNT = 88;

/** The board counts of about 80 and 800 pages. */
const SCALING_COUNTS = [66, 735];

const TARGET_MS = 3000;
const RUN_COUNT = 3;

/** Times whole runs of `hitotsu book` on `count` generated puzzles. */
function measureCommand(options: string, count: number): { times: number[]; pageCount: number } {
  const inputPath = writeTemporaryFile('puzzles.txt', generateText(options, count));
  const outputPath = createTemporaryPath('book.pdf');
  const times = range(RUN_COUNT).map(() =>
    measureCall(() => runCli(['book', inputPath, '--out', outputPath])),
  );
  const pageCount = Number(/\/Count (\d+)/.exec(readFileSync(outputPath, 'latin1'))?.[1]);
  return { times, pageCount };
}

function measureBook(options: string, count: number): Measurement {
  const { times, pageCount } = measureCommand(options, count);
  return { times, notes: { pages: pageCount } };
}

function measureScaling(): Measurement {
  const [small, large] = SCALING_COUNTS.map((count) => measureCommand(BOARD_OPTIONS, count));
  const notes = {
    'times the pages': large.pageCount / small.pageCount,
    'times the time': STATISTICS.median(large.times) / STATISTICS.median(small.times),
  };
  return { times: large.times, notes };
}

/** Times from opening the book, with no puzzle checked and no typesetter loaded, to the saved PDF. */
async function measureStudioBook(page: Page): Promise<Measurement> {
  const selectView = (name: string): Promise<void> =>
    page.getByRole('radio', { name, exact: true }).check();
  await page.getByRole('button', { name: 'New', exact: true }).click();
  await page.getByRole('menuitem', { name: 'New project' }).click();
  await importText(page, 'book.blocks', generateText(BOARD_OPTIONS, BOARD_COUNT));
  await page
    .getByRole('navigation')
    .getByRole('button', { name: 'Untitled project', exact: true })
    .click();
  return measureWithLongTasks(page, async () => {
    const startTime = performance.now();
    await selectView('Book');
    await selectView('Pages');
    await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Save as PDF' }).click(),
    ]);
    return [performance.now() - startTime];
  });
}

export const BOOK_BENCHMARKS: Benchmark[] = [
  {
    title: 'hitotsu book: 200 pages of 7×7 blocks',
    target: { median: TARGET_MS },
    measure: () => measureBook(BOARD_OPTIONS, BOARD_COUNT),
  },
  {
    title: 'hitotsu book: 200 pages of 4×5 deduction',
    target: { median: TARGET_MS },
    measure: () => measureBook(STORY_OPTIONS, STORY_COUNT),
  },
  {
    title: 'hitotsu book: 800 pages against 80',
    target: { median: 4 * TARGET_MS },
    measure: measureScaling,
  },
  {
    title: 'Studio: check, typeset and save a 200-page book',
    target: { worst: TARGET_MS },
    measure: () => measureInStudio(measureStudioBook),
  },
];
