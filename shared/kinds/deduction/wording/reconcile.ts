// Keeps a puzzle's texts consistent with its statements across any edit.
import { groupBy } from '../../../core/lists';
import { getReferences } from '../references';
import { listDeclarations, type Card, type DeductionPuzzle, type Named } from '../model';
import { getCardReader } from './card-reader';
import { TextDeriver } from './text-deriver';
import { createMeaningReader, isSameMeaning } from './meaning';
import { findOccurrences } from './name-occurrences';
import { updateSoughtItem } from './named-items';
import { reconcileStory } from './reconcile-story';

/**
 * Returns a predicate for whether a text may mention a name that is in `before` but not `after`.
 */
function createRemovedNamePredicate(
  before: DeductionPuzzle,
  after: DeductionPuzzle,
): (text: string, card?: Card) => boolean {
  const groupByName = (puzzle: DeductionPuzzle): Map<string, Named[]> =>
    groupBy(listDeclarations(puzzle), ({ name }) => name);
  const previousByName = groupByName(before);
  const currentByName = groupByName(after);
  const names = [...previousByName.keys()];
  const removedNames = names.filter(
    (name) => (currentByName.get(name)?.length ?? 0) < (previousByName.get(name)?.length ?? 0),
  );
  return (text, card) =>
    removedNames.some((name) => {
      // If two items were `April`, the one that the card's statements use accounts for one mention.
      const ids = card?.claims.flatMap(({ statement }) => getReferences(statement)) ?? [];
      const homonyms = currentByName.get(name)?.filter(({ id }) => ids.includes(id)) ?? [];
      return findOccurrences(text, name, names).length > homonyms.length;
    });
}

/** Whether `after` shares every field but `cards` with `before`, as it does after a keystroke. */
const isEditOfCardsOnly = (before: DeductionPuzzle, after: DeductionPuzzle): boolean =>
  (Object.keys({ ...before, ...after }) as (keyof DeductionPuzzle)[]).every(
    (key) => key === 'cards' || before[key] === after[key],
  );

/** Returns the cards of `after`, each with a text that is true of its statements or is held. */
function reconcileCards(before: DeductionPuzzle, after: DeductionPuzzle): Card[] {
  const previousDeriver = new TextDeriver(before);
  const currentDeriver = new TextDeriver(after);
  const [previousReader, reader] = [before, after].map(getCardReader);
  const [readPreviousMeaning, readMeaning] = [before, after].map(createMeaningReader);
  const hasRemovedName = createRemovedNamePredicate(before, after);
  const cardsByText = groupBy(before.cards, ({ text }) => text);
  const hasSameContext = isEditOfCardsOnly(before, after);

  /** The parser passes over a removed name as it does over any unknown noun, so that is checked too. */
  const isReadAsClaims = (text: string, card: Card): boolean =>
    reader.findReading(text, card.claims) !== undefined && !hasRemovedName(text, card);

  /** Shows the held text of `card` again if the edit has made it read as the statements. */
  function releaseHeldText(card: Card): Card | undefined {
    const { heldText } = card;
    if (heldText === undefined || !isReadAsClaims(heldText, card)) return undefined;
    const sourceCard = before.cards.find((candidate) => candidate.heldText === heldText);
    // A text that read as its statements already is held for another reason, such as a name.
    if (!sourceCard || previousReader.findReading(heldText, sourceCard.claims)) return undefined;
    return {
      ...card,
      text: heldText,
      heldText: undefined,
      isDraft: undefined,
      isConfirmed: undefined,
    };
  }

  function reconcileText(card: Card, index: number): Card {
    const sourceCards = card.text === '' ? undefined : cardsByText.get(card.text);
    if (!sourceCards) return card;
    const isNewDecoy = !card.isDraft && card.claims.length === 0 && before.cards.at(index)?.isDraft;
    if (isNewDecoy && before.cards[index].text === card.text) return card;
    const meaning = readMeaning(card);
    const hasSameMeaning = (sourceCard: Card): boolean =>
      isSameMeaning(readPreviousMeaning(sourceCard), meaning);
    // A partly typed text can equal the text of another card.
    const predecessor = before.cards.length <= after.cards.length ? before.cards.at(index) : card;
    const isTyped = predecessor?.text !== card.text;
    if (isTyped && (card.isDraft || (predecessor && hasSameMeaning(predecessor)))) return card;
    const hasNewClaims = sourceCards.every(
      (sourceCard) => readPreviousMeaning(sourceCard).logic !== meaning.logic,
    );
    if ((isTyped || hasNewClaims) && isReadAsClaims(card.text, card))
      return card.isDraft ? { ...card, isDraft: undefined } : card;

    const style = sourceCards
      .map((sourceCard) => previousDeriver.findCardStyle(sourceCard))
      .find(Boolean);
    if (style) {
      const text = currentDeriver.deriveCard(card, style);
      if (card.claims.length === 0) return { ...card, text, isDraft: true };
      return text === card.text ? card : { ...card, text };
    }
    // No reader sees a draft. One that is given its first statements under Text ceases to be one.
    const hadClaims = sourceCards.some(({ claims }) => claims.length > 0);
    if (card.isDraft && (card.claims.length === 0 || hadClaims)) return card;
    const isUnaffected = sourceCards.some(hasSameMeaning) && !hasRemovedName(card.text, card);
    if (isUnaffected || isReadAsClaims(card.text, card) || currentDeriver.findCardStyle(card))
      return card;
    return currentDeriver.holdText(
      { ...card, isDraft: undefined, isConfirmed: undefined },
      card.text,
    );
  }

  return after.cards.map((card, index) =>
    hasSameContext && card === before.cards[index]
      ? card
      : (releaseHeldText(card) ?? reconcileText(card, index)),
  );
}

/**
 * Returns `after` with no text that the edit from `before` may have invalidated. A derived text is
 * derived again. An author's text is held unless it reads as its statements, and a story is marked
 * unconfirmed. A text that `before` does not have has just been typed, and is left unchanged.
 * The sought item follows retyped evidence.
 */
export function reconcileWording(before: DeductionPuzzle, after: DeductionPuzzle): DeductionPuzzle {
  const reconciledPuzzle = {
    ...updateSoughtItem(before, after),
    cards: reconcileCards(before, after),
  };
  // Only an introduction that is derived from a story template depends on the cards.
  if (!after.story && isEditOfCardsOnly(before, after)) return reconciledPuzzle;
  return reconcileStory(before, reconciledPuzzle, createRemovedNamePredicate(before, after));
}
