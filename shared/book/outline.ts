// Assigns a project's puzzles to the chapters of its book.
import { getGradeRank, type Grade } from '../core/explanation';
import { groupBy } from '../core/lists';
import { KINDS, type Kind } from '../kinds/registry';
import { computeFingerprint } from '../core/fingerprint';
import type { PuzzleValidation } from '../print/validation';
import type { SourceText } from '../project/puzzle-source';
import { getSpecKey } from './chapters';
import type { BookPlan, PlannedChapter } from './plan';

export interface ValidatedPuzzle<Source extends SourceText = SourceText> {
  readonly source: Source;
  readonly validation: PuzzleValidation;
}

export interface OutlineEntry<
  Source extends SourceText = SourceText,
> extends ValidatedPuzzle<Source> {
  /** The index in the project. */
  readonly index: number;
  /** The index of the first puzzle with the same canonical key, if that is another one. */
  readonly originalIndex: number | undefined;
  /** A fill may replace a `generated` puzzle, and no other. */
  readonly origin: 'generated' | 'kept' | 'own';
  /** The chapter for which the puzzle was generated, unless it is the author's own. */
  readonly generatedFor: PlannedChapter | undefined;
}

export interface OutlineChapter<Source extends SourceText = SourceText> {
  /** Absent if the chapter only collects puzzles that suit no planned one. */
  readonly planned?: PlannedChapter;
  readonly kind: Kind;
  readonly size: string;
  readonly grade: Grade;
  readonly entries: readonly OutlineEntry<Source>[];
}

export interface Outline<Source extends SourceText = SourceText> {
  /** Every puzzle, in the project's order. */
  readonly entries: readonly OutlineEntry<Source>[];
  readonly chapters: readonly OutlineChapter<Source>[];
  /** The generated puzzles for which the plan no longer has room. */
  readonly surplus: readonly OutlineEntry<Source>[];
}

type ChapterClass = Pick<OutlineChapter, 'kind' | 'size' | 'grade'>;

const classifyEntry = ({ source, validation }: OutlineEntry): ChapterClass => ({
  kind: source.kind,
  size: validation.size ?? '',
  grade: validation.grade ?? 'search',
});

const getClassKey = ({ kind, size, grade }: ChapterClass): string => `${kind} ${size} ${grade}`;

const compareClasses = (a: ChapterClass, b: ChapterClass): number =>
  KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
  getGradeRank(a.grade) - getGradeRank(b.grade) ||
  a.size.localeCompare(b.size, 'en', { numeric: true });

const getEffort = ({ validation }: OutlineEntry): number =>
  validation.effort ?? Number.MAX_SAFE_INTEGER;

/** Sources are immutable, and each edit of a plan creates the outline again. */
const fingerprintsBySource = new WeakMap<SourceText, string>();

function getCachedFingerprint(source: SourceText): string {
  const fingerprint =
    fingerprintsBySource.get(source) ?? computeFingerprint(source.draft ?? source.text);
  fingerprintsBySource.set(source, fingerprint);
  return fingerprint;
}

function createEntries<Source extends SourceText>(
  { chapters }: BookPlan,
  puzzles: readonly ValidatedPuzzle<Source>[],
): OutlineEntry<Source>[] {
  const origins = new Map(
    (['generated', 'kept'] as const).flatMap((origin) =>
      chapters.flatMap((chapter) =>
        chapter[origin].map((fingerprint) => [fingerprint, { origin, chapter }] as const),
      ),
    ),
  );
  // Only a playable puzzle is printed, so only that can make a later one a repeat.
  const firstIndices = new Map<string | undefined, number>();
  return puzzles.map((puzzle, index) => {
    const { key, verdict } = puzzle.validation;
    const originalIndex = firstIndices.get(key);
    if (verdict === 'playable' && originalIndex === undefined) firstIndices.set(key, index);
    const planned = origins.size > 0 ? origins.get(getCachedFingerprint(puzzle.source)) : undefined;
    const { origin = 'own', chapter } = planned ?? {};
    return { ...puzzle, index, originalIndex, origin, generatedFor: chapter };
  });
}

