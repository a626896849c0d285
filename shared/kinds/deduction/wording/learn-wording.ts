import type { Task } from '../../../core/task';
import { learnPhrases } from '../language/learning/learn-phrases';
import type { Card, DeductionPuzzle } from '../model';
import { getCardReader } from './card-reader';
import { reconcileWording } from './reconcile';
import { TextDeriver } from './text-deriver';

/**
 * Returns `puzzle` with the phrases that its author's cards use, or `puzzle` itself if none is new.
 * The result must not be reconciled again: a typed text can equal a derived sentence by chance, and
 * would then be rewritten in the new phrases.
 */
export function learnCardPhrases(puzzle: DeductionPuzzle): DeductionPuzzle {
  const deriver = new TextDeriver(puzzle);
  const reader = getCardReader(puzzle);
  const hasOwnText = ({ text, heldText, isDraft }: Card): boolean =>
    text !== '' && heldText === undefined && !isDraft;
  const clues = puzzle.cards.flatMap((card) => {
    if (!hasOwnText(card) || deriver.findCardStyle(card)) return [];
    const reading = reader.findReading(card.text, card.claims);
    return reading ? { text: card.text, reading } : [];
  });
  const learnedPuzzle = learnPhrases(puzzle, clues);
  if (learnedPuzzle === puzzle) return puzzle;

  const reconciledPuzzle = reconcileWording(puzzle, learnedPuzzle);
  const cards = puzzle.cards.map((card, index) =>
    hasOwnText(card) && reader.findReading(card.text, card.claims)
      ? card
      : reconciledPuzzle.cards[index],
  );
  return { ...reconciledPuzzle, cards };
}

/** {@link learnCardPhrases} as a job, which returns `undefined` if no phrase is new. */
export function* findNewPhrases(puzzle: DeductionPuzzle): Task<DeductionPuzzle | undefined> {
  const learnedPuzzle = learnCardPhrases(puzzle);
  yield;
  return learnedPuzzle === puzzle ? undefined : learnedPuzzle;
}
