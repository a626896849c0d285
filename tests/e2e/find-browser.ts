import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const FULL_BROWSERS = ['chromium', 'chromium-browser'];

/** Opens a page in half the time of a full browser, but may schedule frames differently. */
const HEADLESS_SHELL = 'chromium-headless-shell';

/** Returns the launch options of the first Chromium, Chrome or Edge that starts, if any. */
export async function findBrowser(executableNames = [...FULL_BROWSERS, HEADLESS_SHELL]) {
  const directories = (process.env.PATH ?? '').split(delimiter);
  const pathCandidates = executableNames
    .flatMap((name) => directories.map((directory) => join(directory, name)))
    .filter(existsSync)
    .map((executablePath) => ({ executablePath }));
  for (const options of [...pathCandidates, { channel: 'chrome' }, { channel: 'msedge' }, {}]) {
    const browser = await chromium.launch(options).catch(() => undefined);
    await browser?.close();
    if (browser) return options;
  }
  return undefined;
}

const findFastestBrowser = () => findBrowser([HEADLESS_SHELL, ...FULL_BROWSERS]);

function installBrowser(command: string) {
  console.log(`No browser was found. Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: 'inherit', env });
  return findFastestBrowser();
}

export default async function ensureBrowser() {
  const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  const options =
    (await findFastestBrowser()) ??
    (canUseApt
      ? await installBrowser(
          `apt-get update -qq; apt-get install -qq --no-install-recommends ${HEADLESS_SHELL} fonts-dejavu-core`,
        )
      : undefined) ??
    (await installBrowser('npx playwright install chromium'));
  if (!options) throw new Error('The browser tests need Chrome, Chromium or Edge.');
  process.env.HITOTSU_BROWSER = JSON.stringify(options);
}
