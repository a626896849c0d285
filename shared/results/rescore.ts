import type { ProgressChunk } from '../core/job';
import type { Task } from '../core/task';
import {
  isCurrentSummary,
  SCORING_VERSION,
  type AttemptSummary,
  type StoredSummary,
} from './attempt-summary';
import { packEvidence } from './packed-evidence';
import { Scorer } from './scorer';
import { parseStoredRecord, type StoredRecord } from './stored-record';

/** A summary that has an older version or no evidence, and its record unless that is missing. */
export interface OutdatedSummary {
  readonly summary: StoredSummary;
  readonly stored: StoredRecord | undefined;
}

/** The new summaries of the player at `index` in the job's input. */
export interface RescoredPlayer extends ProgressChunk {
  readonly index: number;
  readonly summaries: readonly AttemptSummary[];
}

/** Keeps `summary`, whose record cannot be scored, but removes its evidence of mastery. */
function clearPatternEvidence(summary: StoredSummary): AttemptSummary {
  const zeros = summary.entries.map(() => 0);
  return {
    ...summary,
    scoringVersion: SCORING_VERSION,
    paces: zeros.map(() => null),
    firstTimeCorrect: zeros,
    firstTimeErrors: zeros,
  };
}

function* updateSummary(
  { summary, stored }: OutdatedSummary,
  scorer: Scorer,
): Task<AttemptSummary> {
  const attempt = stored && parseStoredRecord(stored);
  if (isCurrentSummary(summary))
    return {
      ...summary,
      evidence: attempt ? yield* scorer.creditAttempt(attempt) : packEvidence({}),
    };
  return (attempt && (yield* scorer.scoreAttempt(attempt))) ?? clearPatternEvidence(summary);
}

/**
 * Updates the summaries of `players` from their records, and yields one chunk for each player. One
 * of an older version is scored again. A current one gets its evidence.
 */
export function* rescorePlayers(
  players: readonly (readonly OutdatedSummary[])[],
): Task<null, RescoredPlayer> {
  const scorer = new Scorer();
  for (const [index, outdatedSummaries] of players.entries()) {
    const summaries: AttemptSummary[] = [];
    for (const outdatedSummary of outdatedSummaries)
      summaries.push(yield* updateSummary(outdatedSummary, scorer));
    yield { sequenceNumber: index, index, summaries };
  }
  return null;
}
