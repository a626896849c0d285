import { listItemIds } from './cells';
import { getSharedItemIds } from './multiplicity';
import { toOrdering } from './statement-forms';
import { getConjuncts } from './references';
import { proveMembership, type CardStatement } from './set-membership';
import {
  getActiveClaims,
  createItemSet,
  getListedItems,
  type Declarations,
  type DeductionPuzzle,
  type Named,
  type Id,
  type IndividualSet,
  type Statement,
} from './model';

/** States that `from` precedes `to` or, if `isIdentity`, that they are the same individual. */
export interface Arc {
  readonly from: IndividualSet;
  readonly to: IndividualSet;
  readonly isIdentity: boolean;
  /** The indices of the cards that state it, ascending. */
  readonly cards: readonly number[];
}

export const getNodeKey = (set: IndividualSet): string => JSON.stringify(set);

/** Returns the union of `cardLists`, ascending. */
export const mergeCards = (cardLists: readonly (readonly number[])[]): number[] =>
  [...new Set(cardLists.flat())].sort((a, b) => a - b);

/** Returns the `arcs` that follow from `cards` alone. */
export const selectArcs = (arcs: readonly Arc[], cards: readonly number[]): Arc[] =>
  arcs.filter((arc) => arc.cards.every((card) => cards.includes(card)));

/** Returns the scales and the ordered, non-circular categories. */
export const listOrders = ({ scales, categories }: Declarations): Named[] => [
  ...scales,
  ...categories.filter(({ arrangement }) => arrangement === 'ordered'),
];

/** Returns `[lower, higher]` if `statement` orders two sets by `measure`. */
function getOrderedSides(statement: Statement, measure: Id): IndividualSet[] | undefined {
  const ordering = toOrdering(statement);
  if (ordering?.measure !== measure) return undefined;
  const sides = [ordering.left, ordering.right];
  return ordering.direction === 'less' ? sides : sides.reverse();
}

/** Returns a copy of each of `arcs` that starts or ends at a set, for each item node that `statements` put in that set. */
function inferMemberArcs(
  puzzle: DeductionPuzzle,
  arcs: readonly Arc[],
  statements: readonly CardStatement[],
): Arc[] {
  const itemIds = new Set(
    arcs
      .flatMap(({ from, to }) => [from, to])
      .flatMap((set) => (set.type === 'item' ? set.id : [])),
  );
  const replaceSet = (arc: Arc, side: 'from' | 'to'): Arc[] =>
    [...itemIds].flatMap((itemId) => {
      const proofCards = proveMembership(puzzle, statements, itemId, arc[side]);
      if (!proofCards) return [];
      return { ...arc, [side]: createItemSet(itemId), cards: mergeCards([arc.cards, proofCards]) };
    });
  return arcs.flatMap((arc) =>
    (['from', 'to'] as const)
      .filter((side) => arc[side].type !== 'item')
      .flatMap((side) => replaceSet(arc, side)),
  );
}

/**
 * Returns the arcs that the cards state directly for `measure`, and the identities between them.
 *
 * @param conflict The cards from which arcs for the members of a set are also inferred.
 */
export function buildArcs(
  puzzle: DeductionPuzzle,
  measure: Id,
  conflict: readonly number[] = [],
): Arc[] {
  const sharedIds = getSharedItemIds(puzzle.categories);
  // Nobody need have an attribute's value, so no order passes through it.
  const attributeValueIds = listItemIds(puzzle.categories.filter(({ isAttribute }) => isAttribute));
  const getNodes = (set: IndividualSet): IndividualSet[] =>
    getListedItems(set, puzzle.groups)
      ?.filter((id) => !attributeValueIds.includes(id))
      .map(createItemSet) ?? [set];
  const statements = puzzle.cards.flatMap((clueCard, card) =>
    getActiveClaims(puzzle, clueCard).flatMap((claim) =>
      getConjuncts(claim.statement).map((statement) => ({ statement, card })),
    ),
  );
  const arcs: Arc[] = statements.flatMap(({ statement, card }) => {
    const [lowerNodes = [], higherNodes = []] =
      getOrderedSides(statement, measure)?.map(getNodes) ?? [];
    return lowerNodes.flatMap((from) =>
      higherNodes.map((to) => ({ from, to, isIdentity: false, cards: [card] })),
    );
  });

  let identityArcs = statements.flatMap(({ statement: membership, card }): Arc[] =>
    membership.type === 'is' &&
    !membership.negated &&
    membership.subject.type === 'item' &&
    membership.target.type === 'item' &&
    !sharedIds.has(membership.subject.id) &&
    !sharedIds.has(membership.target.id)
      ? [{ from: membership.subject, to: membership.target, isIdentity: true, cards: [card] }]
      : [],
  );
  // Repeatedly prunes identity arcs that end in a leaf, since they connect nothing.
  for (let previousCount = Infinity; identityArcs.length < previousCount;) {
    previousCount = identityArcs.length;
    const endpoints = [...arcs, ...identityArcs].flatMap(({ from, to }) => [
      getNodeKey(from),
      getNodeKey(to),
    ]);
    const isShared = (set: IndividualSet): boolean =>
      endpoints.indexOf(getNodeKey(set)) < endpoints.lastIndexOf(getNodeKey(set));
    identityArcs = identityArcs.filter(({ from, to }) => isShared(from) && isShared(to));
  }
  const memberArcs = inferMemberArcs(
    puzzle,
    selectArcs(arcs, conflict),
    statements.filter(({ card }) => conflict.includes(card)),
  );
  return [...arcs, ...memberArcs, ...identityArcs];
}

/**
 * Returns the arcs of a shortest cycle, found by breadth-first search, or `[]` if there is none.
 */
export function findShortestCycle(arcs: readonly Arc[]): Arc[] {
  const keyedArcs = arcs.map((arc) => ({
    arc,
    from: getNodeKey(arc.from),
    to: getNodeKey(arc.to),
  }));
  const edges = keyedArcs.flatMap((edge) =>
    edge.arc.isIdentity ? [edge, { ...edge, from: edge.to, to: edge.from }] : edge,
  );
  const cycles = keyedArcs.flatMap((firstEdge) => {
    const paths = new Map(firstEdge.arc.isIdentity ? [] : [[firstEdge.to, [firstEdge.arc]]]);
    for (const [node, path] of paths) {
      if (node === firstEdge.from) return [path];
      for (const { arc, from, to } of edges)
        if (from === node && !paths.has(to)) paths.set(to, [...path, arc]);
    }
    return [];
  });
  return cycles.sort((a, b) => a.length - b.length).at(0) ?? [];
}
