// A worker with the generators alone, which starts sooner than one with every job.
import { setImmediate } from 'node:timers/promises';
import { serveJobs } from '#shared/jobs/rpc';
import { createRunner } from '#shared/jobs/runner';
import { runBlockTrials } from '#shared/kinds/blocks/generator/generate';
import { runDeductionTrials } from '#shared/kinds/deduction/generator/generate';
import { runNumbersTrials } from '#shared/kinds/numbers/generator/generate';
import { PARENT_PORT } from '../node/parent-port';

const TRIAL_JOBS = {
  'blocks.runTrials': runBlockTrials,
  'deduction.runTrials': runDeductionTrials,
  'numbers.runTrials': runNumbersTrials,
};

serveJobs(PARENT_PORT, createRunner(TRIAL_JOBS, setImmediate));
