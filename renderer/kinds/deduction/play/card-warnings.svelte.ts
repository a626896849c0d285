import { untrack } from 'svelte';
import { createContradictionFinder } from '#shared/kinds/deduction/contradicted-cards';
import type { BoardProps } from '../../board-contract';
import { debounceValue, memoizeByJson } from '../../../ui/debounce.svelte';

/** A cell passes through × on its way to ○. A warning counts as help, so a slow tap must get none. */
const WARNING_DELAY_MS = 2000;

/**
 * Returns a getter for the cards that the marks have contradicted for `WARNING_DELAY_MS`, and calls
 * `onwarning` whenever they gain one. Call it in a component.
 */
export function trackCardWarnings(getProps: () => BoardProps<'deduction'>): () => number[] {
  const { puzzle, position, hidesWarnings, drillRule, onwarning } = $derived(getProps());
  const findContradictedCards = $derived(createContradictionFinder(puzzle));
  // In a drill, a warning would correct the answer before it is checked.
  const contradictedCards = memoizeByJson(() =>
    hidesWarnings || drillRule !== undefined ? [] : findContradictedCards(position.marks),
  );
  const settledCards = debounceValue(() => contradictedCards.current, WARNING_DELAY_MS);
  const warnedCards = $derived(
    contradictedCards.current.filter((card) => settledCards.current.includes(card)),
  );

  let previousCards = untrack(() => warnedCards);
  $effect(() => {
    const hasNewCard = warnedCards.some((card) => !previousCards.includes(card));
    previousCards = warnedCards;
    if (hasNewCard) untrack(() => onwarning?.());
  });
  return () => warnedCards;
}
