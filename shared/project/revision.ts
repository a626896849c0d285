// The change tracking of a project or puzzle, from which a merge tells which side changed what.
import { advanceClock, EMPTY_CLOCK, INITIAL_CLOCK, type Clock, type Stamp } from './clock';

export interface Revision {
  /** The ids that the record has in other libraries, and its key if it began as an example. */
  readonly aliases: readonly string[];
  /** When its content last changed, in ms since 1970, or 0 if that is unknown. */
  readonly modified: number;
  readonly contentClock: Clock;
  readonly locationClock: Clock;
  readonly orderClock: Clock;
  /** Only a project that has had a book plan has one. */
  readonly bookClock?: Clock | undefined;
}

/** The fields that each clock tracks. Changes under different clocks never conflict. */
export const CLOCKED_FIELDS = {
  contentClock: ['name', 'title', 'text', 'draft'],
  locationClock: ['projectId', 'binned', 'conflictsWith'],
  orderClock: ['position'],
  bookClock: ['book'],
} as const;

type ClockName = keyof typeof CLOCKED_FIELDS;

export const CLOCK_NAMES = Object.keys(CLOCKED_FIELDS) as ClockName[];

/** Returns the keys that change together under the clock `name`, including the clock. */
export const listGroupKeys = (name: ClockName): (keyof TrackedFields)[] =>
  name === 'contentClock'
    ? [name, 'modified', 'nameVersions', ...CLOCKED_FIELDS[name]]
    : [name, ...CLOCKED_FIELDS[name]];

/** A record or a patch, viewed as its tracked fields. */
export type TrackedFields = Partial<
  Revision & Record<(typeof CLOCKED_FIELDS)[ClockName][number] | 'nameVersions' | 'fork', unknown>
>;

export const INITIAL_REVISION: Revision = {
  aliases: [],
  modified: 0,
  contentClock: INITIAL_CLOCK,
  locationClock: INITIAL_CLOCK,
  orderClock: INITIAL_CLOCK,
};

/**
 * Returns the revision of `record` once `patch` is applied. A clock advances to `stamp` if one of
 * its fields changes, unless `patch` sets that clock itself, as a merge does.
 *
 * @param record `undefined` if `patch` creates the record.
 */
export function computeRevision(
  record: TrackedFields | undefined,
  patch: TrackedFields,
  stamp: Stamp,
): Revision {
  const hasChanged = (name: ClockName): boolean =>
    CLOCKED_FIELDS[name].some((field) => field in patch && patch[field] !== record?.[field]);
  const getClock = (name: ClockName): Clock => {
    const previousClock = record?.[name] ?? EMPTY_CLOCK;
    return patch[name] ?? (hasChanged(name) ? advanceClock(previousClock, stamp) : previousClock);
  };
  const bookClock = getClock('bookClock');
  return {
    aliases: patch.aliases ?? record?.aliases ?? [],
    modified: patch.modified ?? (hasChanged('contentClock') ? stamp.time : (record?.modified ?? 0)),
    contentClock: getClock('contentClock'),
    locationClock: getClock('locationClock'),
    orderClock: getClock('orderClock'),
    ...(bookClock !== EMPTY_CLOCK && { bookClock }),
  };
}
