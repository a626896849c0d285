// The values that a reader sees in the items of an ordered category.
import { normalizeCharacters } from '../../../text/lines';
import { findMinBy, groupBy } from '../../../core/lists';
import { isLeapDay, parseCalendarName } from './calendar';
import { getCommonDenominator, sumExactly } from './exact';
import { parseNumerals } from './numerals';
import { getUnitKey, type Notation, type Quantity } from './quantity';
import { convertValue, findUnits } from './units';

/** The part of a category that decides its values. */
export interface AxisSource {
  readonly items: readonly { readonly name: string }[];
  readonly isRanked?: boolean;
}

export interface Axis {
  /** With `rank`, the values are 1, 2, 3… as listed. */
  readonly notation: Notation | 'rank';
  /** One for each item, in the unit of a bare amount. */
  readonly values: readonly number[];
  /** `values` times `denominator`. These are integers, and are the solver's input. */
  readonly scaledValues: readonly number[];
  readonly denominator: number;
  /** The reading of an item in the unit of `values`: the greatest, unless units are mixed. Absent for ranks. */
  readonly sample?: Quantity;
  /** Set if the items are ranked only because this one does not fit the others' unit. */
  readonly outlier?: {
    readonly name: string;
    /** Whether the listed order contradicts the values of the items that do fit. */
    readonly breaksOrder: boolean;
  };
}

function parseQuantities(name: string, isLeapYear: boolean): Quantity[] {
  const text = normalizeCharacters(name);
  const calendarQuantity = parseCalendarName(text, isLeapYear);
  return calendarQuantity ? [calendarQuantity, ...parseNumerals(text)] : parseNumerals(text);
}

/** Whether `text` is one quantity, and so needs no quotation marks. `10 20` is not. */
export const isQuantity = (text: string): boolean =>
  parseQuantities(text, true).some(({ prefix, suffix }) =>
    /^[^\d,;:(){}]*$/.test(prefix + suffix.replace(/(?<=m)[23]$/, '')),
  );

/** The longest plausible step in a list of times or dates, as a fraction of their cycle. */
const MAX_STEP_FRACTION = 2 / 3;

const getSpan = (values: readonly number[]): number => Math.max(...values) - Math.min(...values);

/**
 * Returns the values of `quantities`, carried into the next cycle where the list passes the end of
 * one. Weekdays and months always rise as listed. Times and dates do if the list then
 * stays within one cycle and takes no implausibly long step, as `10:00, 9:00, 9:30` would.
 */
function unwrapCycles(quantities: readonly Quantity[]): number[] {
  const rawValues = quantities.map(({ value }) => value);
  const ascendingValues: number[] = [];
  for (const { value, period } of quantities) {
    if (!period) return rawValues;
    const previousValue = ascendingValues.at(-1) ?? -Infinity;
    ascendingValues.push(value + period * Math.max(Math.ceil((previousValue - value) / period), 0));
  }
  const isAlwaysAscending = quantities.every(({ notation }) =>
    ['weekday', 'month'].includes(notation),
  );
  const isPlausible = quantities.every(
    ({ period = 0 }, index) =>
      getSpan(ascendingValues) < period &&
      (index === 0 ||
        ascendingValues[index] - ascendingValues[index - 1] <= MAX_STEP_FRACTION * period),
  );
  return isAlwaysAscending || isPlausible || getSpan(ascendingValues) <= getSpan(rawValues)
    ? ascendingValues
    : rawValues;
}

function createAxis(values: readonly number[], sample?: Quantity): Axis {
  const denominator = getCommonDenominator(values);
  const scaledValues = values.map((value) => Math.round(value * denominator));
  return { notation: sample?.notation ?? 'rank', values, scaledValues, denominator, sample };
}

const createRankAxis = (names: readonly string[]): Axis =>
  createAxis(names.map((_, index) => index + 1));

/**
 * Returns the axis of `quantities`, one for each item, if their units convert to one another. Money
 * is counted in the largest of the units, and any other measure in the smallest.
 */
