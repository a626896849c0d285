// Edits of a puzzle's cards.
import type { Card, Claim, DeductionPuzzle } from './model';

export const setCard = (
  puzzle: DeductionPuzzle,
  cardIndex: number,
  card: Card,
): DeductionPuzzle => ({
  ...puzzle,
  cards: puzzle.cards.with(cardIndex, card),
});

export const updateCard = (
  puzzle: DeductionPuzzle,
  cardIndex: number,
  changes: Partial<Card>,
): DeductionPuzzle => setCard(puzzle, cardIndex, { ...puzzle.cards[cardIndex], ...changes });

/** A card that loses its last claim is unfinished, not a decoy. */
export const setClaims = (
  puzzle: DeductionPuzzle,
  cardIndex: number,
  claims: readonly Claim[],
): DeductionPuzzle =>
  updateCard(puzzle, cardIndex, { claims, isDraft: claims.length === 0 || undefined });

export function updateClaim(
  puzzle: DeductionPuzzle,
  cardIndex: number,
  claimIndex: number,
  changes: Partial<Claim>,
): DeductionPuzzle {
  const { claims } = puzzle.cards[cardIndex];
  return setClaims(
    puzzle,
    cardIndex,
    claims.with(claimIndex, { ...claims[claimIndex], ...changes }),
  );
}

export const setCardEnabled = (
  puzzle: DeductionPuzzle,
  cardIndex: number,
  enabled: boolean,
): DeductionPuzzle => updateCard(puzzle, cardIndex, { enabled });

/** Enables the cards at `cardIndices` and disables all others. */
export function enableOnlyCards(
  puzzle: DeductionPuzzle,
  cardIndices: readonly number[],
): DeductionPuzzle {
  return {
    ...puzzle,
    cards: puzzle.cards.map((card, index) => ({ ...card, enabled: cardIndices.includes(index) })),
  };
}

export const BLANK_CARD: Card = { text: '', isDraft: true, enabled: true, claims: [] };

export const addCard = (puzzle: DeductionPuzzle, card: Card): DeductionPuzzle => ({
  ...puzzle,
  cards: [...puzzle.cards, card],
});

export const removeCard = (puzzle: DeductionPuzzle, cardIndex: number): DeductionPuzzle => ({
  ...puzzle,
  cards: puzzle.cards.toSpliced(cardIndex, 1),
});

export function swapCards(
  puzzle: DeductionPuzzle,
  firstIndex: number,
  secondIndex: number,
): DeductionPuzzle {
  const { cards } = puzzle;
  return {
    ...puzzle,
    cards: cards.with(firstIndex, cards[secondIndex]).with(secondIndex, cards[firstIndex]),
  };
}
