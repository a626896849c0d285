// A correction set is a set of cards without which the puzzle has a second solution. A hand is
// required exactly if it contains one.
import { findMinBy, groupBy } from '../../../core/lists';
import type { Task } from '../../../core/task';
import { FALSE, negateLiteral, type Literal } from '../../../sat/literal';
import type { Solver } from '../../../sat/solver';
import type { SumDiagram } from '../../../sat/sum-diagram';
import type { Assignment, DeductionPuzzle } from '../model';
import { ClaimSolver } from '../solver/claim-solver';
import type { Encoding } from '../solver/encoding';

const PACKING_STEPS_PER_YIELD = 2000;

/** A second solution that differs in this many individuals is fast to find, and often suffices. */
const NEARBY_CHANGE_COUNT = 2;

interface PackingQuery {
  readonly puzzle: DeductionPuzzle;
  readonly solution: Assignment;
  /** The cards that a correction set may contain. */
  readonly removableCards: readonly number[];
  /** The greatest size of each set, descending. */
  readonly maxSizes: readonly number[];
}

type Packing = (readonly number[])[];

interface CorrectionSet {
  readonly cards: readonly number[];
  /** Bit `i` is set if `cards` contains `i`. */
  readonly mask: bigint;
}

/** Returns, for each individual, a literal for whether its items differ from those in `solution`. */
function encodeChanges({ anchor, grids, gates }: Encoding, solution: Assignment): Literal[] {
  return solution[anchor].map((anchorItem, individual) =>
    gates.createOr(
      grids.map((grid, category) =>
        negateLiteral(grid[solution[category][individual]][anchorItem]),
      ),
    ),
  );
}

/** A solver whose models are second solutions, each with the cards that it removes. */
interface RemovalEncoding {
  readonly solver: Solver;
  readonly removalLiterals: ReadonlyMap<number, Literal>;
  /** Counts the true `removalLiterals`. */
  readonly counter: SumDiagram;
}

/** @param maxChangeCount The most individuals in which a second solution may differ from `solution`. */
function* encodeRemovals(
  { puzzle, solution, removableCards }: PackingQuery,
  maxChangeCount: number,
): Task<RemovalEncoding> {
  // The blocking clauses are permanent, so the caller's solver cannot be shared.
  const claimSolver = new ClaimSolver(puzzle);
  const { encoding } = claimSolver;
  const { solver, gates } = encoding;
  gates.constrainCount(encodeChanges(encoding, solution), 1, maxChangeCount);
  const removalLiterals = new Map<number, Literal>();
  for (const card of claimSolver.cards) {
    const isKept = gates.createAnd(yield* claimSolver.getSelectors(claimSolver.getClaims([card])));
    if (removableCards.includes(card)) removalLiterals.set(card, negateLiteral(isKept));
    else solver.addClause([isKept]);
  }
  return { solver, removalLiterals, counter: gates.createCounter([...removalLiterals.values()]) };
}

/** Returns the cards that the solver's current model removes. */
const listRemovedCards = ({ solver, removalLiterals }: RemovalEncoding): number[] =>
  [...removalLiterals].flatMap(([card, literal]) => (solver.isTrue(literal) ? card : []));

/** Returns for each of `cards` the literal that states that it is not removed. */
const listKeptLiterals = (
  { removalLiterals }: RemovalEncoding,
  cards: readonly number[],
): Literal[] => cards.map((card) => negateLiteral(removalLiterals.get(card) ?? FALSE));

/** Yields each minimal correction set of at most `maxSize` by ascending size, and `undefined` to pause. */
function* enumerateCorrectionSets(
  encoding: RemovalEncoding,
  maxSize: number,
): Generator<CorrectionSet | undefined, void, undefined> {
  const { solver, counter } = encoding;
  let size = 1;
  // One proof that no set remains is much faster than one for each size up to `maxSize`.
  while (yield* solver.solve([counter.encodeAtMost(maxSize)])) {
    for (const witnessSize = listRemovedCards(encoding).length; size <= witnessSize; size++) {
      while (yield* solver.solve([counter.encodeAtMost(size)])) {
        const cards = listRemovedCards(encoding);
        solver.addClause(listKeptLiterals(encoding, cards));
        yield { cards, mask: cards.reduce((mask, card) => mask | (1n << BigInt(card)), 0n) };
      }
    }
  }
}

/** Returns cards such that each of `sets` has one, chosen greedily. No set is empty. */
function findHittingSet(sets: readonly (readonly number[])[]): number[] {
  const occurrences = groupBy(sets.flat(), (card) => card);
  const card = findMinBy(occurrences.values(), ({ length }) => -length)?.[0];
  if (card === undefined) return [];
  return [card, ...findHittingSet(sets.filter((set) => !set.includes(card)))];
}

/**
 * Tries to prove that every correction set has one of fewer cards than there are hands, so that no
 * packing exists. With those cards kept, a proof is much shorter than one that a list is complete.
 */
function* refutePacking(
  encoding: RemovalEncoding,
  maxSizes: readonly number[],
  knownSets: readonly CorrectionSet[],
): Task<boolean> {
  const sizeBound = encoding.counter.encodeAtMost(maxSizes[0]);
  const sets = knownSets.map(({ cards }) => cards);
  for (;;) {
    const cards = findHittingSet(sets);
    if (cards.length >= maxSizes.length) return false;
    if (!(yield* encoding.solver.solve([sizeBound, ...listKeptLiterals(encoding, cards)])))
      return true;
    sets.push(listRemovedCards(encoding));
    yield;
  }
}

/** @param knownSets Receives each set that is enumerated. */
function* findPacking(
  encoding: RemovalEncoding,
  maxSizes: readonly number[],
  knownSets: CorrectionSet[] = [],
): Task<Packing | null> {
  let stepCount = 0;

  /** Packs `set` at `depth`, and `smallerSets`, which ascend in size, at the depths after it. */
  function* packSets(
    set: CorrectionSet,
    smallerSets: readonly CorrectionSet[],
    depth: number,
  ): Task<Packing | null> {
    if (set.cards.length > maxSizes[depth]) return null;
    if (depth === maxSizes.length - 1) return [set.cards];
    const disjointSets = smallerSets.filter(({ mask }) => (mask & set.mask) === 0n);
    stepCount += 1 + smallerSets.length;
    if (stepCount > PACKING_STEPS_PER_YIELD) {
      stepCount = 0;
      yield;
    }
    for (let index = maxSizes.length - depth - 2; index < disjointSets.length; index++) {
      const packing = yield* packSets(disjointSets[index], disjointSets.slice(0, index), depth + 1);
      if (packing) return [set.cards, ...packing];
    }
    return null;
  }

  for (const set of enumerateCorrectionSets(encoding, maxSizes[0])) {
    yield;
    if (!set) continue;
    const packing = yield* packSets(set, knownSets, 0);
    if (packing) return packing;
    knownSets.push(set);
  }
  return null;
}

/** Returns a correction set for each of `maxSizes`, all disjoint, or `null` if none exist. */
export function* findDisjointCorrectionSets(query: PackingQuery): Task<Packing | null> {
  const { maxSizes } = query;
  const nearbySets: CorrectionSet[] = [];
  const nearbyEncoding = yield* encodeRemovals(query, NEARBY_CHANGE_COUNT);
  const packing = yield* findPacking(nearbyEncoding, maxSizes, nearbySets);
  if (packing) return packing;
  const encoding = yield* encodeRemovals(query, Infinity);
  if (yield* refutePacking(encoding, maxSizes, nearbySets)) return null;
  return yield* findPacking(encoding, maxSizes);
}
