import { range } from '../../../core/lists';
import { PATTERNS } from '../../../core/patterns';
import { createValueMove, type BlockMove } from '../play';
import { createNoteMoves } from '../position-grid';
import type { CandidateGrid } from '../reasoning/candidate-grid';

/** Returns the moves that show `grid`. Patterns read no candidates, so their drills show none. */
export function createSetupMoves(grid: CandidateGrid, rule: string): BlockMove[] {
  const { values } = grid;
  const isPattern = PATTERNS.some((pattern) => pattern === rule);
  const markedCells = isPattern ? [] : range(values.length).filter((cell) => values[cell] === 0);
  return [
    ...values.flatMap((value, cell) => (value > 0 ? createValueMove(cell, value) : [])),
    ...createNoteMoves(grid, markedCells),
  ];
}
