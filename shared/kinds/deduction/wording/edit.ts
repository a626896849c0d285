// Edits that confirm or discard an author's text.
import { updateCard } from '../edit';
import { STORY_FIELDS, type Card, type DeductionPuzzle, type StoryField } from '../model';
import { getCardReader } from './card-reader';
import { findHeldCards, getAuthorText } from './status';
import { TextDeriver } from './text-deriver';

/** Whether the author's words on `card` are read, and not as its claims. */
function isReadOtherwise(puzzle: DeductionPuzzle, card: Card): boolean {
  const reader = getCardReader(puzzle);
  const text = getAuthorText(card);
  return reader.read(text).ok && !reader.findReading(text, card.claims);
}

/** Returns the indices of the held cards that may be confirmed together, without a look at each. */
export const findConfirmableCards = (puzzle: DeductionPuzzle): number[] =>
  findHeldCards(puzzle).filter((index) => !isReadOtherwise(puzzle, puzzle.cards[index]));

/**
 * Confirms that the author's words on card `index` say its statements. With no statement, this makes
 * the card a decoy.
 */
export function confirmCardText(puzzle: DeductionPuzzle, index: number): DeductionPuzzle {
  const card = puzzle.cards[index];
  const text = getAuthorText(card);
  const isConfirmed = isReadOtherwise(puzzle, card) || undefined;
  return updateCard(puzzle, index, { text, heldText: undefined, isDraft: undefined, isConfirmed });
}

/** Replaces the author's words on card `index` by the sentences of its statements. */
export function discardCardText(puzzle: DeductionPuzzle, index: number): DeductionPuzzle {
  const card = puzzle.cards[index];
  const deriver = new TextDeriver(puzzle);
  return updateCard(puzzle, index, {
    text: deriver.deriveCard(card, deriver.getPlainStyle(getAuthorText(card))),
    heldText: undefined,
    isDraft: card.claims.length === 0 || undefined,
    isConfirmed: undefined,
  });
}

function setUnconfirmedFields(
  puzzle: DeductionPuzzle,
  isUnconfirmed: (field: StoryField) => boolean,
): DeductionPuzzle {
  const fields = STORY_FIELDS.filter(isUnconfirmed);
  return { ...puzzle, unconfirmedFields: fields.length > 0 ? fields : undefined };
}

/** A theme has no readers, so nothing in it awaits confirmation. */
export const requestStoryConfirmation = (
  puzzle: DeductionPuzzle,
  fields: readonly StoryField[],
): DeductionPuzzle =>
  puzzle.isTheme
    ? puzzle
    : setUnconfirmedFields(puzzle, (field) =>
        [...fields, ...(puzzle.unconfirmedFields ?? [])].includes(field),
      );

export const confirmStory = (
  puzzle: DeductionPuzzle,
  confirmedField: StoryField,
): DeductionPuzzle =>
  setUnconfirmedFields(
    puzzle,
    (field) => field !== confirmedField && puzzle.unconfirmedFields?.includes(field) === true,
  );
