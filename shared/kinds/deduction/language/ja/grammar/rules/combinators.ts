// The combinators that a language without spaces needs, besides the common ones.
import {
  matchAny,
  matchSequence,
  matchToken,
  type Match,
  type Rule,
} from '../../../parser/combinators';
import type { Span } from '../../../parser/reading';
import { compileLazily } from '../lattice/plain-text';
import type { Token } from '../lattice/tokens';

export type GrammarRule<T> = Rule<Token, T>;

/** `matchSequence` for this language's tokens, so that the types of the values are inferred. */
export const matchAll: <const Values extends readonly unknown[], T>(
  rules: { [K in keyof Values]: GrammarRule<Values[K]> } & readonly GrammarRule<unknown>[],
  combine: (values: Values, span: Span) => T | undefined,
) => GrammarRule<T> = matchSequence;

export const matchEither: <T>(...rules: GrammarRule<T>[]) => GrammarRule<T> = matchAny;

/** Matches the first of the whitespace-separated patterns in `list` that fits. Its value is the text. */
export function matchWord(list: string): GrammarRule<string> {
  const getPattern = compileLazily(list, 'uy');
  return (chart, start) => {
    const pattern = getPattern();
    pattern.lastIndex = start;
    const text = chart.isExhausted ? undefined : pattern.exec(chart.text)?.[0];
    if (text === undefined) return [];
    chart.furthestEnd = Math.max(chart.furthestEnd, start + text.length);
    return [chart.createMatch(text, start + text.length, 0)];
  };
}

/** Matches a word of `list`, or the empty string. */
export function skipWord(list: string): GrammarRule<string> {
  const rule = matchWord(list);
  return (chart, start) => [...rule(chart, start), { value: '', end: start, cost: 0 }];
}

/** Matches each row whose word list fits, with the row's value. */
export function matchTable<T>(
  rows: readonly (readonly [list: string, value: T])[],
): GrammarRule<T> {
  const matchAnyRow = matchWord(rows.map(([list]) => list).join(' '));
  const rules = rows.map(([list]) => matchWord(list));
  return (chart, start) =>
    matchAnyRow(chart, start).length === 0
      ? []
      : rules.flatMap((rule, index) =>
          rule(chart, start).map((match) => ({ ...match, value: rows[index][1] })),
        );
}

/** Pairs each value of `rule` with the text that it matched. */
export const attachText =
  <T>(rule: GrammarRule<T>): GrammarRule<readonly [T, string]> =>
  (chart, start) =>
    rule(chart, start).map((match) => ({
      ...match,
      value: [match.value, chart.text.slice(start, match.end)],
    }));

/** Matches a token of `type`, at its own cost. */
export function matchTokenOfType<Type extends Token['type']>(
  type: Type,
): GrammarRule<Extract<Token, { type: Type }>> {
  const rule = matchToken((token: Token) => (token.type === type ? token : undefined));
  return (chart, start) =>
    rule(chart, start).map(({ value, end }) => ({
      value: value as Extract<Token, { type: Type }>,
      end,
      cost: 'cost' in value ? value.cost : 0,
    }));
}

/** Returns the phrase that the words in `span` make with `phrase` before them, if they fit it. */
export type Step<T> = (phrase: T, span: Span) => T | undefined;

/** The most matches of one extent that a chain keeps. */
const MAX_CHAIN_WIDTH = 12;

/** Matches `first` and then any number of `step`, which is how a head-final phrase grows. */
export const matchChain =
  <T>(first: GrammarRule<T>, step: GrammarRule<Step<T>>): GrammarRule<T> =>
  (chart, start) => {
    const matchesByEnd: (Match<T>[] | undefined)[] = [];
    const add = (match: Match<T>): void => {
      matchesByEnd[match.end] ??= [];
      matchesByEnd[match.end]?.push(match);
    };
    first(chart, start).forEach(add);
    const results: Match<T>[] = [];
    for (let end = start; end < matchesByEnd.length && !chart.isExhausted; end++) {
      const matches = matchesByEnd[end]?.sort((a, b) => a.cost - b.cost) ?? [];
      for (const match of matches.slice(0, MAX_CHAIN_WIDTH)) {
        results.push(match);
        for (const next of step(chart, end)) {
          const value = next.value(match.value, { start, end: next.end });
          const extension = chart.createMatch(value, next.end, match.cost + next.cost);
          if (value !== undefined) add(extension as Match<T>);
        }
      }
    }
    return results;
  };

export const skipComma = matchWord(',?');
