import type { Delegate } from '../core/job';
import type { Helpers, JobName } from './contract';

/** A helper is given its next jobs in advance, because replies are read only between time slices. */
const JOBS_PER_HELPER = 4;

export interface Delegation {
  /** Keeps each helper busy. A job that fails has no output. */
  readonly delegate: Delegate;
  readonly isAwaitingReply: () => boolean;
}

export function createDelegation(helpers: Helpers): Delegation {
  let runningCount = 0;
  return {
    delegate(name, input, onOutput) {
      if (runningCount >= JOBS_PER_HELPER * helpers.count) return false;
      runningCount++;
      void helpers.run(name as JobName, input).then((outcome) => {
        runningCount--;
        if (outcome.status === 'done') onOutput(outcome.value);
      });
      return true;
    },
    isAwaitingReply: () => runningCount > 0,
  };
}
