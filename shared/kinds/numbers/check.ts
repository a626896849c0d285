import { mapProgress, type Task } from '../../core/task';
import { getLeafValues, getMaxIntermediate, serializeExpression } from './expression';
import type { SolutionRow, SolutionChunk } from './solution-rows';
import type { NumbersPuzzle } from './model';
import { NumbersSolver, type NearestResult, type NumbersRating } from './solver/solver';
import type { RatedSolution } from './solver/enumerate';

/** A chunk is sent when it has `rows` rows, or has been pending for more than `yields` yields. */
const CHUNK_LIMITS = { rows: 500, yields: 300 };

export interface NumbersReport {
  /** `null` if the rules allow no expression on the numbers. */
  readonly answer: NearestResult | null;
  /** The number of distinct solutions found. `complete` says whether there are no others. */
  readonly count: number;
  readonly complete: boolean;
  readonly rating?: NumbersRating;
}

/** Finds one solution or the nearest value, then counts the solutions and rates `puzzle`. */
export function* checkNumbers(puzzle: NumbersPuzzle): Task<NumbersReport, NumbersReport> {
  const solver = new NumbersSolver(puzzle);
  const answer = yield* solver.solve(puzzle.target);
  if (answer?.distance !== 0) return { answer, count: 0, complete: true };
  const createPartialReport = ({ count }: { count: number }): NumbersReport => ({
    answer,
    count,
    complete: false,
  });
  yield createPartialReport({ count: 1 });
  const { solutions, complete, rating } = yield* mapProgress(
    solver.ratePuzzle(puzzle.target),
    createPartialReport,
  );
  return { answer, count: solutions.length, complete, rating };
}

const toSolutionRow = ({ expression, canonicalForm, effort }: RatedSolution): SolutionRow => ({
  key: canonicalForm.key,
  text: serializeExpression(expression, 'exact'),
  effort,
  tileCount: getLeafValues(expression).length,
  maxIntermediate: getMaxIntermediate(expression),
});

export interface ListRequest {
  readonly puzzle: NumbersPuzzle;
  readonly limit: number;
}

/** Streams the first `limit` solutions of `puzzle` in chunks, without retaining their trees. */
export function* listSolutions({ puzzle, limit }: ListRequest): Task<SolutionChunk, SolutionChunk> {
  const seenKeys = new Set<string>();
  let rows: SolutionRow[] = [];
  let pendingYieldCount = 0;
  let sequenceNumber = 0;
  for (const solution of new NumbersSolver(puzzle).enumerateSolutions(puzzle.target)) {
    if (solution) seenKeys.add(solution.canonicalForm.key);
    if (seenKeys.size > limit) return { sequenceNumber, rows, complete: false };
    if (solution) rows.push(toSolutionRow(solution));
    if (rows.length > 0) pendingYieldCount++;
    const isDue = rows.length >= CHUNK_LIMITS.rows || pendingYieldCount > CHUNK_LIMITS.yields;
    yield isDue ? { sequenceNumber, rows } : undefined;
    if (!isDue) continue;
    sequenceNumber++;
    rows = [];
    pendingYieldCount = 0;
  }
  return { sequenceNumber, rows, complete: true };
}
