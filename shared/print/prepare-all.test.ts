import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ok } from '../core/result';
import { createRunner } from '../jobs/runner';
import { prepareAll } from './prepare-all';

test('slow and crashing puzzles do not hold up the others, and a late result arrives', async () => {
  let isReleased = false;
  function* preparePuzzle({ text }) {
    while (text === 'slow' && !isReleased) yield;
    if (text === 'crash') throw new Error('The solver crashed.');
    return ok(text);
  }
  const texts = ['slow', 'slow', 'slow', 'crash', 'a', 'b'];
  const results = texts.map(() => undefined);
  await prepareAll(
    createRunner({ preparePuzzle }, setImmediate),
    texts.map((text) => ({ text })),
    {
      timeoutMs: 50,
      onPrepared: (index, { value, error }) => {
        results[index] = value ?? error;
      },
    },
  );
  expect(results).toEqual([undefined, undefined, undefined, 'failed', 'a', 'b']);
  isReleased = true;
  await expect.poll(() => results.slice(0, 3)).toEqual(['slow', 'slow', 'slow']);
});
