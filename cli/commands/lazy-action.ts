/** Returns an action that calls `load` only when it is invoked, to keep startup fast. */
export function createLazyAction<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => unknown>,
): (...args: Args) => Promise<void> {
  return async (...args) => void (await (await load())(...args));
}
