import type { Rules } from './rules';

export const MAX_DIGITS = 1000;

export interface NumbersPuzzle {
  readonly title: string;
  readonly rules: Rules;
  readonly numbers: readonly bigint[];
  readonly target: bigint;
  readonly comments: readonly string[];
}

export const createPuzzle = (
  rules: Rules,
  numbers: readonly (number | bigint)[],
  target: number | bigint,
): NumbersPuzzle => ({
  title: '',
  comments: [],
  rules,
  numbers: numbers.map(BigInt),
  target: BigInt(target),
});
