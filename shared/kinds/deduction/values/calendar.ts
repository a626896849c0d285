// Parses an item's name as a time of day, a date, a weekday or a month, in English or Japanese.
import { range } from '../../../core/lists';
import { formatOrdinal } from './numerals';
import type { Notation, Quantity } from './quantity';

const MINUTES_PER_DAY = 24 * 60;
const MS_PER_DAY = MINUTES_PER_DAY * 60_000;

const splitWords = (text: string): string[] => text.split(/\s+/);
const abbreviateNames = (names: readonly string[], length: number): string[] =>
  names.map((name) => name.slice(0, length));

const DAY_NAMES = splitWords('Monday Tuesday Wednesday Thursday Friday Saturday Sunday');
const DAY_KANJI = splitWords('月 火 水 木 金 土 日');
const MONTH_NAMES = splitWords(
  'January February March April May June July August September October November December',
);

/** Each row spells a whole cycle in one style. */
const WEEKDAY_STYLES = [
  DAY_NAMES,
  abbreviateNames(DAY_NAMES, 3),
  splitWords('Mon Tues Weds Thurs Fri Sat Sun'),
  splitWords('Mon Tues Wed Thur Fri Sat Sun'),
  ...['曜日', '曜', ''].map((ending) => DAY_KANJI.map((day) => day + ending)),
  splitWords('げつ か すい もく きん ど にち').map((day) => `${day}ようび`),
];
const MONTH_STYLES = [
  MONTH_NAMES,
  abbreviateNames(MONTH_NAMES, 3),
  abbreviateNames(MONTH_NAMES, 3).with(8, 'Sept'),
  range(12).map((month) => `${month + 1}月`),
  splitWords('一 二 三 四 五 六 七 八 九 十 十一 十二').map((month) => `${month}月`),
];

const createQuantity = (
  notation: Notation,
  value: number,
  period: number,
  format: Quantity['format'],
): Quantity => ({ notation, value, period, format, prefix: '', suffix: '' });

function parseCycleName(
  name: string,
  notation: Notation,
  styles: readonly (readonly string[])[],
): Quantity | undefined {
  const key = name.toLowerCase().replace(/\.$/, '');
  for (const names of styles) {
    const index = names.findIndex((candidate) => candidate.toLowerCase() === key);
    if (index < 0) continue;
    const format = (value: number): string => names[(value - 1) % names.length];
    return createQuantity(notation, index + 1, names.length, format);
  }
  return undefined;
}

const CLOCK_PATTERNS = [
  /^(?<hour>\d\d?)(?:[:.](?<minute>[0-5]\d))? ?(?<meridiem>[ap])\.?m\.?$/i,
  /^(?<meridiem>午前|午後)? ?(?<hour>\d\d?):(?<minute>[0-5]\d)$/,
  /^(?<meridiem>午前|午後)? ?(?<hour>\d\d?)時(?:(?<minute>[0-5]?\d)分|(?<half>半))?$/,
  /^(?<hour>\d\d?) o'clock$/i,
];

function formatClock(value: number, sample: string, hasMeridiem: boolean): string {
  const hour = Math.floor(value / 60) % 24;
  const minute = value % 60;
  const paddedMinute = String(minute).padStart(2, '0');
  if (sample.includes('時')) return `${hour}時${minute > 0 ? `${minute}分` : ''}`;
  if (!hasMeridiem) return `${hour}:${paddedMinute}`;
  const minuteText = minute > 0 || sample.includes(':') ? `:${paddedMinute}` : '';
  return `${hour % 12 || 12}${minuteText}${sample.includes(' ') ? ' ' : ''}${hour < 12 ? 'am' : 'pm'}`;
}

function parseClock(name: string): Quantity | undefined {
  const text = name
    .replace(/^((12(:00)? )?noon|midday|正午)$/i, '12 pm')
    .replace(/^(12(:00)? )?midnight$/i, '12 am');
  const groups: Partial<Record<string, string>> | undefined = CLOCK_PATTERNS.map((pattern) =>
    pattern.exec(text),
  ).find(Boolean)?.groups;
  if (!groups) return undefined;
  const { hour = '', minute = groups.half ? '30' : '0', meridiem } = groups;
  const isAfternoon = /p|後/i.test(meridiem ?? '');
  const hours = meridiem ? (Number(hour) % 12) + (isAfternoon ? 12 : 0) : Number(hour);
  // A bare 1:00 may be in either half of the day; 01:00 and 13:00 may not.
  const isHalfDay = !meridiem && /^([1-9]|1[0-2])$/.test(hour);
  return createQuantity(
    'clock',
    hours * 60 + Number(minute),
    isHalfDay ? MINUTES_PER_DAY / 2 : MINUTES_PER_DAY,
    (value) => formatClock(value, text, meridiem !== undefined),
  );
}

const DATE_PATTERNS = [
  /^(?<month>[a-z]+\.?) (?<day>\d\d?(?:st|nd|rd|th)?)$/i,
  /^(?<day>\d\d?(?:st|nd|rd|th)?)(?: of)? (?<month>[a-z]+\.?)$/i,
  /^(?<month>\d\d?月) ?(?<day>\d\d?)日$/,
];

function parseDate(name: string, isLeapYear: boolean): Quantity | undefined {
  const groups = DATE_PATTERNS.map((pattern) => pattern.exec(name)).find(Boolean)?.groups;
  const month = groups && parseCycleName(groups.month, 'month', MONTH_STYLES);
  if (!month) return undefined;
  const year = isLeapYear ? 2000 : 2001;
  const day = parseInt(groups.day);
  const time = Date.UTC(year, month.value - 1, day);
  if (new Date(time).getUTCDate() !== day) return undefined;

  const formatDay = /\D/.test(groups.day) ? formatOrdinal : String;
  const format = (value: number): string => {
    const date = new Date(Date.UTC(year, 0, value));
    return name
      .replace(groups.month, '{month}')
      .replace(groups.day, formatDay(date.getUTCDate()))
      .replace('{month}', month.format(date.getUTCMonth() + 1));
  };
  const dayOfYear = (time - Date.UTC(year, 0, 0)) / MS_PER_DAY;
  return createQuantity('date', dayOfYear, isLeapYear ? 366 : 365, format);
}

export const isLeapDay = (name: string): boolean =>
  name.includes('29') && parseDate(name, true) !== undefined && !parseDate(name, false);

/** Returns `name` in minutes for a time, in days for a date or a weekday, and in months for a month. */
export const parseCalendarName = (name: string, isLeapYear: boolean): Quantity | undefined =>
  parseClock(name) ??
  parseDate(name, isLeapYear) ??
  parseCycleName(name, 'weekday', WEEKDAY_STYLES) ??
  parseCycleName(name, 'month', MONTH_STYLES);
