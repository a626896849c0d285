import type { ProgressMeter } from '../contract';
import type { BlockTypes } from './definition';

export const progressMeter: ProgressMeter<BlockTypes> = {
  listEntries: ({ values }) =>
    values.flatMap((value, cell) => (value > 0 ? { element: cell, key: `${cell} ${value}` } : [])),

  measureProgress: ({ position, solution }) =>
    solution.filter((value, cell) => value === position.values[cell]).length / solution.length,
};
