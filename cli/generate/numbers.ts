import type { RuleGrade } from '#shared/core/explanation';
import { unwrap } from '#shared/core/result';
import { describeError } from '#shared/messages/errors';
import { numbersFormat, extractRules } from '#shared/kinds/numbers/format';
import { runNumbersTrials } from '#shared/kinds/numbers/generator/generate';
import {
  parseTiles,
  type Condition,
  type GeneratorOptions,
} from '#shared/kinds/numbers/generator/options';
import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
import { PRESETS } from '#shared/kinds/numbers/presets';
import type { StrategyId } from '#shared/kinds/numbers/reasoning/strategies';
import { runGenerator, type GenerateOptions } from './batch';
import { reportUsageError } from '../errors';
import { formatRuleOptions, type RuleOptions } from '../rule-options';

const CONDITIONS_BY_FLAG = {
  all: 'everyNumber',
  division: 'division',
  fraction: 'fractions',
} as const;

export interface GenerateNumbersOptions extends GenerateOptions, RuleOptions {
  readonly grade?: RuleGrade;
  readonly strategy?: StrategyId;
  readonly tiles?: string;
  readonly size?: number;
  readonly target?: readonly [number, number];
  readonly unique?: boolean;
  readonly needs?: readonly (keyof typeof CONDITIONS_BY_FLAG)[];
}

export async function runGenerateNumbers(options: GenerateNumbersOptions): Promise<void> {
  const preset = PRESETS[options.rules];
  const tiles = parseTiles(options.tiles ?? preset.tiles.join(' '));
  if (!tiles.ok) return reportUsageError(describeError(tiles.error));
  const conditions: Condition[] = (options.needs ?? []).map((flag) => CONDITIONS_BY_FLAG[flag]);
  const generatorOptions: GeneratorOptions = {
    rules: unwrap(extractRules(formatRuleOptions(options))),
    tiles: tiles.value,
    drawn: options.size ?? preset.drawn,
    targets: options.target ?? preset.targets,
    grade: options.grade,
    strategy: options.strategy,
    conditions: options.unique ? ['unique', ...conditions] : conditions,
  };
  const formatPuzzle = (puzzle: NumbersPuzzle): string => numbersFormat.print(puzzle);
  await runGenerator(
    'numbers',
    { 'numbers.runTrials': runNumbersTrials },
    generatorOptions,
    formatPuzzle,
    options,
  );
}
