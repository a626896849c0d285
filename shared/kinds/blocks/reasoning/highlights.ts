import type { Cell } from '../model';
import type { CandidateGrid } from './candidate-grid';
import type { Line, Step, Equation } from './step';

/** The cells to highlight for a step: its `region`, and the `focus` cells of its argument. */
export interface Highlights {
  readonly region: readonly Cell[];
  readonly focus: readonly Cell[];
}

export function getHighlights(
  { reason, premises }: Step,
  { lines, puzzle }: CandidateGrid,
): Highlights {
  const getLineCells = (...lineIndices: readonly Line[]): Cell[] =>
    lineIndices.flatMap((line) => lines[line]);
  const getEquationRegion = (equation: Equation): Cell[] =>
    getLineCells(...equation.lines).concat(
      equation.blocks.flatMap((blockIndex) => puzzle.blocks[blockIndex].cells),
    );

  if (reason.type === 'deadEnd') return { region: [], focus: premises };
  if (reason.type === 'fish') {
    const coverCells = getLineCells(...reason.coverLines);
    const region = getLineCells(...reason.baseLines);
    return { region, focus: region.filter((cell) => coverCells.includes(cell)) };
  }
  const equations =
    'equation' in reason
      ? [reason.equation, ...('otherEquation' in reason ? [reason.otherEquation] : [])]
      : [];
  const region = equations
    .flatMap(getEquationRegion)
    .concat('line' in reason ? getLineCells(reason.line) : []);
  if (equations.length > 0) return { region, focus: equations.flatMap(({ cells }) => cells) };
  return { region, focus: 'cells' in reason ? reason.cells : 'line' in reason ? [] : premises };
}
