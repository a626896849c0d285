import { groupBy } from '#shared/core/lists';
import { finish, type Task } from '#shared/core/task';
import { deleteItems } from '#shared/project/bin';
import type { Stamp } from '#shared/project/clock';
import { findConflicts } from '#shared/project/conflicts';
import type { PuzzleSource } from '#shared/project/puzzle-source';
import { updateGeneratedTitle } from '#shared/project/generated-title';
import {
  pruneHistory,
  applyWithoutUndo,
  canStepHistory,
  findEditedPuzzleId,
  recordChange,
  createHistory,
  stepHistory,
  type FieldEdit,
  type HistoryDirection,
  type History,
} from '#shared/project/history';
import {
  EMPTY_LIBRARY,
  sortUnbinned,
  type Change,
  type Library,
  type Project,
  type SavedPuzzle,
} from '#shared/project/library';
import { runInSlices } from '../host/sliced-task.svelte';
import type { Autosave } from '../storage/autosave.svelte';

export const createFieldEdit = (field: string | undefined): FieldEdit | undefined =>
  field === undefined ? undefined : { field, time: performance.now() };

/** A library-scoped change, which holds only for the library that it was computed from. */
export interface PreparedChange {
  readonly change: Change;
  /** The item that is open afterwards. */
  readonly openItemId: string | undefined;
  /** `false` only if the user cannot see the change. */
  readonly isUndoable: boolean;
}

/** The library and its undo history. Applies every change, and passes the result to `autosave`. */
export class LibraryStore {
  private history: History = $state.raw(createHistory(EMPTY_LIBRARY));

  readonly library: Library = $derived(this.history.library);
  readonly projects: Project[] = $derived(sortUnbinned(this.library.projects.values()));
  readonly conflicts = $derived(findConflicts(this.library));
  private readonly puzzlesByProject = $derived(
    groupBy(sortUnbinned(this.library.puzzles.values()), ({ projectId }) => projectId),
  );

  constructor(
    library: Library,
    readonly autosave: Autosave,
  ) {
    this.history = createHistory(library);
  }

  listPuzzles(projectId: string): readonly SavedPuzzle[] {
    return this.puzzlesByProject.get(projectId) ?? [];
  }

  /** Applies a library-scoped `change`. `openItemId` is the item that is open afterwards. */
  applyChange(change: Change, openItemId?: string, field?: string): void {
    this.commit(
      finish(
        recordChange(this.history, change, {
          scope: null,
          openItemId,
          fieldEdit: createFieldEdit(field),
        }),
      ),
    );
  }

  /**
   * Replaces the source of the puzzle `id`. Rapid edits to one `field` coalesce into one undo step.
   */
  updateSource(id: string, source: PuzzleSource, field?: string): void {
    const previousSource = this.library.puzzles.get(id) ?? source;
    const { title, text, draft } = updateGeneratedTitle(source, previousSource);
    const change = { puzzles: [{ id, title, text, draft }] };
    this.commit(
      finish(recordChange(this.history, change, { scope: id, fieldEdit: createFieldEdit(field) })),
    );
  }

  /**
   * Applies the result of `prepareChange`, if any, in slices, so that a change of any size leaves
   * the page responsive. Starts again if another change is applied meanwhile.
   */
  async applyInSlices<T extends PreparedChange>(
    prepareChange: (library: Library) => Promise<T | undefined>,
  ): Promise<T | undefined> {
    const { history } = this;
    const preparedChange = await prepareChange(history.library);
    if (!preparedChange) return undefined;
    const { change, openItemId, isUndoable } = preparedChange;
    const isCommitted = await this.tryCommit(
      history,
      isUndoable
        ? recordChange(history, change, { scope: null, openItemId })
        : applyWithoutUndo(history, change),
    );
    return isCommitted ? preparedChange : this.applyInSlices(prepareChange);
  }

  createStamp(): Stamp {
    return this.history.stamper();
  }

  canStepHistory(direction: HistoryDirection, puzzleId: string | null): boolean {
    return canStepHistory(this.history, direction, puzzleId);
  }

  findEditedPuzzleId(direction: HistoryDirection): string | undefined {
    return findEditedPuzzleId(this.history, direction);
  }

  /** Undoes or redoes a step. `puzzleId` is the open puzzle, or `null` if none is. */
  async stepHistory(direction: HistoryDirection, puzzleId: string | null): Promise<void> {
    const { history } = this;
    const isCommitted = await this.tryCommit(history, stepHistory(history, direction, puzzleId));
    if (!isCommitted) await this.stepHistory(direction, puzzleId);
  }

  deletePermanently(ids: ReadonlySet<string>): void {
    this.commit(pruneHistory(this.history, deleteItems(this.library, ids)));
  }

  /** Runs `task` in slices, and commits its result if the history is still `baseHistory`. */
  private async tryCommit(baseHistory: History, task: Task<History, unknown>): Promise<boolean> {
    const history = await runInSlices(task);
    if (this.history !== baseHistory) return false;
    this.commit(history);
    return true;
  }

  private commit(history: History): void {
    this.history = history;
    this.autosave.save(history.library);
  }
}
