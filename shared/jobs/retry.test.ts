import { expect, test } from 'vitest';
import { retryOnce } from './retry';

const createChunk = (sequenceNumber) => ({ sequenceNumber });

/** Returns what a caller receives if the first run of a job fails after `failureIndex` values. */
async function collectProgress(progressValues, failureIndex) {
  let runCount = 0;
  const runJob = retryOnce(async (_name, _input, { onProgress }) => {
    runCount++;
    const shouldFail = runCount === 1;
    progressValues
      .slice(0, shouldFail ? failureIndex : undefined)
      .forEach((value) => onProgress(value));
    return shouldFail
      ? { status: 'failed', reason: 'Out of memory' }
      : { status: 'done', value: null };
  });
  const receivedProgress = [];
  await runJob('job', null, { onProgress: (progress) => receivedProgress.push(progress) });
  return receivedProgress;
}

test.each([0, 1, 2, 3])('a failure after %i chunks repeats none and drops none', async (index) => {
  const chunks = [0, 25, 50].map(createChunk);
  expect(await collectProgress(chunks, index)).toEqual(chunks);
});

test('a retry drops the snapshots that precede a delivered chunk', async () => {
  const progressValues = ['a', createChunk(0), 'b', createChunk(1), 'c'];
  expect(await collectProgress(progressValues, 4)).toEqual(progressValues);
});
