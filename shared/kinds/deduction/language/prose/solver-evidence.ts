// What the solver can say about readings. Past its budget it says nothing, on every machine alike.
import { runWithBudget, type Task } from '../../../../core/task';
import { solveDeduction } from '../../check';
import { createCard, type DeductionPuzzle, type Statement } from '../../model';
import { matchClaims } from '../../wording/mismatch';
import type { Reading } from '../parser/reading';

const MAX_SOLVER_YIELDS = 2000;

/** Counts the solutions of `puzzle` up to 2. Returns `undefined` if that takes too long. */
export function* countWithinBudget(puzzle: DeductionPuzzle): Task<number | undefined> {
  return (yield* runWithBudget(MAX_SOLVER_YIELDS, solveDeduction(puzzle)))?.count;
}

const toStatement = ({ claims }: Reading): Statement => ({
  type: 'and',
  parts: claims.map(({ statement }) => statement),
});

/** Counts, up to 2, the solutions in which each clue that has readings is true under one of them. */
export function countSolutions(
  puzzle: DeductionPuzzle,
  readingsByClue: readonly (readonly Reading[])[],
): Task<number | undefined> {
  const cards = readingsByClue
    .filter(({ length }) => length > 0)
    .map((readings) => readings.map(toStatement))
    .map((parts) => createCard(parts.length === 1 ? parts : [{ type: 'or', parts }]));
  return countWithinBudget({ ...puzzle, cards });
}

/** Returns `readings` without those that say the same as an earlier one. */
function* dropEquivalents<T extends Reading>(
  puzzle: DeductionPuzzle,
  readings: readonly T[],
): Task<T[]> {
  const distinctReadings: T[] = [];
  for (const reading of readings) {
    let isRepeat: boolean | undefined;
    for (const { claims } of distinctReadings)
      isRepeat ||= yield* runWithBudget(
        MAX_SOLVER_YIELDS,
        matchClaims(puzzle, claims, reading.claims),
      );
    if (!isRepeat) distinctReadings.push(reading);
  }
  return distinctReadings;
}

/** Returns the distinct readings of one clue: first any that leave one solution, last any that leave none. */
export function* rankReadings<T extends Reading>(
  puzzle: DeductionPuzzle,
  readingsByClue: readonly (readonly T[])[],
  clueIndex: number,
): Task<T[]> {
  const readings = yield* dropEquivalents(puzzle, readingsByClue[clueIndex]);
  if (readings.length < 2) return readings;
  const rankedReadings: { reading: T; rank: number }[] = [];
  for (const reading of readings) {
    const count = (yield* countSolutions(puzzle, readingsByClue.with(clueIndex, [reading]))) ?? 2;
    rankedReadings.push({ reading, rank: count === 0 ? 3 : count });
  }
  return rankedReadings.sort((a, b) => a.rank - b.rank).map(({ reading }) => reading);
}

/** Switches off the assumptions of `puzzle` if they alone leave it with no solution. */
export function* dropFalseAssumptions(puzzle: DeductionPuzzle): Task<DeductionPuzzle> {
  const hasAssumptions = puzzle.cards.some(({ claims }) => claims.some(({ assumed }) => assumed));
  if (!hasAssumptions || (yield* countWithinBudget(puzzle)) !== 0) return puzzle;
  const literalPuzzle = { ...puzzle, useAssumptions: false };
  return (yield* countWithinBudget(literalPuzzle)) ? literalPuzzle : puzzle;
}
