// Replaces renamed items in an author's text, where the mention is certain.
import { normalizeIdentifier } from '../../../text/names';
import { listDeclarations, type Declarations, type Id } from '../model';
import { parseCalendarName } from '../values/calendar';
import { findOccurrences, HONORIFIC, type Occurrence } from './name-occurrences';

export interface Replacement {
  readonly text: string;
  /** The items that were replaced at least once. */
  readonly replacedIds: ReadonlySet<Id>;
  /** Whether something that may mention an old name is left. */
  readonly isDoubtful: boolean;
}

const SENTENCE_START = /(^|[.!?:;]\s|["“‘(])[\s"“‘'(]*$/;

/** What follows a name at the start of a sentence, but not the `Will` of “Will you”. */
const SUBJECT_CUE = /^(['’]s\b|,| (and|or|is|was|has|had|does|did)\b)/;

/** What follows a word that opens a sentence as a verb, as in “Will you” or “Mark the”. */
const VERB_CUE = /^ (I|you|we|he|she|it|they|there|an?|the|this|that|your|my|any\w*|every\w*)\b/;

const LIST_SEPARATORS = ['、', '・', 'と', ', ', ' and ', ', and ', ' or ', ', or '];

const isLeadingVerb = (text: string, { start, end }: Occurrence): boolean =>
  SENTENCE_START.test(text.slice(0, start)) && VERB_CUE.test(text.slice(end));

/** Whether `occurrence` is used as a person's name, going by capitals or a Japanese honorific. */
function isProperNoun(
  text: string,
  name: string,
  { start, end }: Occurrence,
  isUsed: boolean,
): boolean {
  if (HONORIFIC.test(text.slice(end))) return true;
  if (!/^\p{Lu}/u.test(name) || name === 'I' || parseCalendarName(name, false)) return false;
  // It may be part of a longer name, such as `Rose Street`.
  if (/^ \p{Lu}\p{Ll}/u.test(text.slice(end))) return false;
  if (!SENTENCE_START.test(text.slice(0, start)) || SUBJECT_CUE.test(text.slice(end))) return true;
  return isUsed && name.length > 1;
}

/** Whether a list, such as `rose and lily` or `あきら、ゆみ`, joins `occurrence` to one of `siblingNames`. */
function isListed(
  text: string,
  { start, end }: Occurrence,
  siblingNames: readonly string[],
): boolean {
  return LIST_SEPARATORS.some((separator) =>
    siblingNames.some(
      (name) => text.endsWith(name + separator, start) || text.startsWith(separator + name, end),
    ),
  );
}

/** Whether `a` or `an` before `occurrence` would be wrong before `newName`. */
function hasWrongArticle(text: string, newName: string, { start }: Occurrence): boolean {
  const article = /\b(an?) $/i.exec(text.slice(0, start))?.[1];
  return article !== undefined && (article.length === 2) !== /^[aeiou]/i.test(newName);
}

/**
 * @param newNames The new name of each renamed item, category, group, trait or scale.
 * @param usedIds The ids that the statements of `text` refer to. One that occurs exactly once in
 *   `text` is certain. Any other mention is certain only if nothing else has that name, and it is a
 *   proper noun or is listed with another item of its category.
 */
export function replaceNames(
  text: string,
  declarations: Declarations,
  newNames: ReadonlyMap<Id, string>,
  usedIds: readonly Id[],
): Replacement {
  const allDeclarations = listDeclarations(declarations);
  const allNames = allDeclarations.map(({ name }) => name);

  const mentions = allDeclarations.flatMap((declaration) => {
    const { id, name } = declaration;
    const newName = newNames.get(id);
    if (newName === undefined) return [];
    const homonyms = allDeclarations.filter(
      (other) =>
        other !== declaration && normalizeIdentifier(other.name) === normalizeIdentifier(name),
    );
    const occurrences = findOccurrences(text, name, allNames);
    const isOnlyMention =
      usedIds.includes(id) &&
      occurrences.filter(({ isExact }) => isExact).length === 1 &&
      !homonyms.some((other) => usedIds.includes(other.id));
    const category = declarations.categories.find(({ items }) =>
      items.some((item) => item.id === id),
    );
    const siblingNames = category?.items.map((item) => item.name) ?? [];
    // A number in a text is as likely to be an amount as the item.
    const isReplaceable = category !== undefined && !/^\P{L}*\d|\d$/u.test(name);
    return occurrences.map((occurrence) => {
      const isName =
        isProperNoun(text, name, occurrence, usedIds.includes(id)) ||
        isListed(text, occurrence, siblingNames);
      const isCertain =
        isReplaceable &&
        occurrence.isExact &&
        !isLeadingVerb(text, occurrence) &&
        !hasWrongArticle(text, newName, occurrence) &&
        (isOnlyMention || (homonyms.length === 0 && isName));
      return { ...occurrence, id, newName, isCertain };
    });
  });

  const certainMentions = mentions
    .filter(({ isCertain }) => isCertain)
    .sort((a, b) => b.start - a.start);
  return {
    text: certainMentions.reduce(
      (result, { start, end, newName }) => result.slice(0, start) + newName + result.slice(end),
      text,
    ),
    replacedIds: new Set(certainMentions.map(({ id }) => id)),
    isDoubtful: certainMentions.length < mentions.length,
  };
}
