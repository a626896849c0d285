import { blocksFormat } from '#shared/kinds/blocks/format';
import { runBlockTrials } from '#shared/kinds/blocks/generator/generate';
import { getDefaultTrialCount, type Goal } from '#shared/kinds/blocks/generator/options';
import { getPracticeSettings } from '#shared/kinds/blocks/generator/practice';
import { OPERATORS, type BlockPuzzle, type Operator } from '#shared/kinds/blocks/model';
import type { Rule } from '#shared/kinds/blocks/reasoning/step';
import type { Symmetry } from '#shared/kinds/blocks/symmetry';
import type { RuleGrade } from '#shared/core/explanation';
import { PATTERNS, type Pattern } from '#shared/core/patterns';
import { reportUsageError } from '../errors';
import { runGenerator, type GenerateOptions } from './batch';

export interface GenerateBlocksOptions extends GenerateOptions {
  readonly size?: number;
  readonly rule?: Rule;
  readonly maximal?: boolean;
  readonly grade?: RuleGrade;
  readonly patterns?: readonly Pattern[];
  readonly practise?: Pattern;
  readonly fewest?: number | true;
  readonly ops?: readonly Operator[];
  readonly hideOperators?: boolean;
  readonly maxBlock?: number;
  readonly singles: boolean;
  readonly symmetry: Symmetry;
}

function getGoal(
  { rule, maximal, grade, patterns, practise, fewest }: GenerateBlocksOptions,
  size: number,
): Goal {
  if (rule) return { type: 'rule', rule };
  if (maximal) return { type: 'maximal' };
  if (grade) return { type: 'grade', grade };
  if (fewest)
    return { type: 'fewest', tries: fewest === true ? getDefaultTrialCount(size) : fewest };
  const practisedPattern = practise ?? patterns?.toSorted().at(-1);
  return practisedPattern
    ? {
        type: 'patterns',
        patterns: patterns ?? getPatternsUpTo(practisedPattern),
        practised: practisedPattern,
      }
    : { type: 'unique' };
}

const getPatternsUpTo = (lastPattern: Pattern): Pattern[] =>
  PATTERNS.filter((pattern) => pattern <= lastPattern);

export async function runGenerateBlocks(options: GenerateBlocksOptions): Promise<void> {
  const { rule, ops, maxBlock, singles, symmetry } = options;
  const defaults = rule && getPracticeSettings(rule, options.size);
  const { size = defaults?.size, hideOperators = defaults?.hideOperators } = options;
  if (size === undefined) return reportUsageError("required option '--size <n>' not specified");
  const generatorOptions = {
    size,
    goal: getGoal(options, size),
    operators: ops ?? (hideOperators ? OPERATORS : (defaults?.operators ?? ['+' as const])),
    hideOperators,
    largest: maxBlock,
    noSingles: !singles,
    symmetry,
  };
  // `square` is the solution, so it is omitted from files that may be distributed.
  const formatPuzzle = (puzzle: BlockPuzzle): string =>
    blocksFormat.print({ ...puzzle, square: null });
  return runGenerator(
    'blocks',
    { 'blocks.runTrials': runBlockTrials },
    generatorOptions,
    formatPuzzle,
    options,
  );
}
