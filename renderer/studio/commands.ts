import { tick } from 'svelte';
import { filterItems, finish, type Task } from '#shared/core/task';
import type { Kind } from '#shared/kinds/registry';
import { addProject, addPuzzles, type ProjectContents } from '#shared/project/ordering';
import { listBinnedItems, setBinned } from '#shared/project/bin';
import {
  isTheme,
  setSourceTitle,
  createSourceFromText,
  type PuzzleSource,
} from '#shared/project/puzzle-source';
import { countItems } from '#shared/project/item-counts';
import type { HistoryDirection } from '#shared/project/history';
import {
  findItem,
  isPuzzle,
  type Change,
  type LibraryItem,
  type OrderedRecord,
  type SavedPuzzle,
} from '#shared/project/library';
import { stripReadings } from '#shared/text/furigana';
import { runInSlices } from '../host/sliced-task.svelte';
import { VIEWS } from '../kinds/views';
import { formatDateTime } from '../ui/date-time';
import { getKindName, t } from '../ui/i18n';
import { focusPage } from './focus';
import { GENERATOR_STATES } from './generator/generator-state.svelte';
import { notices } from './notices.svelte';
import type { Studio } from './studio.svelte';

/** Returns the name of `item` with its furigana markup, for a copy, a handout or print. */
export function getAnnotatedName(item: LibraryItem): string {
  const { untitledPuzzle, untitledProject } = t().studio;
  return isPuzzle(item) ? item.title || untitledPuzzle : item.name.trim() || untitledProject;
}

export const getItemName = (item: LibraryItem): string => stripReadings(getAnnotatedName(item));

export const getTypeName = (source: PuzzleSource): string =>
  isTheme(source) ? t().studio.puzzleTheme : getKindName(source.kind);

/** Returns, for example, "1 project and 7 puzzles". */
export function describeItemCounts(items: readonly LibraryItem[]): string {
  return t().studio.itemCounts(countItems(items));
}

/** Returns the formatted modification time, which distinguishes the versions of a puzzle. */
export function describeVersion({ modified }: SavedPuzzle): string {
  return modified === 0 ? t().studio.undated : formatDateTime(modified);
}

/** Returns the id of the sibling at `offset` from `id`, or `undefined` if that is out of range. */
export function getSiblingId(
  siblings: readonly OrderedRecord[],
  id: string,
  offset: number,
): string | undefined {
  const index = siblings.findIndex((sibling) => sibling.id === id) + offset;
  return index < 0 ? undefined : siblings.at(index)?.id;
}

/** Adds and opens a project, and returns its id. */
export function createProject(
  studio: Studio,
  contents: ProjectContents,
  beforeId?: string,
): string | undefined {
  const change = finish(addProject(studio.store.library, contents, beforeId));
  const projectId = change.projects?.[0].id;
  studio.applyChange(change, { selectedId: projectId });
  return projectId;
}

/** Returns the change that adds `sources` to `projectId`, by default the current project. */
export function createAddChange(
  studio: Studio,
  sources: readonly PuzzleSource[],
  projectId = studio.project?.id,
  beforeId?: string,
): Task<Change, unknown> {
  return projectId === undefined
    ? addProject(studio.store.library, { name: '', sources })
    : addPuzzles(studio.store.library, projectId, sources, beforeId);
}

/** Adds `sources` to `projectId`, by default the current project, and opens the first. */
export function createPuzzles(
  studio: Studio,
  sources: readonly PuzzleSource[],
  projectId?: string,
  beforeId?: string,
): void {
  const change = finish(createAddChange(studio, sources, projectId, beforeId));
  studio.applyChange(change, { selectedId: change.puzzles?.[0].id });
}

/** Adds `sources` to the current project without opening any. */
export function appendPuzzles(studio: Studio, sources: readonly PuzzleSource[]): void {
  studio.applyChange(finish(createAddChange(studio, sources)));
}

export function openGenerator(studio: Studio, kind: Kind): void {
  studio.router.navigate({ page: 'generator', id: studio.project?.id ?? '', kind });
  GENERATOR_STATES[kind].page = 'generate';
}

export function createStarterPuzzle(studio: Studio, kind: Kind): void {
  createPuzzles(studio, [createSourceFromText(kind, VIEWS[kind].getInitialText())]);
  void tick().then(focusPage);
}

export function createEmptyProject(studio: Studio): void {
  createProject(studio, { name: '', sources: [] });
  studio.isRenameRequested = true;
}

export function requestRename(studio: Studio, { id }: LibraryItem): void {
  studio.select(id);
  studio.isRenameRequested = true;
}

export function duplicateItem(studio: Studio, item: LibraryItem): void {
  const name = t().studio.copyOf(getAnnotatedName(item));
  if (isPuzzle(item)) {
    const nextSiblingId = getSiblingId(studio.store.listPuzzles(item.projectId), item.id, 1);
    createPuzzles(studio, [setSourceTitle(item, name)], item.projectId, nextSiblingId);
  } else {
    const nextSiblingId = getSiblingId(studio.store.projects, item.id, 1);
    const sources = studio.store.listPuzzles(item.id);
    createProject(studio, { name, sources, book: item.book }, nextSiblingId);
  }
}

export function restoreItems(studio: Studio, items: readonly LibraryItem[]): void {
  studio.applyChange(setBinned(items, false));
}

/** Whether the current version of an item is in the bin. It is not if it has been deleted. */
export const isBinned = (studio: Studio, { id }: LibraryItem): boolean =>
  Boolean(findItem(studio.store.library, id)?.binned);

function postBinnedNotice(studio: Studio, items: readonly LibraryItem[]): void {
  const { binned, binnedItems, restore: label } = t().studio;
  notices.post({
    text:
      items.length === 1 ? binned(getItemName(items[0])) : binnedItems(describeItemCounts(items)),
    isCurrent: () => items.every((item) => isBinned(studio, item)),
    action: { label, run: () => restoreItems(studio, items) },
  });
}

export function moveToBin(studio: Studio, items: readonly LibraryItem[]): void {
  studio.applyChange(setBinned(items, true));
  postBinnedNotice(studio, items);
}

function postEditNotice(studio: Studio, direction: HistoryDirection, puzzleId: string): void {
  const puzzle = studio.store.library.puzzles.get(puzzleId);
  if (!puzzle) return;
  notices.post({
    text: t().studio.steppedEdit[direction](getItemName(puzzle)),
    action: { label: t().reasoning.open, run: () => studio.select(puzzleId) },
  });
}

/** Undoes or redoes a step, and posts a notice if that bins an item or edits a closed puzzle. */
export async function stepHistoryWithNotice(
  studio: Studio,
  direction: HistoryDirection,
): Promise<void> {
  const previousLibrary = studio.store.library;
  const closedPuzzleId =
    studio.puzzle || studio.review ? undefined : studio.store.findEditedPuzzleId(direction);
  await studio.stepHistory(direction);
  if (closedPuzzleId !== undefined) return postEditNotice(studio, direction, closedPuzzleId);
  const binnedItems = await runInSlices(
    filterItems(
      listBinnedItems(studio.store.library),
      ({ id }) => !findItem(previousLibrary, id)?.binned,
    ),
  );
  if (binnedItems.length > 0) postBinnedNotice(studio, binnedItems);
}
