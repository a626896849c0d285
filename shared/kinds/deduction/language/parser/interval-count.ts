// Turns “two talks come after A but before B”, a count over every individual, into a gap from A to B.
import { findOffsetComparison } from '../../comparisons';
import type { Category, Id, Statement } from '../../model';
import { isOneToOne } from '../../multiplicity';
import { createComparison } from './order-statements';
import { listConjuncts } from './statement-builders';

/** `item` lies strictly between `low` and `high` in `category`. */
interface Interval {
  readonly category: Id;
  readonly item: Id;
  readonly low: Id;
  readonly high: Id;
}

function toInterval(statement: Statement): Interval | undefined {
  const bounds = listConjuncts(statement).map(findOffsetComparison);
  const [lower, upper] = ['>', '<'].map((relation) =>
    bounds.find((bound) => bound?.relation === relation && bound.gap === 0),
  );
  if (bounds.length !== 2 || !lower || lower.category !== upper?.category) return undefined;
  const [item, otherItem, low, high] = [lower.left, upper.left, lower.right, upper.right].map(
    (set) => (set.type === 'item' ? set.id : undefined),
  );
  return item === undefined || item !== otherItem || low === undefined || high === undefined
    ? undefined
    : { category: lower.category, item, low, high };
}

/** Returns `statement` as one comparison if it counts, among everyone, those in an interval. */
export function simplifyIntervalCount(
  statement: Statement,
  categories: readonly Category[],
): Statement {
  // An interval with nobody in it may have its ends in either order.
  if (statement.type !== 'some' || statement.relation === '<=' || statement.amount === 0)
    return statement;
  const intervals = statement.parts.map(toInterval);
  const [first] = intervals;
  const category = categories.find(({ id }) => id === first?.category);
  if (!first || category?.arrangement !== 'ordered' || !isOneToOne(category)) return statement;
  const items = intervals.flatMap((interval) =>
    interval?.category === first.category &&
    interval.low === first.low &&
    interval.high === first.high
      ? interval.item
      : [],
  );
  const isEveryone = categories.some(
    (other) =>
      isOneToOne(other) &&
      other.items.length === intervals.length &&
      other.items.every(({ id }) => items.includes(id)),
  );
  const gap = { relation: statement.relation, difference: { stepCount: statement.amount + 1 } };
  return isEveryone ? createComparison(category, [first.high, first.low], 1, gap) : statement;
}
