import { range } from '#shared/core/lists';

/** Returns the integers from `min` to `max`, inclusive. */
export const listCounts = (min: number, max: number): number[] => range(max + 1).slice(min);
