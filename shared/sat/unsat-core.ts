import { END_MARKER } from './clause-arena';
import { getVariable, negateLiteral, type Literal } from './literal';
import { NO_REASON, type Trail } from './trail';

/**
 * Returns `failedAssumption`, which is false on `trail`, with the decisions that imply its negation.
 * Every decision on `trail` must be an assumption.
 */
export function traceUnsatCore(trail: Trail, failedAssumption: Literal): Literal[] {
  const { cells } = trail.clauses;
  const core = [failedAssumption];
  const seenVariables = new Set<number>();
  const trueLiterals: Literal[] = [];
  const visitLiteral = (literal: Literal): void => {
    if (trail.getLevel(literal) === 0 || seenVariables.has(getVariable(literal))) return;
    seenVariables.add(getVariable(literal));
    trueLiterals.push(literal);
  };
  visitLiteral(negateLiteral(failedAssumption));
  for (const literal of trueLiterals) {
    const reason = trail.getReason(literal);
    if (reason === NO_REASON) core.push(literal);
    else if (reason < 0) visitLiteral(~reason);
    else
      for (let offset = reason; cells[offset] !== END_MARKER; offset++)
        visitLiteral(negateLiteral(cells[offset]));
  }
  return core;
}
