// Finds what a noun phrase denotes. A phrase is reused only if its subject is like the individuals.
import type { Category, Id } from '../../../model';
import type { Lexicon } from '../../lexicon';
import { inferNoun, toCategoryNoun } from '../categories';
import {
  PERSON_NOUNS,
  RELATION_NOUNS,
  ROLE_NOUNS,
  THING_HEADING,
} from '../grammar/vocabulary/nouns';
import { isFiniteForm, isParticiple } from '../grammar/vocabulary/verbs';
import { getText, isContentWord, isPreposition, type Word } from './words';

export interface Referent {
  readonly isPerson: boolean;
  /** The head noun. It is absent for a pronoun, and for an item's own name. */
  readonly noun?: string;
  /** The category of the item that is the head, as `study` is in `the study`. */
  readonly categoryId?: Id;
  /** Set for a “one” with no antecedent, which is whatever the individuals are. */
  readonly isProForm?: boolean;
}

const CLAUSE_BOUNDARY =
  /^([,(–—]|if|unless|then|and|but|or|so|al?though|while|because|when|where|after|before|until|since|than)$/;
const RELATIVE_PRONOUN = /^(who|whose|which|that)$/;
const DETERMINER = /^(the|an?|'s|his|her|my|its|their|whose|each|every)$/;

/** Matches an item such as `B` or `2A`, which needs its heading before it. */
export const CODE = /^(\p{Lu}|\p{Lu}?\d+\p{L}?)$/u;

export const isPersonNoun = (noun: string): boolean =>
  PERSON_NOUNS.has(noun) || RELATION_NOUNS.has(noun) || inferNoun(noun).isPerson;

/** Whether the items of `category` are the names of people. */
export const hasPersonNames = ({ name, items, arrangement }: Category): boolean =>
  arrangement === 'category' &&
  inferNoun(name).isPerson &&
  items.every((item) => !/^\p{Ll}{2}/u.test(item.name));

export const isNounWord = (text: string): boolean =>
  isContentWord(text) || RELATION_NOUNS.has(text);

export const toReferent = (noun: string): Referent => ({ isPerson: isPersonNoun(noun), noun });

/** Whether the items of `category` are nouns for people, such as `baker`. */
export function hasRoles({ name, items }: Category): boolean {
  const noun = toCategoryNoun(name);
  const personCount = items.filter(
    (item) => /^\p{Ll}/u.test(item.name) && isPersonNoun(item.name),
  ).length;
  if (noun === 'recipient') return false;
  return (
    (ROLE_NOUNS.has(noun) && noun !== 'nationality' && personCount * 3 > items.length) ||
    /^(costume|character)$/.test(noun) ||
    (personCount * 3 >= items.length * 2 && !THING_HEADING.test(noun))
  );
}

/** Returns the index that follows the head of the noun phrase at the start of `words`. */
function findHeadEnd(words: readonly Word[]): number {
  const index = words.findIndex(({ text, id }, position) => {
    const previous = getText(words, position - 1);
    if (position === 0 || DETERMINER.test(previous) || text === "'s") return false;
    // A name after “the play” starts a relative clause, and one after “box” is the head.
    if (id !== undefined) return words[0].text === 'the' && words[position - 1].id === undefined;
    // In “Ana’s winning bid”, the word after the determiner is not the head.
    if (previous.endsWith('ing') && DETERMINER.test(getText(words, position - 2))) return false;
    return text !== 'one' && (!isNounWord(text) || isParticiple(text) || isFiniteForm(text));
  });
  return index < 0 ? words.length : index;
}

/** Returns the referent of the noun phrase at the start of `words`. */
function findReferent(words: readonly Word[], lexicon: Lexicon): Referent | undefined {
  if (/^(he|she|i|whoever|someone|nobody)$/.test(getText(words, 0))) return { isPerson: true };
  if (/^(neither|either|both|only|of|between)$/.test(getText(words, 0)))
    return findReferent(words.slice(1), lexicon);
  const end = findHeadEnd(words);
  if (end === 0) return undefined;
  const { text, source, id } = words[end - 1];
  if (id !== undefined) {
    if (source.endsWith('-old')) return { isPerson: lexicon.noun.isPerson, isProForm: true };
    const category = lexicon.getCategory(id);
    // “The singer” is a person, though the item is “singing”.
    const isAgent =
      !source.toLowerCase().includes(lexicon.getName(id).toLowerCase()) && isPersonNoun(source);
    const isPerson = isAgent || hasPersonNames(category) || hasRoles(category);
    return { isPerson, categoryId: category.id };
  }
  if (getText(words, end) === 'who') return { isPerson: true };
  if (text === 'it' || text === "'s") return { isPerson: false };
  return isNounWord(text) ? toReferent(text) : undefined;
}

/** Returns the referent of `words[index]`, which is a noun or `one`. */
export function findHeadReferent(
  words: readonly Word[],
  index: number,
  lexicon: Lexicon,
): Referent | undefined {
  if (index < 0) return undefined;
  const { text, id } = words[index];
  if (id !== undefined) return findReferent([words[index]], lexicon);
  if (text !== 'one') return isNounWord(text) ? toReferent(text) : undefined;
  return findReferent(words, lexicon) ?? { isPerson: lexicon.noun.isPerson, isProForm: true };
}

/** Returns the referent of the subject of the verb that follows `words`, which start a sentence. */
export function findSubject(words: readonly Word[], lexicon: Lexicon): Referent | undefined {
  const lastIndex = words.length - 1;
  const lastText = getText(words, lastIndex);
  if (RELATIVE_PRONOUN.test(lastText) && lastIndex > 0) {
    if (/^[,(]$/.test(getText(words, lastIndex - 1)))
      return findHeadReferent(words, lastIndex - 2, lexicon);
    return lastText === 'who'
      ? { isPerson: true }
      : findHeadReferent(words, lastIndex - 1, lexicon);
  }
  // In “the house Max visited”, a name that is no item is the subject.
  const isOtherName =
    lastIndex > 0 && words[lastIndex].id === undefined && /^\p{Lu}/u.test(words[lastIndex].source);
  if (lastText === 'whoever' || isOtherName) return { isPerson: true };
  if (/^(and|but|or|one|other)$/.test(lastText)) return findReferent(words, lexicon);
  if (/^[,)]$/.test(lastText)) {
    const asideStart = words.slice(0, -1).findLastIndex(({ text }) => /^[,(]$/.test(text));
    return asideStart > 0 ? findSubject(words.slice(0, asideStart), lexicon) : undefined;
  }
  const start = words.findLastIndex(({ text }) => CLAUSE_BOUNDARY.test(text)) + 1;
  return isPreposition(getText(words, start))
    ? undefined
    : findReferent(words.slice(start), lexicon);
}
