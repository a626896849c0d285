import type { KindDefinition } from '../contract';
import type { Expression } from './expression';
import { numbersFormat, getCanonicalKey } from './format';
import type { NumberMessages } from './messages';
import { migrateV1Numbers } from './migrate';
import type { NumbersPuzzle } from './model';
import { numbersRules, type NumbersMove, type NumbersPosition } from './play';
import type { Step } from './reasoning/step';
import { STRATEGY_GRADES, STRATEGY_IDS, type StrategyId } from './reasoning/strategies';
import { renderSvg } from './svg';
import { formatNumbersAndTarget, updateNumbersTitle } from './title';

export interface NumbersTypes {
  readonly puzzle: NumbersPuzzle;
  readonly position: NumbersPosition;
  readonly move: NumbersMove;
  readonly solution: Expression;
  readonly step: Step;
  readonly messages: NumberMessages;
}

export const numbersDefinition: KindDefinition<NumbersTypes> = {
  name: { en: 'Numbers', ja: '数づくり' },
  format: numbersFormat,
  signature: /^[ \t",;]*(numbers|target)[ \t]*:/im,
  strictSignature:
    /^[ \t",;]*(target[ \t]*:[ \t",;]*[\d,]+|rules[ \t]*:[ \t",;]*(countdown|ticket|make-10|24))[ \t",;]*(#|$)/im,
  syntaxPattern: /^[ \t]*(?:(?:title|numbers|target|rules)[ \t]*:|[a-z]+[ \t]*:[^#\n]*)/gim,
  rules: numbersRules,
  requiresUniqueSolution: false,

  teachableRules: STRATEGY_IDS.map((id) => ({ id, grade: STRATEGY_GRADES[id] })),
  describeRule: (strategy: StrategyId, { numberDrills }) => numberDrills.strategies[strategy],

  formatDefaultTitle: formatNumbersAndTarget,

  /** The number of tiles, and the decade of the target: `5 → 10–99`. Make-10 and 24 are exact. */
  formatSize({ numbers, target }) {
    if (numbers.length === 4 && ['10', '24'].includes(`${target}`)) return `4 → ${target}`;
    const digitCount = `${target}`.replace(/\D/g, '').length;
    return `${numbers.length} → ${'1'.padEnd(digitCount, '0')}–${'9'.repeat(digitCount)}`;
  },
  getCanonicalKey,
  updateGeneratedTitle: updateNumbersTitle,
  migrateV1Text: migrateV1Numbers,

  renderSvg,
};
