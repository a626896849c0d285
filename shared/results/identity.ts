// Groups records by pupil. A typed name is not sufficient, as classes share seat numbers.
import { stripReadings } from '../text/furigana';
import { groupBy, findMinBy } from '../core/lists';
import { normalizePlayerName } from '../play/attempt';
import type { AttemptSummary } from './attempt-summary';

export interface PlayerIdentity {
  readonly key: string;
  readonly name: string;
  /** Set if the player is a member of a class. */
  readonly pupilId?: string;
  /** Sorted by start time. */
  readonly summaries: readonly AttemptSummary[];
  /**
   * Set if equal names were split, or merged despite ambiguity, with no assignment by the teacher.
   */
  readonly inference?: 'separated' | 'merged';
}

export interface PlayerAssignment {
  readonly summary: AttemptSummary;
  readonly assignedPlayer: string;
}

/** The records of one name and one `playerId`, sorted by start time. They share a handout and a device. */
type RecordGroup = readonly AttemptSummary[];

/** The record groups of one typed name that are attributed to one pupil. */
interface Cluster {
  readonly assignedPlayer?: string;
  readonly recordGroups: RecordGroup[];
}

/** Records that were imported later follow the group's latest assigned record. */
const getAssignedPlayer = (recordGroup: RecordGroup): string | undefined =>
  recordGroup.findLast(({ assignedPlayer }) => assignedPlayer !== undefined)?.assignedPlayer;

const areOnDifferentDevices = ([first]: RecordGroup, [second]: RecordGroup): boolean =>
  first.deviceId !== undefined &&
  second.deviceId !== undefined &&
  first.deviceId !== second.deviceId;

const areInSameHandout = ([first]: RecordGroup, [second]: RecordGroup): boolean =>
  first.handout?.id === second.handout?.id;

/** Whether `later` was begun during `earlier`, or repeats the puzzle that `earlier` solved. */
const isEvidenceOfTwoPupils = (earlier: AttemptSummary, later: AttemptSummary): boolean =>
  earlier.start <= later.start &&
  (later.start < earlier.start + earlier.ms || (earlier.solved && earlier.puzzle === later.puzzle));

/** Compares record groups, using the puzzles of every handout in the project. */
class RecordGroupComparer {
  private readonly puzzlesByHandout = new Map<string, Set<string>>();

  constructor(summaries: readonly AttemptSummary[]) {
    for (const [id, group] of groupBy(summaries, ({ handout }) => handout?.id))
      if (id !== undefined)
        this.puzzlesByHandout.set(id, new Set(group.map(({ puzzle }) => puzzle)));
  }

  areDifferentPupils(first: RecordGroup, second: RecordGroup): boolean {
    if (!areOnDifferentDevices(first, second)) return false;
    if (!areInSameHandout(first, second)) return this.areInParallelHandouts(first, second);
    return first.some((a) =>
      second.some((b) => isEvidenceOfTwoPupils(a, b) || isEvidenceOfTwoPupils(b, a)),
    );
  }

  canBeDifferentPupils(first: RecordGroup, second: RecordGroup): boolean {
    return areInSameHandout(first, second)
      ? areOnDifferentDevices(first, second)
      : this.areInParallelHandouts(first, second);
  }

  /** Whether two handouts set a common puzzle in the same way under different titles, as for two classes. */
  private areInParallelHandouts(
    [{ handout: first }]: RecordGroup,
    [{ handout: second }]: RecordGroup,
  ): boolean {
    if (!first || !second || first.hints !== second.hints || first.title === second.title)
      return false;
    const secondPuzzles = this.puzzlesByHandout.get(second.id);
    return [...(this.puzzlesByHandout.get(first.id) ?? [])].some((puzzle) =>
      secondPuzzles?.has(puzzle),
    );
  }
}

/** Ranks `cluster` as the owner of a group, lowest first. A title outranks a device, which classes share. */
function rankCluster({ recordGroups }: Cluster, [{ deviceId, handout }]: RecordGroup): number {
  const sharesTitle = recordGroups.some(([other]) => other.handout?.title === handout?.title);
  const sharesDevice = recordGroups.some(([other]) => other.deviceId === deviceId);
  return (sharesTitle ? 0 : 2) + (sharesDevice ? 0 : 1);
}

/** @param summaries The records of one typed name, sorted by start time. */
function clusterRecordGroups(
  summaries: readonly AttemptSummary[],
  comparer: RecordGroupComparer,
): Cluster[] {
  const recordGroups = [...groupBy(summaries, ({ playerId }) => playerId).values()];
  const groupsByAssignment = groupBy<RecordGroup, string | undefined>(
    recordGroups,
    getAssignedPlayer,
  );
  const clusters: Cluster[] = [...groupsByAssignment].flatMap(([assignedPlayer, group]) =>
    assignedPlayer === undefined ? [] : { assignedPlayer, recordGroups: group },
  );
  for (const recordGroup of groupsByAssignment.get(undefined) ?? []) {
    const candidates = clusters.filter(
      (cluster) =>
        !cluster.recordGroups.some((other) => comparer.areDifferentPupils(recordGroup, other)),
    );
    const bestCluster = findMinBy(candidates, (cluster) => rankCluster(cluster, recordGroup));
    if (bestCluster) bestCluster.recordGroups.push(recordGroup);
    else clusters.push({ recordGroups: [recordGroup] });
  }
  return clusters;
}

