// Completes the name that is being typed in a card.
import { convertToHiragana } from '../../../text/kana';
import { normalizeCharacters } from '../../../text/lines';
import type { Span } from '../language/parser/reading';
import type { Declarations } from '../model';

const MAX_COMPLETION_COUNT = 6;

/** Replaces its span of the text by `name`. */
export interface Completion extends Span {
  readonly name: string;
}

/** A character of a script that separates its words by spaces. */
const SPACED_WORD_CHARACTER = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]/u;

/** As a prefix, one of these is more often a word of its own, such as `a` or `は`. */
const WEAK_PREFIX = /^[\p{Ll}\p{sc=Hiragana}]$/u;

/** Returns `text` without distinctions of width, case or kana. */
const foldText = (text: string): string =>
  convertToHiragana(normalizeCharacters(text).toLowerCase());

const isInsideWord = (text: string, offset: number): boolean =>
  [text.charAt(offset - 1), text.charAt(offset)].every((character) =>
    SPACED_WORD_CHARACTER.test(character),
  );

/** Returns `name` with a capital if `prefix`, which it replaces, has one. */
const matchCapital = (name: string, prefix: string): string =>
  /^\p{Lu}/u.test(prefix) ? name.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()) : name;

/**
 * Returns the names that continue the longest possible prefix before `caret` in `text`. Returns none
 * if that prefix is a whole name already.
 */
export function listNameCompletions(
  { categories, groups, traits }: Declarations,
  text: string,
  caret: number,
): Completion[] {
  if (isInsideWord(text, caret)) return [];
  const declarations = [...categories.flatMap(({ items }) => items), ...groups, ...traits];
  const names = [...new Set(declarations.map(({ name }) => name))];
  const keys = names.map(foldText);
  const maxLength = Math.max(...names.map(({ length }) => length));
  for (let start = Math.max(caret - maxLength, 0); start < caret; start++) {
    const prefix = text.slice(start, caret);
    if (isInsideWord(text, start) || (start > 0 && WEAK_PREFIX.test(prefix))) continue;
    const prefixKey = foldText(prefix);
    if (names.some((name) => matchCapital(name, prefix) === prefix)) return [];
    const matches = names.filter((_, index) => keys[index].startsWith(prefixKey));
    if (matches.length === 0) continue;
    return matches
      .slice(0, MAX_COMPLETION_COUNT)
      .map((name) => ({ start, end: caret, name: matchCapital(name, prefix) }));
  }
  return [];
}
