import { GRADES } from '../../../core/explanation';
import type { KindBook } from '../../book-contract';
import type { NumbersTypes } from '../definition';
import { CONDITIONS, MAX_MAGNITUDE, type GeneratorOptions } from '../generator/options';
import type { NumbersPuzzle } from '../model';
import { IMPLIED_TARGETS, PRESETS, type Preset } from '../presets';
import { classifySolution } from '../reasoning/strategies';
import { DEFAULT_RULES } from '../rules';
import { stripGeneratedTitle } from '../title';
import { en, ja } from './text';

/** A size is the number of tiles, and then the target if the game has a fixed one. */
const PRESETS_BY_SIZE: ReadonlyMap<string, Preset> = new Map([
  ['4→10', PRESETS['make-10']],
  ['4→24', PRESETS['24']],
  ['5', { ...PRESETS.countdown, drawn: 5 }],
  ['6', PRESETS.countdown],
]);

/** With fewer tiles, the solution is one operation, and its hint is the answer. */
const MIN_USED_TILE_COUNT = 3;

/** Returns the standard tiles of the game of `puzzle`, and those of its numbers that they lack. */
function inferTiles({ numbers, target, rules }: NumbersPuzzle): number[] {
  const { tiles } = PRESETS[rules.base === 'ticket' && target === 24n ? '24' : rules.base];
  const extraTiles = numbers
    .map(Number)
    .filter((tile) => !tiles.includes(tile) && tile <= MAX_MAGNITUDE);
  return [...tiles, ...extraTiles].sort((a, b) => a - b);
}

/** A ticket game keeps its target. Any other takes one with the same sign and number of digits. */
function inferTargets(puzzle: NumbersPuzzle): Preset['targets'] {
  const target = Number(puzzle.target);
  if (puzzle.rules.base === 'ticket') return [target, target];
  const limit = 10 ** String(Math.abs(target)).length;
  return target < 0 ? [1 - limit, -limit / 10] : [limit / 10, limit - 1];
}

export const numbersBook: KindBook<NumbersTypes, GeneratorOptions> = {
  text: { en, ja },
  options: [
    {
      id: 'condition',
      label: { en: 'Solutions', ja: '解の条件' },
      values: {
        any: { en: 'Any', ja: '指定なし' },
        unique: { en: 'Exactly one', ja: '解が一つ' },
        everyNumber: { en: 'Need every number', ja: 'すべての数が必要' },
        division: { en: 'Need a division', ja: 'わり算が必要' },
      },
    },
  ],
  // With five tiles, half of the easy games have a target from 100 to 125.
  defaultSizes: { easy: '6', medium: '6', hard: '6', expert: '6' },
  listSizes: () => [...PRESETS_BY_SIZE.keys()],
  listGrades: () => GRADES,
  listGeneratorOptions({ size, grade, options }) {
    const { base, ...preset } = PRESETS_BY_SIZE.get(size) ?? PRESETS.countdown;
    const conditions = CONDITIONS.filter((condition) => condition === options.condition);
    return [
      {
        ...preset,
        rules: DEFAULT_RULES[base],
        grade,
        conditions,
        minUsedTileCount: MIN_USED_TILE_COUNT,
      },
    ];
  },

  getSize({ numbers, target, rules }) {
    const hasFixedTarget =
      rules.base === 'ticket' && Object.values(IMPLIED_TARGETS).includes(Number(target));
    return hasFixedTarget ? `${numbers.length}→${target}` : String(numbers.length);
  },
  isTrivial: ({ numbers, target, rules }) =>
    numbers.includes(target) && (!rules.useAll || numbers.length === 1),
  matchPuzzle: (options, puzzle) => ({
    ...options,
    rules: puzzle.rules,
    tiles: inferTiles(puzzle),
    // A game of one tile has nothing to solve.
    drawn: Math.max(puzzle.numbers.length, 2),
    targets: inferTargets(puzzle),
  }),
  stripGeneratedTitle,

  listTechniques: (steps) =>
    steps.flatMap((step) => (step.rule === 'check' ? classifySolution(step.solution) : [])),
  /** The first step names the last operation, which leaves the rest to the reader. */
  findKeyStep: ({ steps }) => steps.findIndex((step) => 'operation' in step),
};
