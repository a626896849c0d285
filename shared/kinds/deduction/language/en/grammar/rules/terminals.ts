// The rules that match single tokens and fixed phrases.
import {
  type Chart,
  defineRule,
  matchOptional,
  matchSequence,
  matchToken,
  type Match,
  type Rule,
} from '../../../parser/combinators';
import type { Token, Word } from '../lattice/tokens';
import { createPhraseTrie, type PhraseTrie } from '../vocabulary/patterns';

export type EnglishChart = Chart<Token>;
export type EnglishRule<T> = Rule<Token, T>;

const NO_MATCHES: readonly Match<never>[] = [];

/** Returns the word at `offset`. A lattice lists words before its other tokens. */
export function getWord(chart: EnglishChart, offset: number): Word | undefined {
  const token = chart.getTokensAt(offset).at(0);
  return token?.type === 'word' ? token : undefined;
}

/** Matches a word for which `convert` returns a value. Names and blocked words do not match. */
export const matchWord = <T>(convert: (word: Word) => T | undefined): EnglishRule<T> =>
  matchToken((token: Token) =>
    token.type === 'word' && token.wordClass !== 'named' && token.wordClass !== 'blocked'
      ? convert(token)
      : undefined,
  );

export const matchType = <Type extends Token['type']>(
  type: Type,
): EnglishRule<Extract<Token, { type: Type }>> =>
  matchToken((token: Token) =>
    token.type === type ? (token as Extract<Token, { type: Type }>) : undefined,
  );

/** Matches a phrase of one of the patterns of `table`, and returns that pattern's value. */
export function matchTable<T>(table: Readonly<Record<string, T>>): EnglishRule<T> {
  let trie: PhraseTrie<T> | undefined;
  return (chart, start) => {
    trie ??= createPhraseTrie(Object.entries(table));
    let matches: readonly Match<T>[] = NO_MATCHES;
    let node: PhraseTrie<T> | undefined = trie;
    let word = getWord(chart, start);
    if (word?.wordClass === 'blocked') return NO_MATCHES;
    while (node && word && word.wordClass !== 'named') {
      const { end, text } = word;
      node = text.includes(' ') ? node.findChild(text.split(' ')) : node.children.get(text);
      if (node && node.values.length > 0) {
        matches = [...matches, ...node.values.map((value) => chart.createMatch(value, end, 0))];
        chart.furthestEnd = Math.max(chart.furthestEnd, end);
      }
      word = node && getWord(chart, end);
    }
    return matches;
  };
}

/** Matches a phrase of `pattern`. See `expandPattern` for its syntax. */
export const matchWords = (pattern: string): EnglishRule<true> => matchTable({ [pattern]: true });

/** Matches one of the characters of `marks`. */
export const matchPunctuation = (marks: string): EnglishRule<string> =>
  matchWord(({ text }) => (text.length === 1 && marks.includes(text) ? text : undefined));

export const matchOptionalWords = (pattern: string): EnglishRule<true | null> =>
  matchOptional(matchWords(pattern));

/** Matches nothing, if `test` accepts the next word, which is `undefined` at the end of the text. */
export const lookAhead =
  (test: (word: Word | undefined) => boolean): EnglishRule<true> =>
  (chart, start) =>
    test(getWord(chart, start)) ? [{ value: true, end: start, cost: 0 }] : NO_MATCHES;

/** Matches nothing, and returns the next word. */
export const peekWord: EnglishRule<Word> = (chart, start) => {
  const word = getWord(chart, start);
  return word ? [{ value: word, end: start, cost: 0 }] : NO_MATCHES;
};

/** Adds to the cost of each match of `rule` the result of `getCost` for its value. */
export const addValueCost =
  <T>(rule: EnglishRule<T>, getCost: (value: T) => number): EnglishRule<T> =>
  (chart, start) =>
    rule(chart, start).map((match) => ({ ...match, cost: match.cost + getCost(match.value) }));

/** Matches once for each of the values that a match of `rule` lists. */
export const flattenRule =
  <T>(rule: EnglishRule<readonly T[]>): EnglishRule<T> =>
  (chart, start) =>
    rule(chart, start).flatMap((match) => match.value.map((value) => ({ ...match, value })));

/** A rule that is used before it is defined, which breaks a cycle between modules. */
interface ForwardRule<T> {
  readonly rule: EnglishRule<T>;
  define(rule: EnglishRule<T>): void;
}

export function declareRule<T>(): ForwardRule<T> {
  let definition: EnglishRule<T> = () => NO_MATCHES;
  return {
    rule: defineRule(() => definition),
    define(rule) {
      definition = rule;
    },
  };
}

export const comma = matchWords(',');
export const optionalComma = matchOptional(comma);
export const mention = addValueCost(matchType('mention'), ({ cost }) => cost);
export const ordinal = matchType('ordinal');

export const matchAfter = <T>(prefix: EnglishRule<unknown>, rule: EnglishRule<T>): EnglishRule<T> =>
  matchSequence([prefix, rule], ([, value]) => value);
