import { negateLiteral, TRUE, type Clause } from '../../../sat/literal';
import { listItemCopies } from '../multiplicity';
import { CountingArguments } from './counting-arguments';
import type { Encoding } from './encoding';
import { findHallViolation } from './hall-violation';
import type { Row } from './row';
import { SumArguments } from './sum-arguments';

/** The conflicts in one query after which a trait's count constraints are worth adding. */
const TRAIT_COUNT_THRESHOLD = 400;

/** Adds, when a search restarts, the clauses that clause learning would be slow to derive. */
export class ImpliedClauses {
  private readonly countingArguments: CountingArguments;
  private readonly sumArguments: SumArguments;
  /** Each category's grid, in which a repeated item has a row for each of its copies. */
  private readonly copyGrids: readonly (readonly Row[])[];

  constructor(private readonly encoding: Encoding) {
    this.countingArguments = new CountingArguments(encoding);
    this.sumArguments = new SumArguments(encoding);
    this.copyGrids = encoding.puzzle.categories
      .filter(({ isAttribute }) => !isAttribute)
      .map((category) => listItemCopies(category).map(({ id }) => encoding.getRow(id)));
  }

  add(conflictCount: number): void {
    const { solver, traits } = this.encoding;
    const hallClause = this.findHallClause();
    const clauses = hallClause ? [hallClause] : this.sumArguments.deriveClauses(conflictCount);
    for (const clause of clauses) solver.addClause(clause);
    if (clauses.length > 0) return;
    this.countingArguments.constrainCounts(conflictCount);
    if (conflictCount < TRAIT_COUNT_THRESHOLD) return;
    for (const trait of traits.values()) if (trait.addCountConstraints()) return;
  }

  /** Tests Hall's condition between every two categories. An unencoded pair counts as possible. */
  private findHallClause(): Clause | undefined {
    const { encoding } = this;
    const otherCategories = encoding.puzzle.categories.filter(
      (_, index) => index !== encoding.anchor && encoding.isOneToOne(index),
    );
    const pairGrids = otherCategories.flatMap((first, index) =>
      otherCategories
        .slice(0, index)
        .map((second) =>
          first.items.map((itemA) =>
            second.items.map((itemB) => encoding.findPairLiteral(itemA.id, itemB.id) ?? TRUE),
          ),
        ),
    );
    for (const grid of [...this.copyGrids, ...pairGrids]) {
      const clause = findHallViolation(
        grid,
        (literal) => !encoding.solver.isTrue(negateLiteral(literal)),
      );
      if (clause) return clause;
    }
    return undefined;
  }
}
