import type { Task } from '../../../core/task';
import type { Literal } from '../../../sat/literal';
import type { Encoding } from '../solver/encoding';
import { enumerateModels } from '../solver/enumerate';
import { findComponents, type Component } from './components';
import type { ItemGraph, ItemNode } from './item-graph';

const QUERIES_PER_YIELD = 64;
const MAX_CACHED_COUNTS = 100_000;

/** A partial count `n` proves that the total is at least `offset + weight * n`. */
interface Contribution {
  readonly offset: number;
  readonly weight: number;
}

/**
 * Counts the assignments of a graph's items that extend to a model, by depth-first search with
 * component decomposition and caching.
 */
export class ModelCounter {
  /** The search stops once this exceeds `limit`. */
  private lowerBound = 0;
  private queryCount = 0;
  private readonly assumptions: Literal[] = [];
  private readonly countsByKey = new Map<string, number>();

  constructor(
    private readonly encoding: Encoding,
    private readonly graph: ItemGraph,
    private readonly limit: number,
  ) {}

  /** Returns the total that the count gives, or a value above `limit`. Progress is a lower bound. */
  *countModels(contribution: Contribution): Task<number, number> {
    const { items, sharedCategories, sharedItem } = this.graph;
    const allItems = sharedCategories.length > 0 ? [...items, sharedItem] : items;
    const count = (yield* this.findModel())
      ? yield* this.countExtensions(allItems, contribution)
      : 0;
    this.raiseLowerBound(contribution, count);
    return this.lowerBound;
  }

  /** Returns whether the bound is now above `limit`. */
  private raiseLowerBound({ offset, weight }: Contribution, count: number): boolean {
    this.lowerBound = Math.max(this.lowerBound, offset + weight * count);
    return this.lowerBound > this.limit;
  }

  private *findModel(): Task<boolean, number> {
    this.queryCount++;
    if (this.queryCount % QUERIES_PER_YIELD === 0) yield this.lowerBound;
    return yield* this.encoding.solver.solve(this.assumptions);
  }

  /** Counts the assignments of `items`. The solver must have just found a model of `assumptions`. */
  private *countExtensions(
    items: readonly ItemNode[],
    contribution: Contribution,
  ): Task<number, number> {
    const { encoding, graph, assumptions, countsByKey } = this;
    const { offset, weight } = contribution;
    let product = 1;
    for (const component of findComponents(encoding, graph, items, assumptions.length)) {
      let count = countsByKey.get(component.key);
      if (count === undefined) {
        count = yield* this.countComponent(component, { offset, weight: weight * product });
        if (countsByKey.size === MAX_CACHED_COUNTS) countsByKey.clear();
        countsByKey.set(component.key, count);
      }
      product *= count;
      if (this.raiseLowerBound(contribution, product)) break;
    }
    return product;
  }

  private countComponent(component: Component, contribution: Contribution): Task<number, number> {
    return component.branchItem === this.graph.sharedItem
      ? this.countSharedChoices(contribution)
      : this.countByBranching(component, contribution);
  }

  /** Assigns `branchItem` to one candidate of each signature. */
  private *countByBranching(
    { items, branchItem, signatures }: Component,
    contribution: Contribution,
  ): Task<number, number> {
    const { offset, weight } = contribution;
    const { row, candidates } = branchItem;
    let count = 0;
    for (let individual = 0; individual < row.length; individual++) {
      const signature = signatures[individual];
      if (!(candidates & (1 << individual)) || signatures.indexOf(signature) < individual) continue;
      this.assumptions.push(row[individual]);
      if (yield* this.findModel()) {
        const orbitSize = signatures.filter((other) => other === signature).length;
        const branch = { offset: offset + weight * count, weight: weight * orbitSize };
        count += orbitSize * (yield* this.countExtensions(items, branch));
      }
      this.assumptions.pop();
      if (this.raiseLowerBound(contribution, count)) break;
    }
    return count;
  }

  private *countSharedChoices(contribution: Contribution): Task<number, number> {
    const { encoding, graph, assumptions } = this;
    const rows = graph.sharedCategories.flatMap((category) =>
      encoding.listColumns(encoding.grids[category]),
    );
    let count = 0;
    for (const hasModel of enumerateModels(encoding, assumptions, rows)) {
      if (hasModel) count++;
      if (this.raiseLowerBound(contribution, count)) break;
      if (!hasModel || count % QUERIES_PER_YIELD === 0) yield this.lowerBound;
    }
    return count;
  }
}
