// Words that set the scene or comment. They name no item, number or position, so they assert nothing.
import { defineRule, mapRule, type Match } from '../../../parser/combinators';
import { isSkippable, type Word } from '../lattice/tokens';
import { LANDMARKS, POSITIVES } from '../vocabulary/comparison-words';
import { createWordSet, expandPattern } from '../vocabulary/patterns';
import { AVERSION_IDIOMS, AVERSION_VERBS, CONTEST_VERBS, findLemma } from '../vocabulary/verbs';
import { getWord, type EnglishChart, type EnglishRule } from './terminals';

const MAX_COMMENT_LENGTH = 24;

/** The logical words that cannot change what another clause says. */
const NEUTRAL_WORDS =
  createWordSet(`i me we us you he him she it they them am is are was were be been
  being do does did has have had having will can 's and that which who where when while all every
  each everyone everybody everything something anything someone anyone anybody just so better best same together`);

const NEGATIONS = createWordSet('not never no nobody nothing without or nor');

/** Verbs that, with a short object, may give an item under another name: “has a bunny”. */
const ASSIGNMENT_VERBS =
  createWordSet(`have own keep like love prefer play wear drive ride eat drink
  order choose pick buy bring take get use study`);

const MAX_ITEM_WORD_COUNT = 2;

export const mayNameItem = ({ isInformative }: Word): boolean => isInformative === true;

/** Whether a predicate of `verb` and `words`, which name no item, may give one in other words. */
export function mayAssignItem(verb: Word | undefined, words: readonly Word[]): boolean {
  if (words.some(mayNameItem)) return true;
  if (words.length === 0) return verb?.text.endsWith('s') === true;
  const contentWords = words.filter(({ wordClass }) => wordClass === 'open');
  const isShort = contentWords.length <= MAX_ITEM_WORD_COUNT;
  return isShort && (!verb || findLemma(ASSIGNMENT_VERBS, verb.text) !== undefined);
}

/** Matches the words up to a punctuation mark or a conjunction, if `accepts` accepts each. */
function matchComment(accepts: (word: Word) => boolean): EnglishRule<readonly Word[]> {
  return defineRule(() => (chart: EnglishChart, start) => {
    const matches: Match<readonly Word[]>[] = [];
    const words: Word[] = [];
    let word = getWord(chart, start);
    while (word && words.length < MAX_COMMENT_LENGTH && accepts(word)) {
      const { end, skipCost } = word;
      if (skipCost) break;
      words.push(word);
      word = getWord(chart, end);
      const isBoundary = !word || /^([,.;:)-]|and|but|so)$/.test(word.text);
      if (
        isBoundary &&
        words.some(({ wordClass }) => wordClass === 'open' || wordClass === 'blocked')
      )
        matches.push(chart.createMatch([...words], end, 0));
    }
    return matches;
  });
}

const isNeutral = (word: Word): boolean =>
  !word.isInformative && (isSkippable(word) || NEUTRAL_WORDS.has(word.text));

/** “Bless him”, “there was gloating”. */
export const comment = matchComment(isNeutral);

/** Words that would hedge a fact or bear on other individuals, but not in an aside that names no item. */
const ANECDOTE_WORDS = createWordSet(`almost nearly often usually sometimes occasionally once twice
  apparently probably reportedly`);
const ANECDOTE_VERBS = createWordSet('escape seem stop threaten');

/** Whether `word` may give an item or a result: “nearly won”, “usually has a bunny”. */
const mayStateFact = ({ text, isCategoryNoun, isPositionNoun }: Word): boolean =>
  isCategoryNoun === true ||
  isPositionNoun === true ||
  LANDMARKS.has(text) ||
  POSITIVES.has(text) ||
  /^(better|best|same|together|he|she|him|them|winners?|champions?)$/.test(text) ||
  [ASSIGNMENT_VERBS, CONTEST_VERBS].some((verbs) => findLemma(verbs, text));

const anecdoteWords = matchComment(
  (word) =>
    !mayStateFact(word) &&
    (isNeutral(word) ||
      (word.wordClass !== 'named' &&
        (ANECDOTE_WORDS.has(word.text) || findLemma(ANECDOTE_VERBS, word.text) !== undefined))),
);

/** “(Who) nearly fell asleep”, “(which) barked at everyone”. */
export const anecdote = mapRule(anecdoteWords, (words) => {
  const predicateWords = words.filter(
    ({ text, wordClass }) => !ANECDOTE_WORDS.has(text) && wordClass !== 'adverb',
  );
  const verb = predicateWords.at(0);
  const isCopular = /^(is|are|was|were|seem(s|ed)?)$/.test(verb?.text ?? '');
  return mayAssignItem(isCopular ? undefined : verb, predicateWords.slice(1)) ? undefined : words;
});

const AVERSION_PHRASES = new Set(expandPattern(AVERSION_IDIOMS));

const isAversion = ({ text }: Word): boolean =>
  AVERSION_PHRASES.has(text) || findLemma(AVERSION_VERBS, text) !== undefined;

/** A reason for a fact may be negative: “cannot bake to save her life”. */
export const reason = matchComment(
  (word) => isNeutral(word) || NEGATIONS.has(word.text) || isAversion(word),
);
