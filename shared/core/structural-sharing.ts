export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/**
 * Returns a value that equals `next`, in which each array or plain object that is unchanged from
 * `previous` is the instance in `previous`. What depends on an unchanged part then need not update.
 */
export function shareStructure<T>(previous: unknown, next: T): T {
  if (previous === next) return next;
  if (Array.isArray(previous) && Array.isArray(next)) {
    const items = next.map((item: unknown, index) => shareStructure(previous[index], item));
    const isUnchanged =
      items.length === previous.length && items.every((item, index) => item === previous[index]);
    return (isUnchanged ? previous : items) as T;
  }
  if (!isPlainObject(previous) || !isPlainObject(next)) return next;
  const previousKeys = Object.keys(previous);
  const entries = Object.entries(next).map(
    ([key, value]) => [key, shareStructure(previous[key], value)] as const,
  );
  const isUnchanged =
    entries.length === previousKeys.length &&
    entries.every(([key, value], index) => key === previousKeys[index] && value === previous[key]);
  return (isUnchanged ? previous : Object.fromEntries(entries)) as T;
}
