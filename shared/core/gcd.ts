/** Euclid’s algorithm. The sign of the result is unspecified if `a` or `b` is negative. */
export const computeGcd = (a: number, b: number): number => (b === 0 ? a : computeGcd(b, a % b));
