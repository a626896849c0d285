// Finds where a text may mention a name.
import { escapePattern } from '../../../text/escape-pattern';
import { normalizeCharacters } from '../../../text/lines';
import { findWordBoundaries } from '../../../text/word-boundaries';
import { IRREGULAR_PLURALS } from '../values/quantity';

export interface Occurrence {
  readonly start: number;
  readonly end: number;
  /** Whether it is the name as a whole word, in its own spelling. `cats` and `花屋` are not. */
  readonly isExact: boolean;
}

const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const SCRIPT_RUNS = [/^[\p{sc=Han}\d]{2}$/u, /^[\p{sc=Katakana}ー]{2}$/u];
export const HONORIFIC = /^(さん|くん|ちゃん|さま|君|様|先生|選手)/;

/** What may follow the stem of a name within a word, as in `cats`, `cherries` and `violinist`. */
const INFLECTION = /^[aeoys]?(.?(s|ies|ed|ing|ers?|ists?|ians?))?('s?)?$/;
const POSSESSIVE = /^('s?)?$/;

/** Returns the offsets of `part` in `text`, ignoring case. */
function findOffsets(text: string, part: string): number[] {
  const pattern = new RegExp(escapePattern(part), 'giu');
  return Array.from(text.matchAll(pattern), ({ index }) => index);
}

/** Any substring may be a mention, since a compound such as `花屋` may or may not refer to `花`. */
function findInUnspacedScript(
  text: string,
  name: string,
  offsets: readonly number[],
): Occurrence[] {
  const boundaries = findWordBoundaries(text);
  const isSeparate = (offset: number): boolean =>
    boundaries.includes(offset) &&
    !SCRIPT_RUNS.some((run) => run.test(text.charAt(offset - 1) + text.charAt(offset)));
  return offsets.map((start) => {
    const end = start + name.length;
    const endsWord = HONORIFIC.test(text.slice(end)) || isSeparate(end);
    // A furigana reading would have to change with the name.
    return { start, end, isExact: isSeparate(start) && endsWord && text[end] !== '《' };
  });
}

function findInSpacedScript(
  text: string,
  name: string,
  stem: string,
  offsets: readonly number[],
): Occurrence[] {
  const boundaries = findWordBoundaries(text);
  return offsets.flatMap((start) => {
    const wordEnd = boundaries.find((offset) => offset >= start + stem.length) ?? text.length;
    const word = text.slice(start, wordEnd);
    const end = start + name.length;
    const isName = word.startsWith(name) && POSSESSIVE.test(word.slice(name.length));
    const ending = word.slice(stem.length);
    const isVariant = /\d$/.test(name)
      ? /^\p{L}*$/u.test(ending)
      : name.length > 2 && INFLECTION.test(ending.toLowerCase());
    if (!boundaries.includes(start) || !(isName || isVariant)) return [];
    const isCompound = text[start - 1] === '-' || text[end] === '-';
    return { start, end: isName ? end : wordEnd, isExact: isName && !isCompound };
  });
}

function findWord(text: string, name: string): Occurrence[] {
  const stem = name.replace(/(?<=\p{L}{3})[aeoys]$/u, '');
  const offsets = findOffsets(text, stem);
  if (offsets.length === 0) return [];
  return UNSPACED_SCRIPT.test(name)
    ? findInUnspacedScript(text, stem, offsets)
    : findInSpacedScript(text, name, stem, offsets);
}

/** Returns other words that may stand for `name`: `Mary` for `Mary Ann`, or `mice` for `mouse`. */
function listVariants(name: string): string[] {
  const parts = name.includes(' ') ? (name.match(/\p{Lu}\p{Ll}{2,}|\p{sc=Han}{2,}/gu) ?? []) : [];
  const irregularForms = [...IRREGULAR_PLURALS].filter((forms) =>
    forms.includes(name.toLowerCase()),
  );
  return [...parts, ...irregularForms.flat(), name.replace(/fe?$/, 'ves')].filter(
    (variant) => variant !== name,
  );
}

/**
 * Returns everything in `text` that may mention `name`, exactly or not.
 *
 * @param otherNames Names that hide `name` where they contain it, as `小林` hides `林`.
 */
export function findOccurrences(
  text: string,
  name: string,
  otherNames: readonly string[],
): Occurrence[] {
  const normalizedText = normalizeCharacters(text);
  const normalizedName = normalizeCharacters(name);
  const occurrences = findWord(normalizedText, normalizedName);
  const variantOccurrences = listVariants(normalizedName)
    .flatMap((part) => findWord(normalizedText, part).filter(({ isExact }) => isExact))
    .filter(({ start }) =>
      occurrences.every(
        (fullOccurrence) => start < fullOccurrence.start || start >= fullOccurrence.end,
      ),
    )
    .map((occurrence) => ({ ...occurrence, isExact: false }));
  if (occurrences.length + variantOccurrences.length === 0) return [];

  const enclosingOccurrences = otherNames
    .map(normalizeCharacters)
    .filter((other) => other !== normalizedName)
    .flatMap((other) => findWord(normalizedText, other))
    .filter(({ isExact }) => isExact);
  const isEnclosed = ({ start, end }: Occurrence): boolean =>
    enclosingOccurrences.some(
      (other) => other.start <= start && end <= other.end && other.end - other.start > end - start,
    );
  return [...occurrences, ...variantOccurrences].filter((occurrence) => !isEnclosed(occurrence));
}
