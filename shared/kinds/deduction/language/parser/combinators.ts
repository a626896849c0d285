// Memoized parser combinators that return every parse of a token lattice, each with a cost.
import { groupBy, uniqueBy } from '../../../../core/lists';
import type { Span } from './reading';

export interface Match<T> {
  readonly value: T;
  /** The offset after the last token. */
  readonly end: number;
  /** The sum of the penalties on the rules used. The cheapest parses are the readings. */
  readonly cost: number;
}

/** Returns the matches that begin at the offset `start`. Left recursion is not supported. */
export type Rule<Token extends Span, T> = (
  chart: Chart<Token>,
  start: number,
) => readonly Match<T>[];

/** The most matches that one parse may create, by default. It bounds the time for any text. */
const MAX_MATCH_COUNT = 150_000;

/** The deepest nesting of memoized rules. It keeps a long list of clauses within the call stack. */
const MAX_DEPTH = 480;

/** The most by which a kept match may exceed the least cost for its rule and extent. */
const BEAM_WIDTH = 2;

const NO_MATCHES: readonly Match<never>[] = [];

/** The state of one parse. Tokens may overlap, and whitespace between them is skipped. */
export class Chart<Token extends Span> {
  /** The end of the last token that any rule accepted. */
  furthestEnd = 0;
  private matchCount = 0;
  private depth = 0;
  private readonly tokensByStart: (Token[] | undefined)[] = [];
  private readonly memo: (Map<unknown, readonly Match<unknown>[]> | undefined)[] = [];

  constructor(
    readonly text: string,
    tokens: readonly Token[],
    private readonly maxMatchCount = MAX_MATCH_COUNT,
  ) {
    for (const token of tokens) {
      const siblings = this.tokensByStart[token.start] ?? [];
      siblings.push(token);
      this.tokensByStart[token.start] = siblings;
    }
  }

  /** Whether the parse was cut short, so that its matches may be incomplete. */
  get isExhausted(): boolean {
    return this.matchCount > this.maxMatchCount;
  }

  skipWhitespace(offset: number): number {
    let position = offset;
    while (this.text.charCodeAt(position) <= 32) position++;
    return position;
  }

  getTokensAt(offset: number): readonly Token[] {
    return this.isExhausted ? [] : (this.tokensByStart[this.skipWhitespace(offset)] ?? []);
  }

  createMatch<T>(value: T, end: number, cost: number): Match<T> {
    this.matchCount++;
    return { value, end, cost };
  }

  applyMemoized<T>(rule: Rule<Token, T>, start: number): readonly Match<T>[] {
    this.memo[start] ??= new Map();
    const matchesByRule = this.memo[start];
    const knownMatches = matchesByRule.get(rule);
    if (knownMatches) return knownMatches as readonly Match<T>[];
    if (this.depth === MAX_DEPTH) this.matchCount = Infinity;
    if (this.isExhausted) return NO_MATCHES;
    this.depth++;
    const matches = pruneMatches(rule(this, start));
    this.depth--;
    matchesByRule.set(rule, matches);
    return matches;
  }

  /** Returns the matches of `rule` that cover the whole text. */
  parseAll<T>(rule: Rule<Token, T>): Match<T>[] {
    const matches = rule(this, 0).filter(({ end }) => this.skipWhitespace(end) >= this.text.length);
    return this.isExhausted ? [] : matches;
  }
}

function pruneMatches<T>(matches: readonly Match<T>[]): readonly Match<T>[] {
  if (matches.length < 2) return matches;
  const minCosts = new Map<number, number>();
  for (const { end, cost } of matches) minCosts.set(end, Math.min(cost, minCosts.get(end) ?? cost));
  return matches.filter(({ end, cost }) => cost <= (minCosts.get(end) ?? cost) + BEAM_WIDTH);
}

/** Matches a token for which `convert` returns a value. */
export function matchToken<Token extends Span, T>(
  convert: (token: Token) => T | undefined,
): Rule<Token, T> {
  return (chart, start) => {
    let matches: readonly Match<T>[] = NO_MATCHES;
    for (const token of chart.getTokensAt(start)) {
      const value = convert(token);
      if (value === undefined) continue;
      chart.furthestEnd = Math.max(chart.furthestEnd, token.end);
      matches = [...matches, chart.createMatch(value, token.end, 0)];
    }
    return matches;
  };
}

