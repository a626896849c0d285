// Rates how well one measure fits the direction, the amount and the other words of a comparison.
import type { Category } from '../../model';
import { getAxis } from '../../values/axis';
import { findUnits } from '../../values/units';
import { toSingular } from '../../values/quantity';
import { findStep } from '../value-order';
import { comparesBasements, comparesFaults, isGain, mayRunInversely } from './inverse-measures';
import type { Amount, MeasureCues } from './logical-form';
import {
  isNamedBy,
  listCueWords,
  type Difference,
  type Measure,
  type MeasureQuery,
  type Resolution,
} from './measure';
import { classifyWords, SEQUENCE_KINDS, type MeasureKind } from './measure-kinds';
import {
  AGE_COUNTER,
  AGE_NAME,
  EVENT_VERB,
  LOCATIVE_VERB,
  MONTH_UNIT,
  ROOM_NAME,
  SCORE_UNIT,
  STEP_NOUN,
  TEMPORAL_VERB,
} from './measure-words';
import { findStoredSign } from './order-senses';
import { findFit, RESULT_DIMENSIONS, type OrderWord } from './order-words';
import { convertAmount, findAxisUnit } from './units';

type Scored<T> = T & { readonly score: number };

/** The weight of each kind of evidence for a measure. */
export const SCORES = { name: 8, unit: 8, phrase: 4, kind: 3, context: 2, usualFit: 1 } as const;

const LOCATION_KINDS: readonly MeasureKind[] = ['position', 'row', 'floor', 'shelf'];

/** The kinds that a verb such as “ate” or “won” can measure without naming them. */
const OPEN_KINDS: readonly MeasureKind[] = [
  'count',
  'money',
  'weight',
  'length',
  'height',
  'size',
  'duration',
];

/** Whether `word` counts the noun that names `measure`, as in “more tiers” and “ten paces farther”. */
function countsOwnUnit(
  measure: Measure,
  { dimensions }: OrderWord,
  { cues, amount }: MeasureQuery,
): boolean {
  if (dimensions.includes('quantity'))
    return (
      measure.declaration.name.endsWith('s') &&
      isNamedBy(measure, cues.measureWords?.join(' ') ?? '')
    );
  const isExtent = dimensions.includes('distance') || dimensions.includes('length');
  return isExtent && isNamedBy(measure, amount?.unit ?? '');
}

/** Returns the stored sign of a synonym of `word`: by a score, to be ahead is to do better. */
function findResultSign({ kind, declaration }: Measure, word: OrderWord): 1 | -1 | undefined {
  const isResult = word.dimensions.some((dimension) => RESULT_DIMENSIONS.includes(dimension));
  return kind === 'count' && isResult
    ? findStoredSign(declaration, { ...word, dimensions: RESULT_DIMENSIONS })
    : undefined;
}

function scoreDirection(
  measure: Measure,
  word: OrderWord,
  query: MeasureQuery,
): Scored<Omit<Resolution, 'measure'>> | undefined {
  const storedSign = findStoredSign(measure.declaration, word) ?? findResultSign(measure, word);
  if (storedSign) return { sign: storedSign, isDoubtful: false, score: SCORES.phrase };
  if (comparesFaults(measure, word))
    return { sign: word.sign > 0 ? -1 : 1, isDoubtful: false, score: 0 };
  const fits = word.dimensions.flatMap((dimension) => findFit(dimension, measure.kind) ?? []);
  const fit = fits.find(({ isUsual }) => isUsual) ?? fits.at(0);
  if (!fit) {
    if (countsOwnUnit(measure, word, query))
      return { sign: word.sign, isDoubtful: false, score: 0 };
    // A greater 辛さ is 辛い, whereas the numbers of a “Spice rank” may run either way.
    const isDoubtful = !(word.text.endsWith('い') && measure.declaration.name.endsWith('さ'));
    return isNamedBy(measure, word.text) ? { sign: 1, isDoubtful, score: 0 } : undefined;
  }
  // Left and right round a table depend on which way its seats face.
  const isRelative =
    measure.category?.arrangement === 'circular' && word.dimensions.includes('horizontal');
  const fitSign = comparesBasements(measure, word) ? -1 : fit.sign;
  return {
    sign: fitSign === word.sign ? 1 : -1,
    isDoubtful:
      (fit.isDoubtful && !isGain(measure)) || isRelative || mayRunInversely(measure, word, query),
    score: fit.isUsual ? SCORES.usualFit : 0,
  };
}

