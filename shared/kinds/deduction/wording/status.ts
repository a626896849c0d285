// Finds the texts of a puzzle that await their author's confirmation.
import { BLANK_CARD } from '../edit';
import type { Card, DeductionPuzzle } from '../model';

/** Returns the words that the author edits, whether or not readers see them. */
export const getAuthorText = ({ text, heldText }: Card): string => heldText ?? text;

/** Whether `card` is a draft, or has lost its statements and is not confirmed as a decoy. */
export const isUnfinishedCard = ({ claims, isDraft, heldText }: Card): boolean =>
  isDraft === true || (claims.length === 0 && heldText !== undefined);

export const isBlankCard = (card: Card): boolean =>
  card.isDraft === true && card.claims.length === 0 && getAuthorText(card) === '';

/** Returns the indices of the unfinished cards that are enabled. */
export const findUnfinishedCards = ({ cards }: DeductionPuzzle): number[] =>
  cards.flatMap((card, index) => (card.enabled && isUnfinishedCard(card) ? index : []));

/** Returns the indices of the cards that show a derived sentence in place of their held text. */
export const findHeldCards = ({ cards }: DeductionPuzzle): number[] =>
  cards.flatMap((card, index) =>
    card.heldText !== undefined && !isUnfinishedCard(card) ? index : [],
  );

/** Whether `puzzle` has unconfirmed text with no derived fallback, and so must not be distributed. */
export const isUnfinished = (puzzle: DeductionPuzzle): boolean =>
  puzzle.unconfirmedFields !== undefined || findUnfinishedCards(puzzle).length > 0;

/** Returns `puzzle` with every draft blank. It has the same report. */
export const stripDrafts = (puzzle: DeductionPuzzle): DeductionPuzzle => ({
  ...puzzle,
  cards: puzzle.cards.map((card) =>
    card.isDraft ? { ...BLANK_CARD, enabled: card.enabled } : card,
  ),
});

/** Returns `puzzle` with the statements of its cards and none of their words. It has the same verdict. */
export const stripCardTexts = (puzzle: DeductionPuzzle): DeductionPuzzle => ({
  ...puzzle,
  cards: stripDrafts(puzzle).cards.map(({ enabled, claims, isDraft }) => ({
    text: '',
    enabled,
    claims,
    isDraft,
  })),
});
