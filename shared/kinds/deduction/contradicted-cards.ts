// Finds the cards that a player's marks contradict. It uses no search and no solution, and evaluates
// each card alone, so it reveals nothing that the board does not show.
import type { CellMarks } from './cells';
import { listMarks } from './elements';
import { getPlayableCards } from './game-rules';
import type { Mark } from './marks';
import type { DeductionPuzzle } from './model';
import { compileStatements } from './reasoning/compile';
import { FormulaEvaluator } from './reasoning/formula-evaluator';
import { acceptAll, findTransitiveOrders } from './reasoning/grid-rules';
import { LiteralIndex } from './reasoning/literal-index';
import { MarkTrail } from './reasoning/mark-trail';

/** Adds the orders that follow by transitivity. Stops before a step that would close a cycle. */
function addTransitiveClosure(trail: MarkTrail): void {
  let previousLength;
  do {
    previousLength = trail.length;
    for (const item of trail.literalIndex.individualItems) {
      const { length } = trail;
      const application = findTransitiveOrders(trail, item, acceptAll);
      if (application) trail.apply(application);
      if (trail.conflict) trail.backtrack(length);
    }
  } while (trail.length > previousLength);
}

/** Returns a trail of `marks`, without each one that conflicts with those before it. */
function createConsistentTrail(literalIndex: LiteralIndex, marks: readonly Mark[]): MarkTrail {
  const trail = new MarkTrail(literalIndex);
  for (const mark of marks) {
    const { length } = trail;
    trail.assume([literalIndex.toLiteral(mark)]);
    if (trail.conflict) trail.backtrack(length);
  }
  addTransitiveClosure(trail);
  return trail;
}

/** Returns a function that gives the indices of the playable cards that `marks` make false. */
export function createContradictionFinder(puzzle: DeductionPuzzle): (marks: CellMarks) => number[] {
  const literalIndex = new LiteralIndex(puzzle);
  const formulas = getPlayableCards(puzzle).map(
    ({ claims }) =>
      compileStatements(
        claims.map(({ statement }) => statement),
        literalIndex,
      ).formula,
  );
  return (marks) => {
    const facts = listMarks(puzzle, marks);
    // Of two marks that conflict, each order of insertion keeps one.
    const evaluators = [facts, facts.toReversed()].map(
      (orderedFacts) => new FormulaEvaluator(createConsistentTrail(literalIndex, orderedFacts)),
    );
    return formulas.flatMap((formula, card) =>
      evaluators.some((evaluator) => evaluator.isFalse(formula)) ? card : [],
    );
  };
}
