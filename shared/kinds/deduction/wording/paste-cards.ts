// Pastes a list of clues into a card, as one card for each clue.
import { BLANK_CARD } from '../edit';
import { readLines } from '../language/prose/splitter/lines';
import { markLines } from '../language/prose/splitter/markers';
import { readPassages } from '../language/prose/splitter/passages';
import { MAX_CARDS } from '../limits';
import type { DeductionPuzzle } from '../model';
import { typeCardText } from './type-text';

export interface CardPaste {
  readonly puzzle: DeductionPuzzle;
  /** The index of the last card that was pasted. */
  readonly lastIndex: number;
}

/**
 * Adds a card for each line or list entry of `pastedText` after card `index`. Returns `undefined` if
 * `pastedText` is ordinary text for that card's field.
 *
 * @param replacesAll Whether the paste replaces all the text of card `index`, which then takes the
 *   first clue.
 */
export function pasteCards(
  puzzle: DeductionPuzzle,
  index: number,
  pastedText: string,
  replacesAll: boolean,
): CardPaste | undefined {
  const passages = readPassages(markLines(readLines(pastedText)));
  const isListEntry = replacesAll && passages.at(0)?.marker?.isBare === false;
  if (passages.length < 2 && !isListEntry) return undefined;
  // The format rejects a puzzle with too many cards, so none of those needs to be read.
  const isTooLong = puzzle.cards.length + passages.length > MAX_CARDS + 1;
  const newCards = passages.map(({ text }, passageIndex) => {
    const baseline = replacesAll && passageIndex === 0 ? puzzle.cards[index] : BLANK_CARD;
    return isTooLong ? BLANK_CARD : typeCardText(puzzle, text, baseline);
  });
  const startIndex = replacesAll ? index : index + 1;
  const cards = [
    ...puzzle.cards.slice(0, startIndex),
    ...newCards,
    ...puzzle.cards.slice(index + 1),
  ];
  return { puzzle: { ...puzzle, cards }, lastIndex: startIndex + newCards.length - 1 };
}
