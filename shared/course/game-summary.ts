// What a profile keeps of a game. It needs no solver.
import * as v from 'valibot';
import { ALL_GRADES, getGradeRank, type Grade } from '../core/explanation';
import { findMinBy, groupBy, uniqueBy } from '../core/lists';
import { KINDS, type Kind } from '../kinds/registry';
import { IdSchema } from '../play/attempt';
import { NonNegativeIntegerSchema } from '../play/events';
import type { RuleEvidence } from './evidence';

export interface GameSummary {
  /** The `id` of the attempt. */
  readonly id: string;
  readonly kind: Kind;
  /** Equal for two games of one puzzle. */
  readonly puzzleKey: string;
  readonly title: string;
  readonly size: string;
  readonly grade?: Grade;
  /** Both are in ms since 1970. */
  readonly start: number;
  readonly lastPlayed: number;
  /** Of two summaries of one game, the later has more events. */
  readonly eventCount: number;
  readonly isSolved: boolean;
  readonly playTimeMs: number;
  readonly hintCount: number;
  readonly evidence: RuleEvidence;
}

export const GameSummarySchema: v.GenericSchema<GameSummary> = v.object({
  id: IdSchema,
  kind: v.picklist(KINDS),
  puzzleKey: v.string(),
  title: v.string(),
  size: v.string(),
  grade: v.optional(v.picklist(ALL_GRADES)),
  start: NonNegativeIntegerSchema,
  lastPlayed: NonNegativeIntegerSchema,
  eventCount: NonNegativeIntegerSchema,
  isSolved: v.boolean(),
  playTimeMs: NonNegativeIntegerSchema,
  hintCount: NonNegativeIntegerSchema,
  evidence: v.record(
    v.string(),
    v.object({
      unaided: NonNegativeIntegerSchema,
      hinted: NonNegativeIntegerSchema,
      mistaken: NonNegativeIntegerSchema,
      guessed: NonNegativeIntegerSchema,
    }),
  ),
});

/** Returns the latest summary of each game in `summaries`, sorted by start time. */
export const mergeSummaries = (summaries: readonly GameSummary[]): GameSummary[] =>
  uniqueBy(
    summaries.toSorted((a, b) => b.eventCount - a.eventCount),
    ({ id }) => id,
  ).sort((a, b) => a.start - b.start || (a.id < b.id ? -1 : 1));

/** Omits replays, in which the player may remember the solution. `games` are sorted by start time. */
export const selectFirstGames = <Game extends Pick<GameSummary, 'puzzleKey'>>(
  games: readonly Game[],
): Game[] => uniqueBy(games, ({ puzzleKey }) => puzzleKey);

/** A puzzle that is solved again counts once. */
export const countSolvedPuzzles = (games: readonly GameSummary[]): number =>
  selectFirstGames(games.filter(({ isSolved }) => isSolved)).length;

const isUnaidedSolution = ({ isSolved, hintCount, evidence }: GameSummary): boolean =>
  isSolved && hintCount === 0 && Object.values(evidence).some((counts) => counts?.unaided);

/**
 * Returns the fastest of `games` for each size and grade, smallest and easiest first. Replays, hinted
 * games and guesswork are excluded. `games` are of one kind, and sorted by start time.
 */
export function listBestTimes(games: readonly GameSummary[]): GameSummary[] {
  const groups = groupBy(
    selectFirstGames(games).filter(isUnaidedSolution),
    ({ size, grade }) => `${size} ${grade}`,
  );
  return [...groups.values()]
    .flatMap((group) => findMinBy(group, ({ playTimeMs }) => playTimeMs) ?? [])
    .sort(
      (a, b) =>
        a.size.localeCompare(b.size, 'en', { numeric: true }) ||
        getGradeRank(a.grade) - getGradeRank(b.grade),
    );
}
