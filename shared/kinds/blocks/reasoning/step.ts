import type { RuleTable, RuleStep } from '../../../core/explanation';
import type { CellEquation } from '../assignment-enumerator';
import type { Mask } from '../masks';
import type { Cell, Operator } from '../model';

/** Every rule, simplest first, with its grade and the effort of one application. */
export const RULES = {
  P1: { grade: 'easy', effort: 1 },
  P2: { grade: 'easy', effort: 2 },
  P3: { grade: 'easy', effort: 2 },
  P4: { grade: 'easy', effort: 4 },
  P5: { grade: 'easy', effort: 3 },
  candidates: { grade: 'easy', effort: 3 },
  hiddenSingle: { grade: 'easy', effort: 4 },
  operator: { grade: 'easy', effort: 4 },
  combinations: { grade: 'easy', effort: 5 },
  pair: { grade: 'medium', effort: 8 },
  locked: { grade: 'medium', effort: 10 },
  minMax: { grade: 'medium', effort: 10 },
  band: { grade: 'medium', effort: 12 },
  subset: { grade: 'hard', effort: 18 },
  manyCombinations: { grade: 'hard', effort: 20 },
  parity: { grade: 'hard', effort: 20 },
  bandMinMax: { grade: 'hard', effort: 22 },
  bandCombinations: { grade: 'hard', effort: 25 },
  xWing: { grade: 'hard', effort: 25 },
  fish: { grade: 'expert', effort: 40 },
  chain: { grade: 'expert', effort: 40 },
  longBand: { grade: 'expert', effort: 45 },
  bandLocked: { grade: 'expert', effort: 45 },
  required: { grade: 'expert', effort: 45 },
  clash: { grade: 'expert', effort: 60 },
  longClash: { grade: 'expert', effort: 90 },
} as const satisfies RuleTable<string>;

export type Rule = keyof typeof RULES;

/** A rule, or splitting into cases. */
export type TeachableRuleId = Rule | 'guess';

export const RULE_NAMES = Object.keys(RULES) as Rule[];

/** Rows are lines 0 to n − 1, and columns follow. */
export type Line = number;

/** A constraint on empty cells, derived from a block's clue or a band's total. */
export interface Equation extends CellEquation {
  /** The lines of the band. Empty for a block's equation. */
  readonly lines: readonly Line[];
  /** The blocks whose clues contribute to `target`. */
  readonly blocks: readonly number[];
  /** The filled cells in `target`: `knownInside` are subtracted and `knownOutside` are added. */
  readonly knownInside: readonly Cell[];
  readonly knownOutside: readonly Cell[];
}

export interface CellAssignment {
  readonly cell: Cell;
  readonly value: number;
}

export interface Elimination {
  readonly cell: Cell;
  readonly values: Mask;
}

/** The operator that a block's clue hides. */
export interface DeducedOperator {
  readonly block: number;
  readonly operator: Operator;
}

/** The justification of a step. Several rules may share one type of reason. */
export type Reason =
  | { readonly type: 'given'; readonly equation: Equation }
  | { readonly type: 'lastInBlock'; readonly equation: Equation }
  | { readonly type: 'lastInLine'; readonly line: Line }
  | { readonly type: 'leftOver'; readonly equation: Equation }
  | { readonly type: 'lastOfValue' }
  | { readonly type: 'lastCandidate' }
  | { readonly type: 'onlyPlace'; readonly line: Line }
  | {
      readonly type: 'listed';
      readonly equation: Equation;
      readonly combinations: readonly number[][];
    }
  | { readonly type: 'operator'; readonly equation: Equation; readonly operator: Operator }
  | { readonly type: 'tried'; readonly equation: Equation }
  | { readonly type: 'locked'; readonly equation: Equation; readonly line: Line }
  | {
      readonly type: 'required';
      readonly equation: Equation;
      readonly line: Line;
      readonly value: number;
    }
  | { readonly type: 'clash'; readonly equation: Equation; readonly otherEquation: Equation }
  | {
      readonly type: 'bound';
      readonly equation: Equation;
      readonly othersBound: number;
      readonly isMinimum: boolean;
    }
  | {
      readonly type: 'parity';
      readonly equation: Equation;
      readonly differenceBlocks: readonly number[];
      readonly areOthersOdd: boolean;
    }
  | {
      readonly type: 'naked' | 'hidden';
      readonly line: Line;
      readonly cells: readonly Cell[];
      readonly values: Mask;
    }
  | {
      readonly type: 'fish';
      readonly baseLines: readonly Line[];
      readonly coverLines: readonly Line[];
    }
  | { readonly type: 'chain'; readonly links: readonly CellAssignment[] }
  | { readonly type: 'suppose' | 'searched' }
  | { readonly type: 'deadEnd'; readonly conflict: Conflict };

/** The contradiction that refutes a hypothesis. */
export type Conflict =
  | { readonly type: 'noValue'; readonly cell: Cell }
  | { readonly type: 'noPlace'; readonly line: Line; readonly value: number }
  | { readonly type: 'wrongTotal'; readonly block: number };

export interface Inference {
  readonly reason: Reason;
  /** The cells whose values or candidates the inference depends on. */
  readonly premises: readonly Cell[];
  /** The relevant candidates of `premises`. If omitted, all are relevant. */
  readonly premiseValues?: Mask;
  /** Filling a cell also eliminates its value from its row and column. */
  readonly entry?: CellAssignment;
  readonly eliminations?: readonly Elimination[];
  readonly deducedOperator?: DeducedOperator;
}

/**
 * Decides whether a rule stops at `inference`. A rule that finds several inferences in one scan
 * offers them in turn, best first, and returns the first that is accepted.
 */
export type InferenceFilter = (inference: Inference) => boolean;

export interface Step extends Inference, RuleStep {
  /** A `guess` opens a split's first case, `case` any further one, and a `deadEnd` closes each. */
  readonly rule: Rule | 'guess' | 'case' | 'deadEnd';
}

/** Returns the blocks whose clues are premises of `reason`. */
export function getCitedBlocks(reason: Reason): readonly number[] {
  if (reason.type === 'deadEnd')
    return reason.conflict.type === 'wrongTotal' ? [reason.conflict.block] : [];
  if (reason.type === 'clash') return [...reason.equation.blocks, ...reason.otherEquation.blocks];
  if (reason.type === 'parity') return [...reason.equation.blocks, ...reason.differenceBlocks];
  return 'equation' in reason ? reason.equation.blocks : [];
}

/** Returns the cell of a step's entry or first elimination, or else its first premise. */
export const getTargetCell = ({ entry, eliminations, premises }: Inference): Cell =>
  entry?.cell ?? eliminations?.[0].cell ?? premises[0];

export const toStep = (inference: Inference, rule: Rule): Step => ({
  ...inference,
  rule,
  supposed: false,
});
