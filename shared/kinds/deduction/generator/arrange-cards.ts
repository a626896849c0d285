// Groups a puzzle's clues into cards, and puts those in an order that reads well.
import { findMinBy } from '../../../core/lists';
import { toShuffled, type Random } from '../../../core/random';
import type { Task } from '../../../core/task';
import { createCard, type Card, type DeductionPuzzle } from '../model';
import { getSolutionLiterals, traceSteps } from '../reasoning/explain';
import { getReferences } from '../references';
import type { ClueMinimizer } from './clue-minimizer';
import { getClueShape } from './clue-sampler';
import type { GeneratorContext } from './context';

/**
 * Returns a card for each required clue. An auxiliary clue alone would be a redundant card, so it
 * shares a card with a required clue, preferably one that refers to the same item.
 */
export function groupIntoCards({ clues, auxiliaryClues }: ClueMinimizer): Card[] | undefined {
  const cards = clues
    .filter((clue) => !auxiliaryClues.includes(clue))
    .map(({ statement }) => [statement]);
  for (const { statement } of auxiliaryClues) {
    const singleClueCards = cards.filter((card) => card.length === 1);
    const referencedIds = getReferences(statement);
    const targetCard =
      singleClueCards.find(([cardStatement]) =>
        getReferences(cardStatement).some((id) => referencedIds.includes(id)),
      ) ?? singleClueCards.at(0);
    if (!targetCard) return undefined;
    targetCard.push(statement);
  }
  return cards.map(createCard);
}

const getCardShape = ({ claims }: Card): string => getClueShape(claims[0].statement);

/** Whether a reader can mark the grid from `card` before reading any other. */
const isOpener = ({ claims: [{ statement }] }: Card): boolean =>
  statement.type === 'compare' || (statement.type === 'is' && statement.target.type !== 'trait');

/** Returns `cards` in a random order that starts with an opener and spreads out each shape. */
export function interleaveCards(cards: readonly Card[], random: Random): Card[] {
  const shuffledCards = toShuffled(cards, random);
  const firstCard = shuffledCards.find(isOpener) ?? shuffledCards[0];
  const remainingCards = new Set(shuffledCards.filter((card) => card !== firstCard));
  const countRemaining = (shape: string): number =>
    [...remainingCards].filter((card) => getCardShape(card) === shape).length;
  const orderedCards = [firstCard];
  while (remainingCards.size > 0) {
    const previousShape = getCardShape(orderedCards[orderedCards.length - 1]);
    const shapes = [...new Set([...remainingCards].map(getCardShape))];
    // A shape that half of the remaining cards have must come next, or they would end in a run.
    const urgentShape = shapes.find((shape) => 2 * countRemaining(shape) > remainingCards.size);
    const nextCard =
      findMinBy(remainingCards, (card) => {
        const shape = getCardShape(card);
        return shape === previousShape ? 2 : shape === urgentShape ? 0 : 1;
      }) ?? firstCard;
    remainingCards.delete(nextCard);
    orderedCards.push(nextCard);
  }
  return orderedCards;
}

/** Returns the cards of `puzzle` in the order in which its solution first uses them. */
export function* sortByFirstUse(puzzle: DeductionPuzzle, context: GeneratorContext): Task<Card[]> {
  const trail = (yield* context.solveByRules(puzzle))?.trail;
  const usedIndices = trail
    ? traceSteps(trail, getSolutionLiterals(trail)).flatMap(({ cards }) => cards)
    : [];
  return [...new Set([...usedIndices, ...puzzle.cards.keys()])].map((index) => puzzle.cards[index]);
}
