import { expect, test } from 'vitest';
import { createPool } from '#shared/jobs/pool';
import { createSpawner } from '../node/spawn';

test('a job fails if its worker exits without an error', async () => {
  const run = createPool(createSpawner(new URL('data:text/javascript,process.exit()')), 1);
  expect(await run('numbers.rankHands', '24')).toEqual({
    status: 'failed',
    reason: 'The worker ended.',
  });
});
