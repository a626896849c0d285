import type { DeductionMessages } from '../../messages';
import { toActiveCard, type DeductionPuzzle, type Id } from '../../model';
import { getCitedCards, type Step } from '../../reasoning/step';
import type { SentenceRenderer } from '../renderer/sentence-renderer';

/** Returns the item whose marks `step` starts from. */
function getFocusItem({ reason, premises, conclusions }: Step): Id {
  if ('item' in reason) return reason.item;
  if ('items' in reason) return reason.items[0];
  const [mark] = [...conclusions, ...premises];
  return mark.type === 'pair' ? mark.a : mark.type === 'trait' ? mark.item : mark.low;
}

/** Says where to look for `step`, without revealing its conclusion. */
export function describeLocation(
  puzzle: DeductionPuzzle,
  step: Step,
  renderer: SentenceRenderer,
  { play: { deduction: messages }, sentences }: DeductionMessages,
): string {
  const givenMarks = step.givenMarks.filter(({ isCorollary }) => !isCorollary);
  const cards = getCitedCards({ ...step, givenMarks });
  const itemText = messages.atItem(renderer.lexicon.describeItem(getFocusItem(step)));
  if (cards.length === 0) return itemText;
  const [card] = cards;
  const cardText =
    cards.length === 1
      ? messages.atCard(card + 1, renderer.renderCard(toActiveCard(puzzle, puzzle.cards[card])))
      : messages.atCards(cards.map((index) => String(index + 1)));
  const readsTable = 'item' in step.reason || 'items' in step.reason;
  return readsTable ? sentences.paragraph([itemText, cardText]) : cardText;
}
