import type { Locator, Page } from '@playwright/test';
import { blocksFormat } from '#shared/kinds/blocks/format';
import { hideOperators } from '#shared/kinds/blocks/hidden-operators';
import type { BlockPuzzle } from '#shared/kinds/blocks/model';
import { deductionFormat } from '#shared/kinds/deduction/format';
import { unwrap } from '#shared/core/result';
import { range } from '#shared/core/lists';
import { createSourceFromPuzzle } from '#shared/project/puzzle-source';
import { serializeEnvelope } from '#shared/project/envelope';
import {
  createStudioBenchmark,
  importText,
  measureUntilShown,
  measureWithLongTasks,
  VERDICT_SELECTOR,
  waitForIdleStudio,
} from './browser';
import { generateText } from './commands';
import { STATISTICS, type Measurement, type Benchmark } from './measurement';
import { readCaseText, createMergeSequence, random, WIDER_PUZZLE_OPTIONS } from './inputs';

const EDIT_COUNT = 100;

/**
 * Returns a random, realistic press duration, so that releases are uniform within the frame
 * interval.
 */
const getPressOptions = (): { delay: number } => ({ delay: 60 + random(34) });

function measureVerdictLatency(
  page: Page,
  performEdit: () => Promise<void>,
  releaseEvent = 'pointerup',
): Promise<Measurement> {
  return measureWithLongTasks(page, async () => {
    const times: number[] = [];
    while (times.length < EDIT_COUNT)
      times.push(await measureUntilShown(page, releaseEvent, VERDICT_SELECTOR, performEdit));
    return times;
  });
}

/** More than the reports that the studio caches, so that only switching a card back is a cache hit. */
const SWITCH_COUNT = 8;

/** Returns the switch for edit `editIndex`. Each card is switched off and then on again. */
const getSwitch = (page: Page, editIndex: number, cardCount = SWITCH_COUNT): Locator =>
  page.getByRole('switch', { name: `Card ${((editIndex >> 1) % cardCount) + 1}`, exact: true });

async function measureCardClicks(page: Page, text: string): Promise<Measurement> {
  await importText(page, 'cards.logic', text);
  const cardCount = Math.min(unwrap(deductionFormat.parse(text)).cards.length, SWITCH_COUNT);
  let clickCount = 0;
  const clickNextCard = (): Promise<void> => {
    const cardSwitch = getSwitch(page, clickCount, cardCount);
    clickCount++;
    return cardSwitch.click(getPressOptions());
  };
  return measureVerdictLatency(page, clickNextCard);
}

async function measureCardKeyPresses(
  page: Page,
  name: string,
  getKeyOptions: typeof getPressOptions,
): Promise<Measurement> {
  await importText(page, name, readCaseText(`logic/${name}`));
  let pressCount = 0;
  const pressNextSwitch = async (): Promise<void> => {
    await getSwitch(page, pressCount).focus();
    pressCount++;
    await page.waitForTimeout(getPressOptions().delay);
    await page.keyboard.press('Space', getKeyOptions());
  };
  return measureVerdictLatency(page, pressNextSwitch, 'keyup');
}

/** Types clues into new cards of the puzzle `name`, and times each keystroke. */
async function measureCardTyping(page: Page, name: string): Promise<Measurement> {
  const text = readCaseText(`logic/${name}`);
  await importText(page, name, text);
  const [subjects, targets] = unwrap(deductionFormat.parse(text)).categories.map(
    ({ items }) => items,
  );
  const keys = subjects.flatMap((subject, index) => [
    ...`${subject.name} is not the ${targets[index].name}.`.split(''),
    'Enter',
  ]);
  await page.getByRole('button', { name: 'Add a card' }).click();
  let keyCount = 0;
  const pressNextKey = async (): Promise<void> => {
    await page.waitForTimeout(getPressOptions().delay);
    await page.keyboard.press(keys[keyCount % keys.length]);
    keyCount++;
  };
  return measureVerdictLatency(page, pressNextKey, 'keydown');
}

const createPaintedBoard = (size: number): BlockPuzzle =>
  createMergeSequence(size)[Math.floor(size * size * 0.6)];

