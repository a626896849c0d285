import type { Task } from '../../../core/task';
import type { CrossTable, Mark } from '../marks';
import type { DeductionPuzzle } from '../model';
import { traceSteps } from './explain';
import { LiteralIndex } from './literal-index';
import { MarkTrail } from './mark-trail';
import { applyRules, compileCards } from './solve';

/**
 * Returns the ×s that a player is taken to know without writing them: those given outright by the
 * cards up to the last one on which their correct `marks` depend. A mark that needs more than the easy
 * rules counts as depending on every card.
 */
export function* listUnwrittenMarks(
  puzzle: DeductionPuzzle,
  solutionTable: CrossTable,
  marks: readonly Mark[],
): Task<Mark[]> {
  const literalIndex = new LiteralIndex(puzzle);
  const trail = new MarkTrail(literalIndex);
  yield* applyRules(trail, compileCards(puzzle, literalIndex), 'easy', solutionTable);
  const literals = marks.map((mark) => literalIndex.toLiteral(mark));
  const lastCardIndex = literals.every((literal) => trail.isKnown(literal))
    ? Math.max(-1, ...traceSteps(trail, literals).flatMap(({ cards }) => cards))
    : Infinity;
  return traceSteps(trail, trail.getLiteralsFrom(0))
    .filter(({ rule, cards }) => rule === 'card' && cards.every((card) => card <= lastCardIndex))
    .flatMap(({ conclusions }) => conclusions)
    .filter((mark) => mark.type === 'pair' && !mark.holds);
}
