import type { CandidateGrid } from './candidate-grid';
import type { Step } from './step';

/** Returns the grid before each of `steps`, followed by the grid after the last. */
export function replaySteps(initialGrid: CandidateGrid, steps: readonly Step[]): CandidateGrid[] {
  const grids = [initialGrid];
  let provenGrid = initialGrid;
  for (const step of steps) {
    const nextGrid = (step.supposed ? grids[grids.length - 1] : provenGrid).copy();
    nextGrid.apply(step);
    grids.push(nextGrid);
    if (!step.supposed) provenGrid = nextGrid;
  }
  return grids;
}
