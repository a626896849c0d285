import { onDestroy } from 'svelte';
import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
import { BuilderState } from './builder-state.svelte';

const savedStates: Partial<Record<string, BuilderState>> = {};
const getStateKey = ({ numbers, target }: NumbersPuzzle): string => `${numbers.join()}=${target}`;

/** Returns the state saved for this puzzle or a new one, so that it survives a change of mode. */
export function retainBuilderState(getPuzzle: () => NumbersPuzzle): BuilderState {
  let key = getStateKey(getPuzzle());
  const builderState = savedStates[key] ?? new BuilderState();
  savedStates[key] = undefined;
  // The puzzle may be unavailable in `onDestroy`, so `key` is kept up to date.
  $effect(() => {
    key = getStateKey(getPuzzle());
  });
  onDestroy(() => {
    savedStates[key] = builderState;
  });
  return builderState;
}