/** Whether the dates of `category` fall in consecutive months, one in each. */
function isMonthly(category: Category): boolean {
  const months = getAxis(category)
    .values.toSorted((a, b) => a - b)
    .map((day) => new Date(Date.UTC(2001, 0, day)).getUTCMonth());
  return months.every((month, index) => month === (months[0] + index) % 12);
}

function scoreAmount(
  measure: Measure,
  amount: Amount,
): Scored<{ difference: Difference }> | undefined {
  const { category, kind } = measure;
  if (!category) return undefined;
  const { value, unit } = amount;
  const { notation, sample } = getAxis(category);
  const converted = convertAmount(amount, category);
  if (unit === undefined && notation === 'clock') return undefined;
  if (converted !== undefined)
    return { difference: { value: converted }, score: unit ? SCORES.unit : 0 };
  if (unit === undefined) return undefined;

  if (notation === 'date' && MONTH_UNIT.test(unit) && isMonthly(category))
    return { difference: { stepCount: value }, score: SCORES.unit };
  const isKnownUnit = findUnits(unit).length > 0;
  const hasAxisUnit = findAxisUnit(category) !== undefined;
  if (!hasAxisUnit && isNamedBy(measure, unit))
    return { difference: { value }, score: SCORES.unit };
  const isSequence = SEQUENCE_KINDS.includes(kind);
  if (kind === 'age' && AGE_COUNTER.test(unit))
    return { difference: { value }, score: SCORES.kind };
  // Points and votes are counted by a score, and are never steps between positions.
  if (SCORE_UNIT.test(unit) && !hasAxisUnit && kind !== 'list' && (isSequence || kind === 'count'))
    return isSequence ? undefined : { difference: { value }, score: SCORES.kind };
  if (
    kind === 'count' &&
    !isKnownUnit &&
    !STEP_NOUN.test(toSingular(unit).replace(/[つ個こ人]/, ''))
  )
    return { difference: { value }, score: 0 };
  if (STEP_NOUN.test(toSingular(unit)) || (isSequence && !isKnownUnit))
    return { difference: { stepCount: value }, score: isSequence ? SCORES.context : 0 };
  const isBare =
    notation === 'number' && !hasAxisUnit && /^[\s.abcde]*$/i.test(sample?.suffix ?? '');
  return isBare && fitsUnit(kind, unit) ? { difference: { value }, score: SCORES.kind } : undefined;
}

/** The bases of the units in which bare numbers of each kind may be counted. */
const UNIT_BASES: Readonly<Partial<Record<MeasureKind, readonly string[]>>> = {
  year: ['month'],
  birth: ['month'],
  antiquity: ['month'],
  age: ['month'],
  money: ['money'],
  weight: ['weight'],
  length: ['length', 'minute'],
  height: ['length'],
  depth: ['length'],
  size: ['length'],
  duration: ['minute', 'day', 'month'],
  order: ['day'],
};

function fitsUnit(kind: MeasureKind, unit: string): boolean {
  const units = findUnits(unit);
  const isYearly = ['year', 'birth', 'antiquity', 'age'].includes(kind);
  if (kind === 'count' || units.length === 0) return !isYearly;
  return units.some(
    ({ base, size }) => UNIT_BASES[kind]?.includes(base) && (!isYearly || size === 12),
  );
}

/** Returns `undefined` if `cues` show that the clue measures something else. */
function scoreCues(
  measure: Measure,
  { cues, direction, amount }: MeasureQuery,
): number | undefined {
  const { measureWords = [], contextWords = [] } = cues;
  const scoreWords = (words: readonly string[]): number => {
    if (words.some((word) => isNamedBy(measure, word))) return SCORES.name;
    const suggestsKind = (word: string): boolean =>
      LOCATIVE_VERB.test(word)
        ? LOCATION_KINDS.includes(measure.kind)
        : classifyWords(word) === measure.kind;
    return words.some(suggestsKind) ? SCORES.kind : 0;
  };
  // The noun of a subject is in both lists, and must not outweigh the noun of the comparison.
  const otherWords = contextWords.filter((word) => !measureWords.includes(word));
  const score = scoreWords(measureWords) + (scoreWords(otherWords) * SCORES.context) / SCORES.name;
  const isGeneric =
    typeof direction === 'object' &&
    direction.dimensions.some((dimension) => ['quantity', 'vertical', 'size'].includes(dimension));
  if (!isGeneric || measureWords.length === 0 || scoreWords(measureWords) > 0) return score;
  if (amount?.unit && measure.category && convertAmount(amount, measure.category)) return score;
  if (findStoredSign(measure.declaration, direction)) return score;
  const namesOtherKind = measureWords.some((word) => {
    // “Ordered the biggest pizza” is about no order.
    const kind = /^order(s|ed)$/.test(word) ? undefined : classifyWords(word);
    return (
      kind &&
      kind !== 'count' &&
      // A contest is ranked by its score.
      !(kind === 'rank' && measure.kind === 'count') &&
      !(SEQUENCE_KINDS.includes(kind) && SEQUENCE_KINDS.includes(measure.kind))
    );
  });
  const isOpen = OPEN_KINDS.includes(measure.kind) || !direction.dimensions.includes('quantity');
  return isOpen && !namesOtherKind ? score : undefined;
}

