import { getGradeRank, type RuleGrade } from '../../../core/explanation';
import { range } from '../../../core/lists';
import { toShuffled, type Random } from '../../../core/random';
import { ignoreProgress, type Task } from '../../../core/task';
import {
  createTrialRunner,
  type GeneratedPuzzle,
  type PuzzleGenerator,
  type TrialRunner,
} from '../../../core/generator';
import { forbidRequirement, isRequired } from '../diagnostics/requirements';
import { getGradeThresholds } from '../effort';
import { getCanonicalKey } from '../format';
import { createPuzzle, type NumbersPuzzle } from '../model';
import { enumerateDraws } from '../presets';
import { needsStrategy } from '../reasoning/strategies';
import { getDomain } from '../rules';
import { NumbersSolver, type RatedSolutions } from '../solver/solver';
import { listConditions, validateOptions, type GeneratorOptions } from './options';

/** A trial maps up to `MAX_MAPPED_TARGETS` consecutive targets and rates `MAX_RATED_TARGETS`. */
const MAX_MAPPED_TARGETS = 1000;
const MAX_RATED_TARGETS = 12;

/** Up to this many draws or (draw, target) pairs are enumerated, so that no rare one is missed. */
const MAX_ENUMERATED_CANDIDATES = 5000;

/** For a larger draw, rebuilding its value tables for each (draw, target) pair is too slow. */
const MAX_DRAW_SIZE_FOR_TARGET_PAIRS = 6;

/** The fraction of the yield budget that one trial may use. */
const MAX_TRIAL_BUDGET_FRACTION = 1 / 4;

type TargetRange = GeneratorOptions['targets'];

/**
 * Returns a yield count that takes a few seconds. Yields are rarer if 0 or fractions are allowed.
 */
function getYieldBudget({ rules, drawn }: GeneratorOptions): number {
  const { fractions, zero } = getDomain(rules);
  if (!fractions && !zero) return 1_000_000;
  if (drawn <= 5) return 300_000;
  return drawn === 6 ? 60_000 : 20_000;
}

/** Returns every distinct draw in random order, or `undefined` if there may be too many. */
function listDraws({ tiles, drawn }: GeneratorOptions, random: Random): number[][] | undefined {
  const distinctTileCount = new Set(tiles).size;
  const maxDrawCount = range(drawn).reduce(
    (drawCount, i) => (drawCount * (distinctTileCount + i)) / (i + 1),
    1,
  );
  return maxDrawCount <= MAX_ENUMERATED_CANDIDATES
    ? toShuffled(enumerateDraws(tiles, drawn), random)
    : undefined;
}

/** Returns every pair of a draw and a target in random order, or `undefined` if that is too slow. */
function listDrawTargetPairs(
  draws: readonly number[][],
  { drawn, rules, targets: [firstTarget, lastTarget] }: GeneratorOptions,
  random: Random,
): { numbers: number[]; target: number }[] | undefined {
  if (rules.inOrder) return undefined;
  if (firstTarget === lastTarget) return draws.map((numbers) => ({ numbers, target: firstTarget }));
  const targetCount = lastTarget - firstTarget + 1;
  if (
    drawn > MAX_DRAW_SIZE_FOR_TARGET_PAIRS ||
    draws.length * targetCount > MAX_ENUMERATED_CANDIDATES
  )
    return undefined;
  const pairs = draws.flatMap((numbers) =>
    range(targetCount).map((offset) => ({ numbers, target: firstTarget + offset })),
  );
  return toShuffled(pairs, random);
}

/**
 * Rates `puzzle`, or returns `undefined` at the first solution that is easier than `grade`. A puzzle's
 * effort never exceeds that of a solution.
 */
function* rateUnlessEasier(
  solver: NumbersSolver,
  { numbers, target, rules }: NumbersPuzzle,
  grade: RuleGrade = 'easy',
): Task<RatedSolutions | undefined> {
  const minEffort = [0, ...getGradeThresholds(numbers.length, rules.useAll)][getGradeRank(grade)];
  const task = solver.ratePuzzle(target);
  let step = task.next();
  for (; !step.done; step = task.next()) {
    if (step.value && step.value.solution.effort < minEffort) return undefined;
    yield;
  }
  return step.value;
}

