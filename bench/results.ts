import type { Page } from '@playwright/test';
import { PATTERNS } from '#shared/core/patterns';
import {
  createPartialGuesser,
  GUESSERS,
  LEARNERS,
  STRUGGLERS,
  type PlayingStyle,
} from '#tests/support/playing-styles';
import {
  countAcquirers,
  formatHandIns,
  simulateClass,
  simulateProgress,
} from '#tests/support/simulated-players';
import { measureInStudio } from './browser';
import type { Measurement, Benchmark } from './measurement';
import { SEED } from './inputs';

async function measureUntilCharts(page: Page, action: () => Promise<void>): Promise<number> {
  const start = performance.now();
  await action();
  await page.getByRole('table', { name: 'By puzzle' }).waitFor({ timeout: 120_000 });
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  return performance.now() - start;
}

async function measureOpeningResults(
  page: Page,
  playerCount: number,
  recordCount: number,
): Promise<Measurement> {
  const files = formatHandIns(
    simulateClass({ players: playerCount, records: recordCount, seed: SEED }),
  ).map((text, index) => ({
    name: `${index}.txt`,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  }));
  const openResults = (): Promise<void> => page.locator('input[value=results]').check();
  await openResults();
  const importMs = await measureUntilCharts(page, () =>
    page.locator('main input[type=file]').setInputFiles(files),
  );
  const creditStart = performance.now();
  await page
    .getByRole('button', { name: 'Export the rules', disabled: false })
    .waitFor({ timeout: 600_000 });
  const creditMs = performance.now() - creditStart;
  const openTimes: number[] = [];
  while (openTimes.length < 5) {
    // A reload restores the tab, so the results would open before the timer starts.
    await page.locator('input[value=puzzles]').check();
    await page.reload();
    await page.locator('.card').first().waitFor();
    openTimes.push(await measureUntilCharts(page, openResults));
  }
  return { times: openTimes, notes: { 'importing them': importMs, 'crediting rules': creditMs } };
}

const OPENING_BENCHMARKS: Benchmark[] = [
  [63, 6000],
  [630, 60_000],
].map(([playerCount, recordCount]) => ({
  title: `Results: open ${recordCount} records of ${playerCount} simulated players`,
  measure: () => measureInStudio((page) => measureOpeningResults(page, playerCount, recordCount)),
}));

function measureMasteryClassification(style: PlayingStyle): Measurement {
  const start = performance.now();
  const acquirerCounts = countAcquirers(
    simulateProgress({ seed: SEED, getStyle: () => style }, 100, 12),
  );
  const notes = Object.fromEntries(
    PATTERNS.map((pattern, index) => [pattern, acquirerCounts[index]]),
  );
  return { times: [performance.now() - start], notes };
}

const MASTERY_BENCHMARKS: Benchmark[] = Object.entries({
  ...LEARNERS,
  ...GUESSERS,
  guessesP4AndP5: createPartialGuesser(['P4', 'P5']),
  ...STRUGGLERS,
}).map(([name, style]) => ({
  title: `Mastery: acquirers among 100, ${name}`,
  measure: () => measureMasteryClassification(style),
}));

export const RESULTS_BENCHMARKS = [...OPENING_BENCHMARKS, ...MASTERY_BENCHMARKS];