/** Memoizes the rule that `create` returns. It is created on first use, so rules can be recursive. */
export function defineRule<Token extends Span, T>(create: () => Rule<Token, T>): Rule<Token, T> {
  let rule: Rule<Token, T> | undefined;
  return (chart, start) => {
    rule ??= create();
    return chart.applyMemoized(rule, start);
  };
}

type Rules<Token extends Span, Values> = { [K in keyof Values]: Rule<Token, Values[K]> };

/** Matches `rules` in turn. A match is dropped if `combine` returns `undefined` for its values. */
export function matchSequence<Token extends Span, const Values extends readonly unknown[], T>(
  rules: Rules<Token, Values> & readonly Rule<Token, unknown>[],
  combine: (values: Values, span: Span) => T | undefined,
): Rule<Token, T> {
  return (chart, start) => {
    // Most sequences fail at once, and then allocate nothing.
    const firstMatches = rules[0](chart, start);
    if (firstMatches.length === 0) return NO_MATCHES;
    const matches: Match<T>[] = [];
    const extendMatch = (values: readonly unknown[], end: number, cost: number): void => {
      if (values.length < rules.length) {
        for (const next of rules[values.length](chart, end)) {
          if (chart.isExhausted) return;
          extendMatch([...values, next.value], next.end, cost + next.cost);
        }
        return;
      }
      const value = combine(values as Values, { start: chart.skipWhitespace(start), end });
      const match = chart.createMatch(value, end, cost);
      if (value !== undefined) matches.push(match as Match<T>);
    };
    for (const { value, end, cost } of firstMatches) extendMatch([value], end, cost);
    return matches;
  };
}

/** Converts the values of `rule`, and drops those for which `convert` returns `undefined`. */
export const mapRule = <Token extends Span, T, U>(
  rule: Rule<Token, T>,
  convert: (value: T, span: Span) => U | undefined,
): Rule<Token, U> => matchSequence<Token, [T], U>([rule], ([value], span) => convert(value, span));

export function matchAny<Token extends Span, T>(...rules: Rule<Token, T>[]): Rule<Token, T> {
  return (chart, start) => {
    let matches: readonly Match<T>[] = NO_MATCHES;
    for (const rule of rules) {
      const ruleMatches = rule(chart, start);
      if (ruleMatches.length > 0)
        matches = matches.length > 0 ? matches.concat(ruleMatches) : ruleMatches;
    }
    return matches;
  };
}

/** Matches `rule`, or nothing with the value `null`. */
export const matchOptional =
  <Token extends Span, T>(rule: Rule<Token, T>): Rule<Token, T | null> =>
  (chart, start) => [...rule(chart, start), { value: null, end: start, cost: 0 }];

/** Matches from `minCount` to `maxCount` repetitions of `rule`, which must consume a token. */
export function matchRepeated<Token extends Span, T>(
  rule: Rule<Token, T>,
  minCount = 0,
  maxCount = Infinity,
): Rule<Token, readonly T[]> {
  return (chart, start) => {
    let frontier: readonly Match<readonly T[]>[] = [{ value: [], end: start, cost: 0 }];
    let matches: readonly Match<readonly T[]>[] = minCount === 0 ? frontier : NO_MATCHES;
    for (let count = 1; count <= maxCount && frontier.length > 0; count++) {
      const extensions = frontier.flatMap(({ value, end, cost }) =>
        (chart.isExhausted ? NO_MATCHES : rule(chart, end)).map((next) =>
          chart.createMatch([...value, next.value], next.end, cost + next.cost),
        ),
      );
      frontier = pruneMatches(extensions);
      if (count >= minCount) matches = [...matches, ...frontier];
    }
    return matches;
  };
}

/** Adds `penalty` to the cost of each match of `rule`. */
export const addCost =
  <Token extends Span, T>(rule: Rule<Token, T>, penalty: number): Rule<Token, T> =>
  (chart, start) =>
    rule(chart, start).map(({ value, end, cost }) => ({ value, end, cost: cost + penalty }));

/** Keeps the cheapest of the matches of `rule` that have the same extent and the same `getKey`. */
export const removeDuplicates =
  <Token extends Span, T>(rule: Rule<Token, T>, getKey: (value: T) => unknown): Rule<Token, T> =>
  (chart, start) => {
    const matches = rule(chart, start);
    if (matches.length < 2) return matches;
    // A key is expensive to compute, and is needed only where extents are equal.
    return [...groupBy(matches, ({ end }) => end).values()].flatMap((group) =>
      group.length === 1
        ? group
        : uniqueBy(
            group.sort((a, b) => a.cost - b.cost),
            ({ value }) => getKey(value),
          ),
    );
  };
