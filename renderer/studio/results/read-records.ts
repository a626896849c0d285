import { groupBy } from '#shared/core/lists';
import type { JobOptions } from '#shared/jobs/contract';
import { isCurrentSummary, type AttemptSummary } from '#shared/results/attempt-summary';
import type { PupilMatch, PupilMatcher } from '#shared/results/match-pupils';
import type { StoredPlayer } from '../../storage/results/database';
import { assignPlayers } from '../../storage/results/edit';
import { readPlayers } from '../../storage/results/read';
import { rescoreOutdated, type RescoreProgress } from './rescore';

/** The records that one project or class stores. */
export interface OwnedRecords {
  readonly ownerId: string;
  readonly rows: readonly StoredPlayer[];
  /** With `newMatches` applied. */
  readonly summaries: readonly AttemptSummary[];
  /** The matches by name that are not stored yet. */
  readonly newMatches: readonly PupilMatch[];
  /** How many players' rows could not be read. */
  readonly damagedCount: number;
}

/** Reads the records of `ownerId`, and first rescores any that an older version scored. */
export async function readRecords(
  ownerId: string,
  matcher: PupilMatcher,
  options: JobOptions<RescoreProgress> = {},
): Promise<OwnedRecords> {
  const firstRead = await readPlayers(ownerId);
  const isRescored = await rescoreOutdated(
    firstRead.players,
    (summary) => !isCurrentSummary(summary),
    options,
  );
  const { players: rows, damagedCount } = isRescored ? await readPlayers(ownerId) : firstRead;
  const storedSummaries = rows.flatMap(({ digests }) => digests.filter(isCurrentSummary));
  const newMatches = matcher.findMatches(storedSummaries, ownerId);
  const matchedSummaries = new Map(
    newMatches.map(({ summary, pupilId }) => [summary, { ...summary, pupilId }]),
  );
  const summaries =
    newMatches.length === 0
      ? storedSummaries
      : storedSummaries.map((summary) => matchedSummaries.get(summary) ?? summary);
  return { ownerId, rows, summaries, newMatches, damagedCount };
}

/** Stores `newMatches`, so that they outlast a change of names or numbers in the class list. */
export async function storeMatches(
  { ownerId, newMatches }: OwnedRecords,
  signal?: AbortSignal,
): Promise<void> {
  // One transaction for each pupil keeps the tasks of the UI thread short.
  for (const matches of groupBy(newMatches, ({ pupilId }) => pupilId).values()) {
    signal?.throwIfAborted();
    await assignPlayers(ownerId, matches);
  }
}
