import { finish } from '#shared/core/task';
import { unwrap } from '#shared/core/result';
import { serializeLibraryFile, serializeProjectFile } from '#shared/project/archive';
import { addProject, addPuzzles, movePuzzle } from '#shared/project/ordering';
import { deleteItems, listBinnedItems, setBinned } from '#shared/project/bin';
import { createStamper } from '#shared/project/clock';
import { findConflicts, keepAllVersions } from '#shared/project/conflicts';
import { createSourceFromText } from '#shared/project/puzzle-source';
import {
  pruneHistory,
  applyWithoutUndo,
  recordChange,
  createHistory,
  stepHistory,
} from '#shared/project/history';
import { importFile } from '#shared/project/import';
import {
  EMPTY_LIBRARY,
  sortUnbinned,
  listItems,
  listProjectPuzzles,
} from '#shared/project/library';
import { diffLibraries } from '#shared/project/merge/diff';
import { mergeArchive } from '#shared/project/merge/merge';
import { hasChanges, createMergeReport } from '#shared/project/merge/report';

export const createSource = (title) =>
  createSourceFromText('numbers', `title: ${title}\nnumbers: 1\ntarget: 1\n`);

export const parseFile = (text) =>
  unwrap(importFile({ name: 'a.hitotsu', bytes: Buffer.from(text) })).archive;

const getName = (item) => item.title ?? item.name;

let elapsedMs = 0;

/** One browser profile's library, changed as the studio changes it. Items are found by name. */
export class Profile {
  /** @param clockSkewMs How far its system clock is ahead of the others'. */
  constructor(library = EMPTY_LIBRARY, clockSkewMs = 0) {
    this.getTime = () => {
      elapsedMs += 1000;
      return Date.UTC(2026, 0) + elapsedMs + clockSkewMs;
    };
    this.history = createHistory(library, createStamper(this.getTime));
  }

  get library() {
    return this.history.library;
  }

  /** Each live project as `name: title, title`. */
  get outline() {
    return sortUnbinned(this.library.projects.values()).map(
      ({ id, name }) => `${name}: ${listProjectPuzzles(this.library, id).map(getName).join(', ')}`,
    );
  }

  get binnedNames() {
    return listBinnedItems(this.library).map(getName);
  }

  findItem(name) {
    return listItems(this.library).find((item) => getName(item) === name);
  }

  restart() {
    this.history = createHistory(this.library, createStamper(this.getTime));
  }

  openPuzzle(title) {
    this.openItemId = this.findItem(title).id;
  }

  applyChange(change) {
    this.history = finish(
      recordChange(this.history, change, { scope: null, openItemId: this.openItemId }),
    );
  }

  addProject(name, sources) {
    this.applyChange(finish(addProject(this.library, { name, sources })));
  }

  addPuzzle(projectName, title) {
    this.applyChange(
      finish(addPuzzles(this.library, this.findItem(projectName).id, [createSource(title)])),
    );
  }

  editPuzzle(title, newTitle) {
    const { id } = this.findItem(title);
    const { text } = createSource(newTitle);
    this.history = finish(
      recordChange(this.history, { puzzles: [{ id, title: newTitle, text }] }, { scope: id }),
    );
  }

  renameProject(name, newName) {
    this.applyChange({ projects: [{ id: this.findItem(name).id, name: newName }] });
  }

  movePuzzle(title, projectName, beforeTitle) {
    const [id, projectId, beforeId] = [title, projectName, beforeTitle].map(
      (name) => name && this.findItem(name).id,
    );
    this.applyChange(movePuzzle(this.library, id, projectId, beforeId));
  }

  setBinned(name, binned = true) {
    this.applyChange(setBinned([this.findItem(name)], binned));
  }

  /** Resolves the conflict of the puzzle `title`, if it has one, by binning its other versions. */
  keepOnly(title) {
    const { id } = this.findItem(title);
    const otherVersions = findConflicts(this.library)
      .get(id)
      ?.filter((version) => version.id !== id);
    if (otherVersions) this.applyChange(setBinned(otherVersions, true));
  }

  keepAll(title) {
    const versions = findConflicts(this.library).get(this.findItem(title).id);
    if (versions) this.applyChange(keepAllVersions(versions));
  }

  emptyBin() {
    const ids = new Set(listBinnedItems(this.library).map(({ id }) => id));
    this.history = pruneHistory(this.history, deleteItems(this.library, ids));
  }

  /** Undoes or redoes the last change, with the puzzle `title` open if it is given. */
  stepHistory(direction, title) {
    this.history = finish(
      stepHistory(this.history, direction, title ? this.findItem(title).id : null),
    );
  }

  exportLibrary() {
    return serializeLibraryFile({ library: this.library, handIns: new Map(), games: [] });
  }

  exportProject(name) {
    return serializeProjectFile(this.library, this.findItem(name));
  }

  /** Imports the file `text`, and returns the names of the items with each outcome. */
  importFile(text, { isRestore = false } = {}) {
    const stamp = this.history.stamper();
    const merge = mergeArchive(this.library, parseFile(text), { stamp, isRestore });
    const report = createMergeReport(this.library, merge);
    const change = diffLibraries(this.library, merge.library);
    if (hasChanges(report)) this.applyChange(change);
    else this.history = finish(applyWithoutUndo(this.history, change));
    return Object.fromEntries([...report].map(([outcome, items]) => [outcome, items.map(getName)]));
  }
}
