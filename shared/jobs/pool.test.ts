import { setImmediate, setTimeout } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { readCaseRecords } from '#tests/support/cases';
import { formatHandIns, simulateClass } from '#tests/support/simulated-players';
import { getPracticeSettings } from '../kinds/blocks/generator/practice';
import { isProgressChunk } from '../core/job';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import { solveBlocks } from '../kinds/blocks/check';
import { blocksFormat } from '../kinds/blocks/format';
import { DEFAULT_RULES } from '../kinds/numbers/rules';
import { extractCodes } from '../play/hand-in';
import { createPool, CANCEL_TIMEOUT_MS } from './pool';
import { JOBS } from './jobs';
import { createRunner } from './runner';
import { serveJobs } from './rpc';

const QUICK_PUZZLE = { rules: DEFAULT_RULES.countdown, numbers: [2n, 3n], target: 6n };
/** Solved immediately, but with too many solutions to enumerate quickly. */
const SLOW_PUZZLE = {
  rules: DEFAULT_RULES.countdown,
  numbers: [2n, 3n, 5n, 7n, 8n, 9n, 25n, 50n, 75n, 100n],
  target: 987_653n,
};

/** Creates a pool of in-thread workers, whose ports drop messages once `hung` is set. */
function createTestPool(maxWorkers) {
  const workers = [];
  const runJob = createPool((crash) => {
    const worker = { crash, hung: false, terminated: false, jobs: 0 };
    const listeners = {};
    const createPort = (remoteSide, localSide) => ({
      post: (message) =>
        void setImmediate().then(
          () => worker.hung || listeners[remoteSide](structuredClone(message)),
        ),
      on: (listener) => {
        listeners[localSide] = listener;
      },
    });
    const runner = createRunner(JOBS, setImmediate);
    const cancelAll = serveJobs(createPort('pool', 'worker'), (...job) => {
      worker.jobs++;
      return runner(...job);
    });
    workers.push(worker);
    const terminate = () => {
      worker.terminated = true;
      worker.hung = true;
      cancelAll();
    };
    return { ...createPort('worker', 'pool'), terminate };
  }, maxWorkers);
  return { run: runJob, workers };
}

/** Starts the slow job, and resolves once it has reported progress. */
function startSlowJob(runJob) {
  const controller = new AbortController();
  return new Promise((resolve) => {
    const onProgress = (progress) =>
      resolve({ progress, outcome, cancel: () => controller.abort() });
    const outcome = runJob('numbers.check', SLOW_PUZZLE, { signal: controller.signal, onProgress });
  });
}

afterEach(() => vi.useRealTimers());

test('a superseded check is cancelled, and the next stays on the warm worker', async () => {
  const { run: runJob, workers } = createTestPool(2);
  const slowJob = await startSlowJob(runJob);
  expect(slowJob.progress).toMatchObject({ answer: { distance: 0 }, complete: false });
  slowJob.cancel();
  expect(await runJob('numbers.check', QUICK_PUZZLE)).toMatchObject({
    status: 'done',
    value: { count: 1 },
  });
  expect(await slowJob.outcome).toEqual({ status: 'cancelled' });
  expect(workers).toMatchObject([{ jobs: 2, terminated: false }]);
});

test.each([1, 2])('a long job does not block a short one, in a pool of %i', async (size) => {
  const { run: runJob } = createTestPool(size);
  const slowJob = await startSlowJob(runJob);
  expect((await runJob('numbers.check', QUICK_PUZZLE)).status).toBe('done');
  slowJob.cancel();
  expect((await slowJob.outcome).status).toBe('cancelled');
});

