export function enumeratePermutations(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item, i) =>
    enumeratePermutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]),
  );
}

/** Returns every tuple that has one element of each of `lists`. */
export function computeCartesianProduct(lists) {
  return lists.reduce(
    (tuples, list) => tuples.flatMap((tuple) => list.map((item) => [...tuple, item])),
    [[]],
  );
}
