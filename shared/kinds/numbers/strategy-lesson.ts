import { formatOperation } from './expression';
import type { NumbersPuzzle } from './model';
import { getDomain, isDefaultRules, DEFAULT_RULES } from './rules';
import {
  compareValues,
  fromInteger,
  OPERATORS,
  applyInDomain,
  type Operator,
  type Value,
} from './value';

/** The three search strategies of Hutton's Countdown lesson. Each prunes more than the last. */
export const STRATEGIES = ['brute', 'pruned', 'algebraic'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** Brute force on seven numbers would build 2.8 billion expressions. */
export const MAX_STRATEGY_NUMBERS = 6;

export const POSITIVE_INTEGERS = getDomain(DEFAULT_RULES.countdown);

export interface StrategyRequest {
  readonly puzzle: NumbersPuzzle;
  readonly strategy: Strategy;
}

export interface StrategyCounts {
  readonly solutions: number;
  readonly expressions: number;
  /** The search time in milliseconds, excluding time suspended. */
  readonly ms: number;
  /** The fraction of the permutations that has been searched, from 0 to 1. */
  readonly completedFraction: number;
}

export const canRunStrategies = ({ rules, numbers }: NumbersPuzzle): boolean =>
  rules.base === 'countdown' && isDefaultRules(rules) && numbers.length <= MAX_STRATEGY_NUMBERS;

/** Returns whether the operation is redundant by commutativity or has an identity operand. */
export function isRedundantOperation(operator: Operator, left: Value, right: Value): boolean {
  if (operator === '-') return false;
  if (operator === '/') return right === 1;
  return compareValues(left, right) > 0 || (operator === '*' && left === 1);
}

export type PruneReason = 'notPositive' | 'notWhole' | 'mirror' | 'identity';

/** For each reason, the first of `STRATEGIES` that prunes such operations. */
export const FIRST_PRUNING_STRATEGY: Readonly<Record<PruneReason, Strategy>> = {
  notPositive: 'pruned',
  notWhole: 'pruned',
  mirror: 'algebraic',
  identity: 'algebraic',
};

export interface PrunedExample {
  readonly operationText: string;
  /** The same operation with its operands swapped. */
  readonly swappedText: string;
}

function getPruneReason(operator: Operator, left: Value, right: Value): PruneReason | undefined {
  if (applyInDomain(operator, left, right, POSITIVE_INTEGERS) === undefined)
    return operator === '-' ? 'notPositive' : 'notWhole';
  if (!isRedundantOperation(operator, left, right)) return undefined;
  return operator !== '+' && (left === 1 || right === 1) ? 'identity' : 'mirror';
}

/** Returns an example for each prune reason, taken from `numbers` where possible. */
export function findPrunedExamples({ numbers }: NumbersPuzzle): Map<PruneReason, PrunedExample> {
  const examples = new Map<PruneReason, PrunedExample>();
  for (const tiles of [numbers.map(fromInteger), [1, 3, 7]]) {
    for (const [index, left] of tiles.entries()) {
      for (const right of tiles.toSpliced(index, 1)) {
        for (const operator of OPERATORS) {
          const reason = getPruneReason(operator, left, right);
          if (!reason || examples.has(reason)) continue;
          examples.set(reason, {
            operationText: formatOperation(operator, left, right),
            swappedText: formatOperation(operator, right, left),
          });
        }
      }
    }
  }
  return examples;
}
