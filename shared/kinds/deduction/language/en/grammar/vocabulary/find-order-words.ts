// Finds the comparison words in an author's phrase, or in the stored text of an order word.
import type { OrderWord } from '../../../parser/order-words';
import {
  COMPARATIVES,
  COMPARISON_VERBS,
  DIRECTIONS,
  LANDMARKS,
  POSITIVES,
} from './comparison-words';
import { findLemma } from './verbs';

/** Returns the order word of the phrase `words`, or none if it has none that is known. */
export function findOrderWords(words: readonly string[]): OrderWord[] {
  const findWord = (table: ReadonlyMap<string, OrderWord>): OrderWord | undefined =>
    table.get(words.find((word) => table.has(word)) ?? '');
  const degreeIndex = words.findIndex((word) => word === 'more' || word === 'less');
  const adjective = degreeIndex < 0 ? undefined : POSITIVES.get(words[degreeIndex + 1]);
  const isRelative = words.some((word) => /^(nearer|closer|farther|further)$/.test(word));
  const verb = words.map((word) => findLemma(COMPARISON_VERBS, word)).find(Boolean);
  const word =
    adjective ??
    (isRelative ? (findWord(LANDMARKS) ?? findWord(DIRECTIONS)) : undefined) ??
    findWord(COMPARATIVES) ??
    findWord(DIRECTIONS) ??
    COMPARISON_VERBS.get(verb ?? '');
  if (!word) return [];
  if (words.includes('numbered'))
    return [{ ...word, text: `${word.text}-numbered`, dimensions: ['number'] }];
  const isReversed =
    (adjective !== undefined && words[degreeIndex] === 'less') ||
    words[0] === 'not' ||
    (verb !== undefined && words.at(-1) === 'by') ||
    (/^f/.test(words.find((text) => /^(farther|further)$/.test(text)) ?? '') &&
      words.includes('from') &&
      word.text !== 'farther');
  return [isReversed ? { ...word, text: words.join(' '), sign: word.sign > 0 ? -1 : 1 } : word];
}
