// Analyses and combines English predicates.
import type { Voice } from '../phrase-rules';
import { EVENT_NOUNS } from './categories';
import { hasAuxiliary, pluralizePredicate } from './inflection';

const PREPOSITION = /^(in|on|at|from|to|of|for|with|by|as|than|into|near|under|about|is|was)$/;
const ARTICLE = /^(the|an?)$/;

/** Matches `has X as their sport`, `has a score that is X` and `has a turn on X`, which a possessive says better. */
const ATTRIBUTE = new RegExp(
  '^(has|had|does not have|did not have) (?:((?:(?! as their | as its ).)+) as (?:their|its) ((?:(?! n?or )[^,])+)|' +
    `an? ((?:(?! the | than ).)+?) (?:that (?:is|was) |(?<= (?:${EVENT_NOUNS}) )(?=(?:in|on|at) ))(.+))$`,
);

/** Rewrites an attribute's `predicate` to follow a possessive, as in `sport is tennis`. */
export function toAttributeClause(predicate: string): string | undefined {
  const match = ATTRIBUTE.exec(predicate);
  if (!match) return undefined;
  const [, verb, value, noun, comparedNoun, comparison] = match;
  const copula = (/^(had|did)/.test(verb) ? 'was' : 'is') + (verb.includes(' not ') ? ' not' : '');
  return `${noun || comparedNoun} ${copula} ${value || comparison}`;
}

/** A pattern for a participle that can follow a noun. */
export const PARTICIPLE = String.raw`(\w{2,}ed|\w{2,}ing|born|built|made|seen|shown|heard|held|kept|sent|fed|led|grown|written|sold|found|bound|cast|run|taught|drawn|given|taken|driven|worn|begun|brought|bought|caught|hung|wed)`;

const POSTMODIFIER = new RegExp(
  ` (with|in|on|at|from|of|to|for|by|as|and|than|aboard) |^the \\w+ ${PARTICIPLE} |[’']s\\b|\\)$`,
);

/** Whether `nounPhrase` ends in a relative clause, to which a following verb could attach. */
export const hasRelativeClause = (nounPhrase: string): boolean =>
  /\b(who|whose|whoever|that)\b/.test(nounPhrase);

/** Returns the possessive of `nounPhrase`, or `undefined` if it has a postmodifier. */
export const toPossessive = (nounPhrase: string): string | undefined =>
  hasRelativeClause(nounPhrase) || POSTMODIFIER.test(nounPhrase) ? undefined : `${nounPhrase}’s`;

/** Returns the modifier that restricts a noun to `predicate`: `who plays`, `in row 2`, `with a cat`. */
export function toModifier(predicate: string, { noun }: Voice, isPlural = false): string {
  const attributeClause = toAttributeClause(predicate);
  if (attributeClause) return `whose ${attributeClause}`;
  if (/^(is|was) (in|on|at|from|among|aboard) /.test(predicate))
    return predicate.replace(/^\w+ /, '');
  if (/^ha[sd] (?!either|neither)/.test(predicate) && !hasAuxiliary(predicate))
    return predicate.replace(/^\w+/, 'with');
  const agreeingPredicate = isPlural ? (pluralizePredicate(predicate) ?? predicate) : predicate;
  return `${noun.isPerson ? 'who' : 'that'} ${agreeingPredicate}`;
}

/**
 * Returns the index in `words` where the noun phrase starts whose head is at `headIndex`. It includes
 * an article, or a label such as `row` if `isNumeric`.
 */
export function findNounPhraseStart(
  words: readonly string[],
  headIndex: number,
  isNumeric: boolean,
): number {
  for (let index = headIndex - 1; index > 0 && !PREPOSITION.test(words[index]); index--)
    if (ARTICLE.test(words[index])) return index;
  const previousWord = words[headIndex - 1] ?? '';
  const isLabel =
    isNumeric && words[headIndex] === '{}' && !/^(not|have)$/.test(words[headIndex - 2] ?? 'not');
  return isLabel && !PREPOSITION.test(previousWord) && !/^(not|have)$/.test(previousWord)
    ? headIndex - 1
    : headIndex;
}

/** The words that several phrases share at their start and at their end, and the rest of each. */
export interface Factoring {
  readonly prefix: string;
  readonly remainders: readonly string[];
  readonly suffix: string;
}

/** Factors `phrases` so that each remainder is a whole noun phrase, or else a whole predicate. */
export function factorPhrases(phrases: readonly string[], isNumeric: boolean): Factoring {
  const wordLists = phrases.map((phrase) => phrase.split(' '));
  const [firstWords] = wordLists;
  const maxSharedCount = Math.min(...wordLists.map(({ length }) => length)) - 1;
  function countSharedWords(toOffset: (index: number) => number, maxCount: number): number {
    const isShared = (offset: number): boolean =>
      !firstWords.at(offset)?.includes('{') &&
      wordLists.every((words) => words.at(offset) === firstWords.at(offset));
    let count = 0;
    while (count < maxCount && isShared(toOffset(count))) count++;
    return count;
  }
  const sharedCount = countSharedWords((index) => index, maxSharedCount);
  const start = findNounPhraseStart(firstWords, sharedCount, isNumeric);
  // “Is the cat or the dog owner” would offer the cat as an alternative.
  const isNounSuffix = start === 1 && /^(is|was) (the|an?) (?!\w+ to )/.test(phrases[0]);
  const suffixCount =
    start === 0 || isNounSuffix
      ? 0
      : countSharedWords((index) => -1 - index, maxSharedCount - sharedCount);
  return {
    prefix: firstWords.slice(0, start).join(' '),
    remainders: wordLists.map((words) => words.slice(start, words.length - suffixCount).join(' ')),
    suffix: firstWords.slice(firstWords.length - suffixCount).join(' '),
  };
}

/** Returns the noun that each of `nounPhrases` has after a possessive, as in “Ana’s boat”. */
export function findPossession(nounPhrases: readonly string[]): string | undefined {
  const nouns = new Set(
    nounPhrases.map((phrase) => /^\p{Lu}\S*(?: \S+)?’s (\w+)$/u.exec(phrase)?.[1]),
  );
  return nouns.size === 1 ? [...nouns][0] : undefined;
}

/** Leaves the noun that `nounPhrases` share to the last, as in “Ana’s, Bo’s and Cy’s boats”. */
export function sharePossession(
  nounPhrases: readonly string[],
  inflect = (noun: string): string => noun,
): readonly string[] {
  const noun = findPossession(nounPhrases);
  if (!noun) return nounPhrases;
  const owners = nounPhrases.map((phrase) => phrase.slice(0, -noun.length - 1));
  return owners.with(-1, `${owners.at(-1)} ${inflect(noun)}`);
}
