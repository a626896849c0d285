// The reasoning patterns whose acquisition Results measures. A kind opts in with an entry classifier.
import type { ElementIndex } from './play';

export const PATTERNS = ['P1', 'P2', 'P3', 'P4', 'P5'] as const;
export type Pattern = (typeof PATTERNS)[number];

/** The classes of an entry. P6 means any other reasoning, or a guess. */
export const ENTRY_CLASSES = [...PATTERNS, 'P6'] as const;
export type EntryClass = (typeof ENTRY_CLASSES)[number];

/** The first correct value in a cell. */
export interface TimedEntry {
  readonly cell: ElementIndex;
  readonly value: number;
  /** The lowest pattern that gave `value` when the player first wrote any value in `cell`. */
  readonly entryClass: EntryClass;
  /** The time since the previous entry, plus any earlier time spent on pencil marks in `cell`. */
  readonly ms: number;
  /** Whether an incorrect value was written in `cell` first, however briefly. */
  readonly isCorrected: boolean;
  /** Why `ms` does not measure the pattern, if it does not. */
  readonly untimed?: 'hint' | 'pause';
}
