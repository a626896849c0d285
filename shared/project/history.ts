import type { ItemProgress, Task } from '../core/task';
import { createStamper, type Stamper } from './clock';
import { applyChange, type Change, type Library } from './library';
import { captureSnapshot, isApplicable, omitOutdatedFields, type Snapshot } from './step-guard';

export const MAX_STEPS = 2000;

/** Edits to one field that are less than this interval apart coalesce into one undo step. */
const COALESCE_WINDOW_MS = 1000;

export interface StepContext {
  /**
   * The id of the edited puzzle, or `null` for a library-scoped step, such as a move or an import.
   */
  readonly scope: string | null;
  /** The id of the item that was open after a library-scoped step. */
  readonly openItemId?: string;
  readonly fieldEdit?: FieldEdit;
}

interface HistoryStep extends StepContext {
  /** The inverse change, which reverts the step. */
  readonly change: Change;
  /** The records that `change` patches, as the step left them. */
  readonly snapshot: Snapshot;
}

export interface FieldEdit {
  readonly field: string;
  readonly time: number;
}

/** Whether `edit` continues `lastEdit`, so that the two are one undo step. */
export const continuesEdit = (lastEdit?: FieldEdit, edit?: FieldEdit): boolean =>
  edit !== undefined &&
  lastEdit?.field === edit.field &&
  edit.time - lastEdit.time < COALESCE_WINDOW_MS;

/**
 * A library with its undo and redo stacks. Undo skips the steps of other scopes, and an import
 * writes to every scope, so each step is checked against its `snapshot` before it is applied.
 */
export interface History {
  readonly library: Library;
  readonly undo: readonly HistoryStep[];
  readonly redo: readonly HistoryStep[];
  readonly stamper: Stamper;
}

export type HistoryDirection = 'undo' | 'redo';

/**
 * Returns the index of the latest step in scope, or −1. The scope of `openPuzzleId` has that
 * puzzle's edits, and the last library-scoped step if it was made with that puzzle open.
 */
function findLatestStepInScope(steps: readonly HistoryStep[], openPuzzleId: string): number {
  const libraryStepIndex = steps.findLastIndex(({ scope }) => scope === null);
  const puzzleStepIndex = steps.findLastIndex(({ scope }) => scope === openPuzzleId);
  return libraryStepIndex > puzzleStepIndex && steps[libraryStepIndex].openItemId === openPuzzleId
    ? libraryStepIndex
    : puzzleStepIndex;
}

export function createHistory(library: Library, stamper = createStamper()): History {
  return { library, undo: [], redo: [], stamper };
}

/** Applies `change`, and returns the new library with the inverse step. */
function* applyStep(
  history: History,
  change: Change,
  context: StepContext,
): Task<{ library: Library; step: HistoryStep }, ItemProgress> {
  const { library, inverse } = yield* applyChange(history.library, change, history.stamper());
  return {
    library,
    step: { ...context, change: inverse, snapshot: yield* captureSnapshot(library, inverse) },
  };
}

export function* recordChange(
  history: History,
  change: Change,
  context: StepContext,
): Task<History, ItemProgress> {
  const { scope, fieldEdit } = context;
  const { library, step } = yield* applyStep(history, change, context);
  const lastStep = history.undo.at(-1);
  const shouldCoalesce =
    lastStep?.scope === scope &&
    continuesEdit(lastStep.fieldEdit, fieldEdit) &&
    isApplicable(lastStep.snapshot, history.library);
  return {
    ...history,
    library,
    undo: shouldCoalesce
      ? history.undo.with(-1, {
          ...lastStep,
          fieldEdit,
          snapshot: yield* captureSnapshot(library, lastStep.change),
        })
      : [...history.undo.slice(1 - MAX_STEPS), step],
    redo: history.redo.filter((redoStep) => redoStep.scope !== null && redoStep.scope !== scope),
  };
}

/** Applies `change` with no undo step. It must change nothing that the user can see. */
export function* applyWithoutUndo(history: History, change: Change): Task<History, ItemProgress> {
  const { library } = yield* applyChange(history.library, change, history.stamper());
  return { ...history, library };
}

/**
 * Returns the index of the step to apply, or −1. An edit that an import has superseded is blocked.
 * With no puzzle open, every step is in scope.
 */
function findStepIndex(
  history: History,
  direction: HistoryDirection,
  openPuzzleId: string | null,
): number {
  const steps = history[direction];
  const isAllowed = ({ scope, snapshot }: HistoryStep): boolean =>
    scope === null || isApplicable(snapshot, history.library);
  if (openPuzzleId === null) return steps.findLastIndex(isAllowed);
  const index = findLatestStepInScope(steps, openPuzzleId);
  return index >= 0 && isAllowed(steps[index]) ? index : -1;
}

/** Returns the id of the puzzle whose edit would be undone or redone with no puzzle open, if any. */
export function findEditedPuzzleId(
  history: History,
  direction: HistoryDirection,
): string | undefined {
  const index = findStepIndex(history, direction, null);
  return index < 0 ? undefined : (history[direction][index].scope ?? undefined);
}

export function canStepHistory(
  history: History,
  direction: HistoryDirection,
  openPuzzleId: string | null,
): boolean {
  return findStepIndex(history, direction, openPuzzleId) >= 0;
}

/** Undoes or redoes the latest step in the scope of `openPuzzleId`. */
export function* stepHistory(
  history: History,
  direction: HistoryDirection,
  openPuzzleId: string | null,
): Task<History, ItemProgress> {
  const index = findStepIndex(history, direction, openPuzzleId);
  if (index < 0) return history;
  const { scope, openItemId, change, snapshot } = history[direction][index];
  const applicableChange = yield* omitOutdatedFields(change, snapshot, history.library);
  const { library, step } = yield* applyStep(history, applicableChange, { scope, openItemId });
  const remainingSteps = history[direction].toSpliced(index, 1);
  return direction === 'undo'
    ? { ...history, library, undo: remainingSteps, redo: [...history.redo, step] }
    : { ...history, library, undo: [...history.undo, step], redo: remainingSteps };
}

/**
 * Returns `history` for `library` after a permanent deletion. Keeps only the edits of remaining
 * puzzles.
 */
export function pruneHistory(history: History, library: Library): History {
  const isRetained = ({ scope }: HistoryStep): boolean =>
    scope !== null && library.puzzles.has(scope);
  const { undo, redo } = history;
  return { ...history, library, undo: undo.filter(isRetained), redo: redo.filter(isRetained) };
}
