// Finds the amounts, ordinals, times and dates among the words of a clue.
import { parseCalendarName } from '../../../../values/calendar';
import { NUMBER_PATTERN, ORDINALS, parseNumber } from '../../../../values/numerals';
import { findUnits } from '../../../../values/units';
import { classifyWords } from '../../../parser/measure-kinds';
import { WORDS_BEFORE_HOUR } from '../vocabulary/hour-words';
import { isIndefiniteUnit, isOccupiedUnit } from '../vocabulary/indefinite-units';
import { GENDERED_NOUNS, PERSON_NOUNS } from '../vocabulary/nouns';
import { MAGNITUDES, SMALL_NUMBERS, TENS } from '../vocabulary/numbers';
import { createWordSet } from '../vocabulary/patterns';
import { getSingular } from '../vocabulary/singular';
import { isPastForm } from '../vocabulary/verbs';
import type { AmountToken, PointToken, ValueToken, Word } from './tokens';

const NUMERAL = new RegExp(`^(?:${NUMBER_PATTERN})$`, 'u');

/** Nouns of which “a” means one, as in “lives a floor above”. */
export const STEP_NOUNS = createWordSet(
  'floor storey place position spot slot row level step notch rung point size',
);

export const isUnit = (text: string): boolean =>
  /^(?!(in|s|t|stone)$)[a-z]+$/.test(text) && findUnits(text).length > 0;

/** A value, with the index after its last word. */
interface Scanned {
  readonly value: number;
  readonly endIndex: number;
  readonly unit?: string;
}

type Texts = readonly (string | undefined)[];

const startsWith = (texts: Texts, index: number, phrase: string): boolean =>
  phrase.split(' ').every((word, offset) => texts[index + offset] === word);

function scanCardinal(texts: Texts, index: number): Scanned | undefined {
  const [text = '', next = ''] = texts.slice(index, index + 2);
  if (NUMERAL.test(text)) {
    const hasFraction = /^\d+$/.test(text) && /^(\d\/\d|[¼-¾])$/.test(next);
    const value = parseNumber(hasFraction ? `${text} ${next}` : text);
    return Number.isFinite(value) ? { value, endIndex: index + (hasFraction ? 2 : 1) } : undefined;
  }
  if (text === 'a' && MAGNITUDES.has(next) && next !== 'grand')
    return { value: 1, endIndex: index + 1 };
  if (SMALL_NUMBERS.includes(text))
    return { value: SMALL_NUMBERS.indexOf(text), endIndex: index + 1 };
  if (!TENS.includes(text)) return undefined;
  const ones = Math.max(SMALL_NUMBERS.slice(0, 10).indexOf(next), 0);
  return { value: 10 * (TENS.indexOf(text) + 2) + ones, endIndex: index + (ones > 0 ? 2 : 1) };
}

function scanNumber(texts: Texts, index: number): Scanned | undefined {
  const cardinal = scanCardinal(texts, index);
  if (!cardinal) return undefined;
  const { value, endIndex } = cardinal;
  if (startsWith(texts, endIndex, 'and a half'))
    return { value: value + 0.5, endIndex: endIndex + 3 };
  if (/^tenths?$/.test(texts[endIndex] ?? '') && startsWith(texts, endIndex + 1, 'of a'))
    return { value: value / 10, endIndex: endIndex + 3 };
  const magnitude = MAGNITUDES.get(texts[endIndex] ?? '');
  if (!magnitude) return cardinal;
  const rest =
    magnitude === 100 && texts[endIndex + 1] === 'and' && scanCardinal(texts, endIndex + 2);
  return rest && rest.value < 100
    ? { value: value * magnitude + rest.value, endIndex: rest.endIndex }
    : { value: Number((value * magnitude).toPrecision(12)), endIndex: endIndex + 1 };
}

/** The phrases that stand for a number before a unit. */
const UNIT_MULTIPLES = Object.entries({
  'three quarters of an': 0.75,
  'a quarter of an': 0.25,
  'a quarter of a': 0.25,
  'quarter of an': 0.25,
  'a quarter': 0.25,
  'half an': 0.5,
  'half a': 0.5,
  'a half': 0.5,
  'a couple of': 2,
  'a full': 1,
  'a whole': 1,
  'a single': 1,
  an: 1,
  a: 1,
});

