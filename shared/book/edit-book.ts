// The changes that edit a project's plan together with its puzzles, so that each is one undo step.
import { finish } from '../core/task';
import { computeFingerprint } from '../core/fingerprint';
import { setBinned } from '../project/bin';
import type { Change, Library, SavedPuzzle } from '../project/library';
import { addPuzzles } from '../project/ordering';
import type { PuzzleSource } from '../project/puzzle-source';
import { getSpecKey } from './chapters';
import { countEdits } from './merge-plans';
import type { Outline, OutlineEntry } from './outline';
import type { BookPlan, BookSettings, PlannedChapter } from './plan';

export interface BookState {
  readonly library: Library;
  readonly projectId: string;
  readonly plan: BookPlan;
  readonly outline: Outline<SavedPuzzle>;
}

type Entry = OutlineEntry<SavedPuzzle>;

const getFingerprint = ({ text }: PuzzleSource): string => computeFingerprint(text);

const listSources = (entries: readonly Entry[]): SavedPuzzle[] =>
  entries.map(({ source }) => source);

function omitFingerprints(fingerprints: readonly string[], entries: readonly Entry[]): string[] {
  const omitted = new Set(listSources(entries).map(getFingerprint));
  return fingerprints.filter((fingerprint) => !omitted.has(fingerprint));
}

export const updatePlan = ({ projectId, plan }: BookState, edits: Partial<BookPlan>): Change => ({
  projects: [{ id: projectId, book: countEdits(plan, { ...plan, ...edits }) }],
});

export const updateSettings = (state: BookState, edits: Partial<BookSettings>): Change =>
  updatePlan(state, { settings: { ...state.plan.settings, ...edits } });

export const updateChapter = (state: BookState, chapter: PlannedChapter): Change =>
  updatePlan(state, {
    chapters: state.plan.chapters.map((other) => (other.id === chapter.id ? chapter : other)),
  });

/** Removes the chapter `id`, and bins the generated puzzles of it that the author has not kept. */
export function removeChapter(state: BookState, id: string): Change {
  const generatedEntries = state.outline.entries.filter(
    ({ origin, generatedFor }) => origin === 'generated' && generatedFor?.id === id,
  );
  return {
    ...updatePlan(state, { chapters: state.plan.chapters.filter((chapter) => chapter.id !== id) }),
    puzzles: setBinned(listSources(generatedEntries), true).puzzles,
  };
}

/** Sets whether a fill may replace `entry`, which was generated for `chapter`. */
export function setKept(
  state: BookState,
  entry: Entry,
  chapter: PlannedChapter,
  isKept: boolean,
): Change {
  const fingerprint = getFingerprint(entry.source);
  const generated = omitFingerprints(chapter.generated, [entry]);
  const kept = omitFingerprints(chapter.kept, [entry]);
  (isKept ? kept : generated).push(fingerprint);
  return updateChapter(state, { ...chapter, generated, kept });
}

/**
 * Adds generated puzzles to their chapters, and bins `replacedEntries`. A puzzle that is restored
 * from the bin is then the author's own. So is a new one whose chapter still has puzzles of an earlier
 * spec, since a chapter records one spec.
 *
 * @param sourcesByChapter The new puzzles by chapter id. They must be for the chapter's spec.
 * @param beforeId The puzzle before which they are inserted. By default they are appended.
 */
export function replacePuzzles(
  state: BookState,
  replacedEntries: readonly Entry[],
  sourcesByChapter: ReadonlyMap<string, readonly PuzzleSource[]>,
  beforeId?: string,
): Change {
  const { library, projectId, plan, outline } = state;
  const replacedIds = new Set(listSources(replacedEntries).map(({ id }) => id));
  const hasSurplus = ({ id }: PlannedChapter): boolean =>
    outline.surplus.some(
      ({ generatedFor, source }) => generatedFor?.id === id && !replacedIds.has(source.id),
    );
  const chapters = plan.chapters.map((chapter) => {
    const generated = omitFingerprints(chapter.generated, replacedEntries);
    const kept = omitFingerprints(chapter.kept, replacedEntries);
    const newFingerprints = sourcesByChapter.get(chapter.id)?.map(getFingerprint);
    if (!newFingerprints) return { ...chapter, generated, kept };
    const filledWith = getSpecKey(chapter, plan.settings);
    if (filledWith === chapter.filledWith)
      return { ...chapter, generated: [...generated, ...newFingerprints], kept };
    return hasSurplus(chapter)
      ? { ...chapter, generated, kept }
      : { ...chapter, filledWith, generated: newFingerprints, kept: [] };
  });
  const additions = finish(
    addPuzzles(library, projectId, [...sourcesByChapter.values()].flat(), beforeId),
  );
  const removals = setBinned(listSources(replacedEntries), true);
  return {
    ...updatePlan(state, { chapters }),
    puzzles: [...(additions.puzzles ?? []), ...(removals.puzzles ?? [])],
  };
}
