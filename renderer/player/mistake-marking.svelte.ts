import { untrack } from 'svelte';
import type { ElementIndex } from '#shared/core/play';
import type { Kind } from '#shared/kinds/registry';
import { BOARDS } from '../kinds/boards';
import { debounceValue } from '../ui/debounce.svelte';
import type { Game } from './game.svelte';

type MistakeGetter = () => readonly ElementIndex[];

/**
 * Returns a getter for those of `getMistakes` that the board marks. If the kind has a
 * `mistakeDelayMs`, a new mistake is marked after it, and `game` records that for the crediting.
 * Call it in a component.
 */
export function trackMarkedMistakes<K extends Kind>(
  game: Game<K>,
  getMistakes: MistakeGetter,
): MistakeGetter {
  const { mistakeDelayMs } = BOARDS[game.serializedPuzzle.kind];
  if (mistakeDelayMs === undefined) return getMistakes;

  const settledMistakes = debounceValue(getMistakes, mistakeDelayMs);
  let flaggedMistakes: readonly ElementIndex[] = [];
  $effect(() => {
    const { current } = settledMistakes;
    const hasNewMistake = current.some((element) => !flaggedMistakes.includes(element));
    flaggedMistakes = current;
    if (hasNewMistake) untrack(() => game.annotate({ type: 'flag' }));
  });
  return () => getMistakes().filter((element) => settledMistakes.current.includes(element));
}
