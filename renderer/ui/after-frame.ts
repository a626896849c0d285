/** Calls `callback` in a task after the next frame's layout. Returns a function that cancels it. */
export function scheduleAfterFrame(callback: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frameId = requestAnimationFrame(() => {
    timer = setTimeout(callback);
  });
  return () => {
    cancelAnimationFrame(frameId);
    clearTimeout(timer);
  };
}
