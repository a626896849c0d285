// Undo for one immutable value that is not part of the library.
import { continuesEdit, MAX_STEPS, type FieldEdit, type HistoryDirection } from './history';

export interface ValueHistory<T> {
  readonly value: T;
  readonly undo: readonly T[];
  readonly redo: readonly T[];
  /** The edit that produced `value`, if a following edit may coalesce with it. */
  readonly lastEdit?: FieldEdit;
}

export const createValueHistory = <T>(value: T): ValueHistory<T> => ({ value, undo: [], redo: [] });

export function recordValue<T>(
  history: ValueHistory<T>,
  value: T,
  fieldEdit?: FieldEdit,
): ValueHistory<T> {
  if (value === history.value) return history;
  const undo = continuesEdit(history.lastEdit, fieldEdit)
    ? history.undo
    : [...history.undo.slice(1 - MAX_STEPS), history.value];
  return { value, undo, redo: [], lastEdit: fieldEdit };
}

export function stepValueHistory<T>(
  history: ValueHistory<T>,
  direction: HistoryDirection,
): ValueHistory<T> {
  const value = history[direction].at(-1);
  if (value === undefined) return history;
  const remainingValues = history[direction].slice(0, -1);
  return direction === 'undo'
    ? { value, undo: remainingValues, redo: [...history.redo, history.value] }
    : { value, undo: [...history.undo, history.value], redo: remainingValues };
}
