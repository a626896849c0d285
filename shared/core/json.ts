/** Whether `a` and `b` have the same JSON. The order of keys matters, and undefined values do not. */
export const isSameJson = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);
