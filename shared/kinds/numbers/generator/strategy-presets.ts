// The games in which each strategy is often required. It imports no solver, so forms can use it.
import { range } from '../../../core/lists';
import type { NumbersPuzzle } from '../model';
import { PRESETS, type Preset } from '../presets';
import type { StrategyId } from '../reasoning/strategies';

export interface StrategyPreset extends Preset {
  /** Whether `puzzle` is unfit for the strategy's lesson, although it requires the strategy. */
  readonly isExcluded?: (puzzle: NumbersPuzzle) => boolean;
}

/** Whether `target` is the sum of `numbers`, so that the solution has no subtraction. */
const isAdditionOnly = ({ numbers, target }: NumbersPuzzle): boolean =>
  numbers.reduce((total, number) => total + number, 0n) === target;

const DIGITS = range(10).slice(2);
const SMALL_GAME: Preset = {
  base: 'countdown',
  tiles: [...DIGITS, 10, 25],
  drawn: 4,
  targets: [20, 199],
};
const DIGIT_GAME: Preset = {
  base: 'ticket',
  tiles: [...DIGITS, ...DIGITS].sort(),
  drawn: 4,
  targets: [5, 60],
};

/** `drill` has as few numbers as can show the strategy, and `puzzle` is a whole game. */
export const STRATEGY_PRESETS: Readonly<
  Record<StrategyId, Record<'drill' | 'puzzle', StrategyPreset>>
> = {
  sum: {
    drill: { ...SMALL_GAME, drawn: 3, targets: [10, 40], isExcluded: isAdditionOnly },
    puzzle: { ...SMALL_GAME, targets: [10, 50], isExcluded: isAdditionOnly },
  },
  factor: { drill: { ...SMALL_GAME, drawn: 3, targets: [12, 100] }, puzzle: SMALL_GAME },
  adjust: { drill: { ...SMALL_GAME, drawn: 3 }, puzzle: SMALL_GAME },
  makeOne: { drill: DIGIT_GAME, puzzle: DIGIT_GAME },
  divide: { drill: { ...SMALL_GAME, drawn: 3, targets: [2, 50] }, puzzle: DIGIT_GAME },
  distribute: {
    drill: { ...SMALL_GAME, targets: [100, 400] },
    puzzle: { ...PRESETS.countdown, drawn: 5 },
  },
  fraction: { drill: DIGIT_GAME, puzzle: DIGIT_GAME },
};
