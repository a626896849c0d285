// Edits that give cards the claims that their words are read as.
import { setCard } from '../edit';
import { setOrderSense } from '../language/parser/order-senses';
import type { OrderSense, Reading } from '../language/parser/reading';
import type { Card, DeductionPuzzle } from '../model';
import { getCardReader, includesClaims, matchesReading } from './card-reader';
import { getAuthorText } from './status';

const setReading = (card: Card, { claims }: Pick<Reading, 'claims'>): Card => ({
  ...card,
  text: getAuthorText(card),
  heldText: undefined,
  isDraft: undefined,
  isConfirmed: undefined,
  claims,
});

/** Whether `card` is a draft whose claims, if it has any, are not the author's corrections. */
const isAwaitingReading = ({ isDraft, heldText, text }: Card): boolean =>
  isDraft === true && heldText === undefined && text !== '';

/** Gives each draft of `after` its reading, if the edit from `before` has left it exactly one. */
export function readDraftCards(before: DeductionPuzzle, after: DeductionPuzzle): DeductionPuzzle {
  const reader = getCardReader(after);
  if (reader === getCardReader(before)) return after;
  const cards = after.cards.map((card) => {
    const readings = isAwaitingReading(card) ? reader.listReadings(card.text) : [];
    return readings.length === 1 ? setReading(card, readings[0]) : card;
  });
  return { ...after, cards };
}

/** Stores `sense`, and reads again every card whose claims are the reading of its words. */
export function applyOrderSense(puzzle: DeductionPuzzle, sense: OrderSense): DeductionPuzzle {
  const editedPuzzle = setOrderSense(puzzle, sense);
  const [previousReader, reader] = [puzzle, editedPuzzle].map(getCardReader);

  function rereadCard(card: Card): Card {
    const previousReading = card.isDraft
      ? undefined
      : previousReader.findReading(card.text, card.claims);
    if (!previousReading?.senses.some(({ measure }) => measure === sense.measure)) return card;
    const readings = reader.listReadings(card.text);
    if (readings.some((reading) => matchesReading(card.claims, reading, puzzle))) return card;
    if (readings.length !== 1) return { ...card, isDraft: true };
    // An assumption that the author has switched off stays off.
    const claims = readings[0].claims.filter(
      (claim) => !claim.assumed || includesClaims(card.claims, [claim]),
    );
    return { ...card, claims };
  }

  return readDraftCards(puzzle, { ...editedPuzzle, cards: puzzle.cards.map(rereadCard) });
}

/**
 * Gives card `index` its author's words and the claims of `reading`. A sense in which `reading`
 * differs from another reading of those words then holds for the whole puzzle.
 */
export function applyReading(
  puzzle: DeductionPuzzle,
  index: number,
  reading: Reading,
): DeductionPuzzle {
  const card = setReading(puzzle.cards[index], reading);
  const allSenses = getCardReader(puzzle)
    .listReadings(card.text)
    .flatMap(({ senses }) => senses);
  const chosenSenses = reading.senses.filter(({ word, measure, direction }) =>
    allSenses.some(
      (other) =>
        other.word === word && (other.measure !== measure || other.direction !== direction),
    ),
  );
  return chosenSenses.reduce(applyOrderSense, setCard(puzzle, index, card));
}
