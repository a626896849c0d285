import { nanoid } from 'nanoid';
import type { BookPlan } from '../book/plan';
import { mapItems, type ItemProgress, type Task } from '../core/task';
import type { PuzzleSource } from './puzzle-source';
import {
  sortUnbinned,
  listProjectPuzzles,
  type Change,
  type Library,
  type OrderedRecord,
} from './library';

export interface ProjectContents {
  readonly name: string;
  readonly sources: readonly PuzzleSource[];
  readonly book?: BookPlan | undefined;
}

interface PositionPatch {
  readonly id: string;
  readonly position: number;
}

/** Below this interval between positions, the siblings are renumbered, to keep clear of rounding. */
const MIN_POSITION_STEP = 2 ** -30;

/**
 * Reserves `count` positions before the sibling `beforeId`, or at the end if there is none. They are
 * fractional if need be, because a merge takes a sibling with a new position for one that was moved.
 *
 * @returns The reserved position at each offset, and a patch for each sibling that is renumbered.
 */
function reservePositions(
  siblings: readonly OrderedRecord[],
  count: number,
  beforeId?: string,
): { getPosition: (offset: number) => number; shiftedSiblings: PositionPatch[] } {
  const beforeIndex = siblings.findIndex(({ id }) => id === beforeId);
  const insertIndex = beforeIndex < 0 ? siblings.length : beforeIndex;
  const nextPosition = siblings.at(insertIndex)?.position;
  const lowerBound =
    insertIndex > 0 ? siblings[insertIndex - 1].position : (nextPosition ?? count) - count - 1;
  const step = nextPosition === undefined ? 1 : (nextPosition - lowerBound) / (count + 1);
  if (step >= MIN_POSITION_STEP)
    return { getPosition: (offset) => lowerBound + step * (offset + 1), shiftedSiblings: [] };

  const shiftedSiblings = siblings
    .map(({ id }, siblingIndex) => ({
      id,
      position: siblingIndex < insertIndex ? siblingIndex : siblingIndex + count,
    }))
    .filter(({ position }, siblingIndex) => position !== siblings[siblingIndex].position);
  return { getPosition: (offset) => insertIndex + offset, shiftedSiblings };
}

/** Returns the change that inserts `sources`. The patches of the new puzzles come first. */
export function* addPuzzles(
  library: Library,
  projectId: string,
  sources: readonly PuzzleSource[],
  beforeId?: string,
): Task<Change, ItemProgress> {
  const { getPosition, shiftedSiblings } = reservePositions(
    listProjectPuzzles(library, projectId),
    sources.length,
    beforeId,
  );
  const newPuzzles = yield* mapItems(sources, ({ kind, title, text, draft }, offset) => ({
    id: nanoid(),
    projectId,
    position: getPosition(offset),
    binned: false,
    conflictsWith: null,
    kind,
    title,
    text,
    draft,
  }));
  return { puzzles: [...newPuzzles, ...shiftedSiblings] };
}

export function* addProject(
  library: Library,
  { name, sources, book }: ProjectContents,
  beforeId?: string,
): Task<Change, ItemProgress> {
  const id = nanoid();
  const { getPosition, shiftedSiblings } = reservePositions(
    sortUnbinned(library.projects.values()),
    1,
    beforeId,
  );
  return {
    projects: [
      { id, name, position: getPosition(0), binned: false, ...(book && { book }) },
      ...shiftedSiblings,
    ],
    ...(yield* addPuzzles(library, id, sources)),
  };
}

export function movePuzzle(
  library: Library,
  id: string,
  projectId: string,
  beforeId?: string,
): Change {
  const siblings = listProjectPuzzles(library, projectId).filter((puzzle) => puzzle.id !== id);
  const { getPosition, shiftedSiblings } = reservePositions(siblings, 1, beforeId);
  return { puzzles: [{ id, projectId, position: getPosition(0) }, ...shiftedSiblings] };
}

export function moveProject(library: Library, id: string, beforeId?: string): Change {
  const siblings = sortUnbinned(library.projects.values()).filter((project) => project.id !== id);
  const { getPosition, shiftedSiblings } = reservePositions(siblings, 1, beforeId);
  return { projects: [{ id, position: getPosition(0) }, ...shiftedSiblings] };
}
