import type { Attempt } from '#shared/play/attempt';
import { formatHandIn } from '#shared/play/hand-in';
import { restoreRecords, type RecordImport } from './import-attempts.svelte';

/**
 * Scores `attempts` in a worker, and resolves once they are in Results. It is idempotent: a longer
 * copy of an attempt replaces its prefix. Rejects if storage or the worker fails.
 *
 * @param ownerId The lesson's project, or its class if the lesson is a part of the course.
 */
export const storeLiveRecords = (
  ownerId: string,
  attempts: readonly Attempt[],
): Promise<RecordImport> =>
  // One code each, so that an invalid attempt does not reject the others.
  restoreRecords(
    ownerId,
    attempts.map((attempt) => formatHandIn(attempt.player, [attempt])),
  );
