import { listMembers, type ClassList } from '#shared/classes/class-list';
import { createNameIndex } from '#shared/classes/name-index';
import { groupBy, uniqueBy } from '#shared/core/lists';
import type { JobOptions } from '#shared/jobs/contract';
import type { Library } from '#shared/project/library';
import type { AttemptSummary } from '#shared/results/attempt-summary';
import type { PlayerIdentity } from '#shared/results/identity';
import {
  createPupilIdentity,
  getTypedName,
  NO_PUPIL,
  PupilMatcher,
} from '#shared/results/match-pupils';
import {
  createOwnerResolver,
  createPuzzleQuery,
  type OwnerResolver,
} from '#shared/results/ownership';
import { classStore } from '../../classes/class-store.svelte';
import { listOwnerIds } from '../../storage/results/read';
import { naturalCollator } from '../../ui/data-table';
import { readRecords, type OwnedRecords } from './read-records';
import type { RescoreProgress } from './rescore';
import { runJob } from './run-job';

/** Records that are stored in one project, and belong to the project `ownerId`. */
export interface ForeignGroup {
  readonly ownerId: string;
  readonly summaries: readonly AttemptSummary[];
}

/** A record as the project or class `ownerId` stores it. */
export interface StoredCopy {
  readonly ownerId: string;
  readonly summary: AttemptSummary;
}

/** Returns the stored copies that are shown as the one record `summary`, longest first. */
export type CopyLookup = (summary: AttemptSummary) => readonly StoredCopy[];

export interface ClassResults {
  readonly players: readonly PlayerIdentity[];
  /** The players who may be members of a class, and are matched to none. */
  readonly unmatchedPlayers: readonly PlayerIdentity[];
  /** The records that name no project, and are of a puzzle that no project has. */
  readonly unmatchedSummaries: ReadonlySet<AttemptSummary>;
  readonly foreignGroups: readonly ForeignGroup[];
  readonly sources: readonly OwnedRecords[];
  readonly listCopies: CopyLookup;
}

const isUndecided = ({ pupilId, summaries }: PlayerIdentity): boolean =>
  pupilId === undefined && summaries.some((summary) => summary.pupilId !== NO_PUPIL);

/** @param preferredId The project that owns a puzzle which several projects have. */
export async function loadOwnerResolver(
  library: Library,
  summaries: readonly AttemptSummary[],
  preferredId: string,
  signal?: AbortSignal,
): Promise<OwnerResolver> {
  const query = createPuzzleQuery(summaries, library, preferredId);
  return createOwnerResolver(library, await runJob('locatePuzzles', query, { signal }));
}

function createCopyLookup(sources: readonly OwnedRecords[]): CopyLookup {
  const copies = sources
    .flatMap(({ ownerId, summaries }) => summaries.map((summary) => ({ ownerId, summary })))
    .sort((a, b) => b.summary.length - a.summary.length);
  const copiesById = groupBy(copies, ({ summary }) => summary.id);
  return ({ id }) => copiesById.get(id) ?? [];
}

/** A record that is stored twice counts once, as its longer copy. */
const omitShorterCopies = (summaries: readonly AttemptSummary[]): AttemptSummary[] =>
  uniqueBy(
    summaries.toSorted((a, b) => b.length - a.length),
    ({ id }) => id,
  );

/** Returns the members of classes in list order, followed by the other `players` by name. */
function sortPlayers(players: readonly PlayerIdentity[]): PlayerIdentity[] {
  const pupilIds = classStore.classes.flatMap(({ pupils }) => pupils.map(({ id }) => id));
  const indicesById = new Map<string | undefined, number>(pupilIds.map((id, index) => [id, index]));
  const getIndex = ({ pupilId }: PlayerIdentity): number =>
    indicesById.get(pupilId) ?? pupilIds.length;
  return players.toSorted(
    (a, b) => getIndex(a) - getIndex(b) || naturalCollator.compare(a.name, b.name),
  );
}

/** Reads the records that `projectId` stores, and those of its puzzles that a class stores. */
export async function loadProjectResults(
  library: Library,
  projectId: string,
  options: JobOptions<RescoreProgress>,
): Promise<ClassResults> {
  const matcher = new PupilMatcher(classStore.classes);
  const records = await readRecords(projectId, matcher, options);
  const classSources: OwnedRecords[] = [];
  for (const { id } of classStore.classes)
    classSources.push(await readRecords(id, matcher, options));
  const sources = [records, ...classSources];
  const resolveOwner = await loadOwnerResolver(
    library,
    sources.flatMap(({ summaries }) => summaries),
    projectId,
    options.signal,
  );
  const isOwned = (summary: AttemptSummary): boolean => resolveOwner(summary) === projectId;

  const summariesByOwner = groupBy(
    records.summaries,
    (summary) => resolveOwner(summary) ?? projectId,
  );
  const projectSummaries = omitShorterCopies([
    ...(summariesByOwner.get(projectId) ?? []),
    ...classSources.flatMap(({ summaries }) => summaries.filter(isOwned)),
  ]);
  summariesByOwner.delete(projectId);
  const players = sortPlayers(matcher.identifyPlayers(projectSummaries));
  return {
    players,
    unmatchedPlayers: players.filter(({ pupilId }) => pupilId === undefined),
    unmatchedSummaries: new Set(
      projectSummaries.filter((summary) => resolveOwner(summary) === undefined),
    ),
    foreignGroups: Array.from(summariesByOwner, ([ownerId, summaries]) => ({ ownerId, summaries })),
    sources: [records, ...classSources.filter(({ summaries }) => summaries.some(isOwned))],
    listCopies: createCopyLookup(sources),
  };
}

/** Reads the records of the members of `classList`, from every project and from the class itself. */
export async function loadClassResults(
  classList: ClassList,
  options: JobOptions<RescoreProgress>,
): Promise<ClassResults> {
  const matcher = new PupilMatcher(classStore.classes);
  const sources: OwnedRecords[] = [];
  for (const ownerId of await listOwnerIds())
    sources.push(await readRecords(ownerId, matcher, options));
  const memberSummaries = sources
    .flatMap(({ summaries }) => summaries)
    .filter((summary) => matcher.getClassId(summary) === classList.id);
  const summariesByPupil = groupBy(omitShorterCopies(memberSummaries), ({ pupilId }) => pupilId);

  const { findCandidates } = createNameIndex(classList);
  const unmatchedPlayers = sources.flatMap(({ ownerId, summaries }) =>
    matcher.identifyPlayers(summaries).filter((player) => {
      const [summary] = player.summaries;
      if (player.pupilId !== undefined) return false;
      // No other page may show the records that the class stores, so even decided ones are listed.
      if (ownerId === classList.id) return true;
      const classId = summary.handout?.classId;
      const isPlausible = classId
        ? classId === classList.id
        : findCandidates(getTypedName(summary)).length > 0;
      return isPlausible && isUndecided(player);
    }),
  );
  return {
    players: listMembers(classList).map((pupil) =>
      createPupilIdentity(pupil, summariesByPupil.get(pupil.id) ?? []),
    ),
    unmatchedPlayers,
    unmatchedSummaries: new Set(),
    foreignGroups: [],
    sources,
    listCopies: createCopyLookup(sources),
  };
}
