// A generator runs numbered trials. Each has its own random stream, so any thread can run it.
import type { InputError } from './errors';
import type { Rating } from './explanation';
import { createRandomStreams, type Random } from './random';
import type { ProgressChunk } from './job';
import type { Result } from './result';
import type { Task } from './task';

export interface GeneratedPuzzle<Puzzle> {
  readonly puzzle: Puzzle;
  readonly rating: Pick<Rating, 'grade' | 'effort'>;
}

/** How close a failed trial came to the request. */
export interface NearMiss {
  /** A batch that finds no puzzle reports the miss with the greatest value. */
  readonly closeness: number;
  /** Absent if no setting is at fault. */
  readonly reason?: InputError;
}

export const selectCloserMiss = (first: NearMiss | undefined, second: NearMiss): NearMiss =>
  first && first.closeness >= second.closeness ? first : second;

export interface PuzzleGenerator<Puzzle> {
  /** Returns a `NearMiss` or `undefined` if the trial fails. It may yield its best puzzle so far. */
  runTrial(
    random: Random,
    index: number,
  ): Task<GeneratedPuzzle<Puzzle> | NearMiss | undefined, GeneratedPuzzle<Puzzle>>;
  /** The number of trials that enumerate every possible puzzle, if that is finite. */
  readonly exhaustiveTrialCount?: number;
  /** A trial times out after this many yields. */
  readonly maxYieldsPerTrial?: number;
  /** Returns a key that is equal for duplicate puzzles. */
  getCanonicalKey(puzzle: Puzzle): string;
  /**
   * The number of yields without a new puzzle after which a batch ends. It corresponds to a few
   * seconds, but is independent of the machine's speed.
   */
  readonly yieldBudget: number;
}

/** `count` consecutive trials, starting at `firstIndex`. */
export interface TrialRange<Options> {
  readonly options: Options;
  readonly seed: number;
  readonly firstIndex: number;
  readonly count: number;
}

export interface TrialResult<Puzzle> extends ProgressChunk {
  readonly index: number;
  readonly output?: { readonly candidate: GeneratedPuzzle<Puzzle>; readonly key: string };
  readonly miss?: NearMiss;
  /** The trial's yield count divided by the generator's `yieldBudget`. */
  readonly budgetFraction: number;
  /** Whether the trial reached `maxYieldsPerTrial`, and so proves nothing about its puzzle. */
  readonly isTimedOut?: boolean;
  /** Whether the trial was skipped because earlier ones enumerate every puzzle. */
  readonly isExhausted?: boolean;
  /** Set if the trial was skipped because the options are invalid. */
  readonly error?: InputError;
}

/** The best puzzle so far of a trial that is still optimizing it. */
export interface TrialProgress<Puzzle> {
  readonly index: number;
  readonly provisional: GeneratedPuzzle<Puzzle>;
}

export type TrialEvent<Puzzle> = TrialResult<Puzzle> | TrialProgress<Puzzle>;

/** Runs the trials of `range`, and yields the progress and result of each. */
export type TrialRunner<Options, Puzzle> = (
  range: TrialRange<Options>,
) => Task<undefined, TrialEvent<Puzzle>>;

function* runTrial<Puzzle>(
  generator: PuzzleGenerator<Puzzle>,
  random: Random,
  index: number,
): Task<TrialResult<Puzzle>, TrialProgress<Puzzle>> {
  const { maxYieldsPerTrial = Infinity } = generator;
  const task = generator.runTrial(random, index);
  let yieldCount = 0;
  let step = task.next();
  while (!step.done && yieldCount < maxYieldsPerTrial) {
    yield step.value && { index, provisional: step.value };
    step = task.next();
    yieldCount++;
  }
  const result = step.done ? step.value : undefined;
  const candidate = result && 'puzzle' in result ? result : undefined;
  const miss = result && 'closeness' in result ? result : undefined;
  const output = candidate && { candidate, key: generator.getCanonicalKey(candidate.puzzle) };
  const budgetFraction = yieldCount / generator.yieldBudget;
  return { sequenceNumber: index, index, output, miss, budgetFraction, isTimedOut: !step.done };
}

/** Returns a runner that calls `createGenerator` only if `validateOptions` accepts the options. */
export function createTrialRunner<Options, Puzzle>(
  validateOptions: (options: Options) => Result<Options, InputError>,
  createGenerator: (options: Options, random: Random) => PuzzleGenerator<Puzzle>,
): TrialRunner<Options, Puzzle> {
  return function* ({ options, seed, firstIndex, count }) {
    const validationResult = validateOptions(options);
    if (!validationResult.ok) {
      yield {
        sequenceNumber: firstIndex,
        index: firstIndex,
        budgetFraction: 0,
        error: validationResult.error,
      };
      return undefined;
    }
    const getRandom = createRandomStreams(seed);
    const generator = createGenerator(options, getRandom(-1));
    for (let index = firstIndex; index < firstIndex + count; index++) {
      if (index >= (generator.exhaustiveTrialCount ?? Infinity)) {
        yield { sequenceNumber: index, index, budgetFraction: 0, isExhausted: true };
        break;
      }
      const result = yield* runTrial(generator, getRandom(index), index);
      yield result;
    }
    return undefined;
  };
}
