// Finds the weekdays and months whose listed order is not their order within one week or one year.
import type { Category } from '../../model';
import { getAxis } from '../../values/axis';

type Period = 'week' | 'year';

const SATURDAY = 6;
const SUNDAY = 7;
const DECEMBER = 12;

function findCrossedPeriod(category: Category): Period | undefined {
  const { notation, values } = getAxis(category);
  const minValue = Math.min(...values);
  const maxValue = Math.max(...values);
  // A list that begins on Sunday is within one week.
  if (notation === 'weekday' && minValue <= SATURDAY && maxValue > SUNDAY) return 'week';
  return notation === 'month' && maxValue > DECEMBER ? 'year' : undefined;
}

export const listCrossedPeriods = (categories: readonly Category[]): ReadonlySet<Period> =>
  new Set(categories.flatMap((category) => findCrossedPeriod(category) ?? []));
