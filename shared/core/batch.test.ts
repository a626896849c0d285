import { expect, test } from 'vitest';
import { collectBatch } from './batch';
import { range } from './lists';
import { ok } from './result';
import { finish } from './task';
import { createTrialRunner } from './generator';

/** Collects a batch from three trials that each yield `yieldCount` times and find nothing. */
function collectFailures(yieldCount) {
  const runTrials = createTrialRunner(ok, () => ({
    *runTrial() {
      for (let index = 0; index < yieldCount; index++) yield;
    },
    exhaustiveTrialCount: 3,
    maxYieldsPerTrial: 10,
    getCanonicalKey: String,
    yieldBudget: 1000,
  }));
  return finish(collectBatch(runTrials, { options: {}, count: 1, seed: 1 }));
}

test('finished trials that cover every puzzle prove that there is none', () => {
  expect(collectFailures(10).error).toEqual({ code: 'noOthers', details: [0] });
});

test('trials that time out prove nothing', () => {
  expect(collectFailures(11).error).toEqual({ code: 'noneFound', details: [3] });
});

test('a batch passes over excluded puzzles, however many there are', () => {
  const runTrials = createTrialRunner(ok, () => ({
    *runTrial(_, index) {
      yield;
      return { puzzle: index, rating: { grade: 'easy' } };
    },
    getCanonicalKey: String,
    yieldBudget: 2,
  }));
  const excludedKeys = [...range(100), 101].map(String);
  const batch = finish(collectBatch(runTrials, { options: {}, count: 2, seed: 1, excludedKeys }));
  expect(batch.candidates.map(({ puzzle }) => puzzle)).toEqual([100, 102]);
});
