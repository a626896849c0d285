// The rules that skip words: links before a predicate, and trailing words after one.
import { defineRule, type Match } from '../../../parser/combinators';
import { isSkippable, type Word } from '../lattice/tokens';
import { isCommonVerb, isFiniteForm, isPastForm } from '../vocabulary/verbs';
import { getWord, addValueCost, type EnglishChart, type EnglishRule } from './terminals';

const MAX_FILLER_LENGTH = 14;

/** Whether `word`, after `previous`, is probably the verb of a clause. */
export const isLikelyVerb = ({ text, wordClass }: Word, previous?: Word): boolean =>
  wordClass === 'open' &&
  previous?.wordClass !== 'determiner' &&
  previous?.wordClass !== 'preposition' &&
  (isPastForm(text) || (isFiniteForm(text) && isCommonVerb(text)));

/** Returns the penalty for skipping `word`, which may belong to another clause or be a name. */
function getSkipCost(word: Word, previous?: Word): number {
  const verbCost = isPastForm(word.text) ? 0.75 : 1.25;
  return (word.skipCost ?? 0) + (isLikelyVerb(word, previous) ? verbCost : 0);
}

export const isPersonNoun = ({ sort }: Word): boolean => sort === 'person';

/** Matches each prefix of the run of skippable words, the empty one first. */
export const filler: EnglishRule<readonly Word[]> = defineRule(
  () => (chart: EnglishChart, start) => {
    const matches: Match<readonly Word[]>[] = [{ value: [], end: start, cost: 0 }];
    let word = getWord(chart, start);
    while (word && isSkippable(word) && matches.length <= MAX_FILLER_LENGTH) {
      const { value, cost } = matches[matches.length - 1];
      matches.push({
        value: [...value, word],
        end: word.end,
        cost: cost + getSkipCost(word, value.at(-1)),
      });
      word = getWord(chart, word.end);
    }
    return matches;
  },
);

/** A noun directly after a phrase is more likely its head. */
const getHeadNounCost = ([first]: readonly (Word | undefined)[]): number =>
  first?.wordClass === 'open' && !isLikelyVerb(first) ? 0.5 : 0;

/**
 * Matches the skippable words at the end of a phrase. It stops early only before a word that may be
 * the verb of the phrase's subject, so that a run of words is not split in every possible way.
 */
export const trailingFiller: EnglishRule<readonly Word[]> = defineRule(
  () => (chart: EnglishChart, start) =>
    addValueCost(filler, getHeadNounCost)(chart, start).filter(({ value, end }, index, matches) => {
      const next = getWord(chart, end);
      if (!next || index === matches.length - 1) return true;
      const previous = value.at(-1);
      const isAfterFunctionWord = previous?.wordClass === 'determiner' || previous?.text === 'of';
      const isVerb =
        next.wordClass === 'open' && (isFiniteForm(next.text) || isCommonVerb(next.text));
      const isConjunction = /^(as|in|to|at|for|on)$/.test(next.text) && isMarkerStart(chart, next);
      return (isVerb && !isAfterFunctionWord) || isConjunction || next.wordClass === 'adverb';
    }),
);

/** Whether `word` begins a phrase such as “in some order” or “as long as”. */
function isMarkerStart(chart: EnglishChart, word: Word): boolean {
  return (
    word.text === 'as' ||
    /^(some|either|that|condition)$/.test(getWord(chart, word.end)?.text ?? '')
  );
}
