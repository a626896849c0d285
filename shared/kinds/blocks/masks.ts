import { MAX_SIZE } from './model';

/** A set of values: bit v represents the value v. */
export type Mask = number;

const MASK_COUNT = 2 << MAX_SIZE;

export const getFullMask = (size: number): Mask => (2 << size) - 2;
export const isolateLowestBit = (mask: Mask): Mask => mask & -mask;
export const getMaxValue = (mask: Mask): number => 31 - Math.clz32(mask);
export const getMinValue = (mask: Mask): number => getMaxValue(isolateLowestBit(mask));
export const isSingleton = (mask: Mask): boolean => (mask & (mask - 1)) === 0;

export const VALUE_COUNT = new Uint8Array(MASK_COUNT);
export const VALUE_SUM = new Uint8Array(MASK_COUNT);
export const MIN_VALUE = new Uint8Array(MASK_COUNT);
export const MAX_VALUE = new Uint8Array(MASK_COUNT);
/** 1 for a mask with several values, otherwise 0. */
export const IS_UNFIXED = new Uint8Array(MASK_COUNT);
/** The values `MAX_SIZE − v` for each v in the mask. */
export const REVERSED_MASK = new Uint16Array(MASK_COUNT);

// Each value extends the masks of the smaller values.
for (let value = 0; value <= MAX_SIZE; value++) {
  const bit = 1 << value;
  MAX_VALUE.fill(value, bit, 2 * bit);
  IS_UNFIXED.fill(1, bit + 1, 2 * bit);
  MIN_VALUE.copyWithin(bit, 0, bit);
  MIN_VALUE[bit] = value;
  for (let rest = 0; rest < bit; rest++) {
    VALUE_COUNT[bit | rest] = VALUE_COUNT[rest] + 1;
    VALUE_SUM[bit | rest] = VALUE_SUM[rest] + value;
    REVERSED_MASK[bit | rest] = REVERSED_MASK[rest] | (1 << (MAX_SIZE - value));
  }
}

/**
 * Returns the values `v + amount` for each v in `mask`. The result may include bits outside 1…n.
 */
export function shiftMask(mask: Mask, amount: number): Mask {
  const rightShift = 16 - amount;
  return rightShift > 0 && rightShift < 32 ? (mask << 16) >> rightShift : 0;
}

/** Returns the values from `min` to `max` inclusive. Either bound may lie outside 1…n. */
export function getRangeMask(min: number, max: number): Mask {
  if (min > max || min > MAX_SIZE || max < 1) return 0;
  return (2 << Math.min(max, MAX_SIZE)) - (1 << Math.max(min, 1));
}

export function listValues(mask: Mask): number[] {
  const values: number[] = [];
  for (let remainingBits = mask; remainingBits !== 0; remainingBits &= remainingBits - 1)
    values.push(getMinValue(remainingBits));
  return values;
}
