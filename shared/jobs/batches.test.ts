import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SEED } from '#tests/support/seed';
import { collectBatch } from '../core/batch';
import { createRandom } from '../core/random';
import { ok } from '../core/result';
import { finish } from '../core/task';
import { createTrialRunner } from '../core/generator';
import { generateBatchInParallel } from './batches';

/** Draws integers below `sideCount`, so it produces duplicates and exhausts its range. */
const runDiceTrials = createTrialRunner(ok, (sideCount) => ({
  *runTrial(random) {
    yield;
    return random(3) > 0 ? { puzzle: random(sideCount), rating: {} } : undefined;
  },
  getCanonicalKey: String,
  yieldBudget: 5,
}));

/** Mock workers with a random delay for each trial, so that results arrive out of order. */
function createMockWorkers() {
  const random = createRandom(SEED);
  const workers = { busy: 0, maxBusy: 0 };
  workers.run = async (_, range, { signal, onProgress }) => {
    workers.busy++;
    workers.maxBusy = Math.max(workers.maxBusy, workers.busy);
    for (const event of runDiceTrials(range)) {
      await sleep(random(4));
      if (signal.aborted) break;
      if (event) onProgress(event);
    }
    workers.busy--;
    return { status: signal.aborted ? 'cancelled' : 'done' };
  };
  return workers;
}

test.each([1, 2, 7])('%i cores are all used, and give the same batch', async (coreCount) => {
  const request = { options: 1000, count: 200, seed: SEED };
  const workers = createMockWorkers();
  const { value } = await generateBatchInParallel(workers.run, coreCount, 'blocks', request);
  expect(value.candidates).toHaveLength(200);
  expect(value).toEqual(finish(collectBatch(runDiceTrials, request)));
  expect(workers.maxBusy).toBe(coreCount);
});

test('a batch that ends sooner than a worker would start uses one core', async () => {
  const workers = createMockWorkers();
  await generateBatchInParallel(workers.run, 2, 'blocks', { options: 1000, count: 3, seed: 1 });
  expect(workers.maxBusy).toBe(1);
});

test('several cores stop at the same trial as one core', async () => {
  const request = { options: 30, count: 31, seed: SEED };
  const { value } = await generateBatchInParallel(createMockWorkers().run, 5, 'blocks', request);
  expect(value.error.code).toBe('noMorePuzzles');
  expect(value).toEqual(finish(collectBatch(runDiceTrials, request)));
});

test('stopping a batch stops its workers', async () => {
  const workers = createMockWorkers();
  const controller = new AbortController();
  const onProgress = () => workers.busy > 1 && controller.abort();
  const request = { options: 1e6, count: 1e5, seed: SEED };
  const jobOptions = { signal: controller.signal, onProgress };
  expect(await generateBatchInParallel(workers.run, 3, 'blocks', request, jobOptions)).toEqual({
    status: 'cancelled',
  });
  await expect.poll(() => workers.busy).toBe(0);
});

test('a worker that fails ends the batch with its reason', async () => {
  const failure = { status: 'failed', reason: 'Out of memory' };
  const request = { options: 6, count: 2, seed: SEED };
  expect(await generateBatchInParallel(async () => failure, 2, 'blocks', request)).toEqual(failure);
});
