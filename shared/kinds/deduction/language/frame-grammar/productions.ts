// Turns the output of a sentence frame, called with markers for its arguments, into a grammar rule.
import { stripReadings } from '../../../../text/furigana';
import { normalizeCharacters } from '../../../../text/lines';
import { matchSequence, type Rule } from '../parser/combinators';
import type { Span } from '../parser/reading';

export type TextRule<T> = Rule<Span, T>;

export interface Production<T> {
  /** The texts that must all occur in a clue for `rule` to match. */
  readonly literals: readonly string[];
  readonly rule: TextRule<T>;
}

/** Returns the text that stands for the slot `index`. The characters are reserved by Unicode. */
export const createMarker = (index: number): string => `\ufdd0${index}\ufdd1`;

export const MARKER_START = '\ufdd0';
export const MARKER_END = '\ufdd1';

/** A postmodifier that makes a frame treat a marker as a complex noun phrase. It is then removed. */
export const COMPLEX_SUFFIX = ' with \ufdd2';

const MARKER = /\ufdd0(\d+)\ufdd1/;

/** Returns `text` in lower case, without furigana, commas, or spaces other than between words. */
export const canonicalize = (text: string): string =>
  normalizeCharacters(stripReadings(text))
    .toLowerCase()
    // This comma tells a conjunction of clauses from one of nouns.
    .replaceAll(', and ', '&')
    .replace(/[\s,]+/g, ' ')
    .replace(/(?<!\w) | (?!\w)/g, '');

/** Whether `literal` occurs in `text` at `offset`, and not as part of a longer word or number. */
export const isLiteralAt = (text: string, literal: string, offset: number): boolean =>
  text.startsWith(literal, offset) &&
  [offset, offset + literal.length].every(
    (edge) => edge === 0 || !/^\w\w/.test(text.slice(edge - 1, edge + 1)),
  );

export const canMatch = <T>({ literals }: Production<T>, text: string): boolean =>
  literals.every((literal) => text.includes(literal));

const matchLiteral =
  (literal: string): TextRule<string> =>
  (chart, start) => {
    const offset = chart.skipWhitespace(start);
    return isLiteralAt(chart.text, literal, offset)
      ? [{ value: literal, end: offset + literal.length, cost: 0 }]
      : [];
  };

export type Slots<Values> = { readonly [K in keyof Values]: TextRule<Values[K]> };

/**
 * Returns a production for each of `texts` that has the marker of every slot. `build` receives the
 * values in the order of `slots`.
 */
export function compileTexts<const Values extends readonly unknown[], T>(
  texts: readonly string[],
  slots: Slots<Values> & readonly TextRule<unknown>[],
  build: (values: Values) => T | undefined,
): Production<T>[] {
  const templates = new Set(texts.map((text) => canonicalize(text.replaceAll(COMPLEX_SUFFIX, ''))));
  return [...templates].flatMap((template) => {
    // Even pieces are literals, and odd ones are slot indices.
    const pieces = template.split(MARKER);
    if (pieces.length !== 2 * slots.length + 1) return [];
    const parts = pieces.flatMap<{ rule: TextRule<unknown>; slot?: number }>((piece, index) => {
      if (index % 2 === 1) return { rule: slots[Number(piece)], slot: Number(piece) };
      return piece === '' ? [] : { rule: matchLiteral(piece) };
    });
    const valueIndices = slots.map((_, slot) => parts.findIndex((part) => part.slot === slot));
    const rule = matchSequence<Span, readonly unknown[], T>(
      parts.map((part) => part.rule),
      (values) => build(valueIndices.map((index) => values[index]) as readonly unknown[] as Values),
    );
    return { literals: pieces.filter((_, index) => index % 2 === 0), rule };
  });
}
