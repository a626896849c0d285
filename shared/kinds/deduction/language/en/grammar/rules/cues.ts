// Passes the words around a comparison to the core, which finds its measure by them.
import type { Predicate } from '../../../parser/logical-form';
import type { OrderWord } from '../../../parser/order-words';
import { getOrderWord } from '../vocabulary/comparison-words';
import { CONTEST_VERBS, findLemma } from '../vocabulary/verbs';
import type { Frame } from './phrases';

/** The directions of “first” and “last”. */
export const FIRST: OrderWord = { text: 'before', dimensions: ['sequence'], sign: -1 };
export const LAST: OrderWord = { text: 'after', dimensions: ['sequence'], sign: 1 };

/** Makes “higher” or “lower” compare the numbers of things: a higher-numbered seat may be lower down. */
export const toNumberOrder = (word: OrderWord): OrderWord =>
  word.dimensions.some((dimension) => ['vertical', 'size'].includes(dimension))
    ? { text: `${word.text}-numbered`, dimensions: ['number'], sign: word.sign }
    : word;

/** Returns `predicate` with more cues in each of its order predicates. */
export function addCues(
  predicate: Predicate,
  words: Pick<Frame, 'measureWords' | 'contextWords'>,
): Predicate {
  if (predicate.type === 'not') return { ...predicate, part: addCues(predicate.part, words) };
  if (predicate.type === 'coordination')
    return { ...predicate, parts: predicate.parts.map((part) => addCues(part, words)) };
  if (!('cues' in predicate)) return predicate;
  const measureWords = [...(predicate.cues.measureWords ?? []), ...words.measureWords];
  const contextWords = [...(predicate.cues.contextWords ?? []), ...words.contextWords];
  const cues = { ...predicate.cues, measureWords, contextWords };
  if (
    (predicate.type === 'compare' || predicate.type === 'extreme') &&
    typeof predicate.direction === 'object' &&
    measureWords.some((word) => word.startsWith('number'))
  )
    return { ...predicate, cues, direction: toNumberOrder(predicate.direction) };
  const isResult =
    predicate.type === 'extreme' &&
    (predicate.direction === FIRST || predicate.direction === LAST) &&
    measureWords.some((word) => findLemma(CONTEST_VERBS, word));
  if (!isResult) return { ...predicate, cues };
  return {
    ...predicate,
    cues,
    direction: getOrderWord(predicate.direction === FIRST ? 'ahead' : 'behind'),
  };
}
