// Merges the book plans of two versions of one project.
import { hasUnseenPin, mergePlans, serializeCanonically } from '../../book/merge-plans';
import type { BookPlan } from '../../book/plan';
import { computeFingerprint } from '../../core/fingerprint';
import { advanceClock, compareClocks, EMPTY_CLOCK, joinClocks, type Stamp } from '../clock';
import { isLive, type Library, type Project, type SavedPuzzle } from '../library';

export const hasSameBook = (first: Project, second: Project): boolean =>
  serializeCanonically(first.book) === serializeCanonically(second.book);

function selectBook(ours: Project, theirs: Project): BookPlan | undefined {
  if (hasSameBook(ours, theirs)) return ours.book;
  const order = compareClocks(ours.bookClock ?? EMPTY_CLOCK, theirs.bookClock ?? EMPTY_CLOCK);
  if (order === 'newer') return ours.book;
  if (order === 'older') return theirs.book;
  if (!ours.book || !theirs.book) return ours.book ?? theirs.book;
  return mergePlans(ours.book, theirs.book);
}

/** Returns `ours` with the newer of the two plans, or with both merged if they are concurrent. */
export function mergeBook(ours: Project, theirs: Project): Project {
  if (!theirs.book && !theirs.bookClock) return ours;
  const bookClock = joinClocks(ours.bookClock ?? EMPTY_CLOCK, theirs.bookClock ?? EMPTY_CLOCK);
  return { ...ours, book: selectBook(ours, theirs), bookClock };
}

/**
 * Returns the ids of the live puzzles of `library` with a pin that is unknown to `otherLibrary`. A
 * fill, a swap or the removal of a chapter there must not remove them.
 */
export function findUnseenPins(library: Library, otherLibrary: Library): string[] {
  function isPinUnseen({ id, projectId, text }: SavedPuzzle): boolean {
    const plan = library.projects.get(projectId)?.book;
    const otherPlan = otherLibrary.projects.get(projectId)?.book;
    if (!plan || !otherPlan || !isLive(library, id) || isLive(otherLibrary, id)) return false;
    return hasUnseenPin(plan, otherPlan, computeFingerprint(text));
  }
  return [...library.puzzles.values()].filter(isPinUnseen).map(({ id }) => id);
}

/** Returns `project` with the plan of `backup`, if that has one. */
export function restoreBook(project: Project, backup: Project, stamp: Stamp): Project {
  if (!backup.book || hasSameBook(project, backup)) return project;
  const bookClock = advanceClock(project.bookClock ?? EMPTY_CLOCK, stamp);
  return { ...project, book: backup.book, bookClock };
}
