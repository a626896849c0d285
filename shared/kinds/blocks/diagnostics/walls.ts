import type { Delegate } from '../../../core/job';
import { runRoundRobin, mapProgress, type Task } from '../../../core/task';
import { listMerges } from '../lattice';
import type { Edge, PuzzleWithSquare } from '../model';
import { isUnique } from '../solver/split-search';

/** The edges between two blocks. `removable` is whether their merge stays unique, once tested. */
export interface Wall {
  readonly edges: readonly Edge[];
  readonly removable: boolean | undefined;
}

/** Tests every wall of the unique `puzzle`, and yields all walls after each result. */
export function* testWalls(puzzle: PuzzleWithSquare, delegate?: Delegate): Task<Wall[], Wall[]> {
  const merges = listMerges(puzzle);
  const toWalls = (results: readonly (boolean | undefined)[]): Wall[] =>
    merges.map(({ edges }, index) => ({ edges, removable: results[index] }));
  return toWalls(
    yield* mapProgress(
      runRoundRobin(merges.map(({ merged }) => isUnique(merged, delegate))),
      toWalls,
    ),
  );
}

/** Whether every merge of two adjacent blocks of the unique `puzzle` admits a second solution. */
export function* isMaximal(puzzle: PuzzleWithSquare, delegate?: Delegate): Task<boolean> {
  for (const walls of testWalls(puzzle, delegate)) {
    if (walls?.some(({ removable }) => removable)) return false;
    yield;
  }
  return true;
}