function createMixedUnitAxis(quantities: readonly Quantity[]): Axis | undefined {
  const getSpelling = ({ prefix, suffix }: Quantity): string => prefix + suffix;
  const candidates = quantities.flatMap((sample) =>
    findUnits(getSpelling(sample)).flatMap((unit) => {
      const values = quantities.map((quantity) =>
        convertValue(quantity.value, getSpelling(quantity), unit),
      );
      return values.every((value) => value !== undefined) ? { sample, unit, values } : [];
    }),
  );
  const best = findMinBy(candidates, ({ unit }) => (unit.base === 'money' ? -1 : 1) * unit.size);
  return best && createAxis(best.values, best.sample);
}

function computeAxis(names: readonly string[]): Axis {
  // A fast path for the most common case.
  if (names.every((name) => /^-?\d+$/.test(name))) {
    const values = names.map(Number);
    const value = Math.max(...values);
    return createAxis(values, {
      notation: 'number',
      value,
      prefix: '',
      suffix: '',
      format: String,
    });
  }

  const isLeapYear = names.some(isLeapDay);
  const readings = names.flatMap((name) =>
    parseQuantities(name, isLeapYear).map((quantity) => ({ ...quantity, name })),
  );
  const [largestGroup = [], secondLargestGroup = []] = [...groupBy(readings, getUnitKey).values()]
    .map((group) => [...new Map(group.map((reading) => [reading.name, reading])).values()])
    .sort((a, b) => b.length - a.length);

  const values = unwrapCycles(largestGroup);
  // `1/2, 1/3` may be fractions or dates.
  const isAmbiguous =
    secondLargestGroup.length === names.length &&
    (secondLargestGroup[0].prefix + secondLargestGroup[0].suffix).includes('/') &&
    !(largestGroup[0].prefix + largestGroup[0].suffix).includes('/');
  if (largestGroup.length === names.length && !isAmbiguous)
    return createAxis(values, largestGroup[values.indexOf(Math.max(...values))]);

  const numbers = readings.filter(({ notation }) => notation === 'number');
  const hasOneNumberEach =
    numbers.length === names.length && numbers.every(({ name }, index) => name === names[index]);
  const mixedUnitAxis = hasOneNumberEach ? createMixedUnitAxis(numbers) : undefined;
  if (mixedUnitAxis) return mixedUnitAxis;

  // A minority of names that parse as values, as in `Sun, Moon, Star`, is a coincidence.
  const isCoincidence =
    largestGroup.length < Math.max(2, names.length / 2) && !/\d/.test(names.join());
  if (isCoincidence) return createRankAxis(names);
  const name =
    names.find((item) => largestGroup.every((reading) => reading.name !== item)) ?? names[0];
  const breaksOrder = values.some((value, index) => index > 0 && value < values[index - 1]);
  return { ...createRankAxis(names), outlier: { name, breaksOrder } };
}

const axisCache = new WeakMap<AxisSource, Axis>();

export function getAxis(category: AxisSource): Axis {
  const cachedAxis = axisCache.get(category);
  if (cachedAxis) return cachedAxis;
  const names = category.items.map(({ name }) => name);
  const axis = category.isRanked ? createRankAxis(names) : computeAxis(names);
  axisCache.set(category, axis);
  return axis;
}

/** Returns the name that continues the values of `category`, or `undefined` if it has only ranks. */
export function getNextItemName(category: AxisSource): string | undefined {
  const { values, sample } = getAxis(category);
  const [maxValue, secondMaxValue = maxValue - 1] = values.toSorted((a, b) => b - a);
  return sample?.format(sumExactly([maxValue, maxValue, -secondMaxValue]));
}

/** Returns the least difference between two values of `category`. */
export function getSmallestGap(category: AxisSource): number {
  const sortedValues = getAxis(category).values.toSorted((a, b) => a - b);
  const gaps = sortedValues
    .slice(1)
    .map((value, index) => sumExactly([value, -sortedValues[index]]));
  return gaps.length > 0 ? Math.min(...gaps) : 1;
}

/** Whether `items` are quantities in one unit, no two of which are equal. */
export function hasDistinctValues(items: AxisSource['items']): boolean {
  if (!items.every(({ name }) => isQuantity(name))) return false;
  const { values, outlier } = getAxis({ items });
  return outlier === undefined && new Set(values).size === items.length;
}
