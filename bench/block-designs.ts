import { GRADES, type RuleGrade } from '#shared/core/explanation';
import { range } from '#shared/core/lists';
import { MAX_SEED } from '#shared/core/random';
import { completeDesign } from '#shared/kinds/blocks/completion/complete-design';
import type { BlockPuzzle } from '#shared/kinds/blocks/model';
import { createDesign, type Shape } from '#tests/support/designs';
import { random } from './inputs';
import { measureAfterWarmUp, type Benchmark } from './measurement';

const DESIGNS_PER_GRADE = 10;

interface Input {
  readonly design: BlockPuzzle;
  readonly grade: RuleGrade;
  readonly seed: number;
}

/** Searches with sums only, up to the first completion that has the grade. Returns whether one has. */
function searchUntilGrade(input: Input): boolean {
  for (const completions of completeDesign({ ...input, operators: ['+'], redrawsUnlocked: false }))
    if (completions?.[0].rating.grade === input.grade) return true;
  return false;
}

const createCompletionBenchmark = (shape: Shape, size: number): Benchmark => ({
  title: `Blocks: finish a ${size}×${size} design (${shape}), first result`,
  measure() {
    const inputs = GRADES.flatMap((grade) =>
      range(DESIGNS_PER_GRADE).map(() => ({
        design: createDesign(shape, size, random),
        grade,
        seed: random(MAX_SEED),
      })),
    );
    const times = measureAfterWarmUp(inputs, 1, searchUntilGrade);
    return { times, notes: { 'grade reached': inputs.filter(searchUntilGrade).length } };
  },
});

export const BLOCK_DESIGN_BENCHMARKS: Benchmark[] = [
  createCompletionBenchmark('heart', 6),
  createCompletionBenchmark('heart', 9),
  createCompletionBenchmark('full', 9),
];
