import type { Literal } from './literal';

/** A decision heuristic. */
export interface VariableOrder {
  /** Adds the variable of `preferredLiteral`, which is the literal that its decisions assign. */
  add(preferredLiteral: Literal): void;
  /** Promotes the first `count` of `variables`, which occur in a conflict under `values`. */
  bump(variables: readonly number[], count: number, values: Int32Array): void;
  /** Makes the variables of `literals`, from `start` up to `end`, available for decisions again. */
  onUnassign(literals: Int32Array, start: number, end: number): void;
  /** Returns the next decision literal. Some variable must be unassigned in `values`. */
  pickBranchLiteral(values: Int32Array): Literal;
}
