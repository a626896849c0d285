// Deals a puzzle for a game on devices, each of which receives a puzzle with only its own cards.
import type { InputError } from '../../../core/errors';
import { ok, unwrap, type Result } from '../../../core/result';
import type { Task } from '../../../core/task';
import { deductionFormat } from '../format';
import { deductionRules } from '../game-rules';
import type { DeductionPuzzle } from '../model';
import { dealCards, type DealRequest } from './deal';

export interface HandsRequest extends Pick<DealRequest, 'teams'> {
  /** The text of the whole puzzle. */
  readonly text: string;
}

interface PuzzleHand {
  readonly text: string;
  /** The number of each card in the whole puzzle, from 1. */
  readonly cardNumbers: readonly number[];
}

export interface DealtHands {
  /** The text of the puzzle with no cards. */
  readonly boardText: string;
  readonly handsByTeam: readonly (readonly PuzzleHand[])[];
}

/** The reveal is left out, because an author may write the answer in it. */
const printWithCards = (puzzle: DeductionPuzzle, cardIndices: readonly number[]): string =>
  deductionFormat.print({
    ...puzzle,
    reveal: '',
    sought: undefined,
    cards: cardIndices.map((index) => puzzle.cards[index]),
  });

/** Fails if any of `teams` cannot be dealt. */
export function* dealHands({ text, teams }: HandsRequest): Task<Result<DealtHands, InputError>> {
  const puzzle = deductionRules.stripAuthorData(unwrap(deductionFormat.parse(text)));
  const handsByTeam: PuzzleHand[][] = [];
  for (const deal of yield* dealCards({ puzzle, teams })) {
    if (!deal.ok) return deal;
    handsByTeam.push(
      deal.value.map((cardIndices) => ({
        text: printWithCards(puzzle, cardIndices),
        cardNumbers: cardIndices.map((index) => index + 1),
      })),
    );
  }
  return ok({ boardText: printWithCards(puzzle, []), handsByTeam });
}
