import type { Explanation, Rating, UnplayableReason } from '../../core/explanation';
import type { Delegate } from '../../core/job';
import type { SolutionCount } from '../../core/kind';
import { err, ok, type Result } from '../../core/result';
import { runRoundRobin, mapProgress, type Task } from '../../core/task';
import {
  diagnoseContradiction,
  refineContradiction,
  type Contradiction,
} from './diagnostics/contradiction';
import { findDifferingCells, findAmbiguousCells } from './diagnostics/ambiguous-cells';
import { splitToUnique } from './diagnostics/split';
import { testWalls, type Wall } from './diagnostics/walls';
import { attachSquare } from './edit';
import {
  MAX_SOLUTION_COUNT,
  type BlockPuzzle,
  type Cell,
  type PuzzleWithSquare,
  type Square,
} from './model';
import { explainPuzzle, ratePuzzle } from './reasoning/explain';
import type { Step } from './reasoning/step';
import { countInParts, isUnique } from './solver/split-search';

/** A verdict, and the diagnostics for that verdict that have been computed so far. */
export interface BlockReport extends SolutionCount<Square>, Partial<Contradiction> {
  /** Verdict `unique`. */
  readonly rating?: Rating<Step['rule']>;
  readonly walls?: readonly Wall[];
  /** Verdict `multiple`: whether counting has finished. */
  readonly counted?: boolean;
  readonly ambiguousCells?: readonly Cell[];
  /** The puzzle made unique by splits, or `null` if the locked blocks prevent it. */
  readonly split?: PuzzleWithSquare | null;
}

type ReportTask = Task<BlockReport, BlockReport>;

/** Counts the solutions of `puzzle` up to `limit`. */
export function solveBlocks(puzzle: BlockPuzzle, limit = 2): Task<SolutionCount<Square>> {
  return countInParts(puzzle, { limit });
}

function* diagnoseUnique(
  puzzle: BlockPuzzle,
  solutionCount: SolutionCount<Square>,
  delegate?: Delegate,
): ReportTask {
  const ratedReport = { ...solutionCount, rating: yield* ratePuzzle(puzzle) };
  yield ratedReport;
  const createReport = (walls: Wall[]): BlockReport => ({ ...ratedReport, walls });
  return createReport(
    yield* mapProgress(
      testWalls({ ...puzzle, square: solutionCount.solutions[0] }, delegate),
      createReport,
    ),
  );
}

function* diagnoseMultiple(puzzle: BlockPuzzle, delegate?: Delegate): ReportTask {
  const options = { limit: MAX_SOLUTION_COUNT, maxRetained: MAX_SOLUTION_COUNT };
  const solutionCount = yield* countInParts(puzzle, options, delegate);
  const { solutions } = solutionCount;
  const countedReport = {
    ...solutionCount,
    counted: true,
    ambiguousCells: findDifferingCells(solutions),
  };
  yield countedReport;
  const splitReport = {
    ...countedReport,
    split: yield* splitToUnique(attachSquare(puzzle, solutions[0])),
  };
  if (solutions.length < MAX_SOLUTION_COUNT) return splitReport;
  yield splitReport;
  const createReport = (ambiguousCells: Cell[]): BlockReport => ({
    ...splitReport,
    ambiguousCells,
  });
  return createReport(yield* mapProgress(findAmbiguousCells(puzzle, solutions), createReport));
}

function* diagnoseUnsolvable(
  puzzle: BlockPuzzle,
  solutionCount: SolutionCount<Square>,
  isExhaustive: boolean,
): ReportTask {
  const createReport = (contradiction: Contradiction): BlockReport => ({
    ...solutionCount,
    ...contradiction,
  });
  const contradiction = yield* mapProgress(diagnoseContradiction(puzzle), createReport);
  if (!isExhaustive) return createReport(contradiction);
  return createReport(yield* mapProgress(refineContradiction(puzzle, contradiction), createReport));
}

/**
 * Yields the verdict of `puzzle` first, and then reports with progressively more diagnostics.
 *
 * @param options.isExhaustive Whether to refine a conflict and its corrections beyond their budgets.
 */
export function* checkBlocks(
  puzzle: BlockPuzzle,
  delegate?: Delegate,
  { isExhaustive = true } = {},
): ReportTask {
  const solutionCount = yield* countInParts(puzzle, { limit: 2 }, delegate);
  yield solutionCount;
  switch (solutionCount.verdict) {
    case 'unique':
      return yield* diagnoseUnique(puzzle, solutionCount, delegate);
    case 'multiple':
      return yield* diagnoseMultiple(puzzle, delegate);
    case 'none':
      return yield* diagnoseUnsolvable(puzzle, solutionCount, isExhaustive);
  }
}

export function* explainBlocks(
  puzzle: BlockPuzzle,
): Task<Result<Explanation<Step>, UnplayableReason>> {
  const { verdict, solutions } = yield* solveBlocks(puzzle);
  return verdict === 'unique' ? ok(yield* explainPuzzle(puzzle, solutions[0])) : err(verdict);
}

/** Returns whether each of `puzzles` is unique. Yields partial results. */
export function checkUniqueness(
  puzzles: readonly PuzzleWithSquare[],
  delegate?: Delegate,
): Task<boolean[], (boolean | undefined)[]> {
  return runRoundRobin(puzzles.map((puzzle) => isUnique(puzzle, delegate)));
}
