// Merges the matches that differ only in how they skip words. A list would multiply them.
import { defineRule, removeDuplicates } from '../../../parser/combinators';
import type { EnglishRule } from './terminals';

/** The fields that record where and near which words a phrase stands, and not what it says. */
const INCIDENTAL_KEYS = new Set(['span', 'cues', 'mention', 'nouns']);

function getKey(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  let key = '(';
  for (const name in value) {
    const child = (value as Record<string, unknown>)[name];
    if (child !== undefined && !INCIDENTAL_KEYS.has(name)) key += `${name}:${getKey(child)},`;
  }
  return `${key})`;
}

/** Memoizes `rule`, and keeps only the cheapest of its matches that have one extent and meaning. */
export const mergeMeanings = <T>(rule: EnglishRule<T>): EnglishRule<T> =>
  defineRule(() => removeDuplicates(rule, getKey));
