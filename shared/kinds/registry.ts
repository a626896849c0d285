// The list of kinds. For each one, the compiler requires a line in `engines.ts` and `jobs/jobs.ts`.
import { blocksDefinition, type BlockTypes } from './blocks/definition';
import { deductionDefinition, type DeductionTypes } from './deduction/definition';
import { numbersDefinition, type NumbersTypes } from './numbers/definition';
import type { KindDefinition } from './contract';

interface TypesByKind {
  deduction: DeductionTypes;
  numbers: NumbersTypes;
  blocks: BlockTypes;
}

/** In the order in which menus list them. */
export const DEFINITIONS: { readonly [K in Kind]: KindDefinition<KindTypesFor<K>> } = {
  deduction: deductionDefinition,
  numbers: numbersDefinition,
  blocks: blocksDefinition,
};

export type Kind = keyof TypesByKind;

export const KINDS = Object.keys(DEFINITIONS) as Kind[];

/** The kind of a text that matches no signature, and the one that Practice starts with. */
export const DEFAULT_KIND: Kind = 'blocks';

/** The kind whose puzzles can be written in prose. */
export const PROSE_KIND: Kind = 'deduction';

export type Puzzles = { [K in Kind]: TypesByKind[K]['puzzle'] };
export type Positions = { [K in Kind]: TypesByKind[K]['position'] };
export type Moves = { [K in Kind]: TypesByKind[K]['move'] };
export type Solutions = { [K in Kind]: TypesByKind[K]['solution'] };
export type Steps = { [K in Kind]: TypesByKind[K]['step'] };
type Messages = { [K in Kind]: TypesByKind[K]['messages'] };

/** `TypesByKind[K]`, in a form that the compiler relates to `Puzzles[K]` when `K` is generic. */
export interface KindTypesFor<K extends Kind> {
  readonly puzzle: Puzzles[K];
  readonly position: Positions[K];
  readonly move: Moves[K];
  readonly solution: Solutions[K];
  readonly step: Steps[K];
  readonly messages: Messages[K];
}
