import { countSolutions, type SolutionCount } from '../../../core/kind';
import type { Task } from '../../../core/task';
import type { Assignment } from '../model';
import { negateLiteral, type Literal } from '../../../sat/literal';
import type { Row } from './row';
import type { Encoding } from './encoding';

/** A model that has been found, as its `literals` that the first `assumptionCount` do not imply. */
interface Branch {
  readonly assumptionCount: number;
  readonly literals: readonly Literal[];
  /** The index of the literal to negate next, with all those before it assumed. */
  nextIndex: number;
}

/**
 * Yields `true` once for each assignment of `rows` that is consistent with `baseAssumptions`. The
 * remaining models are partitioned by the first literal in which they differ from the last one.
 * This adds no blocking clauses, so memory does not grow and other queries can run in between.
 */
export function* enumerateModels(
  encoding: Encoding,
  baseAssumptions: readonly Literal[] = [],
  rows: readonly Row[] = encoding.listDecisionRows(),
): Generator<true | undefined, void, undefined> {
  const { solver } = encoding;
  const branches: Branch[] = [];
  const assumptions = baseAssumptions.slice();
  for (;;) {
    if (yield* solver.solve(assumptions)) {
      const assumptionCount = assumptions.length;
      const literals = rows
        .map((row) => row[solver.findFirstTrue(row)])
        .filter((literal) => !solver.isFixed(literal, assumptionCount))
        // In the order of the search, each query reuses the clauses that were learnt on that path.
        .sort((a, b) => solver.getLevel(a) - solver.getLevel(b));
      branches.push({ assumptionCount, literals, nextIndex: 0 });
      yield true;
    }
    let branch = branches.at(-1);
    while (branch && branch.nextIndex === branch.literals.length) {
      branches.pop();
      branch = branches.at(-1);
    }
    if (!branch) return;
    const { assumptionCount, literals, nextIndex } = branch;
    while (assumptions.length > assumptionCount + nextIndex) assumptions.pop();
    if (nextIndex > 0) assumptions[assumptionCount + nextIndex - 1] = literals[nextIndex - 1];
    assumptions.push(negateLiteral(literals[nextIndex]));
    branch.nextIndex++;
  }
}

/** Yields each solution once, and `undefined` at each pause. */
export function* enumerateSolutions(
  encoding: Encoding,
): Generator<Assignment | undefined, void, undefined> {
  for (const hasModel of enumerateModels(encoding)) yield hasModel && encoding.readSolution();
}

/** A resumable count of solutions, which stores the first `maxStoredSolutions`. */
export class SolutionCounter {
  private readonly models: Iterator<true | undefined>;
  private readonly solutions: Assignment[] = [];
  private count = 0;

  constructor(
    private readonly encoding: Encoding,
    private readonly maxStoredSolutions: number,
  ) {
    this.models = enumerateModels(encoding);
  }

  /** @param limit At least 2, so that the verdict is proved. */
  *countUpTo(limit: number): Task<SolutionCount<Assignment>> {
    while (this.count < limit) {
      const iteration = this.models.next();
      if (iteration.done) break;
      if (iteration.value) {
        this.count++;
        if (this.count <= this.maxStoredSolutions)
          this.solutions.push(this.encoding.readSolution());
      }
      yield;
    }
    const { verdict, solutions } = yield* countSolutions(
      this.solutions,
      Infinity,
      this.maxStoredSolutions,
    );
    return { verdict, solutions, count: this.count };
  }
}
