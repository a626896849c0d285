import type { RuleTable, RuleStep } from '../../../core/explanation';
import { getOperands } from '../comparisons';
import type { Mark } from '../marks';
import type { Claim, Id, Statement } from '../model';

/** Every rule, simplest first, with its grade and what one use of it adds to the effort. */
export const RULES = {
  card: { grade: 'easy', effort: 2 },
  lastOne: { grade: 'easy', effort: 2 },
  filled: { grade: 'easy', effort: 3 },
  lastFew: { grade: 'easy', effort: 3 },
  cardAgain: { grade: 'easy', effort: 5 },
  trait: { grade: 'easy', effort: 6 },
  chain: { grade: 'medium', effort: 8 },
  carryOver: { grade: 'medium', effort: 10 },
  eitherOr: { grade: 'hard', effort: 14 },
  pairs: { grade: 'hard', effort: 18 },
  suppose: { grade: 'hard', effort: 25 },
  longSuppose: { grade: 'expert', effort: 50 },
} as const satisfies RuleTable<string>;

export type Rule = keyof typeof RULES;

/** A rule, or splitting into cases. */
export type TeachableRuleId = Rule | 'guess';

export const RULE_NAMES = Object.keys(RULES) as Rule[];

/** Why a step follows. */
export type Reason =
  | {
      readonly type: 'card' | 'eitherOr';
      readonly card: number;
      /** The claims of `card` that the step uses. */
      readonly claims?: readonly Claim[];
      /** For `eitherOr`: the marks that each case contributes. */
      readonly cases?: readonly (readonly Mark[])[];
    }
  /** The marks of `item` in `category` decide the others there. Except in `lastOne`, it is repeated. */
  | {
      readonly type: 'lastOne' | 'filled' | 'lastFew';
      readonly item: Id;
      readonly category: number;
    }
  /** `items` have only `candidates`, which are all in one other category. */
  | {
      readonly type: 'carryOver' | 'pairs';
      readonly items: readonly Id[];
      readonly candidates: readonly Id[];
    }
  /** In a `copy`, the conclusions need no rule: they are given, crossed out or copied. */
  | { readonly type: 'trait' | 'chain' | 'copy' | 'guess' | 'searched' }
  | { readonly type: 'suppose' | 'deadEnd'; readonly refutation: Refutation };

/** A hypothesis and the derivation of a conflict from it. */
export interface Refutation {
  readonly hypothesis: Mark;
  /** The steps up to the conflict. */
  readonly steps: readonly Step[];
  /**
   * The marks that contradict the last of `steps`, and hold before it. Absent if that step is
   * itself a conflict, and so has no conclusion.
   */
  readonly conflictingMarks?: readonly Mark[];
}

/** A reference to a card, by its index. */
export interface Citation {
  readonly card: number;
  /** Whether the cited claim is an interpretation of the card's text. */
  readonly isAssumed: boolean;
}

export const getCitation = ({
  card,
  claims = [],
}: Extract<Reason, { card: number }>): Citation => ({
  card,
  isAssumed: claims.some(({ assumed }) => assumed),
});

/** A mark that a card gives outright. */
export interface GivenMark extends Citation {
  readonly mark: Mark;
  /** Whether the mark is no premise of its step, and only tells more of an individual whom that matches. */
  readonly isCorollary?: boolean;
}

export interface Step extends RuleStep {
  /** A `guess` opens a branch, and a `deadEnd` closes it. */
  readonly rule: Rule | 'guess' | 'deadEnd';
  readonly reason: Reason;
  /** The indices of the cards that the step's rule uses. */
  readonly cards: readonly number[];
  /** The routine marks that this step is the first to need. It adds them to the table. */
  readonly givenMarks: readonly GivenMark[];
  readonly premises: readonly Mark[];
  readonly conclusions: readonly Mark[];
  /** The marks that follow from `givenMarks` and `conclusions` by crossing out and copying. */
  readonly propagatedMarks: readonly Mark[];
  /** The mark that was asked about, if it is among `propagatedMarks`. */
  readonly goal?: Mark;
  /** Whether this is the last step of a whole solution. */
  readonly completesGrid?: boolean;
}

/** Returns a number that is greater for a harder rule. */
export const getRuleRank = (rule: Step['rule']): number =>
  rule === 'guess' || rule === 'deadEnd' ? RULE_NAMES.length : RULE_NAMES.indexOf(rule);

/** Returns the marks that `step` adds to the table. */
export const getAddedMarks = ({ givenMarks, conclusions, propagatedMarks }: Step): Mark[] => [
  ...givenMarks.map(({ mark }) => mark),
  ...conclusions,
  ...propagatedMarks,
];

/** Returns the indices of all cards that `step` uses, in ascending order. */
export const getCitedCards = ({ cards, givenMarks }: Step): number[] =>
  [...new Set([...cards, ...givenMarks.map(({ card }) => card)])].sort((a, b) => a - b);

/** Whether `statement` relates the values of several individuals, and so takes working out. */
export const isRelational = (statement: Statement): boolean =>
  statement.type === 'compare' ? getOperands(statement).length > 1 : 'category' in statement;

export const isProbingRule = (rule: TeachableRuleId): boolean =>
  rule === 'suppose' || rule === 'longSuppose';

/** The rules that need no hypothesis, simplest first. */
export const DIRECT_RULES = RULE_NAMES.filter((rule) => !isProbingRule(rule));
