// The patterns P1–P5. They read only the filled values, never the candidates.
import { mapPacked, range } from '../../../../core/lists';
import { getFullMask, isSingleton, getMinValue } from '../../masks';
import type { Cell } from '../../model';
import type { CandidateGrid } from '../candidate-grid';
import type { Inference, InferenceFilter, Line, Equation } from '../step';
import { getBlockEquation, getPremises } from '../equations';
import { AssignmentEnumerator } from '../../assignment-enumerator';

/** Returns the cell that satisfies `predicate`, or `undefined` unless exactly one does. */
function findOnlyCell(
  cells: readonly Cell[],
  predicate: (cell: Cell) => boolean,
): Cell | undefined {
  let matchingCell: Cell | undefined;
  for (const cell of cells) {
    if (!predicate(cell)) continue;
    if (matchingCell !== undefined) return undefined;
    matchingCell = cell;
  }
  return matchingCell;
}

/** P1: a block of one cell. */
export function findGivenCell(grid: CandidateGrid, blockIndex: number): Inference | undefined {
  if (grid.puzzle.blocks[blockIndex].cells.length > 1) return undefined;
  const equation = getBlockEquation(grid, blockIndex);
  const entry = equation && { cell: equation.cells[0], value: equation.target };
  return equation && { reason: { type: 'given', equation }, premises: [], entry };
}

/** P2: the last empty cell of a block, if the clue allows only one value. */
export function findLastInBlock(grid: CandidateGrid, blockIndex: number): Inference | undefined {
  const { values, size } = grid;
  const cell = findOnlyCell(
    grid.puzzle.blocks[blockIndex].cells,
    (blockCell) => values[blockCell] === 0,
  );
  const equation = cell === undefined ? undefined : getBlockEquation(grid, blockIndex);
  if (cell === undefined || !equation) return undefined;

  const candidates = mapPacked(equation.cells, (blockCell) =>
    blockCell === cell ? getFullMask(size) : 1 << values[blockCell],
  );
  let supportedValues = 0;
  new AssignmentEnumerator(grid, equation).findAssignment((assignment) => {
    supportedValues |= 1 << assignment[equation.cells.indexOf(cell)];
    return false;
  }, candidates);
  if (supportedValues === 0 || !isSingleton(supportedValues)) return undefined;
  const entry = { cell, value: getMinValue(supportedValues) };
  return { reason: { type: 'lastInBlock', equation }, premises: equation.knownInside, entry };
}

/** P3: the last empty cell of a line. */
export function findLastInLine(
  { lines, values, size }: CandidateGrid,
  line: Line,
): Inference | undefined {
  const cell = findOnlyCell(lines[line], (lineCell) => values[lineCell] === 0);
  if (cell === undefined) return undefined;
  const premises = lines[line].filter((lineCell) => lineCell !== cell);
  const value = premises.reduce(
    (remainder, lineCell) => remainder - values[lineCell],
    (size * (size + 1)) / 2,
  );
  return { reason: { type: 'lastInLine', line }, premises, entry: { cell, value } };
}

/** Returns the value of `cell` from the total of `line`, whose other empty cells sum blocks cover. */
function inferFromLineTotal(grid: CandidateGrid, line: Line, cell: Cell): Inference | undefined {
  const { lines, values, size, blockIndices, puzzle } = grid;
  const emptyCells = lines[line].filter((otherCell) => values[otherCell] === 0);
  const blocks = [
    ...new Set(
      emptyCells
        .filter((otherCell) => otherCell !== cell)
        .map((otherCell) => blockIndices[otherCell]),
    ),
  ];
  const knownInside = lines[line].filter(
    (otherCell) => values[otherCell] > 0 && !blocks.includes(blockIndices[otherCell]),
  );
  const knownOutside = blocks.flatMap((blockIndex) =>
    puzzle.blocks[blockIndex].cells.filter((otherCell) => !grid.isInLine(otherCell, line)),
  );
  let value = (size * (size + 1)) / 2;
  for (const blockIndex of blocks) value -= Number(puzzle.blocks[blockIndex].clue?.value);
  for (const otherCell of knownInside) value -= values[otherCell];
  for (const otherCell of knownOutside) value += values[otherCell];
  if (value < 1 || value > size) return undefined;

  const equation: Equation = {
    operator: '+',
    target: value,
    cells: [cell],
    addedCount: 1,
    lines: [line],
    blocks,
    knownInside,
    knownOutside,
  };
  return {
    reason: { type: 'leftOver', equation },
    premises: getPremises(equation).slice(1),
    entry: { cell, value },
  };
}

/** P4: the one cell of `line` that remains after subtracting sum blocks and filled cells. */
export function findLineRemainder(
  grid: CandidateGrid,
  line: Line,
  accept: InferenceFilter,
): Inference | undefined {
  const { lines, values, blockIndices } = grid;
  const isCoveredByClue = (cell: Cell): boolean => {
    const { cells, clue } = grid.blocks[blockIndices[cell]];
    if (clue?.operator !== '+') return false;
    for (const otherCell of cells)
      if (values[otherCell] === 0 && !grid.isInLine(otherCell, line)) return false;
    return true;
  };
  let uncoveredCell: Cell | undefined;
  for (const otherCell of lines[line]) {
    if (values[otherCell] > 0 || isCoveredByClue(otherCell)) continue;
    if (uncoveredCell !== undefined) return undefined;
    uncoveredCell = otherCell;
  }
  const emptyCells = lines[line].filter((otherCell) => values[otherCell] === 0);
  // If clues cover every empty cell, any cell that is the last of its block qualifies.
  const isLastInBlock = (emptyCell: Cell): boolean =>
    emptyCells.every(
      (otherCell) => emptyCell === otherCell || blockIndices[emptyCell] !== blockIndices[otherCell],
    );
  for (const cell of uncoveredCell === undefined
    ? emptyCells.filter(isLastInBlock)
    : [uncoveredCell]) {
    const inference = inferFromLineTotal(grid, line, cell);
    if (inference && accept(inference)) return inference;
  }
  return undefined;
}

/** P5: the last cell for `value`, which already occurs in all other rows and columns. */
function findLastOccurrence(grid: CandidateGrid, value: number): Inference | undefined {
  const { values, size, valueCounts } = grid;
  if (valueCounts[value] !== size - 1) return undefined;
  const premises = range(values.length).filter((cell) => values[cell] === value);
  const cell = values.findIndex((_, index) =>
    premises.every((filledCell) => !grid.geometry.hasCommonLine(index, filledCell)),
  );
  return values[cell] === 0
    ? { reason: { type: 'lastOfValue' }, premises, entry: { cell, value } }
    : undefined;
}

/** P5, for any value. */
export function findAnyLastOccurrence(
  grid: CandidateGrid,
  accept: InferenceFilter,
): Inference | undefined {
  for (let value = 1; value <= grid.size; value++) {
    const inference = findLastOccurrence(grid, value);
    if (inference && accept(inference)) return inference;
  }
  return undefined;
}
