// The words between a subject and its main verb: auxiliaries, negation and adverbs.
import { defineRule, mapRule, type Match } from '../../../parser/combinators';
import type { Word } from '../lattice/tokens';
import { createWordSet } from '../vocabulary/patterns';
import { NON_FINITE_AUXILIARY } from '../vocabulary/verbs';
import { getWord, type EnglishChart, type EnglishRule } from './terminals';

export interface Auxiliaries {
  /** The last auxiliary. A modal counts as `do`. */
  readonly last?: 'be' | 'have' | 'do';
  readonly lastWord?: Word;
  /** `will`, `shall` or `been`, if there is one. */
  readonly tenseWord?: Word;
  readonly isNegated: boolean;
  /** Set for “not both” and “not all”. */
  readonly isJointlyDenied?: boolean;
  /** Set for “both”, “all” and “each”. */
  readonly isPlural?: boolean;
}

const BE = createWordSet("am is are was were be been being 's");
const HAVE = createWordSet('has have had having');
const DO = createWordSet('do does did must can could may should would');

/** Returns `state` after `word`, or `undefined` if `word` cannot come next. */
function advanceState(
  state: Auxiliaries,
  word: Word,
  next: Word | undefined,
): Auxiliaries | undefined {
  const { text, wordClass } = word;
  const { last, isNegated } = state;
  if (wordClass === 'named' || wordClass === 'blocked') return undefined;
  if (text === 'not' || text === 'never')
    return isNegated ? undefined : { ...state, isNegated: true };
  if (text === 'both' || text === 'all' || text === 'each')
    return isNegated ? { ...state, isJointlyDenied: true } : { ...state, isPlural: true };
  if (text === 'only' || text === 'just')
    return !isNegated && (next?.text === 'be' || (next?.wordClass === 'open' && last !== 'be'))
      ? state
      : undefined;
  if (wordClass === 'adverb') return isNegated && text === 'always' ? undefined : state;
  if (text === 'to' && (last === 'have' || (last === 'be' && next?.text === 'be')))
    return { ...state, last: 'do', lastWord: word };
  const isFinite = !NON_FINITE_AUXILIARY.test(text);
  if (isFinite && last) return undefined;
  if (/^(be|been|being|having)$/.test(text) && !last) return undefined;
  if (text === 'been') return { ...state, last: 'be', lastWord: word, tenseWord: word };
  if (BE.has(text)) return { ...state, last: 'be', lastWord: word };
  if (HAVE.has(text)) return { ...state, last: 'have', lastWord: word };
  if (text === 'will' || text === 'shall')
    return { ...state, last: 'do', lastWord: word, tenseWord: word };
  return DO.has(text) ? { ...state, last: 'do', lastWord: word } : undefined;
}

const MAX_AUXILIARY_COUNT = 8;

/** Matches as many of these words as there are, which may be none. */
export const auxiliaries: EnglishRule<Auxiliaries> = defineRule(
  () => (chart: EnglishChart, start) => {
    const matches: Match<Auxiliaries>[] = [];
    let match: Match<Auxiliaries> = { value: { isNegated: false }, end: start, cost: 0 };
    for (let count = 0; count < MAX_AUXILIARY_COUNT; count++) {
      const word = getWord(chart, match.end);
      const value = word && advanceState(match.value, word, getWord(chart, word.end));
      if (!value) break;
      // These may begin the next phrase instead: “is both A and B”, “is somewhere left of”.
      if (word.text === 'both' || (word.text === 'can' && chart.getTokensAt(match.end).length > 1))
        matches.push(match);
      match = { value, end: word.end, cost: 0 };
      chart.furthestEnd = Math.max(chart.furthestEnd, word.end);
    }
    return [...matches, match];
  },
);

export const positiveAuxiliaries = mapRule(auxiliaries, (value) =>
  value.isNegated ? undefined : value,
);
