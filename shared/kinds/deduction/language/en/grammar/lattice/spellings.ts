// Decides whether the words that spell a name are a mention of it.
import { DEMONYMS, PERSON_NOUNS } from '../vocabulary/nouns';
import { getSingular } from '../vocabulary/singular';
import { isCommonVerb } from '../vocabulary/verbs';
import type { Spelling } from './name-index';
import type { MentionToken, Word } from './tokens';

/** The cost of a mention that may be a coincidence. Skipping its words costs the same. */
export const DOUBT_COST = 1;

export const isPlural = (text: string): boolean => getSingular(text) !== text;

/** Returns the fields of a mention by `spelling`, or `undefined` if `words` are ordinary words. */
export function describeSpelling(
  { referent, match }: Spelling,
  words: readonly Word[],
  text: string,
): Partial<MentionToken> | undefined {
  const hasCapital = /\p{Lu}/u.test(text.slice(words[0].start, words[words.length - 1].end));
  const isProper = /^\P{L}*\p{Lu}/u.test(referent.name);
  const last = words[words.length - 1].text;
  const fields = { isPlural: isPlural(last) };
  if (match === 'derived') {
    const isDemonym = DEMONYMS.some((row) => row.includes(getSingular(last)));
    if (!isDemonym)
      return {
        ...fields,
        cost: words.length === 1 && referent.words.length === 1 ? DOUBT_COST : 0,
      };
    return hasCapital || !isProper ? fields : undefined;
  }
  if (match === 'partial') {
    if (!isProper) return { ...fields, cost: DOUBT_COST };
    if (referent.sort === 'person') return hasCapital ? fields : undefined;
    return hasCapital ? { ...fields, cost: DOUBT_COST } : undefined;
  }
  const isVerbatim = last === referent.words[referent.words.length - 1].text;
  if (isProper && !hasCapital) {
    // Lower case is an ordinary word, unless the whole clue is typed that way.
    const isOrdinary = words.every(({ wordClass }) => wordClass !== 'open');
    if (referent.form === 'value') return fields;
    if (isOrdinary || (referent.sort === 'person' && referent.form === 'proper' && !isVerbatim))
      return undefined;
    const isCommon = words.length === 1 && (isCommonVerb(last) || PERSON_NOUNS.has(last));
    return { ...fields, cost: isCommon ? DOUBT_COST : 0 };
  }
  return isVerbatim || !isCommonVerb(last) ? fields : { ...fields, cost: DOUBT_COST };
}
