// Attributes a wrong mark to the card that the player most plausibly misread.
import type { CheckedPosition } from '../contract';
import { createContradictionFinder } from './contradicted-cards';
import { listMarks } from './elements';
import { getPlayableCards, type DeductionPosition } from './game-rules';
import type { Mark } from './marks';
import type { Card, DeductionPuzzle, Id } from './model';
import { getReferences } from './references';

function getMarkReferences(mark: Mark): Id[] {
  if (mark.type === 'pair') return [mark.a, mark.b];
  return mark.type === 'trait' ? [mark.item, mark.trait] : [mark.low, mark.high];
}

/** Includes the items of each group that `card` names. */
function getCardReferences({ groups }: DeductionPuzzle, { claims }: Card): Id[] {
  return claims
    .flatMap(({ statement }) => getReferences(statement))
    .flatMap((id) => groups.find((group) => group.id === id)?.items ?? id);
}

/**
 * Returns the index of the playable card that the new wrong mark in `after` is attributed to.
 *
 * The candidates are the cards that this mark and the correct marks make false or, if there are none,
 * the cards that name both of its items. The one that names the most of its items wins, and a tie is
 * not attributed. While an earlier mistake stands, the mark may only follow from that, so the card
 * must be both false and name both items.
 */
export function findMisreadCard(
  puzzle: DeductionPuzzle,
  before: CheckedPosition<DeductionPosition>,
  after: CheckedPosition<DeductionPosition>,
): number | undefined {
  const marks = [...after.position.marks].filter(([element]) => !before.errors.includes(element));
  const wrongMarks = new Map(marks.filter(([element]) => after.errors.includes(element)));
  const markIds = listMarks(puzzle, wrongMarks).flatMap(getMarkReferences);
  const falseCards = createContradictionFinder(puzzle)(new Map(marks));

  const hasEarlierMistake = before.errors.length > 0;
  const minNamedCount = falseCards.length > 0 && !hasEarlierMistake ? 0 : markIds.length;
  const candidates = getPlayableCards(puzzle)
    .map((card, index) => {
      const cardIds = getCardReferences(puzzle, card);
      return { index, namedCount: markIds.filter((id) => cardIds.includes(id)).length };
    })
    .filter(
      ({ index }) => falseCards.includes(index) || (falseCards.length === 0 && !hasEarlierMistake),
    )
    .filter(({ namedCount }) => namedCount >= minNamedCount);
  const maxNamedCount = Math.max(...candidates.map(({ namedCount }) => namedCount));
  const bestCards = candidates.filter(({ namedCount }) => namedCount === maxNamedCount);
  return bestCards.length === 1 ? bestCards[0].index : undefined;
}