/** Inserts `chapter` before the first harder one of its kind, or else after the last of its kind. */
function insertChapter<T extends ChapterClass>(chapters: readonly T[], chapter: T): T[] {
  const harderIndex = chapters.findIndex(
    (other) => other.kind === chapter.kind && compareClasses(other, chapter) > 0,
  );
  const lastIndex = chapters.findLastIndex(({ kind }) => kind === chapter.kind);
  const endIndex = lastIndex < 0 ? chapters.length : lastIndex + 1;
  return chapters.toSpliced(harderIndex < 0 ? endIndex : harderIndex, 0, chapter);
}

/** Whether `entry` is neither broken, nor unchecked, nor a repeat. */
export const isPrintable = ({ validation, originalIndex }: OutlineEntry): boolean =>
  validation.verdict === 'playable' && originalIndex === undefined;

/**
 * The author's puzzles are assigned first, each to a planned chapter of its kind, size and grade.
 * Generated ones then take the room that is left.
 */
export function createOutline<Source extends SourceText>(
  plan: BookPlan,
  puzzles: readonly ValidatedPuzzle<Source>[],
): Outline<Source> {
  type Entry = OutlineEntry<Source>;
  const entries = createEntries(plan, puzzles);
  const members = new Map(plan.chapters.map((chapter) => [chapter, [] as Entry[]]));
  const hasCapacity = (chapter: PlannedChapter): boolean =>
    (members.get(chapter)?.length ?? 0) < chapter.count;
  const getCurrentChapter = ({ generatedFor: chapter }: Entry): PlannedChapter | undefined =>
    chapter && chapter.filledWith === getSpecKey(chapter, plan.settings) ? chapter : undefined;
  const chaptersByClass = groupBy(plan.chapters, getClassKey);

  const printableEntries = entries.filter(isPrintable);
  const unplannedEntries: Entry[] = [];
  for (const entry of printableEntries.filter(({ origin }) => origin !== 'generated')) {
    const candidates = chaptersByClass.get(getClassKey(classifyEntry(entry))) ?? [];
    const chapter = getCurrentChapter(entry) ?? candidates.find(hasCapacity) ?? candidates.at(0);
    if (chapter) members.get(chapter)?.push(entry);
    else unplannedEntries.push(entry);
  }
  const surplus: Entry[] = [];
  for (const entry of printableEntries.filter(({ origin }) => origin === 'generated')) {
    const chapter = getCurrentChapter(entry);
    if (chapter && hasCapacity(chapter)) members.get(chapter)?.push(entry);
    else surplus.push(entry);
  }

  const sortEntries = (chapterEntries: readonly Entry[]): Entry[] =>
    chapterEntries.toSorted(
      (a, b) => (plan.settings.easiestFirst && getEffort(a) - getEffort(b)) || a.index - b.index,
    );
  const plannedChapters = Array.from(
    members,
    ([planned, chapterEntries]): OutlineChapter<Source> => {
      const { kind, size, grade } = planned;
      return { planned, kind, size, grade, entries: sortEntries(chapterEntries) };
    },
  );
  const chapters = [
    ...groupBy(unplannedEntries, (entry) => getClassKey(classifyEntry(entry))).values(),
  ]
    .map((group) => ({ ...classifyEntry(group[0]), entries: sortEntries(group) }))
    .sort(compareClasses)
    .reduce<OutlineChapter<Source>[]>(insertChapter, plannedChapters);
  return { entries, chapters, surplus };
}

/** Returns how many puzzles `chapter` lacks. */
export const countVacancies = ({ planned, entries }: OutlineChapter): number =>
  Math.max(0, (planned?.count ?? 0) - entries.length);

/** Returns the entries that the book prints, in its order. */
export const listPrintedEntries = <Source extends SourceText>({
  chapters,
}: Outline<Source>): OutlineEntry<Source>[] => chapters.flatMap(({ entries }) => entries);

/** Where a book prints a puzzle. Both numbers count from 1. */
export interface Placement {
  readonly number: number;
  readonly chapter: number;
}

/** Returns the placement of each entry that the book prints, in its order. */
export const getPlacements = <Source extends SourceText>({
  chapters,
}: Outline<Source>): Map<OutlineEntry<Source>, Placement> =>
  new Map(
    chapters
      .flatMap(({ entries }, index) => entries.map((entry) => ({ entry, chapter: index + 1 })))
      .map(({ entry, chapter }, index) => [entry, { number: index + 1, chapter }]),
  );
