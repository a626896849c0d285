import { compareValues, toDouble, type Value } from '../value';
import { Interval } from './interval';
import { findLowerBound, type ValueTable } from './value-table';

/**
 * `steps` finds every last operation that produces one given value; `values` only finds every value. If
 * numbers may be unused, `values` may skip a value that a smaller subset also produces.
 */
export type SearchMode = 'steps' | 'values';

/** Defines which values a search accepts. */
export interface SearchVisitor {
  readonly mode: SearchMode;
  /** The range to search. It may shrink whenever a value is accepted. */
  readonly interval: Interval;
  /** Called for each value in `interval`, and some just outside. Returns `true` to accept it. */
  visit(value: Value): boolean;
}

export class ExactValueVisitor implements SearchVisitor {
  readonly interval: Interval;

  constructor(
    private readonly target: Value,
    readonly mode: SearchMode,
  ) {
    this.interval = new Interval().setBounds(toDouble(target), toDouble(target));
  }

  visit(value: Value): boolean {
    return compareValues(value, this.target) === 0;
  }
}

/** Visits the table's values in `visitor.interval`. Returns the last accepted value, if any. */
export function scanTable(
  { values, approximations }: ValueTable,
  visitor: SearchVisitor,
): Value | undefined {
  const { interval } = visitor;
  let lastAcceptedValue: Value | undefined;
  let i = findLowerBound(approximations, interval.low);
  for (; i < values.length && approximations[i] <= interval.high; i++)
    if (visitor.visit(values[i])) lastAcceptedValue = values[i];
  return lastAcceptedValue;
}
