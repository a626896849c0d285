// The types of play that every kind shares.
import type { Narration } from './explanation';

/** A move in the form that storage and files hold. The first element is its tag. */
export type StoredMove = readonly (string | number)[];

/** The index of an element of a board: a cell, a pair of items or a tile. */
export type ElementIndex = number;

/** A name that a puzzle's text may mention, and the id of its picture if it has one. */
export interface PictureLabel {
  readonly name: string;
  readonly picture?: string;
}

/** The localized text of a puzzle, as shown to a player. */
export interface PuzzleText {
  readonly story: readonly string[];
  readonly rules: string;
  readonly clues: readonly string[];
  /** Present if any name has a picture, which `illustrateText` then finds in `clues`. */
  readonly pictureLabels?: readonly PictureLabel[];
}

/** The parts of a board that a step's `locationText` names. */
export interface StepLocation {
  readonly element?: ElementIndex;
  readonly clueIndices?: readonly number[];
}

/** A solution step, as shown to a player. */
export interface HintStep<Move> extends Narration {
  /** Whether the step is advice about the rule, and not about this puzzle. */
  readonly isGeneral?: boolean;
  /** Replaces `heading` for pupils, if that has a code for teachers, such as P4. */
  readonly pupilHeading?: string;
  /** Names the part of the board that the step uses, without revealing its conclusion. */
  readonly locationText: string;
  readonly location?: StepLocation;
  /** Whether a hint opens with this step's `locationText`. By default it opens with its last step's. */
  readonly opensHint?: boolean;
  readonly elements: readonly ElementIndex[];
  /** The moves that apply the step to the board. */
  readonly moves: readonly Move[];
}

/** A position of a puzzle whose solution is known. */
export interface PositionWithSolution<Puzzle, Position, Solution> {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly solution: Solution;
}

/** Whether `value` is an integer in the range from 0 up to, but not including, `length`. */
export const isIndex = (value: number, length: number): boolean =>
  Number.isInteger(value) && value >= 0 && value < length;
