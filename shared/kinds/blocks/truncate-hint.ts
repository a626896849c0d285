// On a hard board the next value can be dozens of steps away, which is too long for one hint.
import { range } from '../../core/lists';
import type { HintStep, PositionWithSolution } from '../../core/play';
import { getCombinationKey, getKeyBlockIndex, listBlockCombinations } from './combinations';
import type { Mask } from './masks';
import type { BlockPuzzle, Square } from './model';
import { createOperatorMove, type BlockMove, type BlockPosition } from './play';
import { CandidateGrid } from './reasoning/candidate-grid';
import { getCitedBlocks, type Step } from './reasoning/step';

/** The maximum number of non-hypothetical entries and eliminations in one hint. */
export const MAX_CONCLUSIONS = 4;

type BlockState = PositionWithSolution<BlockPuzzle, BlockPosition, Square>;

/** Returns the candidates and the operators that the player's notes show. */
function readNotes({ puzzle, position, solution }: BlockState): {
  candidates: Mask[];
  blocksWithKnownOperator: Set<number>;
} {
  const { pencilMarks, struckCombinations, notedOperators } = position;
  // Marks that omit the solution's value are ignored and overwritten.
  const candidates = new CandidateGrid(puzzle, position.values).candidates.map((mask, cell) =>
    pencilMarks[cell] & (1 << solution[cell]) ? mask & pencilMarks[cell] : mask,
  );
  const blocksWithKnownOperator = new Set(
    [...puzzle.blocks.keys()].filter((index) => notedOperators[index]),
  );
  for (const index of new Set(struckCombinations.map(getKeyBlockIndex))) {
    const block = puzzle.blocks[index];
    const remainingCombinations = listBlockCombinations(block, puzzle.size)?.filter(
      ({ values }) => !struckCombinations.includes(getCombinationKey(index, values)),
    );
    if (!remainingCombinations) continue;
    const remainingValues = remainingCombinations
      .flatMap(({ values }) => values)
      .reduce((mask, value) => mask | (1 << value), 0);
    for (const cell of block.cells) candidates[cell] &= remainingValues;
    if (new Set(remainingCombinations.flatMap(({ operators }) => operators)).size === 1)
      blocksWithKnownOperator.add(index);
  }
  return { candidates, blocksWithKnownOperator };
}

/**
 * Reduces `hintSteps` to the first `MAX_CONCLUSIONS` conclusions that the player's pencil marks and
 * struck combinations do not show yet. The moves record the remaining candidates, so that no later
 * hint repeats a step. The step that deduces an operator precedes the first retained step that uses
 * it, and its move notes that operator.
 */
export function truncateHint(
  state: BlockState,
  steps: readonly Step[],
  hintSteps: readonly HintStep<BlockMove>[],
): readonly HintStep<BlockMove>[] {
  const conclusionIndices = [...steps.keys()].filter(
    (index) => !steps[index].supposed && !steps[index].deducedOperator,
  );
  const { candidates, blocksWithKnownOperator } = readNotes(state);

  const operatorStepIndices = new Map(
    steps.flatMap(({ deducedOperator, supposed }, index) =>
      deducedOperator && !supposed && !blocksWithKnownOperator.has(deducedOperator.block)
        ? [[deducedOperator.block, index] as const]
        : [],
    ),
  );
  /** Returns the steps before `index` that deduce an operator for it, and are not yet retained. */
  const takeOperatorSteps = (index: number): number[] =>
    getCitedBlocks(steps[index].reason).flatMap((block) => {
      const operatorIndex = operatorStepIndices.get(block);
      if (operatorIndex === undefined || operatorIndex > index) return [];
      operatorStepIndices.delete(block);
      return operatorIndex;
    });

  const addOperatorMove = (index: number): HintStep<BlockMove> => {
    const { deducedOperator } = steps[index];
    const moves = deducedOperator
      ? [createOperatorMove(deducedOperator.block, deducedOperator.operator)]
      : [];
    return { ...hintSteps[index], moves };
  };

  const stepGroups: HintStep<BlockMove>[][] = [];
  for (const [ordinal, index] of conclusionIndices.entries()) {
    const { entry, eliminations = [] } = steps[index];
    const moves = eliminations
      .filter(({ cell, values }) => candidates[cell] & values)
      .map(({ cell, values }): BlockMove => {
        candidates[cell] &= ~values;
        return { type: 'candidates', cells: [cell], value: candidates[cell] };
      });
    if (moves.length === 0 && !entry) continue;
    const hypothesisIndices = range(index)
      .slice(ordinal > 0 ? conclusionIndices[ordinal - 1] + 1 : 0)
      .filter((earlierIndex) => steps[earlierIndex].supposed);
    const operatorIndices = [...hypothesisIndices, index].flatMap(takeOperatorSteps);
    stepGroups.push([
      ...operatorIndices.map(addOperatorMove),
      ...hypothesisIndices.map((earlierIndex) => hintSteps[earlierIndex]),
      entry ? hintSteps[index] : { ...hintSteps[index], moves },
    ]);
    if (stepGroups.length === MAX_CONCLUSIONS) break;
  }
  return stepGroups.flat();
}
