import type { Task } from '../core/task';
import type { Attempt } from '../play/attempt';
import { formatHandIn } from '../play/hand-in';
import { parseStoredRecord, type StoredRecord } from './stored-record';

export interface ExportRequest {
  readonly name: string;
  readonly records: readonly StoredRecord[];
}

/** Encodes `records` as a hand-in. Damaged ones are omitted, as one would invalidate the code. */
export function* exportAttempts({ name, records }: ExportRequest): Task<string> {
  const attempts: Attempt[] = [];
  for (const record of records) {
    const attempt = parseStoredRecord(record);
    if (attempt) attempts.push(attempt);
    yield;
  }
  return formatHandIn(name, attempts);
}
