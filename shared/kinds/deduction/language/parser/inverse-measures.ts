// Recognizes the measures whose numbers run against a comparison word.
import { getAxis } from '../../values/axis';
import { isNamedBy, listCueWords, type Measure, type MeasureQuery } from './measure';
import { FAULT_NAME } from './measure-kinds';
import { GAIN_NAME, SCORE_NAME } from './measure-words';
import { RESULT_DIMENSIONS, type OrderWord } from './order-words';

/** A time since an event, such as `Years of membership`, which is greater if the event was earlier. */
const TIME_SINCE_NAME =
  /^(?:minutes|hours|days|weeks|months|years) (?!late|overdue|behind|after|old)\w|年数$/i;

/** An amount that is greater if less was used. */
const REMAINDER_NAME = /^change$|\b(?:left|remaining)$|おつり|お釣り?|釣り銭|残り|残高|残金/i;

/** The words for a score, which is greater if there were fewer faults. */
const SCORE_WORD = /^(?:scor|mark|point|grade|result)|得点|点数|^点$|スコア/;

/** The words for a place in a contest, whose best score may be the least. */
const RANK_WORD = /^(?:rank|place|finish)|成績|順位/;

/** Whether `measure` is a score, and not a count such as `Strokes` from which one may follow. */
const isScore = ({ declaration, stems }: Measure): boolean =>
  !FAULT_NAME.test(declaration.name) && stems.some((stem) => SCORE_WORD.test(stem));

/** Whether `word` may compare an event, an expense or a result that runs opposite to `measure`. */
export function mayRunInversely(
  measure: Measure,
  { dimensions, text }: OrderWord,
  { cues, amount }: MeasureQuery,
): boolean {
  const { name } = measure.declaration;
  if (TIME_SINCE_NAME.test(name))
    return dimensions.includes('time') || dimensions.includes('sequence');
  // “The top time” may be the shortest.
  if (measure.kind === 'duration' && text === 'above' && !amount) return true;
  const words = listCueWords(cues);
  if (words.some((word) => isNamedBy(measure, word))) return false;
  if (REMAINDER_NAME.test(name)) return true;
  const isOwnAmount = amount && (!amount.unit || isNamedBy(measure, amount.unit));
  const isNamed = cues.measure !== undefined || isOwnAmount === true;
  if (isNamed || isGain(measure) || !['count', 'duration'].includes(measure.kind)) return false;
  const isVertical = dimensions.includes('vertical');
  if (isScore(measure)) return isVertical && !amount && words.some((word) => RANK_WORD.test(word));
  const isOfScore = words.some((word) => SCORE_WORD.test(word) || RANK_WORD.test(word));
  return isVertical || (isOfScore && dimensions.includes('quantity'));
}

/** Whether more of `measure` always wins. A golf score is counted in 打, and never in 点. */
export const isGain = ({ declaration: { name }, kind, stems }: Measure): boolean =>
  ['count', 'money'].includes(kind) &&
  (GAIN_NAME.test(name) || (SCORE_NAME.test(name) && stems.includes('点')));

/** Whether `word` compares results by a count of faults, so that “better” means a lesser value. */
export const comparesFaults = ({ declaration }: Measure, { dimensions }: OrderWord): boolean =>
  FAULT_NAME.test(declaration.name) &&
  dimensions.some((dimension) => RESULT_DIMENSIONS.includes(dimension));

/** Whether `word` compares the heights of floors that are numbered downwards, as 地下2階 is. */
export const comparesBasements = ({ category }: Measure, { dimensions }: OrderWord): boolean =>
  category !== undefined &&
  dimensions.includes('vertical') &&
  getAxis(category).sample?.prefix === '地下';
