import { range } from '../../../../core/lists';
import { VALUE_COUNT, getMinValue, listValues } from '../../masks';
import type { Cell } from '../../model';
import type { CandidateGrid } from '../candidate-grid';
import type { CellAssignment, Inference, InferenceFilter } from '../step';

/**
 * Breadth-first search for the shortest chain from `startCell` that eliminates `value` from a cell.
 */
function findChainFromCell(
  grid: CandidateGrid,
  bivalueCells: readonly Cell[],
  startCell: Cell,
  value: number,
  accept: InferenceFilter,
): Inference | undefined {
  const { candidates, size } = grid;
  const assignOtherValue = (cell: Cell, excludedValue: number): CellAssignment => ({
    cell,
    value: getMinValue(candidates[cell] & ~(1 << excludedValue)),
  });
  const targetCells = grid.geometry.peers[startCell].filter(
    (cell) => candidates[cell] & (1 << value),
  );
  const visitedKeys = new Set<number>();
  const chains = targetCells.length > 0 ? [[assignOtherValue(startCell, value)]] : [];
  for (const links of chains) {
    const lastLink = links[links.length - 1];
    if (lastLink.value === value) {
      const commonPeers = targetCells.filter(
        (cell) => cell !== lastLink.cell && grid.geometry.hasCommonLine(cell, lastLink.cell),
      );
      const eliminations = grid.createEliminations(commonPeers, 1 << value);
      const premises = links.map(({ cell }) => cell);
      const inference = { reason: { type: 'chain', links } as const, premises, eliminations };
      if (eliminations.length > 0 && accept(inference)) return inference;
    }
    for (const cell of bivalueCells) {
      if (
        !(candidates[cell] & (1 << lastLink.value)) ||
        !grid.geometry.hasCommonLine(cell, lastLink.cell)
      )
        continue;
      // A cell may be forced to either of its values, by different chains.
      const key = cell + size * size * lastLink.value;
      if (visitedKeys.has(key) || links.some((link) => link.cell === cell)) continue;
      visitedKeys.add(key);
      chains.push([...links, assignOtherValue(cell, lastLink.value)]);
    }
  }
  return undefined;
}

/**
 * Finds the shortest XY-chain, a forcing chain through cells with two candidates: if the first cell
 * is not some value, the last is, so no cell that shares a line with both can have that value.
 */
export function findXyChain(grid: CandidateGrid, accept: InferenceFilter): Inference | undefined {
  const { candidates } = grid;
  const bivalueCells = range(candidates.length).filter(
    (cell) => VALUE_COUNT[candidates[cell]] === 2,
  );
  let shortestInference: Inference | undefined;
  for (const startCell of bivalueCells) {
    for (const value of listValues(candidates[startCell])) {
      const inference = findChainFromCell(grid, bivalueCells, startCell, value, accept);
      if (inference && inference.premises.length < (shortestInference?.premises.length ?? Infinity))
        shortestInference = inference;
    }
  }
  return shortestInference;
}
