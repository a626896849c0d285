import { getConjuncts, getReferences } from '../references';
import { getActiveStatements, type DeductionPuzzle, type Id, type Statement } from '../model';
import type { Encoding } from '../solver/encoding';
import type { Row } from '../solver/row';

/**
 * The ids that one independent constraint refers to. Whether it can hold depends only on which of
 * its items belong to the same individual.
 */
type Scope = ReadonlySet<Id>;

/** An item that some scope names. The search assigns it to an individual. */
export interface ItemNode {
  readonly category: number;
  readonly row: Row;
  /** A character that identifies it in a signature. */
  readonly symbol: string;
  /** The items of its scopes, itself included. */
  readonly neighbors: ItemNode[];
  /** The individuals that can have it, as a bitmask. `findComponents` writes this and the rest. */
  candidates: number;
  isUnvisited: boolean;
  /** The items of the last component that has it as a neighbor. */
  observer: readonly ItemNode[];
}

export interface ItemGraph {
  /** The referenced items of one-to-one categories. */
  readonly items: readonly ItemNode[];
  /** The indices of the referenced categories that have shared items. */
  readonly sharedCategories: readonly number[];
  /** Stands for all items of `sharedCategories`, whose assignments are enumerated together. */
  readonly sharedItem: ItemNode;
}

/** Returns the ids that `statement` refers to, with all items of each such group or category. */
function getScope(statement: Statement, { categories, groups }: DeductionPuzzle): Scope {
  const scope = new Set(getReferences(statement));
  for (const { id, items } of groups) if (scope.has(id)) for (const item of items) scope.add(item);
  for (const { id, items } of categories)
    if (scope.has(id)) for (const item of items) scope.add(item.id);
  return scope;
}

/** Returns a scope for each conjunct in `puzzle`. Those that share a trait or a scale are merged. */
function listScopes(puzzle: DeductionPuzzle): Scope[] {
  let scopes = getActiveStatements(puzzle)
    .flatMap(getConjuncts)
    .map((conjunct) => getScope(conjunct, puzzle));
  for (const { id } of [...puzzle.traits, ...puzzle.scales]) {
    const mergedIds = scopes.filter((scope) => scope.has(id)).flatMap((scope) => [...scope]);
    scopes = [...scopes.filter((scope) => !scope.has(id)), new Set(mergedIds)];
  }
  return scopes;
}

const createNode = (category: number, row: Row, index: number): ItemNode => ({
  category,
  row,
  symbol: String.fromCharCode(1 + index),
  neighbors: [],
  candidates: 0,
  isUnvisited: false,
  observer: [],
});

/** Returns the graph in which two items are neighbors if one constraint of the puzzle has both. */
export function createItemGraph(encoding: Encoding): ItemGraph {
  const { puzzle } = encoding;
  const scopes = listScopes(puzzle);
  const referencedIds = new Set(scopes.flatMap((scope) => [...scope]));
  const sharedItem = createNode(-1, [], 0);
  const nodesById = new Map<Id, ItemNode>();
  const sharedCategories = new Set<number>();
  for (const [category, { items }] of puzzle.categories.entries()) {
    const isShared = !encoding.isOneToOne(category);
    for (const { id } of items.filter((item) => referencedIds.has(item.id))) {
      if (isShared) sharedCategories.add(category);
      nodesById.set(
        id,
        isShared ? sharedItem : createNode(category, encoding.getRow(id), 1 + nodesById.size),
      );
    }
  }
  const nodeLists = scopes.map((scope) => [...scope].flatMap((id) => nodesById.get(id) ?? []));
  for (const node of new Set(nodesById.values()))
    node.neighbors.push(...new Set(nodeLists.filter((nodes) => nodes.includes(node)).flat()));
  return {
    items: [...nodesById.values()].filter((node) => node !== sharedItem),
    sharedCategories: [...sharedCategories],
    sharedItem,
  };
}
