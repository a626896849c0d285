import type { Literal } from '../../../sat/literal';
import type { Assignment } from '../model';
import type { LiteralIndex } from './literal-index';

/** Returns the ○s between the names and their items in `assignment`. */
export const listAssignmentLiterals = (
  assignment: Assignment,
  literalIndex: LiteralIndex,
): Literal[] =>
  assignment.flatMap((items, category) =>
    items.map((index, individual) =>
      literalIndex.getPairLiteral(individual, literalIndex.getItemAt(category, index)),
    ),
  );
