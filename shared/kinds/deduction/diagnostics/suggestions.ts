import { countSolutions } from '../../../core/kind';
import { groupBy, range } from '../../../core/lists';
import { createRandom } from '../../../core/random';
import type { Task } from '../../../core/task';
import type { AnswerQuery } from '../check';
import { ClueSampler, getClueShape } from '../generator/clue-sampler';
import { MAX_COUNTED_SOLUTIONS } from '../limits';
import type { Assignment, DeductionPuzzle, Statement } from '../model';
import { LiteralIndex } from '../reasoning/literal-index';
import { listAssignmentLiterals } from '../reasoning/assignment-literals';
import { compileStatements } from '../reasoning/compile';
import { FormulaEvaluator } from '../reasoning/formula-evaluator';
import { MarkTrail } from '../reasoning/mark-trail';
import { computeCrossTable } from '../solver/cross-table';
import { encodePuzzle } from '../solver/encode';
import { enumerateSolutions } from '../solver/enumerate';
import { ClaimSolver } from '../solver/claim-solver';

const SAMPLED_CLUE_COUNT = 300;
const MAX_SUGGESTIONS = 4;

export interface Suggestion {
  readonly statement: Statement;
  /** The solution count with `statement` added, up to {@link MAX_COUNTED_SOLUTIONS}. */
  readonly count: number;
}

/** Returns all solutions or, if there are too many, a subset that covers every possible pairing. */
function* sampleSolutions(puzzle: DeductionPuzzle): Task<readonly Assignment[]> {
  const encoding = yield* encodePuzzle(puzzle);
  const { solutions } = yield* countSolutions(
    enumerateSolutions(encoding),
    MAX_COUNTED_SOLUTIONS,
    MAX_COUNTED_SOLUTIONS,
  );
  return solutions.length < MAX_COUNTED_SOLUTIONS
    ? solutions
    : (yield* computeCrossTable(encoding, solutions.slice(0, 1), false)).witnesses;
}

/** Returns, for each of `statements`, the number of `solutions` that satisfy it. */
function* countSatisfyingSolutions(
  statements: readonly Statement[],
  solutions: readonly Assignment[],
  literalIndex: LiteralIndex,
): Task<number[]> {
  const formulas = statements.map(
    (statement) => compileStatements([statement], literalIndex).formula,
  );
  const satisfyingCounts = statements.map(() => 0);
  const trail = new MarkTrail(literalIndex);
  for (const solution of solutions) {
    trail.assume(listAssignmentLiterals(solution, literalIndex));
    const evaluator = new FormulaEvaluator(trail);
    formulas.forEach((formula, i) => {
      if (!evaluator.isFalse(formula)) satisfyingCounts[i]++;
    });
    trail.backtrack(0);
    yield;
  }
  return satisfyingCounts;
}

/**
 * Returns the clues, one of each shape, that are true of `answer` and leave the fewest solutions.
 */
export function* suggestClues({ puzzle, answer }: AnswerQuery): Task<Suggestion[]> {
  // A new clue about a trait or a scale could contradict the existing cards.
  const sampler = new ClueSampler({ ...puzzle, traits: [], scales: [] }, answer, createRandom(1));
  const sampledClues = range(SAMPLED_CLUE_COUNT).flatMap(
    () => sampler.sampleClue(['identity', 'order', 'distance', 'choice']) ?? [],
  );
  const statements = [...sampler.listPairings(), ...sampledClues];
  const sampledSolutions = yield* sampleSolutions(puzzle);
  const satisfyingCounts = yield* countSatisfyingSolutions(
    statements,
    sampledSolutions,
    new LiteralIndex(puzzle),
  );
  const rankedStatements = range(statements.length)
    .filter((i) => satisfyingCounts[i] < sampledSolutions.length)
    .sort((a, b) => satisfyingCounts[a] - satisfyingCounts[b])
    .map((i) => statements[i]);

  const claimSolver = new ClaimSolver(puzzle);
  const suggestions: Suggestion[] = [];
  for (const [statement] of [...groupBy(rankedStatements, getClueShape).values()].slice(
    0,
    MAX_SUGGESTIONS,
  )) {
    const claims = [...claimSolver.getClaims(claimSolver.cards), { statement, assumed: false }];
    suggestions.push({
      statement,
      count: yield* claimSolver.countSolutions(claims, MAX_COUNTED_SOLUTIONS),
    });
  }
  return suggestions.sort((a, b) => a.count - b.count);
}
