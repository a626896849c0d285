// Vector clocks. They order the versions of a record by causality, whatever the system time says.
import { nanoid } from 'nanoid';

/**
 * For each session that changed a value, the sequence number of its last change, as sorted
 * `session:sequence` entries separated by spaces.
 */
export type Clock = string;

/** Precedes every other clock. */
export const EMPTY_CLOCK: Clock = '';

/** The clock of a value that no session has changed: an example, or one stored by version 1. */
export const INITIAL_CLOCK: Clock = 'initial:1';

/** Identifies one change. */
export interface Stamp {
  readonly session: string;
  readonly sequence: number;
  /** In ms since 1970. It is for display, and never decides which version is newer. */
  readonly time: number;
}

export type Stamper = () => Stamp;

/**
 * Starts a session. Each launch is its own session, so a profile that is copied or rolled back
 * never reuses a sequence number.
 */
export function createStamper(getTime: () => number = Date.now): Stamper {
  const session = nanoid(8);
  let sequence = 0;
  return () => {
    sequence += 1;
    return { session, sequence, time: getTime() };
  };
}

export function parseClock(clock: Clock): Map<string, number> {
  const entries = [...clock.matchAll(/([\w-]+):(\d+)/g)];
  return new Map(entries.map(([, session, sequence]) => [session, Number(sequence)]));
}

/** Returns the earliest clock that includes both `first` and `second`. */
export function joinClocks(first: Clock, second: Clock): Clock {
  if (first === second) return first;
  const joinedSequences = parseClock(first);
  for (const [session, sequence] of parseClock(second))
    joinedSequences.set(session, Math.max(sequence, joinedSequences.get(session) ?? 0));
  return Array.from(joinedSequences, ([session, sequence]) => `${session}:${sequence}`)
    .sort()
    .join(' ');
}

export const advanceClock = (clock: Clock, { session, sequence }: Stamp): Clock =>
  joinClocks(clock, `${session}:${sequence}`);

/** Whether `clock` records every change that `other` records. */
export function includesClock(clock: Clock, other: Clock): boolean {
  if (clock === other) return true;
  const sequences = parseClock(clock);
  return [...parseClock(other)].every(
    ([session, sequence]) => sequence <= (sequences.get(session) ?? 0),
  );
}

/** Returns how `clock` relates to `other`. */
export function compareClocks(
  clock: Clock,
  other: Clock,
): 'equal' | 'newer' | 'older' | 'concurrent' {
  if (includesClock(clock, other)) return includesClock(other, clock) ? 'equal' : 'newer';
  return includesClock(other, clock) ? 'older' : 'concurrent';
}
