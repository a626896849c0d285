// Finds the words that may limit a superlative or a quantifier: “the oldest smoker”, “in the class”.
import { classifyWords } from '../../../parser/measure-kinds';
import type { Span } from '../../../parser/reading';
import { POSITIVES, SUPERLATIVES } from './comparison-words';
import { PERSON_NOUNS, POSITION_NOUNS, RESULT_NOUNS } from './nouns';
import { isNumberWord } from './numbers';
import { createWordSet } from './patterns';
import { getSingular } from './singular';
import { isFiniteForm } from './verbs';
import { classifyWord } from './word-classes';

/** The nouns that describe all the individuals of any puzzle, or the whole of their setting. */
const GENERIC_NOUNS = createWordSet(`person individual child kid friend neighbor neighbour member
  participant contestant competitor entrant resident inhabitant occupant owner one item thing entry
  group bunch lot total street road corridor building block list race`);

/** The words that are part of a superlative, as in “highest-numbered” and “the best overall”. */
const DEGREE_WORD = /^(?:numbered|number|overall|hand|other|\w+ing)$/;

const QUANTIFIER = /^(?:every|each|all|any|no|none)$/;

/** The words between a quantifier or a preposition and its noun. */
const DETERMINER = /^(?:the|of|all|other|this|these|our|their)$/;

const isOpen = (word = ''): boolean => /^\p{L}/u.test(word) && classifyWord(word) === 'open';

const isPersonNoun = (word = ''): boolean =>
  PERSON_NOUNS.has(getSingular(word)) || /(?:ist|ian)s?$/.test(word);

/** Whether `word` denotes everyone, or says what is measured. */
function isUnrestrictive(word: string): boolean {
  const noun = getSingular(word);
  return (
    [GENERIC_NOUNS, POSITION_NOUNS, RESULT_NOUNS].some((nouns) => nouns.has(noun)) ||
    isNumberWord(word) ||
    classifyWords(word) !== undefined
  );
}

/** Returns the first index from `start` whose word does not match `pattern`. */
function skipWords(words: readonly string[], start: number, pattern: RegExp): number {
  let index = start;
  while (pattern.test(words[index] ?? '')) index++;
  return index;
}

/** Returns the index of the noun of a phrase such as “in the choir” that starts at `start`. */
function findPhraseNoun(words: readonly string[], start: number): number[] {
  if (!/^(?:in|of|among|amongst|at|on|from)$/.test(words[start] ?? '')) return [];
  const index = skipWords(words, start + 1, DETERMINER);
  return isOpen(words[index]) ? [index] : [];
}

/** Returns the index after the superlative that starts at `start`, if one does. */
function findSuperlativeEnd(words: readonly string[], start: number): number | undefined {
  const word = words[start];
  if (/^(?:most|least|fewest)$/.test(word))
    return POSITIVES.has(words[start + 1] ?? '') ? start + 2 : undefined;
  return SUPERLATIVES.has(word) || /^(?:first|last|\w{3,}most)$/.test(word) ? start + 1 : undefined;
}

/** Whether the superlative at `start` is in an object, whose noun is a possession: “took the last train”. */
function isInObject(words: readonly string[], start: number): boolean {
  const governor = words.slice(0, start).findLast((word) => !/^(?:the|second|third)$/.test(word));
  return governor !== undefined && !/^(?:is|was|are|were|not|t|than|and|or|nor|\W)$/.test(governor);
}

/** Returns the indices of the words that may limit the superlative at `start`, if there is one. */
function findSuperlativeDomain(words: readonly string[], start: number): number[] {
  const end = findSuperlativeEnd(words, start);
  if (end === undefined) return [];
  const headIndex = skipWords(words, end, DEGREE_WORD);
  const head = words[headIndex] ?? '';
  const isPerson = isPersonNoun(head);
  const hasHead = isPerson || (isOpen(head) && !isFiniteForm(head));
  const phraseIndex = hasHead ? headIndex + 1 : headIndex;
  // “The first to leave” names the event that is ranked, and “the tallest to leave” a set.
  const hasInfinitive =
    words[phraseIndex] === 'to' && /^(?:old|young|tall|short|heavi|light)est$/.test(words[start]);
  const hasOpeningPhrase = /^(?:of|among|amongst)$/.test(words[0]);
  // “First in the quiz” names an occasion, which has a link of its own.
  const isOccasion =
    /^(?:first|last|best|worst)$/.test(words[start]) &&
    /^(?:in|at|on)$/.test(words[phraseIndex] ?? '');
  return [
    ...(isPerson || (hasHead && !isInObject(words, start)) ? [headIndex] : []),
    ...(isOccasion ? [] : findPhraseNoun(words, phraseIndex)),
    ...(hasInfinitive && isOpen(words[phraseIndex + 1]) ? [phraseIndex + 1] : []),
    ...(hasOpeningPhrase ? findPhraseNoun(words, 0) : []),
  ];
}

/** Returns the index of the person noun of the quantifier at `start`, if there is one. */
function findQuantifierDomain(words: readonly string[], start: number): number[] {
  const index = skipWords(words, start + 1, DETERMINER);
  return QUANTIFIER.test(words[start]) && isPersonNoun(words[index]) ? [index] : [];
}

export function findDomainWords(text: string): Span[] {
  const matches = [...text.matchAll(/[\p{L}\d]+|[,.;:]/gu)];
  const words = matches.map(([word]) => word.toLowerCase());
  return words
    .flatMap((_, start) => [
      ...findSuperlativeDomain(words, start),
      ...findQuantifierDomain(words, start),
    ])
    .filter((index) => !isUnrestrictive(words[index]))
    .map((index) => ({
      start: matches[index].index,
      end: matches[index].index + matches[index][0].length,
    }));
}
