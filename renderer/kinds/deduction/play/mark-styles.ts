import type { ElementIndex } from '#shared/core/play';
import { addImpliedCrosses } from '#shared/kinds/deduction/cells';
import { deductionRules } from '#shared/kinds/deduction/game-rules';
import type { BoardProps } from '../../board-contract';
import type { CellStyle } from '../cell-style';

/** The appearance of each element that is marked, or that a hint would mark. */
export type MarkStyles = ReadonlyMap<ElementIndex, CellStyle>;

export function createMarkStyles(
  {
    puzzle,
    position,
    mistakes = [],
    highlighted = [],
    proposedMoves = [],
  }: BoardProps<'deduction'>,
  showsImpliedCrosses: boolean,
): MarkStyles {
  const marks = showsImpliedCrosses
    ? addImpliedCrosses(position.marks, puzzle.categories)
    : position.marks;
  const styles = new Map<ElementIndex, CellStyle>();
  for (const [element, holds] of marks) {
    const premiseHighlight = highlighted.includes(element) ? 'used' : undefined;
    const highlight = mistakes.includes(element) ? 'wrong' : premiseHighlight;
    styles.set(element, { holds, highlight, isImplied: !position.marks.has(element) });
  }
  const hintedPosition = proposedMoves.reduce(
    (current, move) => deductionRules.applyMove(puzzle, current, move) ?? current,
    position,
  );
  for (const [element, holds] of hintedPosition.marks)
    if (marks.get(element) !== holds)
      styles.set(element, { holds, highlight: 'made', isHypothetical: true });
  return styles;
}

/** Returns the value after a press on a cell with `style`: blank, then ×, then ○, then blank. */
export function getNextValue(style: CellStyle | undefined): boolean | undefined {
  if (!style || style.isHypothetical) return false;
  return style.holds ? undefined : true;
}

/** Returns the mistakes or, if there are none, the hinted marks, or else the hint's premises. */
export function listEmphasizedElements(styles: MarkStyles): ElementIndex[] {
  const elementLists = (['wrong', 'made', 'used'] as const).map((highlight) =>
    [...styles].flatMap(([element, style]) => (style.highlight === highlight ? element : [])),
  );
  return elementLists.find(({ length }) => length > 0) ?? [];
}
