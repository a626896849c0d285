import type { Page } from '@playwright/test';
import { range } from '#shared/core/lists';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import { serializeLibraryFile, serializeProjectFile } from '#shared/project/archive';
import { createHistory, recordChange } from '#shared/project/history';
import { importFile } from '#shared/project/import';
import { EMPTY_LIBRARY, type Library } from '#shared/project/library';
import { addProject } from '#shared/project/ordering';
import {
  chooseFile,
  createStudioBenchmark,
  importText,
  measureUntilShown,
  measureWithLongTasks,
  VERDICT_SELECTOR,
  waitForIdleStudio,
} from './browser';
import { writeTemporaryFile } from './files';
import { createKeenList, createProseList } from './inputs';
import { measureCall, type Benchmark, type Measurement } from './measurement';

const PUZZLE_COUNT = 50_000;
const STEP_TIMEOUT_MS = 300_000;

function createLargeLibrary(): Library {
  const bytes = Buffer.from(createKeenList(PUZZLE_COUNT));
  const { sources } = unwrap(importFile({ name: 'large.keen', bytes }));
  const change = finish(addProject(EMPTY_LIBRARY, { name: 'Large', sources }));
  return finish(recordChange(createHistory(EMPTY_LIBRARY), change, { scope: null })).library;
}

const LARGE_FILE_WRITERS: Record<string, () => string> = {
  'a Keen list': () => writeTemporaryFile('large.keen', createKeenList(PUZZLE_COUNT)),
  'a project file'() {
    const library = createLargeLibrary();
    const [project] = library.projects.values();
    return writeTemporaryFile('large.hitotsu', serializeProjectFile(library, project));
  },
  'a library file'() {
    const contents = { library: createLargeLibrary(), handIns: new Map(), games: [] };
    return writeTemporaryFile('large.hitotsu', serializeLibraryFile(contents));
  },
};

async function measureAction(performAction: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await performAction();
  return performance.now() - start;
}

/** Times importing `path` until it is saved and listed, and then a search, an undo and a reload. */
async function measureLargeImport(page: Page, path: string): Promise<Measurement> {
  page.setDefaultTimeout(STEP_TIMEOUT_MS);
  const largeCount = page.locator('main h2', { hasText: /^\d{5} puzzles/ });
  const waitUntilSaved = (): Promise<void> =>
    page.getByTestId('save-state').getByText('Saved', { exact: true }).waitFor();
  await waitForIdleStudio(page);
  const { times, notes } = await measureWithLongTasks(page, async () => [
    await measureAction(async () => {
      await chooseFile(page, path);
      await largeCount.waitFor();
      await waitUntilSaved();
    }),
  ]);

  const searchTime = await measureAction(async () => {
    await page.getByRole('searchbox').fill('no such puzzle');
    await page.locator('nav li.hint').waitFor();
  });
  const undoTime = await measureAction(async () => {
    await page.locator('main header [aria-label=Undo]').click();
    await largeCount.waitFor({ state: 'detached' });
  });
  await page.locator('main header [aria-label=Redo]').click();
  await largeCount.waitFor();
  await waitUntilSaved();
  const reloadTime = await measureAction(async () => {
    await page.reload({ waitUntil: 'commit' });
    await largeCount.waitFor();
  });
  return { times, notes: { ...notes, search: searchTime, undo: undoTime, reload: reloadTime } };
}

/** Times from choosing a file of `puzzleCount` puzzles in prose to the verdict of its first review. */
async function measureProseImport(page: Page, puzzleCount: number): Promise<Measurement> {
  await waitForIdleStudio(page);
  return measureWithLongTasks(page, async () => [
    await measureUntilShown(page, 'change', VERDICT_SELECTOR, () =>
      importText(page, 'puzzles.txt', createProseList(puzzleCount)),
    ),
  ]);
}

function createDeductionText(statementCount: number): string {
  const cards = range(statementCount / 4).map(
    () => 'clue\n  A is not x\n  B is not y\n  C is not z\n  A is y\n',
  );
  return `category Name: A, B, C\ncategory Pet: x, y, z\n${cards.join('')}`;
}

/** Times one cold call of `importFile`, in a process with a small heap. */
const createReadingBenchmark = (
  subject: string,
  name: string,
  createText: () => string,
): Benchmark => ({
  title: `Reading files: ${subject}`,
  nodeOptions: ['--max-old-space-size=256'],
  measure() {
    const bytes = Buffer.from(createText());
    function readFile(): void {
      const { sources } = unwrap(importFile({ name, bytes }));
      if (sources[0].draft !== null) throw new Error(`${name} does not parse.`);
    }
    return { times: [measureCall(readFile)] };
  },
});

export const IMPORT_BENCHMARKS: Benchmark[] = [
  ...[40, 400, 4000].map((count) =>
    createReadingBenchmark(`a deduction puzzle of ${count} statements`, 'one.logic', () =>
      createDeductionText(count),
    ),
  ),
  ...[1000, 10_000, 100_000].map((count) =>
    createReadingBenchmark(`${count} Keen IDs at 9×9`, 'list.keen', () =>
      createKeenList(count, /^9/),
    ),
  ),
  ...Object.entries(LARGE_FILE_WRITERS).map(([subject, writeFile]) =>
    createStudioBenchmark(`import ${PUZZLE_COUNT} puzzles from ${subject}`, (page) =>
      measureLargeImport(page, writeFile()),
    ),
  ),
  ...[1, 16].map((count) =>
    createStudioBenchmark(`import prose, ${count} in the file, to the first verdict`, (page) =>
      measureProseImport(page, count),
    ),
  ),
];
