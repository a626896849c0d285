import type { JobTable } from '../../core/job';
import { findContinuation, type ContinuationRequest } from './diagnostics/continuation';
import { findRearrangements } from './diagnostics/rearrangements';
import { rankHands } from './diagnostics/census';
import { mapTargets } from './diagnostics/target-map';
import { checkNumbers, listSolutions } from './check';
import { runNumbersTrials } from './generator/generate';
import { runStrategy } from './solver/strategies';

export const NUMBERS_JOBS = {
  check: checkNumbers,
  runTrials: runNumbersTrials,
  listSolutions,
  findRearrangements,
  findContinuation: (request: ContinuationRequest) => findContinuation(request),
  mapTargets,
  runStrategy,
  rankHands,
} satisfies JobTable;
