// Generates the puzzles that fill a book's chapters, or that replace one of its puzzles.
import type { InputError } from '../core/errors';
import type { GeneratedPuzzle } from '../core/generator';
import type { Language } from '../core/language';
import { findMinBy } from '../core/lists';
import type { Kind, Puzzles } from '../kinds/registry';
import { parseSource, type PuzzleSource } from '../project/puzzle-source';
import { generateChapter, type GenerateBatch, type UsedPuzzles } from './generate-chapter';
import { inferChapter } from './infer-chapter';
import { countVacancies, type Outline, type OutlineEntry } from './outline';
import type { PlannedChapter } from './plan';

export interface FillRequest {
  readonly outline: Outline<PuzzleSource>;
  readonly language: Language;
  readonly seed: number;
  readonly generateBatch: GenerateBatch;
  /** Gives a puzzle its title in the library. `ordinal` is in no other title there. */
  readonly createSource: <K extends Kind>(
    kind: K,
    generated: GeneratedPuzzle<Puzzles[K]>,
    ordinal: number,
  ) => PuzzleSource;
}

/** Both maps are by chapter id. */
export interface Fill {
  readonly sourcesByChapter: ReadonlyMap<string, readonly PuzzleSource[]>;
  /** Why a chapter got fewer puzzles than it lacks. */
  readonly shortfalls: ReadonlyMap<string, InputError>;
  readonly isStopped: boolean;
}

/** A swap takes the nearest in effort of this many puzzles, so that the chapter's order holds. */
const SWAP_CANDIDATE_COUNT = 4;

const getEffort = ({ rating }: GeneratedPuzzle<unknown>): number => rating.effort ?? 0;

const listUsedPuzzles = ({ entries }: Outline<PuzzleSource>): UsedPuzzles => ({
  keys: new Set(entries.flatMap(({ validation }) => validation.key ?? [])),
  titles: new Set(entries.map(({ source }) => source.title)),
});

/** Yields in rising order the numbers that no title in the project has in parentheses. */
function* generateUnusedOrdinals({ entries }: Outline<PuzzleSource>): Generator<number, never> {
  const usedOrdinals = new Set(
    entries.flatMap(({ source }) => source.title.match(/\(\d+\)/g) ?? []),
  );
  for (let ordinal = 1; ; ordinal++) if (!usedOrdinals.has(`(${ordinal})`)) yield ordinal;
}

/**
 * Generates what each chapter lacks, in rising effort. If it is stopped, it returns what it has.
 *
 * @param onProgress Receives the number of puzzles so far.
 */
export async function fillChapters(
  { outline, language, seed, generateBatch, createSource }: FillRequest,
  onProgress?: (count: number) => void,
): Promise<Fill> {
  const used = listUsedPuzzles(outline);
  const sourcesByChapter = new Map<string, PuzzleSource[]>();
  const shortfalls = new Map<string, InputError>();
  const ordinals = generateUnusedOrdinals(outline);
  let count = 0;
  for (const [index, chapter] of outline.chapters.entries()) {
    const { planned, kind } = chapter;
    if (!planned || countVacancies(chapter) === 0) continue;
    const request = { ...planned, count: countVacancies(chapter), language, seed: seed + index };
    const { puzzles, error, isStopped } = await generateChapter(
      generateBatch,
      request,
      used,
      (chapterCount) => onProgress?.(count + chapterCount),
    );
    const sources = puzzles
      .toSorted((a, b) => getEffort(a) - getEffort(b))
      .map((puzzle) => createSource(kind, puzzle, ordinals.next().value));
    count += sources.length;
    if (sources.length > 0) sourcesByChapter.set(planned.id, sources);
    if (error) shortfalls.set(planned.id, error);
    if (isStopped) return { sourcesByChapter, shortfalls, isStopped };
  }
  return { sourcesByChapter, shortfalls, isStopped: false };
}

/** Returns the chapter that `entry` was generated for, unless it is kept and has left that chapter. */
function findGeneratingChapter(
  { chapters }: Outline,
  entry: OutlineEntry,
): PlannedChapter | undefined {
  const { origin, generatedFor } = entry;
  const isMember = chapters.some(
    ({ planned, entries }) => planned === generatedFor && entries.includes(entry),
  );
  return origin === 'generated' || isMember ? generatedFor : undefined;
}

/** Generates one puzzle to the spec that `entry` was generated to, or else with its size and rules. */
export async function generateReplacement(
  { outline, language, seed, generateBatch, createSource }: FillRequest,
  entry: OutlineEntry<PuzzleSource>,
): Promise<Fill> {
  const { kind, text } = entry.source;
  const plannedChapter = findGeneratingChapter(outline, entry);
  const chapter = plannedChapter ?? inferChapter(kind, entry);
  const template = plannedChapter ? undefined : parseSource(kind, text, null).puzzle;
  const request = { ...chapter, template, count: SWAP_CANDIDATE_COUNT, language, seed };
  const { puzzles, error, isStopped } = await generateChapter(
    generateBatch,
    request,
    listUsedPuzzles(outline),
  );
  const nearest = findMinBy(puzzles, (puzzle) =>
    Math.abs(getEffort(puzzle) - (entry.validation.effort ?? 0)),
  );
  const ordinal = generateUnusedOrdinals(outline).next().value;
  const source = nearest && createSource(chapter.kind, nearest, ordinal);
  return {
    sourcesByChapter: new Map(source ? [[chapter.id, [source]]] : []),
    shortfalls: new Map(!source && error ? [[chapter.id, error]] : []),
    isStopped,
  };
}
