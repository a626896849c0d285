import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { SKIP_WELCOME_SCRIPT } from '#tests/support/first-launch';
import { CLI_PATH } from './commands';
import { createTemporaryPath, writeTemporaryFile } from './files';
import type { Benchmark, Measurement } from './measurement';

const PORT = 47119;

const LONG_TASK_OBSERVER_SCRIPT = `window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });`;

/** Returns the peak RSS of the renderer process, which includes its workers. Linux only. */
async function getPeakMegabytes(browser: Browser): Promise<number | undefined> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => `/proc/${id}/status`)
    .filter(existsSync)
    .map((path) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(path, 'utf8'))?.[1]) / 1024);
  return peaks.length > 0 ? Math.max(...peaks) : undefined;
}

/** Calls `measure` with the studio open in a new browser that has an empty profile. */
export async function measureInStudio(
  measure: (page: Page) => Promise<Measurement>,
): Promise<Measurement> {
  // Imported lazily, because Playwright would add to the peak memory of every other benchmark.
  const { chromium } = await import('@playwright/test');
  const { findBrowser } = await import('#tests/e2e/find-browser');
  const browser = await chromium.launch(await findBrowser());
  const serverArgs = [CLI_PATH, 'studio', '--browser', '--no-open', '--port', `${PORT}`];
  const server = spawn(process.execPath, serverArgs, {
    env: {
      ...process.env,
      HITOTSU_DATA_DIRECTORY: createTemporaryPath('data'),
      HITOTSU_LESSON_ADDRESSES: '127.0.0.1',
    },
  });
  try {
    await once(server.stdout, 'data');
    const page = await browser.newPage({ locale: 'en' });
    await page.addInitScript(LONG_TASK_OBSERVER_SCRIPT);
    await page.addInitScript(SKIP_WELCOME_SCRIPT);
    await page.goto(`http://127.0.0.1:${PORT}/`);
    // The first locator also injects Playwright's script, which is a long task.
    await page.locator('.card').first().waitFor();
    return { ...(await measure(page)), megabytes: await getPeakMegabytes(browser) };
  } finally {
    server.kill();
    await browser.close();
  }
}

/** Runs `collectTimes`, and records the main-thread long tasks (over 50 ms) during it. */
export async function measureWithLongTasks(
  page: Page,
  collectTimes: () => Promise<number[]>,
): Promise<Measurement> {
  await page.evaluate('longTasks.length = 0');
  const times = await collectTimes();
  const taskDurations = await page.evaluate<number[]>('longTasks.map(({ duration }) => duration)');
  const longestNote = taskDurations.length > 0 && { 'the longest': Math.max(...taskDurations) };
  return { times, notes: { 'tasks over 50 ms': taskDurations.length, ...longestNote } };
}

export const createStudioBenchmark = (
  name: string,
  measure: (page: Page) => Promise<Measurement>,
  target: Benchmark['target'] = {},
): Benchmark => ({ title: `Studio: ${name}`, target, measure: () => measureInStudio(measure) });

/** Chooses a file by its path. Playwright would decode a buffer on the page's UI thread. */
export const chooseFile = (page: Page, path: string): Promise<void> =>
  page.locator('nav input[type=file]').setInputFiles(path);

export async function importText(page: Page, name: string, text: string): Promise<void> {
  await chooseFile(page, writeTemporaryFile(name, text));
  await page.waitForTimeout(1000);
}

/** Waits for the studio's startup work, which is not part of a measurement. */
export const waitForIdleStudio = (page: Page): Promise<void> => page.waitForTimeout(2000);

/**
 * Resolves to the ms from the `eventType` that `performAction` causes to the end of the first frame
 * in which an element matches `selector`.
 */
export async function measureUntilShown(
  page: Page,
  eventType: string,
  selector: string,
  performAction: () => Promise<void>,
): Promise<number> {
  await page.evaluate(`void (window.latency = new Promise((resolve) =>
    addEventListener('${eventType}', ({ timeStamp }) => {
      const pollElement = () => requestAnimationFrame(() => document.querySelector('${selector}')
        ? setTimeout(() => resolve(performance.now() - timeStamp)) : pollElement());
      pollElement();
    }, { once: true, capture: true })))`);
  await performAction();
  return page.evaluate<number>('window.latency');
}

export const VERDICT_SELECTOR = '[data-verdict]:not([data-verdict=pending])';
