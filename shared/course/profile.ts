// Profiles, and the merge that combines those of two libraries.
import * as v from 'valibot';
import { uniqueBy } from '../core/lists';
import { IdSchema } from '../play/attempt';
import { NonNegativeIntegerSchema } from '../play/events';
import { createUniqueName } from '../play/players';
import { GameSummarySchema, mergeSummaries, type GameSummary } from './game-summary';
import { OutcomeSchema, type Outcome } from './outcomes';

export interface Profile {
  /** The `playerId` of its games, or `GUEST.id`. */
  readonly id: string;
  /** The ids of the profiles that were merged into this one. */
  readonly aliases: readonly string[];
  readonly name: string;
  readonly binned: boolean;
  /** When `name` or `binned` last changed, in ms since 1970. */
  readonly modified: number;
}

/** Everything that progress is derived from. Both lists are oldest first. */
export interface Activity {
  readonly outcomes: readonly Outcome[];
  readonly games: readonly GameSummary[];
}

/** A profile as a library file holds it. */
export type ProfileRecord = Profile & Activity;

/** The profile of anonymous games. */
export const GUEST: Profile = { id: '', aliases: [], name: '', binned: false, modified: 0 };

export const ProfileSchema = v.object({
  id: IdSchema,
  aliases: v.array(IdSchema),
  name: v.string(),
  binned: v.boolean(),
  modified: NonNegativeIntegerSchema,
});

export const ProfileRecordSchema: v.GenericSchema<ProfileRecord> = v.object({
  ...ProfileSchema.entries,
  outcomes: v.array(OutcomeSchema),
  games: v.array(GameSummarySchema),
});

export const isGuest = ({ id }: Profile): boolean => id === GUEST.id;

export const listProfileIds = ({ id, aliases }: Profile): string[] => [id, ...aliases];

export const hasActivity = ({ outcomes, games }: Activity): boolean =>
  outcomes.length + games.length > 0;

const getOutcomeKey = ({ kind, rule, time, result }: Outcome): string =>
  `${time} ${kind} ${rule} ${result}`;

/** Returns the union of `first` and `second`, with the id of `first` and the later name. */
function combineRecords(first: ProfileRecord, second: ProfileRecord): ProfileRecord {
  const { name, binned, modified } = second.modified > first.modified ? second : first;
  const [id, ...aliases] = new Set([first, second].flatMap(listProfileIds));
  const outcomes = uniqueBy([...first.outcomes, ...second.outcomes], getOutcomeKey);
  return {
    id,
    aliases,
    name,
    binned,
    modified,
    outcomes: outcomes.sort((a, b) => a.time - b.time),
    games: mergeSummaries([...first.games, ...second.games]),
  };
}

/** Removes from the guest whatever a named profile has claimed. */
function removeClaimedActivity(records: readonly ProfileRecord[]): ProfileRecord[] {
  const namedRecords = records.filter((record) => !isGuest(record));
  const outcomeKeys = new Set(namedRecords.flatMap(({ outcomes }) => outcomes.map(getOutcomeKey)));
  const gameIds = new Set(namedRecords.flatMap(({ games }) => games.map(({ id }) => id)));
  return records.map((record) =>
    isGuest(record)
      ? {
          ...record,
          outcomes: record.outcomes.filter((outcome) => !outcomeKeys.has(getOutcomeKey(outcome))),
          games: record.games.filter(({ id }) => !gameIds.has(id)),
        }
      : record,
  );
}

/** Numbers each name that an earlier profile has, unless either is in the bin. */
export function deduplicateNames<T extends Profile>(profiles: readonly T[]): T[] {
  const usedNames: string[] = [];
  return profiles.map((profile) => {
    if (profile.binned) return profile;
    const name = createUniqueName(usedNames, profile.name);
    usedNames.push(name);
    return { ...profile, name };
  });
}

/**
 * Returns the union of `localRecords` and `incomingRecords`. It is idempotent. Profiles match by id or
 * alias, and never by name, which two people may share.
 */
export function mergeProfiles(
  localRecords: readonly ProfileRecord[],
  incomingRecords: readonly ProfileRecord[],
): ProfileRecord[] {
  let records = localRecords;
  for (const incomingRecord of incomingRecords) {
    const ids = listProfileIds(incomingRecord);
    const matches = records.filter((record) =>
      listProfileIds(record).some((id) => ids.includes(id)),
    );
    // Settings are stored by id, so the profile that others are merged into keeps its id.
    const targetRecord = matches.find(({ id }) => id === incomingRecord.id) ?? matches.at(0);
    const combinedRecord = [...matches, incomingRecord].reduce(
      combineRecords,
      targetRecord ?? incomingRecord,
    );
    records =
      matches.length === 0
        ? [...records, combinedRecord]
        : records
            .map((record) => (record === matches[0] ? combinedRecord : record))
            .filter((record) => !matches.includes(record));
  }
  return deduplicateNames(removeClaimedActivity(records));
}
