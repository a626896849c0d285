import * as v from 'valibot';
import { isSameJson } from '../core/json';
import {
  normalizePlayerName,
  AttemptJsonSchema,
  V1AttemptSchema,
  type Attempt,
} from '../play/attempt';
import type { AttemptSummary, ScoredRecord } from './attempt-summary';

export const RECORD_VERSION = 2;

/** An attempt as the database holds it. Version 1 rows are left as they are, and migrated on read. */
export interface StoredRecord {
  /** The attempt as JSON. */
  readonly record: string;
  /** Absent in version 1. */
  readonly version?: typeof RECORD_VERSION;
}

const V1AttemptJsonSchema = v.pipe(v.string(), v.parseJson(), V1AttemptSchema);

/** Returns `undefined` if `record` is damaged. */
export function parseStoredRecord({ record, version }: StoredRecord): Attempt | undefined {
  const parsed = v.safeParse(
    version === undefined ? V1AttemptJsonSchema : AttemptJsonSchema,
    record,
  );
  return parsed.success ? parsed.output : undefined;
}

/** What a teacher has decided about a record. */
export type Assignment = Pick<Attempt, 'assignedProjectId' | 'assignedPlayer' | 'pupilId'>;

export const applyAssignment = (
  attempt: Attempt,
  summary: AttemptSummary,
  assignment: Assignment,
): ScoredRecord => ({
  summary: { ...summary, ...assignment },
  record: JSON.stringify({ ...attempt, ...assignment }),
});

const countAssignments = ({ assignmentCount = 0 }: Attempt): number => assignmentCount;

/** Applies `assignment`, so that it supersedes those of the record's copies on other devices. */
export function reassignRecord(
  attempt: Attempt,
  summary: AttemptSummary,
  assignment: Assignment,
): ScoredRecord {
  const isChanged = !isSameJson({ ...attempt, ...assignment }, attempt);
  const assignmentCount = countAssignments(attempt) + Number(isChanged);
  return applyAssignment({ ...attempt, assignmentCount }, summary, assignment);
}

/** Returns `incoming`, matched to the pupil of `copy` if that is a stored copy of the same game. */
export function inheritMatch(incoming: ScoredRecord, copy: StoredRecord): ScoredRecord {
  const storedAttempt = parseStoredRecord(copy);
  if (storedAttempt?.pupilId === undefined) return incoming;
  const attempt = v.parse(AttemptJsonSchema, incoming.record);
  return hasSamePrefix(storedAttempt, attempt)
    ? applyAssignment(attempt, incoming.summary, { pupilId: storedAttempt.pupilId })
    : incoming;
}

export interface MergeResult {
  readonly status: 'added' | 'extension' | 'duplicate' | 'conflict';
  /** What to store. Absent if the stored copy is kept. */
  readonly copy?: ScoredRecord;
}

/** A game only appends events, so two genuine copies agree up to the end of the shorter one. */
function hasSamePrefix(first: Attempt, second: Attempt): boolean {
  const sharedLength = Math.min(first.events.length, second.events.length);
  const serializePrefix = ({ player, kind, text, start, events }: Attempt): string =>
    JSON.stringify([normalizePlayerName(player), kind, text, start, events.slice(0, sharedLength)]);
  return serializePrefix(first) === serializePrefix(second);
}

/** A summary with this version is scored again when it is next read. */
const OUTDATED_SCORING_VERSION = 0;

const countDrills = ({ drillOutcomes }: Attempt): number => drillOutcomes?.length ?? 0;

/**
 * Merges `incoming` with `stored`, a record with the same id, if either is a prefix of the other.
 * Events and drill outcomes grow independently, so the longer list of each is kept.
 */
export function mergeCopies(stored: StoredRecord | undefined, incoming: ScoredRecord): MergeResult {
  if (stored?.record === incoming.record) return { status: 'duplicate' };
  const storedAttempt = stored && parseStoredRecord(stored);
  if (!storedAttempt) return { status: 'added', copy: incoming };
  const incomingAttempt = v.parse(AttemptJsonSchema, incoming.record);
  if (!hasSamePrefix(storedAttempt, incomingAttempt)) return { status: 'conflict' };
  const addedEventCount = incomingAttempt.events.length - storedAttempt.events.length;
  const addsDrills = countDrills(incomingAttempt) > countDrills(storedAttempt);
  // A library file may contain an assignment that was made on another device.
  const addsAssignment = (['assignedPlayer', 'pupilId'] as const).some(
    (key) => storedAttempt[key] === undefined && incomingAttempt[key] !== undefined,
  );
  const isReassigned = countAssignments(incomingAttempt) > countAssignments(storedAttempt);
  if (!(
    addedEventCount > 0 ||
    addsDrills ||
    isReassigned ||
    (addedEventCount === 0 && addsAssignment)
  ))
    return { status: 'duplicate' };

  const { events } = addedEventCount < 0 ? storedAttempt : incomingAttempt;
  const { drillOutcomes } = addsDrills ? incomingAttempt : storedAttempt;
  const summary = {
    ...incoming.summary,
    ...(drillOutcomes && { drillOutcomes }),
    ...(addedEventCount < 0 && { scoringVersion: OUTDATED_SCORING_VERSION, length: events.length }),
  };
  const [earlier, later] = isReassigned
    ? [storedAttempt, incomingAttempt]
    : [incomingAttempt, storedAttempt];
  const { assignmentCount } = later;
  const copy = applyAssignment(
    { ...incomingAttempt, events, drillOutcomes, assignmentCount },
    summary,
    {
      assignedProjectId: incomingAttempt.assignedProjectId ?? storedAttempt.assignedProjectId,
      assignedPlayer: later.assignedPlayer ?? earlier.assignedPlayer,
      pupilId: later.pupilId ?? earlier.pupilId,
    },
  );
  return { status: 'extension', copy };
}

/** Returns the id that a version 1 attempt shares with all its continued copies. */
export const getRootId = ({ id, originalId }: Pick<Attempt, 'id' | 'originalId'>): string =>
  originalId ?? id;

/**
 * Merges `incoming` with `relatives`, the stored records with its root id but another `id`. It is
 * one record with a relative if either is a prefix of the other, and a record of its own otherwise.
 */
export function mergeRelatives<Stored extends StoredRecord>(
  relatives: readonly Stored[],
  incoming: ScoredRecord,
): MergeResult & { readonly relative?: Stored } {
  const results = relatives.map((relative) => ({ ...mergeCopies(relative, incoming), relative }));
  return (
    results.find(({ status }) => status === 'duplicate') ??
    results.find(({ status }) => status === 'extension') ?? { status: 'added', copy: incoming }
  );
}
