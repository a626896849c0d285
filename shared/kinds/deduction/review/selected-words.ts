// Finds the names of items in typed text, in a selection or at a caret.
import type { Span } from '../language/parser/reading';
import { expandRange, parseItemLists } from '../language/prose/splitter/item-lists';
import { MAX_ITEMS } from '../limits';
import { splitList } from '../paste';

/** A longer selection is made to copy or delete it. */
const MAX_NAME_LENGTH = 50;

const OUTER_PUNCTUATION =
  /^[\s,;:、。「」『』“”‘’"'()（）]+|(?:['’]s)?[\s,;:.!?、。！？「」『』“”‘’"'()（）]*$/g;

/** A number with its unit, or a run of one script. Hiragana is left out, since it runs into particles. */
const WORD =
  /\p{Sc}?\p{Nd}+(?:[.,:：]\p{Nd}+)*(?:\p{sc=Latin}+|\p{sc=Han}(?:\p{Nd}+分|半|目|生)?)?|\p{sc=Latin}+(?:-\p{sc=Latin}+)*|[\p{sc=Katakana}ー]+|[\p{sc=Han}々]+/gu;

/** Returns the items of `text` if it is a list or a range, and otherwise `text` as one name. */
export function parseNames(text: string): string[] {
  const parts = splitList(text);
  return (parts.length > 1 ? parseItemLists(text).at(0) : expandRange(text)) ?? parts;
}

/** Returns the name or the list in a selection, without the punctuation around it. */
export function getSelectedNames(text: string, { start, end }: Span): string[] {
  if (end - start > MAX_NAME_LENGTH * MAX_ITEMS) return [];
  const names = parseNames(text.slice(start, end).replace(/\s+/g, ' ').trim())
    .map((name) => name.replace(OUTER_PUNCTUATION, ''))
    .filter(Boolean);
  return names.every(({ length }) => length <= MAX_NAME_LENGTH) ? names : [];
}

/** Returns the word of `text` that contains or touches `caret`. */
export function findWordAt(text: string, caret: number): string | undefined {
  const matches = [...text.matchAll(WORD)];
  return matches.findLast(
    ({ index, 0: word }) => index <= caret && caret <= index + word.length,
  )?.[0];
}