async function measureEdgeClicks(page: Page, board: BlockPuzzle): Promise<Measurement> {
  const { size } = board;
  await importText(page, 'board.blocks', blocksFormat.print(board));
  const clickRandomEdge = async (): Promise<void> => {
    const box = await page
      .getByRole('gridcell')
      .nth(size + random(size * size - size))
      .boundingBox();
    if (box) await page.mouse.click(box.x + box.width / 2, box.y, getPressOptions());
  };
  return measureVerdictLatency(page, clickRandomEdge);
}

/** Scrolls the list until it has 100,000 rows, and resolves to the duration of each frame. */
const SCROLL_FRAME_TIMER_SCRIPT = `new Promise((resolve) => {
  const frameDurations = [];
  const recordFrame = (before) => requestAnimationFrame((now) => {
    frameDurations.push(now - before);
    document.querySelector('[role=listbox]').scrollTop += 500;
    document.querySelector('[aria-setsize]')?.ariaSetSize > 1e5 ? resolve(frameDurations) : recordFrame(now);
  });
  requestAnimationFrame(recordFrame);
})`;

async function measureStreamingFrames(page: Page): Promise<Measurement> {
  await importText(page, 'ten.numbers', 'numbers: 1 3 7 10 25 50 75 100 4 9\ntarget: 765');
  for (const rowCount of ['500', '20,000']) {
    await page.getByText(`The first ${rowCount} found.`).waitFor();
    await page.getByRole('button', { name: 'Find more' }).click();
  }
  return measureWithLongTasks(page, () => page.evaluate<number[]>(SCROLL_FRAME_TIMER_SCRIPT));
}

async function measureFirstSolutions(page: Page): Promise<Measurement> {
  await waitForIdleStudio(page);
  const time = await measureUntilShown(page, 'change', '[aria-setsize] .expression', () =>
    importText(page, 'ten.numbers', 'numbers: 3 6 7 8 9 10 25 50 75 100\ntarget: 952'),
  );
  await page.getByRole('button', { name: 'Find more' }).waitFor();
  return { times: [time] };
}

const LAUNCH_COUNT = 5;
const BOARDS_PER_LAUNCH = 8;

/**
 * Times opening a 9×9 as the first puzzle after a launch. The warm time is that of opening the same
 * board after several others.
 */
async function measureFirstVerdict(page: Page): Promise<Measurement> {
  const boardsText = generateText('blocks --size 9 --grade hard --ops +-*/', BOARDS_PER_LAUNCH);
  await importText(page, 'nine.blocks', boardsText);
  const openProject = (): Promise<void> => page.locator('nav .project').first().click();
  async function measureOpening(boardIndex: number): Promise<number> {
    const button = page
      .locator('nav .puzzle')
      .nth((boardIndex % BOARDS_PER_LAUNCH) - BOARDS_PER_LAUNCH);
    const time = await measureUntilShown(page, 'click', VERDICT_SELECTOR, () => button.click());
    await openProject();
    return time;
  }

  await openProject();
  const times: number[] = [];
  const warmTimes: number[] = [];
  for (const launchIndex of range(LAUNCH_COUNT)) {
    await page.reload();
    await waitForIdleStudio(page);
    times.push(await measureOpening(launchIndex));
    for (const offset of range(BOARDS_PER_LAUNCH - 1))
      await measureOpening(launchIndex + offset + 1);
    await waitForIdleStudio(page);
    warmTimes.push(await measureOpening(launchIndex));
  }
  const warmTime = STATISTICS.median(warmTimes);
  const ratio = STATISTICS.median(times) / warmTime;
  return { times, notes: { 'warm median': warmTime, 'times the warm time (2 at most)': ratio } };
}

/** Resolves to the duration of each frame in the next 4 seconds. */
const FRAME_TIMER_SCRIPT = `new Promise((resolve) => {
  const frameDurations = [];
  const recordFrame = (first, before) => requestAnimationFrame((now) => {
    frameDurations.push(now - before);
    now - first > 4000 ? resolve(frameDurations) : recordFrame(first, now);
  });
  requestAnimationFrame((now) => recordFrame(now, now));
})`;

