import { range } from '../../../core/lists';
import { flatMap } from '../flat-map';
import { getPairKey } from '../marks';
import {
  getListedItems,
  getScaledValues,
  type Assignment,
  type Category,
  type DeductionPuzzle,
  type Id,
  type IndividualSet,
  type Statement,
} from '../model';
import { getHolderCount, getSharedItemIds, isOneToOne } from '../multiplicity';
import { Gates } from '../../../sat/gates';
import { FALSE, negateLiteral, TRUE, type Literal } from '../../../sat/literal';
import { Solver } from '../../../sat/solver';
import type { Row } from './row';
import { TraitEncoding } from './trait-encoding';

/** An estimate, used only for the solver's initial capacity. */
const GATES_PER_CARD = 4;

/** `statement` must hold if `condition` does. */
interface Assertion {
  readonly statement: Statement;
  readonly condition: Literal;
}

/**
 * The SAT variables of a puzzle. Individuals are numbered by the items of one category, `anchor`,
 * and each other category has a matrix against it. Other pairs are encoded on demand.
 */
export class Encoding {
  readonly solver: Solver;
  readonly gates: Gates;
  readonly size: number;
  /** The integers from 0 to `size` − 1. */
  readonly indices: readonly number[];
  /** By category, item and individual: whether that individual has the item. */
  readonly grids: readonly (readonly Row[])[];

  /** The items that stand for sets of individuals. */
  readonly sharedIds: ReadonlySet<Id>;

  /** The statements that have been encoded at the top level. */
  readonly assertions: Assertion[] = [];

  /** By item id. */
  private readonly itemLocations: ({ category: number; item: number } | undefined)[] = [];
  private readonly pairLiterals = new Map<number, Literal>();
  private readonly pairRows = new Map<number, Row>();
  private readonly unionRows = new Map<string, Row>();
  private readonly values: (readonly number[] | undefined)[] = [];
  readonly traits = new Map<Id, TraitEncoding>();
  private readonly rankings = new Map<Id, Row[]>();

  /** @param onRestart Called at each restart of the solver, with the query's conflict count. */
  constructor(
    readonly puzzle: DeductionPuzzle,
    readonly anchor: number,
    onRestart: (conflictCount: number) => void,
  ) {
    this.size = puzzle.categories[0].items.length;
    const capacity =
      puzzle.categories.length * this.size ** 2 + GATES_PER_CARD * puzzle.cards.length;
    this.solver = new Solver(capacity, onRestart);
    this.gates = new Gates(this.solver);
    const indices = range(this.size);
    this.indices = indices;
    this.sharedIds = getSharedItemIds(puzzle.categories);
    this.grids = puzzle.categories.map((declaration, category) => {
      declaration.items.forEach(({ id }, item) => {
        this.itemLocations[id] = { category, item };
      });
      return category === anchor
        ? indices.map((i) => indices.map((j) => (i === j ? TRUE : FALSE)))
        : this.createGrid(declaration);
    });
  }

  /** Whether the items of `category` number the individuals, as those of the anchor do. */
  isOneToOne(category: number): boolean {
    return this.sharedIds.size === 0 || isOneToOne(this.puzzle.categories[category]);
  }

  /** Returns the literal that states that some individual has both `a` and `b`. */
  getPairLiteral(a: Id, b: Id): Literal {
    const { sharedIds, gates } = this;
    const locationA = this.locateItem(a);
    const locationB = this.locateItem(b);
    if (locationA.category === locationB.category) {
      if (a !== b) return FALSE;
      return sharedIds.has(a) ? gates.createOr(this.getRow(a)) : TRUE;
    }
    if (locationA.category === this.anchor) return this.getRow(b)[locationA.item];
    if (locationB.category === this.anchor) return this.getRow(a)[locationB.item];

    const key = getPairKey(a, b);
    let pairLiteral = this.pairLiterals.get(key);
    if (pairLiteral === undefined) {
      pairLiteral = this.createPairLiteral(a, b);
      this.pairLiterals.set(key, pairLiteral);
    }
    return pairLiteral;
  }

