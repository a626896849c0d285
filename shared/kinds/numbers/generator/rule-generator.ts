// Generates the puzzles and drills for a strategy. A drill is a very small puzzle, from its start.
import { toShuffled, type Random } from '../../../core/random';
import { ignoreProgress, type Task } from '../../../core/task';
import type { RuleGenerator } from '../../drill-contract';
import type { NumbersPuzzle } from '../model';
import type { NumbersMove } from '../play';
import { listStrategies, type StrategyId } from '../reasoning/strategies';
import { DEFAULT_RULES } from '../rules';
import { NumbersSolver } from '../solver/solver';
import { tryDraw } from './generate';
import type { GeneratorOptions } from './options';
import { STRATEGY_PRESETS, type StrategyPreset } from './strategy-presets';

function* generateFromPreset(
  strategy: StrategyId,
  { base, isExcluded, ...preset }: StrategyPreset,
  random: Random,
): Task<NumbersPuzzle> {
  const options: GeneratorOptions = {
    ...preset,
    rules: DEFAULT_RULES[base],
    conditions: ['everyNumber'],
    strategy,
  };
  for (;;) {
    const result = yield* tryDraw(
      toShuffled(preset.tiles, random).slice(0, preset.drawn),
      options,
      random,
    );
    if (result && !isExcluded?.(result.puzzle)) return result.puzzle;
  }
}

/** Whether every solution of `puzzle` uses `strategy`, so that no harder strategy replaces it. */
function* isStrategyUnavoidable(puzzle: NumbersPuzzle, strategy: StrategyId): Task<boolean> {
  const { solutions } = yield* ignoreProgress(
    new NumbersSolver(puzzle).listSolutions(puzzle.target, Infinity),
  );
  return solutions.every(({ expression }) => listStrategies(expression).includes(strategy));
}

export const numbersRuleGenerator: RuleGenerator<NumbersPuzzle, NumbersMove> = {
  *generatePuzzle(strategy: StrategyId, random) {
    for (;;) {
      const puzzle = yield* generateFromPreset(strategy, STRATEGY_PRESETS[strategy].puzzle, random);
      if (yield* isStrategyUnavoidable(puzzle, strategy)) return puzzle;
    }
  },
  *generateDrill(strategy: StrategyId, random) {
    return {
      puzzle: yield* generateFromPreset(strategy, STRATEGY_PRESETS[strategy].drill, random),
      moves: [],
    };
  },
};
