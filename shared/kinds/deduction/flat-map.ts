/** `Array.prototype.flatMap` for array results, several times faster: V8 does not optimize it. */
export function flatMap<T, U>(
  items: readonly T[],
  mapItem: (item: T, index: number) => readonly U[],
): U[] {
  const results: U[] = [];
  for (let index = 0; index < items.length; index++) {
    const list = mapItem(items[index], index);
    for (let i = 0; i < list.length; i++) results.push(list[i]);
  }
  return results;
}