/** Whether the article at `index` means “some”, and not “one”, of the unit after it. */
function isIndefinite(texts: Texts, index: number): boolean {
  const [verb, previousWord, unit, nextWord] = [-2, -1, 1, 2].map(
    (offset) => texts[index + offset] ?? '',
  );
  return /^ha(s|d|ve)$/.test(previousWord) || isOccupiedUnit(previousWord, unit)
    ? !/^(more|less|fewer|longer)$/.test(nextWord)
    : isIndefiniteUnit(verb, previousWord, unit);
}

/** Scans “a year”, “half an hour” or “a floor”, but not “on a floor”. */
function scanUnitMultiple(
  words: readonly Word[],
  texts: Texts,
  index: number,
): Scanned | undefined {
  if (!/^(an?|half|quarter|three)$/.test(texts[index] ?? '')) return undefined;
  const multiple = UNIT_MULTIPLES.find(([phrase]) => startsWith(texts, index, phrase));
  if (!multiple) return undefined;
  const [phrase, value] = multiple;
  if (/^an?$/.test(phrase) && isIndefinite(texts, index)) return undefined;
  const unitIndex = index + phrase.split(' ').length;
  const unit = words.at(unitIndex)?.text ?? '';
  return isUnit(unit) || STEP_NOUNS.has(unit)
    ? { value, unit, endIndex: unitIndex + 1 }
    : undefined;
}

/** Extends `amount` by “and a half”, or by the minutes after its hours. */
function scanRemainder(texts: Texts, amount: Scanned): Scanned {
  const { value, unit = '', endIndex } = amount;
  if (startsWith(texts, endIndex, 'and a half'))
    return { value: value + 0.5, unit, endIndex: endIndex + 3 };
  const minutes = scanNumber(texts, texts[endIndex] === 'and' ? endIndex + 1 : endIndex);
  return minutes && /^(hour|hr)/.test(unit) && texts[minutes.endIndex]?.startsWith('min')
    ? { value: value * 60 + minutes.value, unit: 'minutes', endIndex: minutes.endIndex + 1 }
    : amount;
}

/** Whether `text` names people or positions. */
const isIndividualNoun = (text: string): boolean =>
  text === 'people' || PERSON_NOUNS.has(getSingular(text)) || classifyWords(text) === 'position';

/** Returns the amounts that begin at `index`: a number alone, and with the noun after it. */
function scanAmounts(words: readonly Word[], texts: Texts, index: number): Scanned[] {
  const { text } = words[index];
  const currency = /^\p{Sc}$/u.test(text) ? text : undefined;
  const isNegative = text === '-' && words.at(index + 1)?.start === words[index].end;
  const multiple = scanUnitMultiple(words, texts, index);
  if (multiple) return [scanRemainder(texts, multiple)];
  const number = scanNumber(texts, currency !== undefined || isNegative ? index + 1 : index);
  if (!number) return [];
  if (currency) return [{ ...number, unit: currency }];
  const bare = isNegative ? { ...number, value: -number.value } : number;
  const unitIndex =
    bare.endIndex +
    (/^(full|whole|measly|clear|mere|extra)$/.test(texts[bare.endIndex] ?? '') ? 1 : 0);
  const noun = words.at(unitIndex);
  if (!noun) return [bare];
  // “Two women” may count only some individuals, so its noun is left to `SUBSET_SENSES`.
  // So is the modifier in “two red houses between”.
  const isModifier =
    texts[unitIndex + 2] === 'between' &&
    isIndividualNoun(words[unitIndex + 1].text) &&
    !isIndividualNoun(noun.text) &&
    !noun.text.endsWith('ing');
  const isSubset = isModifier || GENDERED_NOUNS.has(getSingular(noun.text));
  const isNoun = noun.wordClass === 'open' && !isPastForm(noun.text) && !isSubset;
  if (!isNoun && !isUnit(noun.text) && !/^[%°]$/.test(noun.text)) return [bare];
  const hasSecondWord =
    /^(sq|square|°)$/.test(noun.text) && words.at(unitIndex + 1)?.wordClass === 'open';
  const endIndex = unitIndex + (hasSecondWord ? 2 : 1);
  const unit = noun.text === 'percent' ? '%' : texts.slice(unitIndex, endIndex).join(' ');
  return [bare, scanRemainder(texts, { value: bare.value, unit, endIndex })];
}

