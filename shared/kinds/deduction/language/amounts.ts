import type { Category } from '../model';
import { TIME_UNITS } from '../values/amount';
import { getAxis } from '../values/axis';
import { formatNumber } from '../values/exact';
import { normalizeUnit, toSingular, type Quantity } from '../values/quantity';
import type { SentenceMessages } from './renderer/sentence-messages';

/** A suffix that labels a number, as `Room` does before it. A difference is not counted in these. */
const LABEL_SUFFIX =
  /^(年生|号.?|番[地線]?|組|丁目|区|ばんめ|(段|だん|時間|列|れつ)目|bce?|ad|ce|down|across)$/;

/** Matches an adjective after a unit, which a difference omits: “2 years older”, from “7 years old”. */
const DIMENSION_ADJECTIVE = /(?<=\p{L}) (old|tall|high|long|deep|wide)$/u;

function hasVisibleUnit(sample: Quantity | undefined): boolean {
  if (!sample || !/^\p{Sc}?$/u.test(sample.prefix.trim())) return false;
  const suffix = normalizeUnit(sample.suffix);
  return sample.prefix + suffix !== '' && !LABEL_SUFFIX.test(suffix) && !/\d\D|\d\d/.test(suffix);
}

/** Returns `phrase` without a unit beside its `{}` that the items of `category` already show. */
export function removeRepeatedUnit(phrase: string, category: Category): string {
  const sample = category.arrangement === 'category' ? undefined : getAxis(category).sample;
  const placeholderIndex = phrase.indexOf('{}');
  if (!sample || placeholderIndex < 0) return phrase;
  let textBefore = phrase.slice(0, placeholderIndex);
  let textAfter = phrase.slice(placeholderIndex + 2);
  const { prefix, suffix } = sample;
  if (/\p{Sc}/u.test(prefix)) textBefore = textBefore.replace(/\p{Sc}$/u, '');
  else if (textBefore.toLowerCase().endsWith(prefix.toLowerCase()))
    textBefore = textBefore.slice(0, textBefore.length - prefix.length);
  const repeatedUnit = [suffix, ` ${suffix.trim()}`, suffix.slice(-1).replace(/\w/, '')].find(
    (unit) =>
      unit.trim() !== '' && textAfter.startsWith(unit) && !/\w/.test(textAfter.charAt(unit.length)),
  );
  if (repeatedUnit) textAfter = textAfter.slice(repeatedUnit.length);
  return `${textBefore}{}${textAfter}`;
}

/**
 * Returns `amount` with the unit of `category`, such as `$0.50`, `2 kg` or `1 hour 30 minutes`.
 *
 * @param unitPhrase The author's `one|several`, for items that show no unit of their own.
 */
export function describeAmount(
  amount: number,
  category: Category,
  messages: SentenceMessages,
  unitPhrase?: string,
): string {
  const { notation, sample } = getAxis(category);
  const digits = formatNumber(amount);
  const timeUnit = TIME_UNITS[notation];
  if (timeUnit) return messages.formatDuration(amount, timeUnit);
  const hasOwnUnit = notation === 'number' && hasVisibleUnit(sample);
  if (unitPhrase && !hasOwnUnit) {
    const [singular, plural = singular] = unitPhrase.split('|');
    return messages.formatCount(digits, amount === 1 ? singular : plural);
  }
  if (notation === 'ordinal') return messages.formatPlaces(amount);
  if (!sample || !hasOwnUnit) return digits;
  const text = digits.includes('/')
    ? sample.prefix + digits + sample.suffix
    : sample.format(amount);
  const difference = text.replace(DIMENSION_ADJECTIVE, '');
  return amount === 1 ? toSingular(difference) : difference;
}
