import type { Gates } from '../../../sat/gates';
import { negateLiteral, type Literal } from '../../../sat/literal';
import type { Solver } from '../../../sat/solver';
import type { Row } from './row';

/** The literals of one trait: by individual and, on demand, by item. */
export class TraitEncoding {
  readonly row: Row;
  private readonly itemLiterals = new Map<Row, Literal>();
  private hasCountConstraints = false;

  /** @param grids By category, item and individual: whether that individual has the item. */
  constructor(
    private readonly solver: Solver,
    private readonly gates: Gates,
    private readonly grids: readonly (readonly Row[])[],
  ) {
    this.row = grids[0].map(() => solver.addVariable());
  }

  /** Returns the literal that states that the individual of `itemRow` has the trait. */
  getItemLiteral(itemRow: Row): Literal {
    const literal =
      this.itemLiterals.get(itemRow) ?? this.gates.createMultiplexer(itemRow, this.row);
    this.itemLiterals.set(itemRow, literal);
    return literal;
  }

  /**
   * Constrains the number of items with the trait to be equal in all categories. The grids imply
   * this, but clause learning needs exponential time to derive it.
   *
   * @returns `false` if the constraints were already present.
   */
  addCountConstraints(): boolean {
    if (this.hasCountConstraints) return false;
    const { solver, gates, grids } = this;
    const [firstCounter, ...otherCounters] = grids.map((grid) =>
      gates.createCounter(grid.map((itemRow) => this.getItemLiteral(itemRow))),
    );
    for (const counter of otherCounters) {
      for (const count of this.row.keys()) {
        const [first, other] = [firstCounter, counter].map((sum) => sum.encodeAtMost(count));
        solver.addClause([negateLiteral(first), other]);
        solver.addClause([first, negateLiteral(other)]);
      }
    }
    this.hasCountConstraints = true;
    return true;
  }
}