function scanOrdinal(texts: Texts, index: number): number | undefined {
  const text = texts[index] ?? '';
  if (/^\d+(st|nd|rd|th)$/.test(text)) return parseInt(text);
  return ORDINALS.includes(text) ? ORDINALS.indexOf(text) : undefined;
}

const formatTime = (minutes: number): string =>
  `${Math.floor(minutes / 60) % 12 || 12}:${String(minutes % 60).padStart(2, '0')}`;

/** Scans “half past two”, “quarter to three”, “two thirty”, or the hour in “at ten”. */
function scanSpokenTime(texts: Texts, index: number): Scanned | undefined {
  const offsetIndex = startsWith(texts, index, 'a quarter') ? index + 1 : index;
  const fraction = ['quarter', 'half'].indexOf(texts[offsetIndex] ?? '') + 1;
  const first = fraction
    ? { value: 15 * fraction, endIndex: offsetIndex + 1 }
    : scanCardinal(texts, index);
  if (!first || !Number.isInteger(first.value)) return undefined;
  const link = texts[first.endIndex];
  const hour = (link === 'past' || link === 'to') && scanCardinal(texts, first.endIndex + 1);
  if (hour && Number.isInteger(hour.value) && hour.value <= 12 && first.value % 5 === 0)
    return { ...hour, value: (hour.value + 12) * 60 + (link === 'to' ? -1 : 1) * first.value };
  if (first.value > 12 || first.value < 1) return undefined;
  if (link === "o'clock") return { value: first.value * 60, endIndex: first.endIndex + 1 };
  const minutes = scanCardinal(texts, first.endIndex);
  if (minutes && minutes.value >= 10 && minutes.value < 60 && Number.isInteger(minutes.value))
    return { ...minutes, value: first.value * 60 + minutes.value };
  const isHour = WORDS_BEFORE_HOUR.has(texts[index - 1] ?? '');
  return isHour && !isUnit(link ?? '') ? { ...first, value: first.value * 60 } : undefined;
}

const MAX_POINT_WORD_COUNT = 3;

function findPoints(words: readonly Word[], texts: Texts, index: number): PointToken[] {
  const { start } = words[index];
  for (let count = Math.min(MAX_POINT_WORD_COUNT, words.length - index); count > 0; count--) {
    const parts = texts.slice(index, index + count).filter((text) => text !== 'the');
    const text = parts.join(' ');
    const isCandidate = /\d|day$|noon|night/.test(text) || words[index].isCapitalized;
    if (isCandidate && texts[index] !== 'the' && parseCalendarName(text, true))
      return [{ type: 'point', start, end: words[index + count - 1].end, text }];
  }
  const { text: numeral, end } = words[index];
  if (/^\d\d?\.[0-5]\d$/.test(numeral) && !/^\p{Sc}$/u.test(texts[index - 1] ?? ''))
    return [{ type: 'point', start, end, text: numeral.replace('.', ':') }];
  const time = scanSpokenTime(texts, index);
  if (!time) return [];
  return [
    { type: 'point', start, end: words[time.endIndex - 1].end, text: formatTime(time.value) },
  ];
}

/** Returns the values in `words`. A value that begins inside another is not returned. */
export function findValues(words: readonly Word[]): ValueToken[] {
  const texts = words.map(({ text }) => text);
  const tokens: ValueToken[] = [];
  let coveredEnd = 0;
  for (const [index, { start, end }] of words.entries()) {
    // “An APR 1 percent lower” has no date in it.
    if (start < coveredEnd && !/^(%|percent)$/.test(texts[index + 1] ?? '')) continue;
    const amounts = scanAmounts(words, texts, index).map(
      ({ value, unit, endIndex }): AmountToken => {
        const span = { start, end: words[endIndex - 1].end };
        return { type: 'amount', ...span, amount: { value, unit, span } };
      },
    );
    const points = findPoints(words, texts, index);
    const ordinal = scanOrdinal(texts, index);
    if (ordinal !== undefined) tokens.push({ type: 'ordinal', start, end, value: ordinal });
    tokens.push(...amounts, ...points);
    coveredEnd = Math.max(amounts.at(0)?.end ?? 0, points.at(0)?.end ?? 0);
  }
  return tokens;
}
