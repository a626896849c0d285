import type { ProgressMeter } from '../contract';
import type { NumbersTypes } from './definition';
import { isOperation, serializeExpression } from './expression';

export const progressMeter: ProgressMeter<NumbersTypes> = {
  listEntries: (tiles) =>
    tiles.flatMap(({ expression }, element) =>
      isOperation(expression) ? { element, key: serializeExpression(expression) } : [],
    ),

  /** Counts the joins that leave the target reachable, out of those that would use every number. */
  measureProgress: ({ puzzle: { numbers }, position }, mistakes) =>
    mistakes.length > 0 ? 0 : (numbers.length - position.length) / Math.max(numbers.length - 1, 1),
};
