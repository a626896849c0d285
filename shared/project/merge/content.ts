// Merges the content of two versions of one record: a project's name, or a puzzle's text.
import { compareClocks, includesClock, INITIAL_CLOCK, joinClocks } from '../clock';
import { hasSameText, getEditorText } from '../puzzle-source';
import type { Project, SavedPuzzle } from '../library';
import { joinNames, listNameVersions } from '../name-versions';

export interface TextMerge {
  readonly merged: SavedPuzzle;
  /** Set if both sides changed the text, to the version that `merged` does not continue. */
  readonly conflicting?: SavedPuzzle;
}

/** Returns `versions`, the latest first. Every library sorts a given set in the same way. */
const sortVersions = <T extends { readonly modified: number }>(
  versions: readonly T[],
  getText: (version: T) => string,
): T[] =>
  versions.toSorted(
    (first, second) =>
      second.modified - first.modified || (getText(first) < getText(second) ? -1 : 1),
  );

/** Keeps each name that no other supersedes. `isConflict` is whether `ours` gains one. */
export function mergeName(
  ours: Project,
  theirs: Project,
): { merged: Project; isConflict: boolean } {
  const clockOrder = compareClocks(ours.contentClock, theirs.contentClock);
  if (clockOrder !== 'concurrent') {
    if (clockOrder !== 'older') return { merged: ours, isConflict: false };
    const { name, modified, contentClock, nameVersions } = theirs;
    return { merged: { ...ours, name, modified, contentClock, nameVersions }, isConflict: false };
  }
  const allVersions = [ours, theirs].flatMap(listNameVersions);
  const distinctVersions = [
    ...new Map(allVersions.map((version) => [version.clock, version])).values(),
  ];
  const latestVersions = distinctVersions.filter((version) =>
    distinctVersions.every(
      (otherVersion) =>
        otherVersion === version || !includesClock(otherVersion.clock, version.clock),
    ),
  );
  const nameVersions = sortVersions(latestVersions, ({ name }) => name);
  return {
    merged: {
      ...ours,
      name: joinNames(nameVersions),
      modified: nameVersions[0].modified,
      contentClock: joinClocks(ours.contentClock, theirs.contentClock),
      nameVersions,
    },
    isConflict: nameVersions.length > listNameVersions(ours).length,
  };
}

/** Returns `record` with the text and the content clock of `version`. */
export function copyContent(record: SavedPuzzle, version: SavedPuzzle): SavedPuzzle {
  const { kind, title, text, draft, modified, contentClock } = version;
  return { ...record, kind, title, text, draft, modified, contentClock };
}

export function mergeText(ours: SavedPuzzle, theirs: SavedPuzzle): TextMerge {
  const clockOrder = compareClocks(ours.contentClock, theirs.contentClock);
  const contentClock = joinClocks(ours.contentClock, theirs.contentClock);
  if (clockOrder === 'older') return { merged: copyContent(ours, theirs) };
  // Two unedited examples differ only in language. Other equal clocks mean a hand-edited file.
  if (clockOrder === 'newer' || contentClock === INITIAL_CLOCK || hasSameText(ours, theirs))
    return { merged: { ...ours, contentClock } };
  const [laterVersion, earlierVersion] =
    clockOrder === 'equal' ? [ours, theirs] : sortVersions([ours, theirs], getEditorText);
  // Each version keeps its own clock, so that a further edit of it is a descendant of it.
  return { merged: copyContent(ours, laterVersion), conflicting: earlierVersion };
}
