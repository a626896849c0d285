import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { range } from '#shared/core/lists';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import type { BlockPuzzle } from '#shared/kinds/blocks/model';
import { preparePuzzle } from '#shared/print/prepare-puzzle';
import { serializeEnvelope } from '#shared/project/envelope';
import { importFile } from '#shared/project/import';
import type { PuzzleSource } from '#shared/project/puzzle-source';
import { importText, measureInStudio, measureWithLongTasks } from './browser';
import { generateText } from './commands';
import { readCaseText } from './inputs';
import { STATISTICS, type Benchmark, type Measurement } from './measurement';

const EXAMPLE_NAMES = [
  ...['cafe', 'flats', 'liars', 'picnic-ja'].map((name) => `${name}.logic`),
  ...['four-signs', 'long-evening', 'pinwheel', 'products'].map((name) => `${name}.blocks`),
  ...['countdown', 'factors', 'four-large', 'ticket'].map((name) => `${name}.numbers`),
];

const CHANGE_COUNT = 30;

/** Resolves to the ms from the next `input` event to the end of the frame that has the new first page. */
const PREVIEW_TIMER_SCRIPT = `new Promise((resolve) => addEventListener('input', ({ timeStamp }) =>
  new MutationObserver((_, observer) => {
    observer.disconnect();
    document.querySelector('figure img').decode().then(() =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))));
  }).observe(document.querySelector('figure canvas'), { attributes: true }),
  { once: true, capture: true }))`;

const readSources = (name: string, bytes: Uint8Array): readonly PuzzleSource[] =>
  unwrap(importFile({ name, bytes })).sources;

async function importProject(page: Page, sources: readonly PuzzleSource[]): Promise<void> {
  await importText(
    page,
    'Sheet.hitotsu',
    serializeEnvelope('hitotsu-project', {
      name: 'Sheet',
      puzzles: sources.map(({ kind, text }) => ({ kind, text })),
    }),
  );
  await page.getByRole('navigation').getByText('Sheet', { exact: true }).click();
}

async function openPreview(page: Page): Promise<void> {
  await page.getByRole('radio', { name: 'Print', exact: true }).check();
  await page.locator('figure img').first().waitFor();
}

async function measurePreviewChanges(page: Page): Promise<Measurement> {
  await importProject(
    page,
    EXAMPLE_NAMES.flatMap((name) => readSources(name, readFileSync(`examples/${name}`))),
  );
  await openPreview(page);
  const changes = [
    (index: number) => page.getByLabel('Heading').fill(`Week ${index}`),
    (index: number) => page.getByLabel('Per page').selectOption(index % 2 === 0 ? '6' : '1'),
    (index: number) =>
      page.getByLabel('Paper', { exact: true }).selectOption(index % 2 === 0 ? 'Letter' : 'A4'),
  ];
  return measureWithLongTasks(page, async () => {
    const times: number[] = [];
    for (const index of range(CHANGE_COUNT)) {
      await page.evaluate(`void (window.previewTime = ${PREVIEW_TIMER_SCRIPT})`);
      await changes[index % changes.length](index);
      times.push(await page.evaluate<number>('window.previewTime'));
    }
    return times;
  });
}

/** Times from opening Print, with no typesetter loaded, to the saved PDF of `puzzleCount` boards. */
async function measureSavedWorksheet(page: Page, puzzleCount: number): Promise<Measurement> {
  const sources = readSources(
    'sheet.blocks',
    Buffer.from(generateText('blocks --size 6 --grade medium', puzzleCount)),
  );
  await importProject(page, sources);
  return measureWithLongTasks(page, async () => {
    const startTime = performance.now();
    await openPreview(page);
    await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Save as PDF' }).click(),
    ]);
    return [performance.now() - startTime];
  });
}

/** Times PDFs of 20 and of 200 pages. Each page is new to Typst's cache. */
async function measureScaling(): Promise<Measurement> {
  // Imported lazily, because importing it loads Typst.
  const { createPdf } = await import('#tests/support/typesetter');
  const boards = readSources('keen.keen', Buffer.from(readCaseText('blocks/keen.keen')))
    .slice(0, 20)
    .map(({ kind, text }) =>
      unwrap(finish(preparePuzzle({ kind, text, language: 'en', includesSteps: false }))),
    );
  let runCount = 0;

  async function measurePdf(pageCount: number): Promise<number> {
    runCount++;
    const puzzles = range(pageCount).map((index) => {
      const board = boards[index % boards.length];
      const { blocks } = board.puzzle as BlockPuzzle;
      const offset = BigInt(200 * runCount + index);
      const shiftedBlocks = blocks.map((block) => ({
        ...block,
        clue: block.clue && { ...block.clue, value: (block.clue.value + offset) % 997n },
      }));
      return { ...board, puzzle: { ...board.puzzle, blocks: shiftedBlocks } };
    });
    const input = { language: 'en', paper: 'A4', title: 'Sheet', perPage: 1 } as const;
    const start = performance.now();
    await createPdf({
      name: 'worksheets',
      input: { ...input, puzzles, pictures: {}, options: [] },
    });
    return performance.now() - start;
  }

  await measurePdf(200);
  const shortTimes: number[] = [];
  const times: number[] = [];
  while (times.length < 5) {
    shortTimes.push(await measurePdf(20));
    times.push(await measurePdf(200));
  }
  const ratio = STATISTICS.median(times) / STATISTICS.median(shortTimes);
  return { times, notes: { 'times the cost of 20 pages (10 at most)': ratio } };
}

export const PRINT_BENCHMARKS: Benchmark[] = [
  {
    title: 'Print: the preview of 12 mixed puzzles follows a change',
    target: { p95: 300 },
    measure: () => measureInStudio(measurePreviewChanges),
  },
  ...[1, 100].map((count) => ({
    title: `Print: open and save a worksheet in the studio, ${count} of 6×6`,
    measure: () => measureInStudio((page) => measureSavedWorksheet(page, count)),
  })),
  { title: 'Print: a PDF of 200 pages', target: { median: 3000 }, measure: measureScaling },
];
