import { failWith, type InputError } from '../../../core/errors';
import type { RuleGrade } from '../../../core/explanation';
import type { Pattern } from '../../../core/patterns';
import { ok, type Result } from '../../../core/result';
import type { Operator } from '../model';
import type { Rule } from '../reasoning/step';
import type { Symmetry } from '../symmetry';
import { getPracticeSettings } from './practice';

/** The target of merging. */
export type Goal =
  /** Merges while the solution stays unique, but skips a merge that is slow to decide. */
  | { readonly type: 'unique' }
  | { readonly type: 'maximal' }
  | { readonly type: 'grade'; readonly grade: RuleGrade }
  /** The explanation uses `rule`, and no rule of a higher grade. */
  | { readonly type: 'rule'; readonly rule: Rule }
  | {
      readonly type: 'patterns';
      readonly patterns: readonly Pattern[];
      readonly practised: Pattern;
    }
  | { readonly type: 'fewest'; readonly tries: number };

export interface BlockGeneratorOptions {
  readonly size: number;
  readonly goal: Goal;
  readonly operators: readonly Operator[];
  /** Whether the clues give only their numbers. `operators` then are those that compute them. */
  readonly hideOperators?: boolean;
  /** The maximum number of cells in a block. `getMaxBlockSize` gives the default. */
  readonly largest?: number;
  readonly noSingles: boolean;
  readonly symmetry: Symmetry;
}

/** Beyond this size, proving that no merge keeps a puzzle unique can take hours. */
const MAX_SIZE_FOR_MAXIMAL = 9;

/** Simple rules can solve large blocks, but a beginner does not see where to start on one. */
const DEFAULT_MAX_BLOCK_SIZES: Readonly<Record<RuleGrade, number>> = {
  easy: 3,
  medium: 4,
  hard: 6,
  expert: Infinity,
};

/** Larger blocks give long products, and leave no pairs for differences and quotients. */
export const MAX_MIXED_BLOCK_SIZE = 4;

/**
 * Returns the default number of trials for the goal `fewest`. Larger boards cost more per trial.
 */
export const getDefaultTrialCount = (size: number): number => (size <= 7 ? 200 : 20);

export const hasOnlySums = ({
  operators,
  hideOperators,
}: Pick<BlockGeneratorOptions, 'operators' | 'hideOperators'>): boolean =>
  !hideOperators && operators.every((operator) => operator === '+');

/** A quarter turn maps the center cell's block to itself, so it has all four neighbors or none. */
const MIN_QUARTER_TURN_CENTER_SIZE = 5;

const needsCenterBlock = ({ noSingles, symmetry, size }: BlockGeneratorOptions): boolean =>
  noSingles && symmetry === 'quarter' && size % 2 === 1;

export function getMaxBlockSize(options: BlockGeneratorOptions): number {
  const { goal, operators, largest } = options;
  if (!operators.includes('+') && !operators.includes('*')) return Math.min(largest ?? 2, 2);
  if (largest !== undefined) return largest;
  if (goal.type === 'maximal' || goal.type === 'fewest') return Infinity;
  if (goal.type === 'rule') return getPracticeSettings(goal.rule, options.size).largest;
  const gradeDefault = goal.type === 'grade' ? DEFAULT_MAX_BLOCK_SIZES[goal.grade] : Infinity;
  const preferredSize = Math.min(
    gradeDefault,
    hasOnlySums(options) ? Infinity : MAX_MIXED_BLOCK_SIZE,
  );
  return Math.max(preferredSize, needsCenterBlock(options) ? MIN_QUARTER_TURN_CENTER_SIZE : 0);
}

/** Whether `options` leave so few puzzles for their rule that it may have to share its grade. */
export const isRestrictive = ({ goal, size, noSingles }: BlockGeneratorOptions): boolean =>
  goal.type === 'rule' && (noSingles || size < getPracticeSettings(goal.rule).size);

/** P1 and P2 alone never start a block of two cells, so practising P2 also allows P3. */
export function getAllowedPatterns(
  patterns: readonly Pattern[],
  practisedPattern: Pattern,
): Pattern[] {
  return [
    ...new Set<Pattern>([
      ...patterns,
      practisedPattern,
      ...(practisedPattern === 'P2' ? (['P3'] as const) : []),
    ]),
  ].sort();
}

/** Pairs in which the second pattern fills every cell that the first fills. */
const SUBSUMPTIONS: readonly (readonly [Pattern, Pattern])[] = [
  ['P1', 'P2'],
  ['P3', 'P4'],
];

/** Rejects `options` that no puzzle can satisfy, where that is provable without a search. */
export function validateOptions(
  options: BlockGeneratorOptions,
): Result<BlockGeneratorOptions, InputError> {
  const { size, goal, noSingles, operators } = options;
  const maxBlockSize = getMaxBlockSize(options);
  if (operators.length === 0) return failWith('noOperators');
  if (noSingles && (maxBlockSize === 1 || (maxBlockSize === 2 && size % 2 === 1))) {
    return failWith('needsSingles', size, maxBlockSize);
  }
  // Replacing each value v with size + 1 − v preserves every difference.
  if (noSingles && operators.every((operator) => operator === '-'))
    return failWith('differencesNeedSingles');
  if (needsCenterBlock(options) && maxBlockSize < MIN_QUARTER_TURN_CENTER_SIZE)
    return failWith('centerNeedsLargerBlock', size, MIN_QUARTER_TURN_CENTER_SIZE, maxBlockSize);
  if (goal.type === 'maximal' && size > MAX_SIZE_FOR_MAXIMAL) {
    return failWith('tooLargeForMaximal', MAX_SIZE_FOR_MAXIMAL);
  }
  if (
    maxBlockSize === 1 &&
    (goal.type === 'maximal' || (goal.type === 'grade' && goal.grade !== 'easy'))
  ) {
    return failWith('onlySingles');
  }
  if (goal.type === 'rule') {
    const { minSize, hideOperators } = getPracticeSettings(goal.rule);
    if (size < minSize) return failWith('tooSmallForRule', minSize, size);
    if (hideOperators && !options.hideOperators) return failWith('ruleNeedsHiddenOperators');
    if (goal.rule === 'P1' && noSingles) return failWith('ruleNeedsSingles');
  }
  if (goal.type !== 'patterns') return ok(options);

  const allowedPatterns = getAllowedPatterns(goal.patterns, goal.practised);
  const subsumption = SUBSUMPTIONS.find(
    ([subsumedPattern, subsumingPattern]) =>
      subsumedPattern === goal.practised && allowedPatterns.includes(subsumingPattern),
  );
  if (subsumption) return failWith('patternIncluded', ...subsumption);
  const hasFirstStep =
    allowedPatterns.includes('P4') ||
    (!noSingles && (allowedPatterns.includes('P1') || allowedPatterns.includes('P2')));
  return hasFirstStep ? ok(options) : failWith('noFirstStep');
}
