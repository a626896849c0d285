/** Returns `value` limited to the range from `min` to `max`. If `max < min`, returns `min`. */
export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(value, max));
