import type { HintStep } from '../../../core/play';
import type { BlockMessages } from '../messages';
import { getColumn, getRow } from '../model';
import { createValueMove, type BlockMove } from '../play';
import type { CandidateGrid } from './candidate-grid';
import { getHighlights } from './highlights';
import { narrateSteps } from './narrate';
import { getTargetCell, type Step } from './step';

/** Returns `steps`, which start from `grid`, as a player is shown them. */
export function describeSteps(
  grid: CandidateGrid,
  steps: readonly Step[],
  { blockSteps, play }: BlockMessages,
): HintStep<BlockMove>[] {
  const { puzzle, size } = grid;
  return narrateSteps(puzzle, steps, blockSteps, grid).map((narration, index) => {
    const step = steps[index];
    const { entry, supposed } = step;
    const { region, focus } = getHighlights(step, grid);
    const cell = getTargetCell(step);
    const elements = [...new Set([cell, ...region, ...focus])];
    return {
      ...narration,
      pupilHeading: blockSteps.pupilRules[step.rule],
      locationText: play.blocks.where(
        getRow(cell, size) + 1,
        getColumn(cell, size) + 1,
        elements.length > 1,
      ),
      location: { element: cell },
      elements,
      moves: entry && !supposed ? [createValueMove(entry.cell, entry.value)] : [],
    };
  });
}
