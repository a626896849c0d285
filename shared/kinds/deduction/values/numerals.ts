// Finds the numbers in an item's name: digits, fractions, English words and kanji.
import { computeGcd } from '../../../core/gcd';
import { formatNumber } from './exact';
import { JAPANESE_NUMERAL, parseJapaneseNumeral } from './japanese-numerals';
import type { Quantity } from './quantity';

/** A number within a text. */
type Numeral = Pick<Quantity, 'value' | 'format'> & { readonly isOrdinal?: boolean };

const VULGAR_FRACTION = '[¼-¾⅐-⅞]';
const SIGN = String.raw`(?:(?<=^|[\s\p{Sc}])[-+])?`;
/** Digits beside `.`, `,` or `:` and more digits are only part of a number, as in `1,5`. */
const NUMBER_START = String.raw`(?<!\d[.,:]?)`;
const NUMBER_END = String.raw`(?![.,:]?\d| ?${VULGAR_FRACTION})`;
const DECIMAL = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|(?<!\p{L})\.\d+`;
const FRACTION = String.raw`(?:\d+ ?)?${VULGAR_FRACTION}|(?:\d+ )?\d+/\d+`;

/** The pattern of the texts that `parseNumber` accepts. */
export const NUMBER_PATTERN = `[-+]?(?:${FRACTION}|${DECIMAL})`;

/** Above this denominator, `a/b` is more likely a date or a code. */
const MAX_SLASH_DENOMINATOR = 16;

const CARDINALS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
export const ORDINALS =
  `zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh
  twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth
  twentieth`.split(/\s+/);

/** Returns the value of `text`, which matches `NUMBER_PATTERN`. */
export function parseNumber(text: string): number {
  const expandedText = text.replace(
    new RegExp(VULGAR_FRACTION),
    (fraction) => ` ${fraction.normalize('NFKC')}`,
  );
  const fraction = /^([-+]?)(?:(\d*) +)?(\d+)[/⁄](\d+)$/.exec(expandedText);
  if (!fraction) return Number(text.replaceAll(',', '')) || 0;
  const [whole, numerator, denominator] = fraction.slice(2).map((digits) => Number(digits) || 0);
  return ((fraction[1] === '-' ? -1 : 1) * (whole * denominator + numerator)) / denominator;
}

export function formatOrdinal(value: number): string {
  const isTeen = Math.floor(value / 10) % 10 === 1;
  return `${value}${(isTeen ? undefined : ['th', 'st', 'nd', 'rd'].at(value % 10)) ?? 'th'}`;
}

function parseDecimal(text: string): Numeral {
  const digits = text.replace(/[a-z]+$/i, '');
  const value = parseNumber(digits);
  if (digits !== text) return { value, isOrdinal: true, format: formatOrdinal };
  const options = {
    useGrouping: text.includes(','),
    minimumFractionDigits: Math.min(text.split('.').at(1)?.length ?? 0, 20),
    maximumFractionDigits: 20,
  };
  return { value, format: (otherValue) => otherValue.toLocaleString('en', options) };
}

function parseFraction(text: string): Numeral | undefined {
  const fractionParts = /(\d+)\/(\d+)/.exec(text)?.slice(1).map(Number);
  if (fractionParts) {
    const [numerator, denominator] = fractionParts;
    const isReduced = numerator < denominator && computeGcd(numerator, denominator) === 1;
    if (!isReduced || denominator > MAX_SLASH_DENOMINATOR) return undefined;
  }
  return { value: parseNumber(text), format: formatNumber };
}

function parseNumberWord(text: string): Numeral {
  const isOrdinal = ORDINALS.includes(text.toLowerCase());
  const words = isOrdinal ? ORDINALS : CARDINALS;
  return {
    value: words.indexOf(text.toLowerCase()),
    isOrdinal,
    format: (otherValue) =>
      words.at(otherValue) ?? (isOrdinal ? formatOrdinal(otherValue) : String(otherValue)),
  };
}

const parseKanji = (text: string): Numeral => ({
  value: parseJapaneseNumeral(text),
  format: String,
});

const PARSERS: readonly (readonly [
  pattern: string,
  read: (text: string) => Numeral | undefined,
])[] = [
  [String.raw`${SIGN}${NUMBER_START}(?:${FRACTION})${NUMBER_END}`, parseFraction],
  [
    String.raw`${SIGN}${NUMBER_START}(?:${DECIMAL})${NUMBER_END}(?:(?:st|nd|rd|th)\b)?`,
    parseDecimal,
  ],
  [String.raw`(?<![\p{L}-])(?:${[...ORDINALS, ...CARDINALS].join('|')})(?!\p{L})`, parseNumberWord],
  [
    '(?<![一二三四五六七八九十百千万])(?:[二三四五六七八九]?十[一二三四五六七八九]?|[一二三四五六七八九])(?![一二三四五六七八九十])',
    parseKanji,
  ],
  // The counter distinguishes `千円` from a name such as `千葉`.
  [`^(?=[^円]*[百千万億])(?:${JAPANESE_NUMERAL})(?=[円人歩点個枚冊回票]$)`, parseKanji],
  ['^初(?=段$)', () => ({ value: 1, format: String })],
];

/** Returns one quantity for each number in `name`, with the rest of `name` as its affixes. */
export function parseNumerals(name: string): Quantity[] {
  const text = name.replace(/^-(\p{Sc})/u, '$1-');
  return PARSERS.flatMap(([pattern, parse]) =>
    [...text.matchAll(new RegExp(pattern, 'giu'))].flatMap((match): Quantity[] => {
      const numeral = parse(match[0]);
      if (!numeral) return [];
      const prefix = text.slice(0, match.index);
      const suffix = text.slice(match.index + match[0].length);
      const isOrdinal = numeral.isOrdinal ?? /^(位|着|番目?|等)$/.test(suffix);
      const isPrice = /^\p{Sc}$/u.test(prefix) && suffix === '';
      const format = (otherValue: number): string => {
        const digits = numeral.format(otherValue);
        // Half of `£1` is `£0.50`.
        return prefix + (isPrice ? digits.replace(/\.\d$/, '$&0') : digits) + suffix;
      };
      return [
        {
          notation: isOrdinal ? 'ordinal' : 'number',
          value: numeral.value,
          prefix,
          suffix,
          format,
        },
      ];
    }),
  );
}
