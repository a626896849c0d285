/** Caches the results of `compute`, whose arguments must be serializable as JSON. */
export function memoize<Arguments extends readonly unknown[], T>(
  compute: (...values: Arguments) => T,
): (...values: Arguments) => T {
  const results = new Map<string, T>();
  return (...values) => {
    const key = JSON.stringify(values);
    const result = results.get(key) ?? compute(...values);
    results.set(key, result);
    return result;
  };
}
