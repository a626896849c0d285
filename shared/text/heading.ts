import { distance } from 'fastest-levenshtein';
import { parseField } from './fields';
import { trimEmptyCells, type Line } from './lines';

/** Returns the text of a title that has no `title:` key. */
export const parseHeading = ({ raw }: Line): string =>
  trimEmptyCells(raw)
    .replace(/^[\s,;]+/, '')
    .replace(/^"([^"]*)"$/, '$1');

/** Whether `line` can be a title: it is not a field, and its first word resembles no keyword. */
export function canBeHeading(line: Line, keywords: readonly string[]): boolean {
  const firstWord = /[a-z]+/.exec(line.normalized.toLowerCase())?.[0] ?? '';
  const isMisspelledKeyword = (keyword: string): boolean =>
    distance(firstWord, keyword) <= (keyword.length > 4 ? 2 : 1);
  return !parseField(line) && !keywords.some(isMisspelledKeyword);
}
