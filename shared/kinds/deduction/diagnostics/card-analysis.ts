// Finds the cards on which a verdict depends.
import { findMinimalSubset, type YieldBudget } from '../../../core/minimal-subset';
import type { Task } from '../../../core/task';
import { MAX_COUNTED_SOLUTIONS } from '../limits';
import type { Assignment, Claim } from '../model';
import type { ClaimSolver } from '../solver/claim-solver';

/** The solution count without one assumed claim, up to {@link MAX_COUNTED_SOLUTIONS}. */
export interface AssumptionImpact {
  readonly card: number;
  /** The index of the claim within `card`. */
  readonly claim: number;
  readonly count: number;
}

/** The cards that an answer violates. */
export interface Violations {
  readonly isSolution: boolean;
  /** Cards with a violated stated claim. */
  readonly cards: readonly number[];
  /** Cards whose only violated claims are assumed. */
  readonly assumptions: readonly number[];
  /**
   * If no single card excludes the answer: cards that do so jointly, through a trait or a scale.
   */
  readonly jointCards: readonly number[];
  /** Whether `jointCards` exclude the answer only with their assumed claims. */
  readonly isJointAssumed: boolean;
}

/** Each deletion makes later tests harder, so the cards with the cheapest tests are deleted first. */
const DELETION_BUDGET: YieldBudget = { initialYields: 2, growth: 2 };

const isStated = ({ assumed }: Claim): boolean => !assumed;

/**
 * Returns a minimal unsatisfiable subset of the cards, found by a deletion filter.
 *
 * @param isIncluded Selects the claims to consider.
 * @param answer If given, the cards are tested against this assignment only.
 */
export function* findMinimalConflict(
  claimSolver: ClaimSolver,
  isIncluded: (claim: Claim) => boolean = () => true,
  answer?: Assignment,
): Task<readonly number[]> {
  const listClaims = (cards: readonly number[]): Claim[] =>
    claimSolver.getClaims(cards).filter(isIncluded);
  function* isConflict(cards: readonly number[]): Task<boolean> {
    return !(yield* claimSolver.isSatisfiable(listClaims(cards), answer));
  }
  // Encoding yields too, which must not use the first test's budget.
  yield* claimSolver.getSelectors(listClaims(claimSolver.cards));
  return yield* findMinimalSubset(claimSolver.cards, isConflict, DELETION_BUDGET);
}

/** Returns each card without which `solution` is still unique. */
export function* findRedundantCards(
  claimSolver: ClaimSolver,
  solution: Assignment,
): Task<number[]> {
  const redundantCards: number[] = [];
  for (const card of claimSolver.cards) {
    if (
      yield* claimSolver.isUniqueSolution(
        claimSolver.cards.filter((otherCard) => otherCard !== card),
        solution,
      )
    )
      redundantCards.push(card);
  }
  return redundantCards;
}

/**
 * Returns a minimal subset of the cards that keeps `solution` unique. A deletion filter
 * removes `redundantCards` in the order given.
 */
export function* minimizeCards(
  claimSolver: ClaimSolver,
  solution: Assignment,
  redundantCards: readonly number[],
): Task<number[]> {
  const { cards } = claimSolver;
  const requiredCards = cards.filter((card) => !redundantCards.includes(card));
  const retainedCards = yield* findMinimalSubset(
    redundantCards,
    (subset) => claimSolver.isUniqueSolution([...requiredCards, ...subset], solution),
    DELETION_BUDGET,
  );
  return cards.filter((card) => requiredCards.includes(card) || retainedCards.includes(card));
}

export function* measureAssumptions(claimSolver: ClaimSolver): Task<AssumptionImpact[]> {
  const activeClaims = claimSolver.getClaims(claimSolver.cards);
  const impacts: AssumptionImpact[] = [];
  for (const card of claimSolver.cards) {
    for (const [claimIndex, assumedClaim] of claimSolver.puzzle.cards[card].claims.entries()) {
      if (!assumedClaim.assumed || !activeClaims.includes(assumedClaim)) continue;
      const count = yield* claimSolver.countSolutions(
        activeClaims.filter((otherClaim) => otherClaim !== assumedClaim),
        MAX_COUNTED_SOLUTIONS,
      );
      impacts.push({ card, claim: claimIndex, count });
    }
  }
  return impacts;
}

export function* findViolations(claimSolver: ClaimSolver, answer: Assignment): Task<Violations> {
  const cards: number[] = [];
  const assumptions: number[] = [];
  for (const card of claimSolver.cards) {
    const claims = claimSolver.getClaims([card]);
    if (!(yield* claimSolver.isSatisfiable(claims.filter(isStated), answer))) cards.push(card);
    else if (!(yield* claimSolver.isSatisfiable(claims, answer))) assumptions.push(card);
  }
  const claims = claimSolver.getClaims(claimSolver.cards);
  const violations = {
    isSolution: false,
    cards,
    assumptions,
    jointCards: [],
    isJointAssumed: false,
  };
  if (cards.length > 0) return violations;
  if (!(yield* claimSolver.isSatisfiable(claims.filter(isStated), answer))) {
    return { ...violations, jointCards: yield* findMinimalConflict(claimSolver, isStated, answer) };
  }
  if (assumptions.length > 0) return violations;
  if (yield* claimSolver.isSatisfiable(claims, answer)) return { ...violations, isSolution: true };
  return {
    ...violations,
    jointCards: yield* findMinimalConflict(claimSolver, undefined, answer),
    isJointAssumed: true,
  };
}
