/** Returns one of `options`. Calls with equal `key` get the same index within one run. */
export type Choose = <T>(key: string, options: readonly T[]) => T;

/** Calls `run` once for each combination of its choices, first options first, at most `limit` times. */
export function exploreChoices<T>(run: (choose: Choose) => T, limit: number): T[] {
  const results: T[] = [];
  const pendingPrefixes: number[][] = [[]];
  for (const prefix of pendingPrefixes) {
    if (results.length === limit) break;
    const indices = new Map<string, number>();
    const choose: Choose = (key, options) => {
      if (options.length < 2) return options[0];
      const earlierIndices = [...indices.values()];
      if (!indices.has(key)) {
        const replayedIndex = prefix.at(indices.size);
        indices.set(key, replayedIndex ?? 0);
        for (let index = 1; replayedIndex === undefined && index < options.length; index++)
          pendingPrefixes.push([...earlierIndices, index]);
      }
      return options[indices.get(key) ?? 0];
    };
    results.push(run(choose));
  }
  return results;
}
