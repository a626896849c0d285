import { expect, test } from './studio';

/** Runs in the page. Records requests for drills, and drops them while `blocksDrills` is set. */
function interceptDrillRequests() {
  const { postMessage } = Worker.prototype;
  globalThis.drillRequests = [];
  Worker.prototype.postMessage = function (message) {
    const json = JSON.stringify(message);
    if (json.includes('generateDrills')) {
      if (globalThis.blocksDrills) return;
      globalThis.drillRequests.push(json);
    }
    postMessage.call(this, message);
  };
}

test(
  'a lesson’s example and first drill are generated before it is opened',
  { tag: '@browser' },
  async ({ studio }) => {
    const { page } = studio;
    await page.evaluate(interceptDrillRequests);
    await studio.open('Learn');
    await page.waitForFunction(() => globalThis.drillRequests.join().includes('filled'));
    const requests = await page.evaluate(() => globalThis.drillRequests.join());
    const drillSeeds = requests.match(/"seed":[1-9]\d*/g);
    expect(drillSeeds.length).toBeGreaterThan(1);
    expect([...new Set(drillSeeds)]).toEqual(drillSeeds);
    await page.evaluate(() => {
      globalThis.blocksDrills = true;
    });

    await page.getByRole('button', { name: 'Last one left' }).click();
    await expect(studio.getButton('Next')).toBeVisible();
    await page.getByRole('radio', { name: 'Try it' }).check();
    await expect(studio.getButton('Check')).toBeVisible();
  },
);

test(
  'a reload shows the same drill without generating it',
  { tag: '@browser' },
  async ({ studio }) => {
    const { page } = studio;
    await studio.open('Learn');
    await page.getByRole('button', { name: 'Last one left' }).click();
    await page.getByRole('radio', { name: 'Try it' }).check();
    await expect(studio.getButton('Check')).toBeVisible();
    const clues = page.getByRole('group', { name: 'Clues' });
    const expectedText = await clues.textContent();

    await page.addInitScript(`(${interceptDrillRequests})(); globalThis.blocksDrills = true;`);
    await page.reload();
    await expect(clues).toHaveText(expectedText);
  },
);
