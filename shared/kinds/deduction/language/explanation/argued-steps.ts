// Selects the steps, other than the key, that a short solution argues and does not only cite.
import { sum } from '../../../../core/lists';
import type { Step } from '../../reasoning/step';
import { makesMatch, needsDerivation } from './key-step';
import { getMarkKey } from './reader-model';
import { isHardStep } from './route';

/** The most ○s up to the last one that is argued. Those before it must all be listed. */
const MAX_RUN_COUNT = 5;

/** The most marks that an argued step makes. One with more is a table, and no argument. */
const MAX_CONCLUSIONS = 2;

export const isSearch = ({ rule, reason }: Step): boolean =>
  rule === 'guess' || reason.type === 'searched';

/** Splits `steps`, up to any that need a search, into runs that each end in a ○. The last may not. */
function splitIntoRuns(steps: readonly Step[]): Step[][] {
  const runs: Step[][] = [[]];
  for (const step of steps) {
    if (isSearch(step)) break;
    runs[runs.length - 1].push(step);
    if (makesMatch(step)) runs.push([]);
  }
  return runs;
}

/** Whether `step` has a premise that `earlierStep` gives. */
function dependsOn(step: Step, { conclusions, propagatedMarks }: Step): boolean {
  const keys = new Set([...conclusions, ...propagatedMarks].map(getMarkKey));
  return step.premises.some((mark) => keys.has(getMarkKey(mark)));
}

/** Returns the steps of `run` that its clue numbers alone would not let a reader retrace. */
function listHiddenSteps(run: readonly Step[]): Step[] {
  const workedSteps = run.filter((step) => needsDerivation(step) && step.reason.type !== 'copy');
  const start = workedSteps.findIndex(isHardStep);
  return start < 0 ? [] : workedSteps.slice(start);
}

/** Returns those of `steps` on which `laterSteps` depend, directly or through others of `steps`. */
const listNeededSteps = (steps: readonly Step[], laterSteps: readonly Step[]): Step[] =>
  steps.reduceRight<Step[]>(
    (neededSteps, step) =>
      makesMatch(step) || [...neededSteps, ...laterSteps].some((other) => dependsOn(other, step))
        ? [step, ...neededSteps]
        : neededSteps,
    [],
  );

/** Returns the number of `steps`, with those under their hypotheses. */
export const countSteps = (steps: readonly Step[]): number =>
  sum(steps.map(({ reason }) => 1 + ('refutation' in reason ? reason.refutation.steps.length : 0)));

/**
 * Returns the hidden steps of the first runs of `steps`, while `countSteps` is at most `maxCount`.
 *
 * @param laterSteps The steps that are argued next. Of a run that makes no ○, only what they need is.
 */
export function selectArguedSteps(
  steps: readonly Step[],
  laterSteps: readonly Step[],
  maxCount: number,
): Step[] {
  const arguedSteps: Step[] = [];
  for (const run of splitIntoRuns(steps).slice(0, MAX_RUN_COUNT)) {
    const hiddenSteps = listNeededSteps(listHiddenSteps(run), laterSteps);
    const isLong = hiddenSteps.some(({ conclusions }) => conclusions.length > MAX_CONCLUSIONS);
    if (isLong || countSteps([...arguedSteps, ...hiddenSteps]) > maxCount) break;
    arguedSteps.push(...hiddenSteps);
  }
  return arguedSteps;
}
