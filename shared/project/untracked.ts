// Gives a revision to records that were stored with none: by version 1, or in a hand-written file.
import { computeFingerprint } from '../core/fingerprint';
import { INITIAL_CLOCK, joinClocks, parseClock } from './clock';
import type { SourceText } from './puzzle-source';
import type { OrderedRecord } from './library';
import { migrateV1Text } from './migrate-text';
import { INITIAL_REVISION, type Revision } from './revision';

const ORIGIN_PREFIX = 'origin-';

/** Succeeds `INITIAL_CLOCK`, so a binned untracked record supersedes a live one. */
export const BINNED_CLOCK = joinClocks(INITIAL_CLOCK, 'binned:1');

/** Succeeds `INITIAL_CLOCK`, so the user's order supersedes that of a new profile's examples. */
const ORDERED_CLOCK = joinClocks(INITIAL_CLOCK, 'ordered:1');

/** Returns the clock session that represents the content of `source`. */
export const computeOriginKey = ({ kind, text, draft }: SourceText): string =>
  ORIGIN_PREFIX + computeFingerprint(JSON.stringify([kind, text, draft]));

/** Returns the origin keys of the untracked contents that `record` descends from. */
export const listOriginKeys = (record: OrderedRecord): string[] =>
  [...parseClock(record.contentClock).keys()].filter((key) => key.startsWith(ORIGIN_PREFIX));

/**
 * Returns the first revision of an untracked record. It depends only on the arguments, so two
 * copies of a puzzle get equal content clocks if their texts are equal, and concurrent ones if not.
 *
 * @param source `undefined` for a project.
 */
export function createUntrackedRevision(binned: boolean, source?: SourceText): Revision {
  return {
    ...INITIAL_REVISION,
    contentClock: joinClocks(INITIAL_CLOCK, source ? `${computeOriginKey(source)}:1` : ''),
    locationClock: binned ? BINNED_CLOCK : INITIAL_CLOCK,
    orderClock: ORDERED_CLOCK,
  };
}

export function migrateV1Source({ kind, text, draft }: SourceText): SourceText {
  return {
    kind,
    text: migrateV1Text(kind, text),
    draft: draft === null ? null : migrateV1Text(kind, draft),
  };
}

/**
 * Whether `project` was binned by version 1's undo, which also binned each of its `puzzles`, so
 * that it was restored empty. A migration takes those puzzles out of the bin.
 */
export const isUndoneV1Project = (
  project: Pick<OrderedRecord, 'binned'>,
  puzzles: readonly Pick<OrderedRecord, 'binned'>[],
): boolean => project.binned && puzzles.every(({ binned }) => binned);
