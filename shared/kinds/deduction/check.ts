import type { Explanation, Rating, UnplayableReason } from '../../core/explanation';
import { countSolutions, type SolutionCount } from '../../core/kind';
import { err, ok, type Result } from '../../core/result';
import type { Task } from '../../core/task';
import {
  findViolations,
  findMinimalConflict,
  measureAssumptions,
  findRedundantCards,
  minimizeCards,
  type Violations,
  type AssumptionImpact,
} from './diagnostics/card-analysis';
import { MAX_COUNTED_SOLUTIONS } from './limits';
import { toCrossTable, type CrossTable, type Pairing } from './marks';
import type { Assignment, DeductionPuzzle } from './model';
import { explainSolution, explainPairing, ratePuzzle } from './reasoning/explain';
import type { Step } from './reasoning/step';
import { computeCrossTable } from './solver/cross-table';
import { encodePuzzle } from './solver/encode';
import { enumerateSolutions, SolutionCounter } from './solver/enumerate';
import { ClaimSolver } from './solver/claim-solver';

/** The maximum number of solutions in a report, among which the author can choose. */
const MAX_REPORTED_SOLUTIONS = 50;

/** A verdict and the diagnostics computed so far. Cards are given by zero-based index. */
export interface DeductionReport extends SolutionCount<Assignment> {
  /** Absent when there is no solution. */
  readonly table?: CrossTable;
  /** For `unique`: the individually redundant cards, and a minimal sufficient set of cards. */
  readonly spare?: readonly number[];
  readonly trimmed?: readonly number[];
  readonly reliances?: readonly AssumptionImpact[];
  readonly rating?: Rating<Step['rule']>;
  /** For `multiple`: whether counting has finished. */
  readonly counted?: boolean;
  /** For `none`: a minimal unsatisfiable set of cards. */
  readonly conflict?: readonly number[];
}

/** Counts the solutions of `puzzle` up to `limit`. */
export function* solveDeduction(
  puzzle: DeductionPuzzle,
  limit = 2,
): Task<SolutionCount<Assignment>> {
  return yield* countSolutions(enumerateSolutions(yield* encodePuzzle(puzzle)), limit);
}

/** Yields the verdict, then the cross table. If there are several solutions, also counts them. */
function* solveWithCrossTable(puzzle: DeductionPuzzle): Task<DeductionReport, DeductionReport> {
  const encoding = yield* encodePuzzle(puzzle);
  const counter = new SolutionCounter(encoding, MAX_REPORTED_SOLUTIONS);
  const solutionCount = yield* counter.countUpTo(2);
  yield solutionCount;
  if (solutionCount.verdict === 'none') return solutionCount;
  // If `solutions` is exhaustive, the cross table needs no further search.
  const { count, solutions } = yield* counter.countUpTo(MAX_REPORTED_SOLUTIONS);
  const { table } = yield* computeCrossTable(encoding, solutions, count < MAX_REPORTED_SOLUTIONS);
  yield { ...solutionCount, table };
  if (solutionCount.verdict === 'unique') return { ...solutionCount, table };
  return { ...(yield* counter.countUpTo(MAX_COUNTED_SOLUTIONS)), table, counted: true };
}

function* findSpareCards(
  claimSolver: ClaimSolver,
  solution: Assignment,
): Task<Pick<DeductionReport, 'spare' | 'trimmed'>> {
  const spare = yield* findRedundantCards(claimSolver, solution);
  return { spare, trimmed: yield* minimizeCards(claimSolver, solution, spare.toReversed()) };
}

/** Like `checkDeduction`, but omits the cross table and the rating, which can cost more than the rest. */
export function* checkCards(puzzle: DeductionPuzzle): Task<DeductionReport> {
  const report = yield* solveDeduction(puzzle, MAX_COUNTED_SOLUTIONS);
  if (report.verdict === 'multiple') return report;
  const claimSolver = new ClaimSolver(puzzle);
  if (report.verdict === 'none')
    return { ...report, conflict: yield* findMinimalConflict(claimSolver) };
  return {
    ...report,
    ...(yield* findSpareCards(claimSolver, report.solutions[0])),
    reliances: yield* measureAssumptions(claimSolver),
  };
}

/** Yields the verdict of `puzzle` first, then a report with each further diagnostic. */
export function* checkDeduction(puzzle: DeductionPuzzle): Task<DeductionReport, DeductionReport> {
  let report = yield* solveWithCrossTable(puzzle);
  if (report.verdict === 'multiple') return report;
  const claimSolver = new ClaimSolver(puzzle);
  if (report.verdict === 'none')
    return { ...report, conflict: yield* findMinimalConflict(claimSolver) };

  const [solution] = report.solutions;
  report = { ...report, ...(yield* findSpareCards(claimSolver, solution)) };
  yield report;
  report = { ...report, rating: yield* ratePuzzle(puzzle, report.table) };
  yield report;
  return { ...report, reliances: yield* measureAssumptions(claimSolver) };
}

export function* explainDeduction(
  puzzle: DeductionPuzzle,
): Task<Result<Explanation<Step>, UnplayableReason>> {
  const { verdict, solutions } = yield* solveDeduction(puzzle);
  return verdict === 'unique'
    ? ok(yield* explainSolution(puzzle, toCrossTable(puzzle.categories, solutions[0])))
    : err(verdict);
}

export interface MarkQuery {
  readonly puzzle: DeductionPuzzle;
  readonly table: CrossTable;
  /** A mark that `table` contains. */
  readonly mark: Pairing;
}

export const explainMark = ({ puzzle, table, mark }: MarkQuery): Task<Explanation<Step>> =>
  explainPairing(puzzle, table, mark);

export interface AnswerQuery {
  readonly puzzle: DeductionPuzzle;
  readonly answer: Assignment;
}

export const checkAnswer = ({ puzzle, answer }: AnswerQuery): Task<Violations> =>
  findViolations(new ClaimSolver(puzzle), answer);
