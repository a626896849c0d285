const TICK_MS = 1000;

/** Returns the reactive time in ms since 1970, to the second. Call it in a component. */
export function createClock(): { readonly now: number } {
  const clock = $state({ now: Date.now() });
  $effect(() => {
    const intervalId = setInterval(() => {
      clock.now = Date.now();
    }, TICK_MS);
    return () => clearInterval(intervalId);
  });
  return clock;
}
