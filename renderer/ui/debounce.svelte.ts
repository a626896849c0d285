// Reactive wrappers that limit how often a large view renders during an edit.
import { untrack } from 'svelte';
import { shareStructure } from '#shared/core/structural-sharing';
import { scheduleAfterFrame } from './after-frame';

interface ReactiveValue<T> {
  readonly current: T;
}

/** Tracks `getValue`, but keeps the previous object while its JSON is unchanged. */
export function memoizeByJson<T>(getValue: () => T): ReactiveValue<T> {
  const key = $derived(JSON.stringify(getValue()));
  const value = $derived.by(() => (key ? untrack(getValue) : getValue()));
  return {
    get current() {
      return value;
    },
  };
}

/** Tracks `getValue`, but keeps each part of the previous value that is unchanged. */
export function shareUnchangedParts<T>(getValue: () => T): ReactiveValue<T> {
  let lastValue: T;
  const value = $derived.by(() => {
    lastValue = shareStructure(lastValue, getValue());
    return lastValue;
  });
  return {
    get current() {
      return value;
    },
  };
}

/** @param schedule Schedules an update, and returns a function that cancels it. */
function delayValue<T>(
  getValue: () => T,
  schedule: (update: () => void) => () => void,
): ReactiveValue<T> {
  let value = $state.raw(untrack(getValue));
  $effect(() => {
    const latestValue = getValue();
    return schedule(() => {
      value = latestValue;
    });
  });
  return {
    get current() {
      return value;
    },
  };
}

/** Tracks `getValue` with a trailing debounce of `delayMs`. */
export const debounceValue = <T>(getValue: () => T, delayMs: number): ReactiveValue<T> =>
  delayValue(getValue, (update) => {
    const timer = setTimeout(update, delayMs);
    return () => clearTimeout(timer);
  });

/** Tracks `getValue` one frame late, so that a slow view does not delay the rest of its frame. */
export const deferByFrame = <T>(getValue: () => T): ReactiveValue<T> =>
  delayValue(getValue, scheduleAfterFrame);

/**
 * Tracks `getValue`, but retains its last defined result while it is `undefined`: for up to
 * `delayMs`, if that is given.
 */
export function retainLastValue<T>(
  getValue: () => T | undefined,
  delayMs?: number,
): ReactiveValue<T | undefined> {
  const isMissing =
    delayMs === undefined ? undefined : debounceValue(() => getValue() === undefined, delayMs);
  let lastValue: T | undefined;
  const value = $derived.by(() => {
    lastValue = getValue() ?? (isMissing?.current ? undefined : lastValue);
    return lastValue;
  });
  return {
    get current() {
      return value;
    },
  };
}
