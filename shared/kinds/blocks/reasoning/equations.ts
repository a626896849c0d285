import { range } from '../../../core/lists';
import type { Cell } from '../model';
import type { Band, PartialBlock } from './bands';
import type { CandidateGrid } from './candidate-grid';
import type { Equation } from './step';

const EMPTY_LIST: readonly number[] = [];

/**
 * Returns the equation on the empty cells of a block, or `undefined` if it is full or has no clue.
 */
export function getBlockEquation(
  { blocks, values }: CandidateGrid,
  blockIndex: number,
): Equation | undefined {
  const { cells: blockCells, clue } = blocks[blockIndex];
  if (!clue) return undefined;
  const emptyCells: Cell[] = [];
  const knownInside: Cell[] = [];
  for (const cell of blockCells) (values[cell] === 0 ? emptyCells : knownInside).push(cell);
  if (emptyCells.length === 0) return undefined;

  const { operator, value } = clue;
  const cells = operator === '+' || operator === '*' ? emptyCells : blockCells;
  let target = Number(value);
  if (operator === '+') for (const cell of knownInside) target -= values[cell];
  if (operator === '*' && knownInside.length > 0) {
    const knownProduct = knownInside.reduce((product, cell) => product * BigInt(values[cell]), 1n);
    target = value % knownProduct === 0n ? Number(value / knownProduct) : NaN;
  }
  const addedCount = cells.length;
  return {
    operator,
    target,
    cells,
    addedCount,
    lines: EMPTY_LIST,
    blocks: [blockIndex],
    knownInside,
    knownOutside: EMPTY_LIST,
  };
}

function countEmptyCells(cells: readonly Cell[], values: readonly number[]): number {
  let count = 0;
  for (let i = 0; i < cells.length; i++) if (values[cells[i]] === 0) count++;
  return count;
}

/**
 * Returns the equation on the empty cells of `band`, or `undefined` unless it has 1 to `maxLength`
 * cells. A partial sum block is subtracted entirely if it has fewer empty cells outside than
 * inside.
 */
export function getBandEquation(
  { values }: CandidateGrid,
  band: Band,
  maxLength: number,
): Equation | undefined {
  let equationLength = 0;
  for (const { sum, innerCells, outerCells } of band.partialBlocks) {
    const emptyCount = countEmptyCells(innerCells, values);
    equationLength +=
      sum === undefined || emptyCount === 0
        ? emptyCount
        : Math.min(emptyCount, countEmptyCells(outerCells, values));
    if (equationLength > maxLength) return undefined;
  }
  if (equationLength === 0) return undefined;
  return createBandEquation(
    values,
    band,
    ({ innerCells, outerCells }) =>
      countEmptyCells(outerCells, values) < countEmptyCells(innerCells, values),
  );
}

/** Returns the equations of `band` with 1 to `maxLength` cells, for every choice of subtracted blocks. */
export function listBandEquations(
  { values }: CandidateGrid,
  band: Band,
  maxLength: number,
): Equation[] {
  let choices = [{ subtractedBlocks: EMPTY_LIST, length: 0 }];
  for (const { block, sum, innerCells, outerCells } of band.partialBlocks) {
    const innerCount = countEmptyCells(innerCells, values);
    const outerCount = countEmptyCells(outerCells, values);
    choices = choices
      .flatMap(({ subtractedBlocks, length }) => [
        { subtractedBlocks, length: length + innerCount },
        ...(sum === undefined || innerCount === 0
          ? []
          : [{ subtractedBlocks: [...subtractedBlocks, block], length: length + outerCount }]),
      ])
      .filter(({ length }) => length <= maxLength);
  }
  return choices
    .filter(({ length }) => length > 0)
    .map(({ subtractedBlocks }) =>
      createBandEquation(values, band, ({ block }) => subtractedBlocks.includes(block)),
    );
}

/** @param isSubtracted Selects the partial sum blocks that contribute their outer cells. */
function createBandEquation(
  values: readonly number[],
  band: Band,
  isSubtracted: (partialBlock: PartialBlock) => boolean,
): Equation {
  const blocks = [...band.containedBlocks];
  const addedCells: Cell[] = [];
  const subtractedCells: Cell[] = [];
  const knownInside: Cell[] = [];
  const knownOutside: Cell[] = [];
  let target = band.remainingSum;
  for (const partialBlock of band.partialBlocks) {
    const { block, sum, innerCells, outerCells } = partialBlock;
    if (sum !== undefined && isSubtracted(partialBlock)) {
      blocks.push(block);
      target -= sum;
      for (const cell of outerCells)
        (values[cell] === 0 ? subtractedCells : knownOutside).push(cell);
    } else {
      for (const cell of innerCells) (values[cell] === 0 ? addedCells : knownInside).push(cell);
    }
  }
  for (const cell of knownInside) target -= values[cell];
  for (const cell of knownOutside) target += values[cell];

  // If every cell is subtracted, negate both sides to get a plain sum.
  const isNegated = addedCells.length === 0;
  return {
    operator: '+',
    target: isNegated ? -target : target,
    cells: addedCells.concat(subtractedCells),
    addedCount: isNegated ? subtractedCells.length : addedCells.length,
    lines: band.lines,
    blocks,
    knownInside,
    knownOutside,
  };
}

/** Returns the equations of 2 to `maxLength` cells, shortest first, deduplicated by their cells. */
export function listShortEquations(grid: CandidateGrid, maxLength: number): Equation[] {
  const equationsByKey = new Map<string, Equation>();
  for (const equation of [
    ...range(grid.puzzle.blocks.length).map((blockIndex) => getBlockEquation(grid, blockIndex)),
    ...grid.bands.map((band) => getBandEquation(grid, band, maxLength)),
  ]) {
    if (!equation || equation.cells.length < 2 || equation.cells.length > maxLength) continue;
    const key = equation.operator + equation.cells.toSorted().join();
    if (!equationsByKey.has(key)) equationsByKey.set(key, equation);
  }
  return [...equationsByKey.values()].sort((a, b) => a.cells.length - b.cells.length);
}

/** Returns every cell that an equation depends on. */
export const getPremises = ({ cells, knownInside, knownOutside }: Equation): Cell[] => [
  ...cells,
  ...knownInside,
  ...knownOutside,
];
