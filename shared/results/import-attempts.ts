import type { ProgressChunk } from '../core/job';
import { err, ok, type Result } from '../core/result';
import type { Task } from '../core/task';
import type { DecodeError } from '../play/codec';
import { parseHandIn } from '../play/hand-in';
import type { ScoredRecord } from './attempt-summary';
import { Scorer } from './scorer';

/** The scored attempts of one code. One invalid attempt makes the whole code an error. */
export interface ImportedHandIn extends ProgressChunk {
  readonly index: number;
  readonly records: Result<readonly ScoredRecord[], DecodeError>;
}

function* scoreHandIn(code: string, scorer: Scorer): Task<ImportedHandIn['records']> {
  const attempts = parseHandIn(code);
  if (!attempts.ok) return attempts;
  const records: ScoredRecord[] = [];
  for (const attempt of attempts.value) {
    const summary = yield* scorer.scoreAttempt(attempt);
    if (!summary) return err('damaged');
    records.push({ summary, record: JSON.stringify(attempt) });
  }
  return ok(records);
}

/** Decodes and scores `codes`, and yields one chunk for each. */
export function* importAttempts(codes: readonly string[]): Task<null, ImportedHandIn> {
  const scorer = new Scorer();
  for (const [index, code] of codes.entries())
    yield { sequenceNumber: index, index, records: yield* scoreHandIn(code, scorer) };
  return null;
}
