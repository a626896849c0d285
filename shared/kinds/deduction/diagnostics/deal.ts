import { failWith, type InputError } from '../../../core/errors';
import { splitEvenly } from '../../../core/lists';
import { createRandom, toShuffled, type Random } from '../../../core/random';
import { ok, type Result } from '../../../core/result';
import { runWithBudget, type Task } from '../../../core/task';
import { findRedundantCards } from './card-analysis';
import { findDisjointCorrectionSets } from './correction-sets';
import { solveDeduction } from '../check';
import type { Assignment, DeductionPuzzle } from '../model';
import { ClaimSolver } from '../solver/claim-solver';

/** The yields after which `findDisjointCorrectionSets` stops and the deal is reported as undecided. */
const YIELD_BUDGET = 20_000;

/** The card indices of each player, or the reason why no deal exists. */
export type Deal = Result<readonly (readonly number[])[], InputError>;

export interface DealRequest {
  readonly puzzle: DeductionPuzzle;
  /** Each team gets one deal. */
  readonly teams: readonly { readonly playerCount: number; readonly seed: number }[];
}

function* dealToTeam(
  claimSolver: ClaimSolver,
  solution: Assignment,
  redundantCards: readonly number[],
  playerCount: number,
  random: Random,
): Task<Deal> {
  if (playerCount > claimSolver.cards.length)
    return failWith('tooFewCards', claimSolver.cards.length, playerCount);
  const handSizes = splitEvenly(claimSolver.cards.length, playerCount);
  // One required card makes its whole hand required, so these go to the smallest hands.
  const requiredCards = toShuffled(
    claimSolver.cards.filter((card) => !redundantCards.includes(card)),
    random,
  ).slice(0, playerCount);
  const unfilledSizes = handSizes.slice(0, playerCount - requiredCards.length);
  const partialHands =
    unfilledSizes.length === 0
      ? []
      : yield* runWithBudget(
          YIELD_BUDGET,
          findDisjointCorrectionSets({
            puzzle: claimSolver.puzzle,
            solution,
            removableCards: redundantCards,
            maxSizes: unfilledSizes,
          }),
        );
  if (!partialHands)
    return failWith(partialHands === null ? 'noDeal' : 'dealUndecided', playerCount);

  const hands = [...partialHands, ...requiredCards.map((card) => [card])];
  const undealtCards = toShuffled(
    claimSolver.cards.filter((card) => !hands.some((hand) => hand.includes(card))),
    random,
  );
  const fullHands = hands.map((hand, handIndex) =>
    [...hand, ...undealtCards.splice(0, handSizes[handIndex] - hand.length)].sort((a, b) => a - b),
  );
  return ok(toShuffled(fullHands, random));
}

/** Deals the cards evenly to each of `teams`, so that uniqueness depends on every player's hand. */
export function* dealCards({ puzzle, teams }: DealRequest): Task<Deal[]> {
  const { verdict, solutions } = yield* solveDeduction(puzzle);
  if (verdict !== 'unique') return teams.map(() => failWith('notUnique'));
  const claimSolver = new ClaimSolver(puzzle);
  const redundantCards = yield* findRedundantCards(claimSolver, solutions[0]);
  const deals: Deal[] = [];
  for (const { playerCount, seed } of teams)
    deals.push(
      yield* dealToTeam(claimSolver, solutions[0], redundantCards, playerCount, createRandom(seed)),
    );
  return deals;
}

interface TeamSizeRequest {
  readonly puzzle: DeductionPuzzle;
  readonly maxSize: number;
}

/** Returns the largest team size from 2 to `maxSize` that can be dealt to, or else `maxSize`. */
export function* findTeamSize({ puzzle, maxSize }: TeamSizeRequest): Task<number> {
  for (let playerCount = maxSize; playerCount >= 2; playerCount--) {
    const [deal] = yield* dealCards({ puzzle, teams: [{ playerCount, seed: 1 }] });
    if (deal.ok) return playerCount;
  }
  return maxSize;
}
