import { OPERATORS, type Domain, type Operator } from './value';

export const BASE_RULE_NAMES = ['countdown', 'ticket'] as const;
export type BaseRuleName = (typeof BASE_RULE_NAMES)[number];

export const RULE_FLAGS = ['useAll', 'fractions', 'negatives', 'inOrder'] as const;
export type RuleFlag = (typeof RULE_FLAGS)[number];

export interface Rules extends Readonly<Record<RuleFlag, boolean>> {
  /** The rule set that supplies the flags' defaults. It also determines whether 0 is allowed. */
  readonly base: BaseRuleName;
  readonly operators: readonly Operator[];
}

const createDefaultRules = (base: BaseRuleName, flagValue: boolean): Rules => ({
  base,
  operators: OPERATORS,
  useAll: flagValue,
  fractions: flagValue,
  negatives: flagValue,
  inOrder: false,
});

export const DEFAULT_RULES: Readonly<Record<BaseRuleName, Rules>> = {
  countdown: createDefaultRules('countdown', false),
  ticket: createDefaultRules('ticket', true),
};

/** Returns whether the operators and all flags equal the defaults of `rules.base`. */
export const isDefaultRules = (rules: Rules): boolean =>
  rules.operators.length === OPERATORS.length &&
  RULE_FLAGS.every((flag) => rules[flag] === DEFAULT_RULES[rules.base][flag]);

export const getDomain = ({ base, fractions, negatives }: Rules): Domain => ({
  fractions,
  negatives,
  zero: negatives || base === 'ticket',
});

export const MAX_NUMBERS = 10;
const MAX_NUMBERS_IN_EXTENDED_DOMAIN = 7;

/** The limit is lower with zero, fractions or negatives, which greatly enlarge the search space. */
export function getMaxNumberCount(rules: Rules): number {
  const { fractions, zero } = getDomain(rules);
  return fractions || zero ? MAX_NUMBERS_IN_EXTENDED_DOMAIN : MAX_NUMBERS;
}
