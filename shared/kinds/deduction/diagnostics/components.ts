// Splits the undecided items into sets whose assignments are independent, so their counts multiply.
import { countBits, getLowestBitIndex } from '../../../core/bits';
import { findMinBy } from '../../../core/lists';
import { negateLiteral } from '../../../sat/literal';
import type { Encoding } from '../solver/encoding';
import type { ItemGraph, ItemNode } from './item-graph';

export interface Component {
  readonly items: readonly ItemNode[];
  /** The item to assign first. It is the graph's `sharedItem` only if no other is left. */
  readonly branchItem: ItemNode;
  /**
   * By individual: the symbols of the component's items and neighbors that it has or can have.
   * Individuals with equal signatures are interchangeable.
   */
  readonly signatures: readonly string[];
  /** Equal for components that differ only by a permutation of the individuals. */
  readonly key: string;
}

/** The graph's `sharedItem` has no candidates, and is always undecided. */
const isUndecided = ({ candidates }: ItemNode): boolean => countBits(candidates) !== 1;

/** Whether `a` and `b` compete for an individual. */
const areRivals = (a: ItemNode, b: ItemNode): boolean =>
  a.category === b.category && (a.candidates & b.candidates) !== 0;

/** Returns the unvisited items that `firstItem` reaches, and becomes the observer of their neighbors. */
function visitItems(firstItem: ItemNode, undecidedItems: readonly ItemNode[]): ItemNode[] {
  const items: ItemNode[] = [];
  const visitItem = (item: ItemNode): void => {
    if (item.isUnvisited) items.push(item);
    item.isUnvisited = false;
  };
  visitItem(firstItem);
  for (const item of items) {
    for (const neighbor of item.neighbors) {
      neighbor.observer = items;
      visitItem(neighbor);
    }
    for (const otherItem of undecidedItems) if (areRivals(item, otherItem)) visitItem(otherItem);
  }
  return items;
}

/**
 * Returns the number of candidates of `item` for each item that it shares a constraint with. Decided ones
 * count too, since they leave the cache key only when their constraints are complete.
 */
function getBranchCost(item: ItemNode, items: readonly ItemNode[]): number {
  let degree = item.neighbors.length;
  for (const otherItem of items) if (areRivals(item, otherItem)) degree++;
  return countBits(item.candidates) / degree;
}

function createComponent(encoding: Encoding, graph: ItemGraph, items: ItemNode[]): Component {
  const { sharedItem } = graph;
  const signatures = encoding.indices.map(() => '');
  for (const { observer, candidates, symbol } of graph.items) {
    if (observer !== items) continue;
    for (let bits = candidates; bits !== 0; bits &= bits - 1)
      signatures[getLowestBitIndex(bits)] += symbol;
  }
  const cheapestItem = findMinBy(items, (item) =>
    item === sharedItem ? Infinity : getBranchCost(item, items),
  );
  const prefix = sharedItem.observer === items ? sharedItem.symbol : '';
  return {
    items,
    branchItem: cheapestItem ?? sharedItem,
    signatures,
    key: prefix + signatures.toSorted().join('\0'),
  };
}

/**
 * Returns the components of `items`, the smallest first. Their neighbors must be in `items` or decided.
 *
 * @param assumptionCount The number of assumptions under which the solver has just found a model.
 */
export function findComponents(
  encoding: Encoding,
  graph: ItemGraph,
  items: readonly ItemNode[],
  assumptionCount: number,
): Component[] {
  const { solver } = encoding;
  for (const item of items) {
    const { row } = item;
    item.candidates = 0;
    for (let i = 0; i < row.length; i++)
      if (!solver.isFixed(negateLiteral(row[i]), assumptionCount)) item.candidates |= 1 << i;
    item.isUnvisited = isUndecided(item);
  }
  const undecidedItems = items.filter(isUndecided);
  const components: Component[] = [];
  for (const item of undecidedItems)
    if (item.isUnvisited)
      components.push(createComponent(encoding, graph, visitItems(item, undecidedItems)));
  return components.sort((a, b) => a.items.length - b.items.length);
}
