import type { Task } from '../core/task';
import { DEFINITIONS } from '../kinds/registry';
import type { SavedPuzzle } from '../project/library';
import { getPuzzleKey } from './puzzle-key';

export interface PuzzleQuery {
  readonly puzzleKeys: readonly string[];
  /** In order of preference, for a puzzle that is in several projects. */
  readonly candidates: readonly Pick<SavedPuzzle, 'projectId' | 'kind' | 'text'>[];
}

/** A puzzle that is in no project is absent. */
export type PuzzleLocations = readonly (readonly [puzzleKey: string, projectId: string])[];

/** Finds the project of the first of `candidates` that has each of `puzzleKeys`. */
export function* locatePuzzles({ puzzleKeys, candidates }: PuzzleQuery): Task<PuzzleLocations> {
  const remainingKeys = new Set(puzzleKeys);
  const locations = new Map<string, string>();
  for (const { projectId, kind, text } of candidates) {
    if (remainingKeys.size === 0) break;
    const parsed = DEFINITIONS[kind].format.parse(text);
    const key = parsed.ok ? getPuzzleKey(kind, parsed.value) : undefined;
    if (key && remainingKeys.has(key)) {
      remainingKeys.delete(key);
      locations.set(key, projectId);
    }
    yield;
  }
  return [...locations];
}
