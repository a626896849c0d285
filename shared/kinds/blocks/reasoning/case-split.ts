import { findMinBy, range } from '../../../core/lists';
import type { Task } from '../../../core/task';
import { satisfiesClue } from '../clue';
import { getFullMask, VALUE_COUNT, getMinValue, listValues } from '../masks';
import type { Cell, Square } from '../model';
import { pruneSteps } from './prune';
import { Reasoner, getRulesUpToGrade } from './reasoner';
import type { CandidateGrid } from './candidate-grid';
import type { CellAssignment, Conflict, Inference, Step } from './step';

/** The number of cells that are probed to find the shortest case split. */
const MAX_PROBED_CELLS = 12;

const PROBING_RULES = getRulesUpToGrade('hard');

interface ConflictMatch extends Pick<Inference, 'premises' | 'premiseValues'> {
  readonly conflict: Conflict;
}

function findConflict(grid: CandidateGrid): ConflictMatch | undefined {
  const { candidates, values, lines, blocks, size } = grid;
  const cell = candidates.indexOf(0);
  if (cell >= 0) return { conflict: { type: 'noValue', cell }, premises: [cell] };
  for (const [line, premises] of lines.entries()) {
    const missingValues = premises.reduce(
      (remainingValues, lineCell) => remainingValues & ~candidates[lineCell],
      getFullMask(size),
    );
    const value = getMinValue(missingValues);
    if (missingValues)
      return { conflict: { type: 'noPlace', line, value }, premises, premiseValues: 1 << value };
  }
  const blockIndex = blocks.findIndex(
    ({ cells, clue }) =>
      cells.every((blockCell) => values[blockCell] > 0) && !satisfiesClue(clue, cells, values),
  );
  return blockIndex < 0
    ? undefined
    : {
        conflict: { type: 'wrongTotal', block: blockIndex },
        premises: blocks[blockIndex].cells,
      };
}

/** The steps that lead to a conflict, and the conflict. */
interface Refutation extends ConflictMatch {
  readonly steps: readonly Step[];
}

/**
 * Failed-literal probing: returns how `hypothesisGrid` reaches a conflict, or `undefined` if
 * `PROBING_RULES` reach none.
 */
export function findRefutation(hypothesisGrid: CandidateGrid): Refutation | undefined {
  const reasoner = new Reasoner(hypothesisGrid.copy(), PROBING_RULES);
  const steps: Step[] = [];
  let conflictMatch = findConflict(reasoner.grid);
  for (; !conflictMatch; conflictMatch = findConflict(reasoner.grid)) {
    const step = reasoner.applyNextStep();
    if (!step) return undefined;
    steps.push(step);
  }

  const { conflict, premises, premiseValues } = conflictMatch;
  // The rule `case` makes pruning keep the entries that the conflict depends on.
  const conflictStep: Step = {
    rule: 'case',
    supposed: false,
    reason: { type: 'deadEnd', conflict },
    premises,
    premiseValues,
  };
  const requiredSteps = pruneSteps(
    hypothesisGrid,
    [...steps, conflictStep],
    (step) => step === conflictStep,
  );
  return { ...conflictMatch, steps: requiredSteps.slice(0, -1) };
}

/** Returns the steps that assume `hypothesis` and refute it, or `undefined` if probing does not. */
function refuteHypothesis(
  initialGrid: CandidateGrid,
  hypothesis: CellAssignment,
  isFirstCase: boolean,
): Step[] | undefined {
  const { cell, value } = hypothesis;
  const hypothesisGrid = initialGrid.copy();
  hypothesisGrid.apply({ entry: hypothesis });
  const refutation = findRefutation(hypothesisGrid);
  if (!refutation) return undefined;
  const { steps, conflict, premises, premiseValues } = refutation;
  return [
    {
      rule: isFirstCase ? 'guess' : 'case',
      supposed: true,
      reason: { type: 'suppose' },
      premises: [cell],
      entry: hypothesis,
    },
    ...steps.map((step) => ({ ...step, supposed: true })),
    {
      rule: 'deadEnd',
      supposed: false,
      reason: { type: 'deadEnd', conflict },
      premises,
      premiseValues,
      eliminations: [{ cell, values: 1 << value }],
    },
  ];
}

/** Returns the steps that refute every false candidate of `cell`, or `undefined` if one remains. */
function* refuteFalseCandidates(
  grid: CandidateGrid,
  cell: Cell,
  solutionValue: number,
): Task<Step[] | undefined> {
  const steps: Step[] = [];
  for (const value of listValues(grid.candidates[cell] & ~(1 << solutionValue))) {
    yield;
    const refutation = refuteHypothesis(grid, { cell, value }, steps.length === 0);
    if (!refutation) return undefined;
    steps.push(...refutation);
  }
  return steps;
}

/**
 * Returns the shortest case split, for when no rule applies. If every probed cell would need nested
 * splits, which are too long to read, it returns one step that assigns the value from `solution`.
 */
export function* findCaseSplit(grid: CandidateGrid, solution: Square): Task<Step[]> {
  const { values, candidates } = grid;
  const cells = range(values.length)
    .filter((cell) => values[cell] === 0)
    .sort((a, b) => VALUE_COUNT[candidates[a]] - VALUE_COUNT[candidates[b]])
    .slice(0, MAX_PROBED_CELLS);
  const splits: Step[][] = [];
  for (const cell of cells) {
    const steps = yield* refuteFalseCandidates(grid, cell, solution[cell]);
    if (steps) splits.push(steps);
  }
  const entry = { cell: cells[0], value: solution[cells[0]] };
  const searchStep: Step = {
    rule: 'guess',
    supposed: false,
    reason: { type: 'searched' },
    premises: [entry.cell],
    entry,
  };
  return findMinBy(splits, (steps) => steps.length) ?? [searchStep];
}
