import type { NodePath } from '../partial-expression/partial-expression';
import type { Expression, Operation } from '../expression';

/** A feature that every solution of a puzzle may have to use. */
export type Requirement = 'everyNumber' | 'fractions' | 'negatives' | 'division';

/** The tactics for finding the last operation of a subgoal, easiest first. */
export const TACTICS = ['direct', 'adjust', 'factor', 'undo'] as const;
export type Tactic = (typeof TACTICS)[number];

export type Step = { readonly supposed: false } & (
  | { readonly rule: 'need'; readonly requirement: Requirement }
  | { readonly rule: Tactic; readonly path: NodePath; readonly operation: Operation }
  | { readonly rule: 'check'; readonly solution: Expression }
);