describe('a long block search', () => {
  const { text } = readCaseRecords('blocks/sums.jsonl').find(({ name }) => name === 'n9-hard-2');
  const puzzle = unwrap(blocksFormat.parse(text));

  /** Starts a check of `puzzle`, and cancels it at its verdict. */
  function getVerdict(runJob) {
    const controller = new AbortController();
    return new Promise((resolve) => {
      function onProgress({ verdict, solutions }) {
        controller.abort();
        resolve({ verdict, solutions });
      }
      void runJob('blocks.check', puzzle, { signal: controller.signal, onProgress });
    });
  }

  test('uses every worker, and the result is that of one', async () => {
    const { run: runJob, workers } = createTestPool(3);
    const { verdict, solutions } = finish(solveBlocks(puzzle));
    expect(await getVerdict(runJob)).toEqual({ verdict, solutions });
    expect(workers.map(({ jobs }) => Math.sign(jobs))).toEqual([1, 1, 1]);
    expect(workers[0].jobs).toBe(1);
  });

  test('delegates nothing once it is cancelled, and the next check is on the warm worker', async () => {
    const { run: runJob, workers } = createTestPool(2);
    const controller = new AbortController();
    const outcome = runJob('blocks.check', puzzle, { signal: controller.signal });
    while (workers.length < 2) await setImmediate();
    controller.abort();
    expect((await runJob('numbers.check', QUICK_PUZZLE)).status).toBe('done');
    expect(await outcome).toEqual({ status: 'cancelled' });
    const jobCounts = workers.map(({ jobs }) => jobs);
    await setTimeout(100);
    expect(workers.map(({ jobs }) => jobs)).toEqual(jobCounts);
    expect(jobCounts[0]).toBe(2);
  });
});

test('a check and one other job share a worker, whichever starts first', async () => {
  const { run: runJob, workers } = createTestPool(2);
  const runCheck = () => runJob('numbers.check', QUICK_PUZZLE);
  const runValidation = () => runJob('validatePuzzles', []);
  await Promise.all([runCheck(), runValidation()]);
  await Promise.all([runValidation(), runCheck()]);
  expect(workers).toMatchObject([{ jobs: 4 }]);
  await Promise.all([runValidation(), runValidation()]);
  expect(workers).toMatchObject([{ jobs: 5 }, { jobs: 1 }]);
});

test('a hung worker is replaced, and its other job still completes', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { run: runJob, workers } = createTestPool(1);
  const slowJob = await startSlowJob(runJob);
  workers[0].hung = true;
  slowJob.cancel();
  const nextOutcome = runJob('numbers.check', QUICK_PUZZLE);
  await vi.advanceTimersByTimeAsync(CANCEL_TIMEOUT_MS);
  expect((await nextOutcome).status).toBe('done');
  expect(workers).toMatchObject([{ terminated: true }, { terminated: false }]);
});

test('a job is retried after one crash, and a job that throws is a failure', async () => {
  const { run: runJob, workers } = createTestPool(1);
  const outcome = runJob('numbers.check', QUICK_PUZZLE);
  await setImmediate();
  workers[0].crash('out of memory');
  expect((await outcome).status).toBe('done');
  expect(await runJob('blocks.check', null)).toMatchObject({ status: 'failed' });
});

describe('a job that is retried after a worker crash', () => {
  const handIns = formatHandIns(simulateClass({ players: 4, records: 4, seed: 1 }));
  const source = { kind: 'numbers', text: 'numbers: 2 3\ntarget: 6', draft: null };
  const INPUTS = {
    importAttempts: extractCodes(handIns.join('')).map(({ code }) => code),
    validatePuzzles: Array(110).fill(source),
    'blocks.runTrials': {
      options: {
        ...getPracticeSettings('P2'),
        goal: { type: 'rule', rule: 'P2' },
        symmetry: 'none',
      },
      seed: 1,
      firstIndex: 0,
      count: 4,
    },
    'numbers.listSolutions': {
      puzzle: { ...SLOW_PUZZLE, numbers: [1n, 2n, 3n, 4n, 5n, 6n, 7n], target: 24n },
      limit: Infinity,
    },
  };

  test.each(Object.keys(INPUTS))('%s delivers each chunk once, in order', async (name) => {
    const { run: runJob, workers } = createTestPool(1);
    const chunks = [];
    function onProgress(progress) {
      if (!isProgressChunk(progress)) return;
      chunks.push(progress);
      if (chunks.length === 2) workers[0].crash('out of memory');
    }
    const outcome = await runJob(name, INPUTS[name], { onProgress });
    expect(outcome.status).toBe('done');
    expect(workers).toHaveLength(2);
    expect(chunks).toEqual([...JOBS[name](INPUTS[name])].filter(isProgressChunk));
  });
});
