import { describeShortfall, type Batch, type BatchRequest } from '../../core/batch';
import type { InputError } from '../../core/errors';
import { GRADES } from '../../core/explanation';
import { range, sum } from '../../core/lists';
import { MAX_SEED } from '../../core/random';
import type { GeneratedPuzzle } from '../../core/generator';
import { validateOptions, type GeneratorOptions } from './generator/options';
import type { NumbersPuzzle } from './model';

type NumbersBatch = Batch<NumbersPuzzle>;
type ProgressCallback = (batch: NumbersBatch) => void;

const sortByEffort = ({ candidates }: NumbersBatch): GeneratedPuzzle<NumbersPuzzle>[] =>
  candidates.toSorted((a, b) => (a.rating.effort ?? 0) - (b.rating.effort ?? 0));

/** Returns the error for `gradeBatches`, one per grade, none of which can be extended. */
function createShortfallError(gradeBatches: readonly NumbersBatch[]): InputError {
  const foundCount = sum(gradeBatches.map(({ candidates }) => candidates.length));
  const failedTrialCount = sum(
    gradeBatches.map(({ error }) => (error?.code === 'noneFound' ? error.details[0] : 0)),
  );
  const isExhaustive = gradeBatches.every(({ error }) => error?.code === 'noOthers');
  return describeShortfall(foundCount, failedTrialCount, isExhaustive);
}

/**
 * Generates a batch with an equal quota for each grade, sorted by grade and effort. If a grade is
 * exhausted, its quota is redistributed among the others.
 *
 * @param generateBatch Resolves to `undefined` if it is cancelled, and then so does this function.
 */
export async function generateGradedBatch(
  { options, count, seed, excludedKeys }: BatchRequest<GeneratorOptions>,
  generateBatch: (
    request: BatchRequest<GeneratorOptions>,
    onProgress: ProgressCallback,
  ) => Promise<NumbersBatch | undefined>,
  onProgress: ProgressCallback,
): Promise<NumbersBatch | undefined> {
  const validationResult = validateOptions(options);
  if (!validationResult.ok) return { candidates: [], error: validationResult.error };
  const gradeBatches = GRADES.map((): NumbersBatch => ({ candidates: [] }));
  const mergeBatches = (): NumbersBatch['candidates'] => gradeBatches.flatMap(sortByEffort);

  /** Adds up to `extraCount` puzzles to the grade at `index`. Returns `false` if cancelled. */
  async function extendGradeBatch(index: number, extraCount: number): Promise<boolean> {
    const knownCount = gradeBatches[index].candidates.length;
    // For one seed, a shorter batch is a prefix of a longer one. Each grade has its own seed, or
    // all grades would draw the same numbers.
    const request = {
      options: { ...options, grade: GRADES[index] },
      count: knownCount + extraCount,
      excludedKeys,
      seed: (seed * GRADES.length + index) % (MAX_SEED + 1),
    };
    const gradeBatch = await generateBatch(request, (partialBatch) => {
      if (partialBatch.candidates.length <= knownCount) return;
      gradeBatches[index] = partialBatch;
      onProgress({ candidates: mergeBatches() });
    });
    if (gradeBatch) gradeBatches[index] = gradeBatch;
    return gradeBatch !== undefined;
  }

  while (mergeBatches().length < count) {
    const unexhaustedIndices = range(GRADES.length).filter((index) => !gradeBatches[index].error);
    if (unexhaustedIndices.length === 0)
      return { candidates: mergeBatches(), error: createShortfallError(gradeBatches) };
    for (const [rank, index] of unexhaustedIndices.entries()) {
      const quota = Math.ceil((count - mergeBatches().length) / (unexhaustedIndices.length - rank));
      if (quota > 0 && !(await extendGradeBatch(index, quota))) return undefined;
    }
  }
  return { candidates: mergeBatches() };
}
