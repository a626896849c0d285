// Removes what carries no meaning for the grammar: furigana, pauses, and spaces between words.
import { containsSpan, type Span } from '../../../parser/reading';

export interface PlainText {
  readonly text: string;
  /** The offset in the source of each character of `text`. */
  readonly sourceOffsets: readonly number[];
  /** The offsets in `text` before which the source has a space. */
  readonly boundaries: ReadonlySet<number>;
}

const MARKUP_OR_CHARACTER =
  /(《[^《》]{1,60}》|\|(?=[^|《》]{1,40}《)|[…‥]+(?=[ぁ-ん,。]))|(\s+)|[^]/g;
const SYNONYMS: Readonly<Partial<Record<string, string>>> = {
  '『': '「',
  '』': '」',
  '“': '「',
  '”': '」',
};

export function createPlainText(source: string): PlainText {
  const characters: string[] = [];
  const sourceOffsets: number[] = [];
  const boundaries = new Set<number>();
  for (const { 0: match, 1: markup, 2: spaces, index } of source.matchAll(MARKUP_OR_CHARACTER)) {
    if (spaces) boundaries.add(characters.length);
    const separatesDigits =
      spaces && /\d/.test(characters.at(-1) ?? '') && /\d/.test(source[index + match.length]);
    if (markup || (spaces && !separatesDigits)) continue;
    characters.push(spaces ? ',' : (SYNONYMS[match] ?? match));
    sourceOffsets.push(index);
  }
  return { text: characters.join(''), sourceOffsets, boundaries };
}

/** Returns a copy of `value` in which each `start` and `end` is an offset in the source. */
export function restoreOffsets<T>(value: T, { sourceOffsets }: PlainText): T {
  return JSON.parse(JSON.stringify(value), (key, field: unknown) => {
    if (typeof field !== 'number') return field;
    if (key === 'start') return sourceOffsets[field];
    return key === 'end' ? sourceOffsets[field - 1] + 1 : field;
  }) as T;
}

export const getMatchSpan = ({ 0: match, index }: RegExpExecArray): Span => ({
  start: index,
  end: index + match.length,
});

export const isInside = (inner: Span, outer: Span): boolean =>
  containsSpan(outer, inner) && !containsSpan(inner, outer);

/** Converts katakana to hiragana and Latin letters to lower case, keeping the offsets. */
export const foldLetters = (text: string): string =>
  text.replace(/[ァ-ヴA-Z]/g, (letter) =>
    letter <= 'Z' ? letter.toLowerCase() : String.fromCharCode(letter.charCodeAt(0) - 0x60),
  );

export const splitWords = (list: string): string[] => list.trim().split(/\s+/);

/** Returns the source of a pattern that matches any of the whitespace-separated patterns in `list`. */
export const joinPatterns = (list: string): string => `(?:${splitWords(list).join('|')})`;

/** Returns a getter of the pattern for `list`. It compiles on first use, to keep module loading short. */
export function compileLazily(list: string, flags: string): () => RegExp {
  let pattern: RegExp | undefined;
  return () => {
    pattern ??= new RegExp(joinPatterns(list), flags);
    return pattern;
  };
}

/** Returns the span of each match of `pattern`, also where matches overlap. */
export function findOverlappingSpans(text: string, pattern: RegExp): Span[] {
  const spans: Span[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    spans.push(getMatchSpan(match));
    pattern.lastIndex = match.index + ((match[0].codePointAt(0) ?? 0) > 0xffff ? 2 : 1);
  }
  return spans;
}
