import { getRangeMask, VALUE_SUM, type Mask } from '../../masks';
import type { Cell } from '../../model';
import { partitionIntoSegments, type Segment } from '../../solver/segment';
import { AssignmentEnumerator } from '../../assignment-enumerator';
import type { CandidateGrid } from '../candidate-grid';
import type { Inference, InferenceFilter, Equation } from '../step';
import { getPremises } from '../equations';

const ODD_VALUES: Mask = 0x2aaa;

/** The mask of the value 0, which excludes a cell from a sum. */
const ZERO_MASK: Mask = 1;

/** Returns the minimum and maximum signed sum of `segments`, with distinct values in each. */
export function computeSumBounds(
  segments: readonly Segment[],
  candidates: readonly Mask[],
): [number, number] {
  let minSum = 0;
  let maxSum = 0;
  for (const segment of segments) {
    if (!segment.computeBounds(candidates)) return [-Infinity, Infinity];
    const segmentMinSum = segment.fixedSum + VALUE_SUM[segment.lowSet];
    const segmentMaxSum = segment.fixedSum + VALUE_SUM[segment.highSet];
    minSum += segment.sign > 0 ? segmentMinSum : -segmentMaxSum;
    maxSum += segment.sign > 0 ? segmentMaxSum : -segmentMinSum;
  }
  return [minSum, maxSum];
}

/** Bounds the cell at `index` of a sum by `othersBounds`, the least and most that the others make. */
function findBoundInference(
  grid: CandidateGrid,
  equation: Equation,
  index: number,
  othersBounds: readonly number[],
  accept: InferenceFilter,
): Inference | undefined {
  const { cells, addedCount, target } = equation;
  const isAdded = index < addedCount;
  for (const [side, othersBound] of othersBounds.entries()) {
    const isMinimum = side === 0;
    const limit = isAdded ? target - othersBound : othersBound - target;
    const allowedValues =
      isMinimum === isAdded ? getRangeMask(1, limit) : getRangeMask(limit, grid.size);
    const eliminations = grid.createEliminations([cells[index]], ~allowedValues);
    if (eliminations.length === 0) continue;
    const premises = getPremises(equation).filter((cell) => cell !== cells[index]);
    const reason = { type: 'bound', equation, othersBound, isMinimum } as const;
    const inference = { reason, premises, eliminations };
    if (accept(inference)) return inference;
  }
  return undefined;
}

const partitionEquation = (
  { geometry }: CandidateGrid,
  { cells, addedCount }: Equation,
): Segment[] => [
  ...partitionIntoSegments(cells.slice(0, addedCount), 1, geometry),
  ...partitionIntoSegments(cells.slice(addedCount), -1, geometry),
];

/** Bounds a cell of a sum by the minimum or maximum sum of the other cells' segments. */
export function eliminateByBounds(
  grid: CandidateGrid,
  equation: Equation,
  accept: InferenceFilter,
): Inference | undefined {
  const { operator, cells, target } = equation;
  if (operator !== '+') return undefined;
  const segments = partitionEquation(grid, equation);
  const [minSum, maxSum] = computeSumBounds(segments, grid.candidates);
  if (Math.min(target - minSum, maxSum - target) >= grid.size - 1) return undefined;

  const candidates = grid.candidates.slice();
  for (const [index, cell] of cells.entries()) {
    candidates[cell] = ZERO_MASK;
    const othersBounds = computeSumBounds(segments, candidates);
    candidates[cell] = grid.candidates[cell];
    const inference = findBoundInference(grid, equation, index, othersBounds, accept);
    if (inference) return inference;
  }
  return undefined;
}

/** Returns the minimum and maximum of the sum in `equation`, which some assignment must satisfy. */
function computeExactBounds(grid: CandidateGrid, equation: Equation): [number, number] {
  const isReachable = (target: number): boolean =>
    new AssignmentEnumerator(grid, { ...equation, target }).findAssignment();
  let [minSum, maxSum] = computeSumBounds(partitionEquation(grid, equation), grid.candidates);
  while (minSum < maxSum && !isReachable(minSum)) minSum++;
  while (maxSum > minSum && !isReachable(maxSum)) maxSum--;
  return [minSum, maxSum];
}

/** As `eliminateByBounds`, with the tightest bounds, which take a search. `grid` must be solvable. */
export function eliminateByExactBounds(
  grid: CandidateGrid,
  equation: Equation,
  accept: InferenceFilter,
): Inference | undefined {
  const { operator, cells, addedCount } = equation;
  if (operator !== '+' || cells.length < 2) return undefined;
  for (const index of cells.keys()) {
    const othersBounds = computeExactBounds(grid, {
      ...equation,
      cells: cells.toSpliced(index, 1),
      addedCount: index < addedCount ? addedCount - 1 : addedCount,
    });
    const inference = findBoundInference(grid, equation, index, othersBounds, accept);
    if (inference) return inference;
  }
  return undefined;
}

/**
 * Restricts a cell of a sum to odd or even values, if the parity of the other cells' sum is known.
 */
export function eliminateByParity(grid: CandidateGrid, equation: Equation): Inference | undefined {
  const { operator, cells, target } = equation;
  const { candidates, blockIndices, blocks } = grid;
  if (operator !== '+') return undefined;
  const differenceBlocks: number[] = [];
  const unknownParityCells: Cell[] = [];
  let knownParitySum = 0;
  for (const cell of cells) {
    const { clue, cells: blockCells } = blocks[blockIndices[cell]];
    if (clue?.operator === '-' && blockCells.every((blockCell) => cells.includes(blockCell))) {
      // The sum of two values has the same parity as their difference.
      if (cell !== blockCells[0]) continue;
      differenceBlocks.push(blockIndices[cell]);
      knownParitySum += Number(clue.value);
    } else if ((candidates[cell] & ~ODD_VALUES) === 0) knownParitySum++;
    else if (candidates[cell] & ODD_VALUES) unknownParityCells.push(cell);
  }
  if (unknownParityCells.length !== 1) return undefined;
  return {
    reason: { type: 'parity', equation, differenceBlocks, areOthersOdd: knownParitySum % 2 === 1 },
    premises: getPremises(equation).filter((cell) => cell !== unknownParityCells[0]),
    eliminations: grid.createEliminations(
      unknownParityCells,
      (target - knownParitySum) % 2 === 0 ? ODD_VALUES : ~ODD_VALUES,
    ),
  };
}
