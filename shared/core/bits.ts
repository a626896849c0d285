export function countBits(bits: number): number {
  let count = 0;
  for (let remainingBits = bits; remainingBits !== 0; remainingBits &= remainingBits - 1) count++;
  return count;
}

/** Returns the index of the lowest set bit of `bits`. */
export const getLowestBitIndex = (bits: number): number => 31 - Math.clz32(bits & -bits);