async function measureGeneratorFrames(page: Page, buttonName: string): Promise<Measurement> {
  await page.getByRole('button', { name: buttonName }).click();
  await page.getByLabel('How many').selectOption('60');
  await page.getByRole('button', { name: 'Generate', exact: true }).click();
  return measureWithLongTasks(page, () => page.evaluate<number[]>(FRAME_TIMER_SCRIPT));
}

async function measureLargeLibraryLoad(page: Page): Promise<Measurement> {
  const boards = createMergeSequence(9).map((board) => createSourceFromPuzzle('blocks', board));
  await importText(
    page,
    'large.hitotsu',
    serializeEnvelope('hitotsu-project', {
      name: 'Large',
      puzzles: range(5000).map((i) => ({ kind: 'blocks', text: boards[i % boards.length].text })),
    }),
  );
  // The import is asynchronous, and the library shows as saved before it too.
  await page.getByRole('navigation').getByText('Large', { exact: true }).waitFor();
  await page.getByText('Saved', { exact: true }).waitFor();
  const times: number[] = [];
  while (times.length < 5) {
    await page.reload({ waitUntil: 'commit' });
    await page.locator('.card').first().waitFor();
    times.push(await page.evaluate<number>('performance.now()'));
  }
  return { times };
}

export const STUDIO_BENCHMARKS: Benchmark[] = [
  createStudioBenchmark(
    'switch a card of baseball',
    (page) => measureCardClicks(page, readCaseText('logic/baseball.logic')),
    {
      p95: 32,
    },
  ),
  createStudioBenchmark(
    'switch a card of baseball by key',
    (page) => measureCardKeyPresses(page, 'baseball.logic', getPressOptions),
    { p95: 32 },
  ),
  // With no press duration, only the focus starts the check early.
  createStudioBenchmark(
    'switch a card of baseball, with the key not held',
    (page) => measureCardKeyPresses(page, 'baseball.logic', () => ({ delay: 0 })),
    {
      p95: 32,
    },
  ),
  createStudioBenchmark(
    'switch a card of an 8×10',
    (page) => measureCardClicks(page, readCaseText('logic/grid-8x10-q.logic')),
    { p95: 32 },
  ),
  createStudioBenchmark(
    'switch a card of an 8×10, with the key not held',
    (page) => measureCardKeyPresses(page, 'grid-8x10-q.logic', () => ({ delay: 0 })),
    { p95: 32 },
  ),
  ...WIDER_PUZZLE_OPTIONS.map((options) =>
    createStudioBenchmark(
      `switch a card, ${options}`,
      (page) => measureCardClicks(page, generateText(`logic ${options}`, 1)),
      { p95: 32 },
    ),
  ),
  createStudioBenchmark(
    'type a card of baseball',
    (page) => measureCardTyping(page, 'baseball.logic'),
    {
      p95: 32,
    },
  ),
  createStudioBenchmark(
    'type a card of an 8×10',
    (page) => measureCardTyping(page, 'grid-8x10-q.logic'),
    { p95: 32 },
  ),
  createStudioBenchmark(
    'click a line of a 7×7',
    (page) => measureEdgeClicks(page, createPaintedBoard(7)),
    { p95: 32 },
  ),
  createStudioBenchmark(
    'click a line of a 9×9',
    (page) => measureEdgeClicks(page, createPaintedBoard(9)),
    { p95: 150 },
  ),
  ...[4, 9].map((size) =>
    createStudioBenchmark(`click a line of a ${size}×${size} with hidden operators`, (page) =>
      measureEdgeClicks(page, hideOperators(createPaintedBoard(size))),
    ),
  ),
  createStudioBenchmark('the first verdict after launch, on a 9×9', measureFirstVerdict),
  createStudioBenchmark('open ten tiles, to the first solutions', measureFirstSolutions, {
    median: 200,
  }),
  createStudioBenchmark('a frame, scrolling as 100,000 solutions arrive', measureStreamingFrames),
  ...['deduction', 'numbers', 'blocks'].map((kind) =>
    createStudioBenchmark(`a frame, generating ${kind}`, (page) =>
      measureGeneratorFrames(page, `Generate ${kind}…`),
    ),
  ),
  createStudioBenchmark('load with 5,000 puzzles', measureLargeLibraryLoad, { median: 1000 }),
];
