const GROWTH_FACTOR = 4;

/** Returns `array` if its length is at least `capacity`, otherwise a larger copy. */
export function ensureCapacity(array: Int32Array, capacity: number): Int32Array {
  if (capacity <= array.length) return array;
  const largerArray = new Int32Array(Math.max(capacity, GROWTH_FACTOR * array.length));
  largerArray.set(array);
  return largerArray;
}
