// Parses the constants of a comparison, such as `0.50`, `$2` or `1 hour`, in a category's unit.
import { normalizeCharacters } from '../../../text/lines';
import { getAxis, type Axis, type AxisSource } from './axis';
import { isLeapDay, parseCalendarName } from './calendar';
import { getCommonDenominator } from './exact';
import { NUMBER_PATTERN, parseNumber } from './numerals';
import { normalizeUnit } from './quantity';
import { convertValue, findUnits } from './units';

export type TimeUnit = 'minute' | 'day' | 'month';

/** The unit of a bare amount on an axis of times or dates. */
export const TIME_UNITS: Readonly<Partial<Record<Axis['notation'], TimeUnit>>> = {
  clock: 'minute',
  date: 'day',
  weekday: 'day',
  month: 'month',
};

const DURATIONS: readonly (readonly [spellings: RegExp, base: TimeUnit, size: number])[] = [
  [/^(minute|min|分間?)$/, 'minute', 1],
  [/^(hour|hr|h|時間)$/, 'minute', 60],
  [/^(day|日間?)$/, 'day', 1],
  [/^(week|週間?)$/, 'day', 7],
  [/^(month|[かヶカケ箇]月)$/, 'month', 1],
  [/^(year|yr|年間?)$/, 'month', 12],
];

/** A suffix that multiplies its number, so that `$2` is not an amount of `$4 million`. */
const MAGNITUDE_SUFFIX = /^(hundred|thousand|[mb]illion|trillion|[kmb]$|bn|[百千万億])/;

const AFFIXED_NUMBER = new RegExp(String.raw`^(\D*?)(${NUMBER_PATTERN})(\D.*)?$`, 'u');
const DURATION_PART = new RegExp(String.raw`(${NUMBER_PATTERN})([^\d¼-¾⅐-⅞]+)`, 'gu');

const findDuration = (unit: string): (typeof DURATIONS)[number] | undefined =>
  DURATIONS.find(([spellings]) => spellings.test(normalizeUnit(unit)));

/** Parses `1 hour 30 minutes`, or `1:30` on a clock, if the unit of `axis` is one of time. */
function parseDuration(text: string, { notation, sample }: Axis): number | undefined {
  const axisUnit = findDuration(TIME_UNITS[notation] ?? sample?.suffix ?? '');
  if (!axisUnit) return undefined;
  const expandedText = text.replace(/^(\d+):([0-5]\d)$/, '$1h$2min').replace('時間半', '時間30分');
  if (expandedText.replace(DURATION_PART, '') !== '') return undefined;
  const counts: number[] = [];
  const unitSizes: number[] = [];
  for (const [, count, unit] of expandedText.matchAll(DURATION_PART)) {
    const duration = findDuration(unit);
    if (duration?.[1] !== axisUnit[1]) return undefined;
    counts.push(parseNumber(count));
    unitSizes.push(duration[2]);
  }
  const denominator = getCommonDenominator(counts);
  const total = counts.reduce(
    (sum, count, index) => sum + Math.round(Math.abs(count) * denominator) * unitSizes[index],
    0,
  );
  return (Math.sign(counts[0] || 1) * total) / (denominator * axisUnit[2]);
}

/** A category, with the author's `unit` phrase if it has one. */
type Measure = AxisSource & { readonly wording?: { readonly unit?: string } };

/** Whether an amount with these normalized affixes is in the unit of `category`. */
function isInUnit(prefix: string, suffix: string, category: Measure): boolean {
  const { notation, sample } = getAxis(category);
  if (TIME_UNITS[notation]) return false;
  const itemPrefix = normalizeUnit(sample?.prefix ?? '');
  const itemSuffix = normalizeUnit(sample?.suffix ?? '');
  if (prefix !== '' && prefix !== itemPrefix) return false;
  if (suffix === itemSuffix) return true;
  const unitPhrases = category.wording?.unit?.split('|').map(normalizeUnit) ?? [];
  const positionUnits = notation === 'number' ? [] : ['place', 'つ'];
  const synonyms = ['', itemPrefix, ...unitPhrases, ...positionUnits];
  return !MAGNITUDE_SUFFIX.test(itemSuffix) && synonyms.includes(suffix);
}

/** Returns `value`, in the unit that `spelling` names, in the unit that the items of `axis` show. */
function convertToAxisUnit(value: number, spelling: string, { sample }: Axis): number | undefined {
  return findUnits(sample ? sample.prefix + sample.suffix : '')
    .flatMap((unit) => convertValue(value, spelling, unit) ?? [])
    .at(0);
}

/**
 * Returns the difference that `text` states, in the unit of `category`, or `undefined` if `text` is
 * not a number or its unit does not convert. Without `category`, only a bare number is accepted.
 */
export function parseAmount(text: string, category?: Measure): number | undefined {
  const normalizedText = normalizeCharacters(text).trim();
  const match = AFFIXED_NUMBER.exec(normalizedText);
  if (!match) return undefined;
  const [, prefix, digits, suffix = ''] = match;
  const value = parseNumber(digits);
  if (!Number.isFinite(value)) return undefined;
  if (prefix + suffix === '') return value;
  if (!category) return undefined;
  const axis = getAxis(category);
  return (
    parseDuration(normalizedText, axis) ??
    (isInUnit(normalizeUnit(prefix), normalizeUnit(suffix), category)
      ? value
      : convertToAxisUnit(value, prefix + suffix, axis))
  );
}

/** Returns the value on the axis of `category` of a time or a date such as `9:45` or `May 4`. */
export function parsePoint(text: string, category: AxisSource): number | undefined {
  const { notation, values } = getAxis(category);
  const isLeapYear = category.items.some(({ name }) => isLeapDay(name));
  const point = parseCalendarName(normalizeCharacters(text).trim(), isLeapYear);
  if (point?.notation !== notation || !point.period) return undefined;
  const middle = (Math.min(...values) + Math.max(...values)) / 2;
  return (
    point.value + point.period * Math.max(Math.round((middle - point.value) / point.period), 0)
  );
}

/** The inverse of `parsePoint`. Returns `undefined` if no time or date parses as `value`. */
export function formatPoint(value: number, category: AxisSource): string | undefined {
  const { values, sample } = getAxis(category);
  if (!sample?.period || !Number.isInteger(value) || value < 1 || value > 3 * sample.period)
    return undefined;
  const text = values.includes(value)
    ? category.items[values.indexOf(value)].name
    : sample.format(value);
  return parsePoint(text, category) === value ? text : undefined;
}