const getTitle = ({ recordGroups }: Cluster): string =>
  stripReadings(recordGroups.find(([{ handout }]) => handout)?.[0].handout?.title ?? '');

/** Returns `7 (5A)` if its title distinguishes `cluster` from the other `clusters`, otherwise `7 #1`, `7 #2`… */
function createLabel(
  cluster: Cluster,
  clusters: readonly Cluster[],
  usedKeys: ReadonlySet<string>,
): string {
  const [[{ player }]] = cluster.recordGroups;
  const title = getTitle(cluster);
  const isTitleUnique =
    title !== '' && clusters.every((other) => other === cluster || getTitle(other) !== title);
  const clusterNumber = clusters.indexOf(cluster) + 1;
  let label = isTitleUnique ? `${player} (${title})` : `${player} #${clusterNumber}`;
  for (let suffix = clusterNumber; usedKeys.has(normalizePlayerName(label)); suffix++)
    label = `${player} #${suffix}`;
  return label;
}

function isAmbiguous({ recordGroups }: Cluster, comparer: RecordGroupComparer): boolean {
  return recordGroups.some(
    (recordGroup) =>
      getAssignedPlayer(recordGroup) === undefined &&
      recordGroups.some((other) => comparer.canBeDifferentPupils(recordGroup, other)),
  );
}

/** Groups `summaries` by pupil. A teacher's `assignedPlayer` takes precedence over every inference. */
export function identifyPlayers(summaries: readonly AttemptSummary[]): PlayerIdentity[] {
  const comparer = new RecordGroupComparer(summaries);
  const sortedSummaries = summaries.toSorted((a, b) => a.start - b.start);
  const summariesByName = groupBy(sortedSummaries, ({ player }) => player);
  const nameKeys = new Map(
    Array.from(summariesByName.keys(), (name) => [name, normalizePlayerName(name)]),
  );
  const assignedNames = new Set(summaries.flatMap(({ assignedPlayer }) => assignedPlayer ?? []));
  const usedKeys = new Set([
    ...nameKeys.values(),
    ...Array.from(assignedNames, normalizePlayerName),
  ]);

  const partialIdentities: PlayerIdentity[] = [];
  for (const sameNameSummaries of groupBy(sortedSummaries, ({ player }) =>
    nameKeys.get(player),
  ).values()) {
    const clusters = clusterRecordGroups(sameNameSummaries, comparer);
    for (const cluster of clusters) {
      const isSeparated = clusters.length > 1 && cluster.assignedPlayer === undefined;
      const label = isSeparated
        ? createLabel(cluster, clusters, usedKeys)
        : (cluster.assignedPlayer ?? sameNameSummaries[0].player);
      usedKeys.add(normalizePlayerName(label));
      const inference = isSeparated
        ? 'separated'
        : isAmbiguous(cluster, comparer)
          ? 'merged'
          : undefined;
      for (const [name, group] of groupBy(
        cluster.recordGroups.flat(),
        ({ assignedPlayer }) => assignedPlayer ?? label,
      ))
        partialIdentities.push({
          key: normalizePlayerName(name),
          name,
          summaries: group,
          inference,
        });
    }
  }
  return Array.from(groupBy(partialIdentities, ({ key }) => key).values(), (group) => ({
    ...group[0],
    summaries: group.flatMap((part) => part.summaries).sort((a, b) => a.start - b.start),
    inference: group.find(({ inference }) => inference)?.inference,
  }));
}

/**
 * Returns the assignments that give `selectedSummaries`, records of `player`, to `name`. The rest of
 * `player`, and any of `players` called `name`, are assigned too, so that no inference regroups them.
 */
export function createAssignments(
  players: readonly PlayerIdentity[],
  player: PlayerIdentity,
  selectedSummaries: readonly AttemptSummary[],
  name: string,
): PlayerAssignment[] {
  const targetPlayer = players.find(
    ({ key }) => key !== player.key && key === normalizePlayerName(name),
  );
  const targetName = targetPlayer?.name ?? name;
  return [
    ...player.summaries.map((summary) => ({
      summary,
      assignedPlayer: selectedSummaries.includes(summary) ? targetName : player.name,
    })),
    ...(targetPlayer?.summaries ?? []).map((summary) => ({
      summary,
      assignedPlayer: targetName,
    })),
  ];
}
