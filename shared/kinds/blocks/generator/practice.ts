// The generator options that suit each rule. The UI thread reads them too.
import { OPERATORS, type Operator } from '../model';
import { RULES, type TeachableRuleId } from '../reasoning/step';

export interface PracticeSettings {
  /** No smaller board is known to need the rule. */
  readonly minSize: number;
  /** By default, a small board on which merging often needs the rule, given the other settings. */
  readonly size: number;
  readonly operators: readonly Operator[];
  readonly hideOperators: boolean;
  readonly largest: number;
}

const SUMS: readonly Operator[] = ['+'];

const SETTINGS_BY_RULE: Readonly<
  Record<
    TeachableRuleId,
    [minSize: number, size: number, operators: readonly Operator[], largest: number]
  >
> = {
  P1: [2, 4, SUMS, 2],
  P2: [2, 4, SUMS, 2],
  P3: [2, 4, SUMS, 2],
  P4: [3, 4, SUMS, 2],
  P5: [3, 4, SUMS, 2],
  candidates: [3, 4, SUMS, 3],
  hiddenSingle: [3, 5, SUMS, 3],
  operator: [3, 5, OPERATORS, 3],
  combinations: [3, 4, OPERATORS, 3],
  pair: [4, 5, OPERATORS, 3],
  locked: [4, 5, OPERATORS, 4],
  minMax: [3, 5, SUMS, 6],
  band: [4, 5, SUMS, 4],
  subset: [6, 7, OPERATORS, 3],
  manyCombinations: [3, 5, SUMS, 6],
  parity: [4, 6, ['+', '-'], 3],
  bandMinMax: [4, 5, SUMS, 6],
  bandCombinations: [4, 5, SUMS, 5],
  xWing: [4, 6, OPERATORS, 3],
  fish: [6, 7, OPERATORS, 3],
  chain: [4, 5, SUMS, 4],
  longBand: [4, 5, OPERATORS, 4],
  bandLocked: [4, 6, SUMS, 6],
  required: [4, 5, OPERATORS, 4],
  clash: [4, 5, OPERATORS, 4],
  longClash: [4, 5, OPERATORS, 4],
  guess: [4, 5, OPERATORS, 4],
};

/** @param size The size of the board, if the caller has chosen one. */
export function getPracticeSettings(rule: TeachableRuleId, size?: number): PracticeSettings {
  const [minSize, defaultSize, operators, largest] = SETTINGS_BY_RULE[rule];
  const settings = { minSize, size: size ?? defaultSize, hideOperators: rule === 'operator' };
  const isEasy = rule !== 'guess' && RULES[rule].grade === 'easy';
  // On a smaller board, the simpler rules stall only with larger blocks and more operators.
  return settings.size < defaultSize && !isEasy
    ? { ...settings, operators: OPERATORS, largest: largest + 2 }
    : { ...settings, operators, largest };
}