  /** Returns, for each item of `category`, a literal for whether some member of `set` has it. */
  encodeItemsOf(set: IndividualSet, category: number): Row {
    if (set.type === 'item' || this.isOneToOne(category)) return this.encodeSet(set, category);
    const members = this.encodeSet(set);
    return this.grids[category].map((row) => this.encodeIntersects(row, members));
  }

  /** Returns, for each item of a one-to-one `category`, a literal for whether its individual is in `set`. */
  encodeSet(set: IndividualSet, category = this.anchor): Row {
    const { indices } = this;
    switch (set.type) {
      case 'item':
        return this.getPairRow(set.id, category);
      case 'everyone':
        return indices.map(() => TRUE);
      case 'except': {
        const baseRow = this.encodeSet(set.base, category);
        const excludedRow = this.encodeSet(set.without, category);
        return indices.map((i) =>
          this.gates.createAnd([baseRow[i], negateLiteral(excludedRow[i])]),
        );
      }
      case 'group':
      case 'union':
        return this.encodeUnion(set, category);
    }
  }

  /** Returns rows whose union is `set`. A clause for each row avoids the gates of `encodeSet`. */
  encodeSetParts(set: IndividualSet, category = this.anchor): Row[] {
    if (set.type === 'union')
      return flatMap(set.parts, (part) => this.encodeSetParts(part, category));
    const listedIds = getListedItems(set, this.puzzle.groups);
    return listedIds?.map((id) => this.getPairRow(id, category)) ?? [this.encodeSet(set, category)];
  }

  /** Returns the one-to-one category of all items that `set` lists or excludes, if there is one. */
  findCategory(set: IndividualSet): number | undefined {
    if (set.type === 'except' && set.base.type === 'everyone')
      return this.findCategory(set.without);
    const categories = getListedItems(set, this.puzzle.groups)?.map(
      (id) => this.locateItem(id).category,
    );
    return categories?.length &&
      categories.every((category) => category === categories[0]) &&
      this.isOneToOne(categories[0])
      ? categories[0]
      : undefined;
  }

  chooseCategory(set: IndividualSet): number {
    return this.findCategory(set) ?? this.anchor;
  }

  /** Returns, for each individual, the literal that states that it has item `id`. */
  getRow(id: Id): Row {
    const { category, item } = this.locateItem(id);
    return this.grids[category][item];
  }

  locateItem(item: Id): { category: number; item: number } {
    const location = this.itemLocations[item];
    if (!location) throw new Error(`The puzzle has no item with id ${item}.`);
    return location;
  }

  /** Returns the indices of the one-to-one categories in which each of `ids` has a row, besides the anchor. */
  listIndexedCategories(ids: readonly Id[]): number[] {
    return range(this.grids.length).filter(
      (category) =>
        this.isOneToOne(category) &&
        ids.every((id) => this.pairRows.has(this.getPairRowKey(id, category))),
    );
  }

  /** Returns the literal of `getPairLiteral` for two items outside the anchor, if it has been created. */
  findPairLiteral(a: Id, b: Id): Literal | undefined {
    return this.pairLiterals.get(getPairKey(a, b));
  }

  getValues(category: number): readonly number[] {
    this.values[category] ??= getScaledValues(this.puzzle.categories[category]);
    return this.values[category];
  }

  getTrait(id: Id): TraitEncoding {
    const trait =
      this.traits.get(id) ??
      new TraitEncoding(
        this.solver,
        this.gates,
        this.grids.filter((_, category) => this.isOneToOne(category)),
      );
    this.traits.set(id, trait);
    return trait;
  }

  /** Returns a matrix in which `[i][j]` states that individual i ranks below individual j. */
  getRanking(scale: Id): Row[] {
    const cachedMatrix = this.rankings.get(scale);
    if (cachedMatrix) return cachedMatrix;
    const rankingMatrix = range(this.size).map(() => range(this.size).fill(FALSE));
    for (let i = 0; i < this.size; i++) {
      for (let j = 0; j < i; j++) {
        rankingMatrix[i][j] = this.solver.addVariable();
        rankingMatrix[j][i] = negateLiteral(rankingMatrix[i][j]);
        // A tournament with no 3-cycle is transitive.
        for (let k = 0; k < j; k++) {
          this.solver.addTernaryClause(
            rankingMatrix[i][j],
            rankingMatrix[j][k],
            rankingMatrix[k][i],
          );
          this.solver.addTernaryClause(
            rankingMatrix[j][i],
            rankingMatrix[k][j],
            rankingMatrix[i][k],
          );
        }
      }
    }
    this.rankings.set(scale, rankingMatrix);
    return rankingMatrix;
  }