/** Whether the values of `measure` may be positions: consecutive numbers may number seats. */
const isArrangedInSpace = ({ kind, category }: Measure): boolean =>
  SEQUENCE_KINDS.includes(kind) ||
  (kind === 'count' && category !== undefined && findStep(category) === 1);

/**
 * Whether an unusual meaning of a word is implausible for `measure` unless other words support it.
 * A scale shows no values. In Japanese, 先 is not said of rooms, and 早く起きる is not about age.
 */
function needsEvidence({ category, declaration: { name } }: Measure, cues: MeasureCues): boolean {
  const hasOtherWords = [cues.measureWords, cues.contextWords].some((words) => words?.length);
  return !category || ROOM_NAME.test(name) || (hasOtherWords && AGE_NAME.test(name));
}

/** Whether `direction` is a physical extent that describes `kind` only through a noun, as in “a bigger bill”. */
const isFigurative = ({ kind }: Measure, { direction }: MeasureQuery): boolean =>
  typeof direction === 'object' &&
  direction.dimensions.every((dimension) => dimension === 'size') &&
  (kind === 'money' || kind === 'age');

/** The kinds whose values may put events in order. */
const TEMPORAL_KINDS: readonly MeasureKind[] = ['time', 'year', 'birth', 'antiquity', 'duration'];

/** “Between” and “at the end” are usually about positions, unless their verb tells of an event. */
function scoreUndirected({ kind }: Measure, cues: MeasureCues): number {
  const words = listCueWords(cues);
  if (kind === 'age' && words.some((word) => classifyWords(word) === 'birth')) return SCORES.kind;
  const isTemporal = TEMPORAL_KINDS.includes(kind);
  if ((isTemporal || kind === 'order') && words.some((word) => TEMPORAL_VERB.test(word)))
    return SCORES.context;
  if (SEQUENCE_KINDS.includes(kind) || (isTemporal && words.some((word) => EVENT_VERB.test(word))))
    return SCORES.usualFit;
  return kind === 'time' ? SCORES.usualFit / 2 : 0;
}

export function scoreMeasure(
  measure: Measure,
  query: MeasureQuery,
): Scored<Resolution> | undefined {
  const { cues, direction, amount } = query;
  const sense =
    typeof direction === 'object'
      ? scoreDirection(measure, direction, query)
      : ({ sign: direction === 'less' ? -1 : 1, isDoubtful: false, score: 0 } as const);
  const scoredAmount = amount ? scoreAmount(measure, amount) : { difference: undefined, score: 0 };
  const cueScore = cues.measure === undefined ? scoreCues(measure, query) : 0;
  if (!sense || !scoredAmount || cueScore === undefined) return undefined;
  if (cues.extent === 'time' && LOCATION_KINDS.includes(measure.kind)) return undefined;
  const isTimeline = cues.extent !== 'space' && ['time', 'year', 'birth'].includes(measure.kind);
  if (cues.extent && cueScore === 0 && !isTimeline && !isArrangedInSpace(measure)) return undefined;
  // A number with no unit, as in “differ by 2”, fits every measure equally.
  const placeScore = direction || (amount && !amount.unit) ? 0 : scoreUndirected(measure, cues);
  const score = sense.score + scoredAmount.score + cueScore + placeScore;
  const isUnsupported = cues.measure === undefined && score === 0;
  if (isUnsupported && (needsEvidence(measure, cues) || isFigurative(measure, query)))
    return undefined;
  return { ...sense, measure, difference: scoredAmount.difference, score };
}