function* evaluateCandidate(
  solver: NumbersSolver,
  puzzle: NumbersPuzzle,
  { grade, conditions, strategy }: GeneratorOptions,
): Task<GeneratedPuzzle<NumbersPuzzle> | undefined> {
  const { target } = puzzle;
  if (
    conditions.includes('unique') &&
    !(yield* ignoreProgress(solver.listSolutions(target, 1))).complete
  )
    return undefined;
  const ratedSolutions = yield* rateUnlessEasier(solver, puzzle, grade);
  if (!ratedSolutions) return undefined;
  const { solutions, complete, rating } = ratedSolutions;
  if (!rating || rating.grade !== (grade ?? rating.grade)) return undefined;
  const expressions = solutions.map(({ expression }) => expression);
  if (strategy && !(complete && needsStrategy(expressions, strategy))) return undefined;
  for (const condition of conditions)
    if (condition !== 'unique' && !(yield* isRequired(puzzle, condition, expressions)))
      return undefined;
  return { puzzle, rating };
}

/** Returns the targets in a range that may satisfy the options, using minimum tile counts only. */
function* listTargets(
  solver: NumbersSolver,
  numbers: readonly number[],
  [firstTarget, lastTarget]: TargetRange,
  options: GeneratorOptions,
): Task<number[]> {
  const { rules, minUsedTileCount = 2 } = options;
  const conditions = listConditions(options);
  const minTileCounts = yield* ignoreProgress(solver.findMinTileCounts(firstTarget, lastTarget));
  // A target that equals one of the numbers is trivial.
  const requiredTileCount = conditions.includes('everyNumber')
    ? numbers.length
    : Math.min(minUsedTileCount, numbers.length);
  let offsets = range(minTileCounts.length).filter(
    (offset) => minTileCounts[offset] >= requiredTileCount,
  );
  // Few targets have these requirements, and one map under restricted rules excludes the rest.
  for (const requirement of ['division', 'fractions'] as const) {
    if (!conditions.includes(requirement) || offsets.length <= MAX_RATED_TARGETS) continue;
    const restrictedSolver = new NumbersSolver(
      createPuzzle(forbidRequirement(requirement, rules), numbers, 0),
    );
    const restrictedTileCounts = yield* ignoreProgress(
      restrictedSolver.findMinTileCounts(firstTarget, lastTarget),
    );
    offsets = offsets.filter((offset) => restrictedTileCounts[offset] === 0);
  }
  return offsets.map((offset) => firstTarget + offset);
}

/** Returns a puzzle on `numbers` that satisfies `options`, if one of a few random targets gives one. */
export function* tryDraw(
  numbers: readonly number[],
  options: GeneratorOptions,
  random: Random,
): Task<GeneratedPuzzle<NumbersPuzzle> | undefined> {
  const { rules, targets } = options;
  const solver = new NumbersSolver(createPuzzle(rules, numbers, 0));
  const targetCount = Math.min(targets[1] - targets[0] + 1, MAX_MAPPED_TARGETS);
  const firstTarget = targets[0] + random(targets[1] - targets[0] + 2 - targetCount);
  const candidateTargets = yield* listTargets(
    solver,
    numbers,
    [firstTarget, firstTarget + targetCount - 1],
    options,
  );
  for (const target of toShuffled(candidateTargets, random).slice(0, MAX_RATED_TARGETS)) {
    const candidate = yield* evaluateCandidate(
      solver,
      createPuzzle(rules, numbers, target),
      options,
    );
    if (candidate) return candidate;
  }
  return undefined;
}

function createGenerator(
  options: GeneratorOptions,
  orderRandom: Random,
): PuzzleGenerator<NumbersPuzzle> {
  const { tiles, drawn } = options;
  const yieldBudget = getYieldBudget(options);
  const draws = listDraws(options, orderRandom);
  const pairs = draws && listDrawTargetPairs(draws, options, orderRandom);
  return {
    runTrial(random, index) {
      if (pairs) {
        const { numbers, target } = pairs[index];
        return tryDraw(
          toShuffled(numbers, random),
          { ...options, targets: [target, target] },
          random,
        );
      }
      const numbers = toShuffled(draws?.[index % draws.length] ?? tiles, random).slice(0, drawn);
      return tryDraw(numbers, options, random);
    },
    maxYieldsPerTrial: yieldBudget * MAX_TRIAL_BUDGET_FRACTION,
    exhaustiveTrialCount: pairs?.length,
    getCanonicalKey,
    yieldBudget,
  };
}

export const runNumbersTrials: TrialRunner<GeneratorOptions, NumbersPuzzle> = createTrialRunner(
  validateOptions,
  createGenerator,
);