  /** Returns rows, each with exactly one true literal, that together determine a solution. */
  listDecisionRows(): Row[] {
    // In a permutation matrix, the other rows imply the last.
    return flatMap(this.grids, (grid, category) =>
      this.isOneToOne(category) ? grid.slice(0, -1) : this.listColumns(grid),
    );
  }

  listColumns(grid: readonly Row[]): Row[] {
    return this.indices.map((individual) => grid.map((row) => row[individual]));
  }

  /** Decodes the solver's current model. */
  readSolution(): Assignment {
    const { solver, grids } = this;
    const individuals = grids[0].map((row) => solver.findFirstTrue(row));
    return grids.map((grid) =>
      individuals.map((individual) => grid.findIndex((row) => solver.isTrue(row[individual]))),
    );
  }

  /** Returns the grid literals that are true in `assignment`. */
  toLiterals(assignment: Assignment): Literal[] {
    const anchorItems = assignment[this.anchor];
    return flatMap(assignment, (items, category) =>
      category === this.anchor
        ? []
        : items.map((item, individual) => this.grids[category][item][anchorItems[individual]]),
    );
  }

  /** Returns a matrix in which each individual has one item, and each item its number of holders. */
  private createGrid(category: Category): Row[] {
    const { solver, gates, indices } = this;
    const grid = category.items.map(() => indices.map(() => solver.addVariable(true)));
    for (const column of this.listColumns(grid)) solver.addExactlyOne(column);
    category.items.forEach((item, index) => {
      const holderCount = getHolderCount(category, item);
      if (holderCount === 1) solver.addExactlyOne(grid[index]);
      else if (holderCount) gates.constrainCount(grid[index], holderCount, holderCount);
    });
    return grid;
  }

  /** A list has one row in each category, so that a constraint on its count reaches every use. */
  private encodeUnion(set: IndividualSet, category: number): Row {
    const listedIds = getListedItems(set, this.puzzle.groups);
    const key = `${category} ${listedIds ? [...new Set(listedIds)].sort().join() : JSON.stringify(set)}`;
    const cachedRow = this.unionRows.get(key);
    if (cachedRow) return cachedRow;
    const partRows = this.encodeSetParts(set, category);
    const row = this.indices.map((i) => this.gates.createOr(partRows.map((part) => part[i])));
    this.unionRows.set(key, row);
    return row;
  }

  private encodeIntersects(rowA: Row, rowB: Row): Literal {
    const { gates } = this;
    return gates.createOr(rowA.map((literal, i) => gates.createAnd([literal, rowB[i]])));
  }

  private createPairLiteral(a: Id, b: Id): Literal {
    const { sharedIds, gates } = this;
    const rowA = this.getRow(a);
    const rowB = this.getRow(b);
    if (sharedIds.has(a))
      return sharedIds.has(b)
        ? this.encodeIntersects(rowA, rowB)
        : gates.createMultiplexer(rowB, rowA);
    return sharedIds.has(b)
      ? gates.createMultiplexer(rowA, rowB)
      : gates.createEquality(rowA, rowB);
  }

  private getPairRowKey(item: Id, category: number): number {
    return item * this.grids.length + category;
  }

  private getPairRow(item: Id, category: number): Row {
    if (category === this.anchor) return this.getRow(item);
    const key = this.getPairRowKey(item, category);
    let row = this.pairRows.get(key);
    if (!row) {
      row = this.puzzle.categories[category].items.map(({ id }) => this.getPairLiteral(item, id));
      this.pairRows.set(key, row);
      if (!this.sharedIds.has(item)) this.solver.addExactlyOne(row);
    }
    return row;
  }
}
