// Stores what a library file holds besides projects and puzzles: classes, results, saved games and profiles.
import type { Archive } from '#shared/project/archive';
import { classStore } from '../../classes/class-store.svelte';
import { records } from '../../player/records.svelte';
import { readTombstones } from '../../storage/results/tombstones';
import { t } from '../../ui/i18n';
import type { ProfileStore } from '../profiles/profile-store.svelte';
import {
  describeStorageError,
  reportConflicts,
  restoreRecords,
} from '../results/import-attempts.svelte';

export interface ProjectHandIns {
  readonly projectId: string;
  readonly handIns: readonly string[];
  /** Undoing the import moves a new project to the bin, so its results are not reverted. */
  readonly isNewProject: boolean;
}

export interface AttachmentImport {
  /** How many pupils' records were added or extended. */
  readonly recordCount: number;
  /** How many profiles were added or changed. */
  readonly profileCount: number;
  /** How many class lists were added or changed. */
  readonly classCount: number;
  /** How many classes and records were not added, because they were deleted here. */
  readonly omittedCount: number;
  /** A message for each part of the file that was not stored. */
  readonly errorMessages: readonly string[];
  /** Each reverts the records of one project that existed before the import. */
  readonly undoActions: readonly (() => Promise<void>)[];
}

export async function importAttachments(
  profileStore: ProfileStore,
  archives: readonly Archive[],
  projects: readonly ProjectHandIns[],
  isRestore: boolean,
): Promise<AttachmentImport> {
  const errorMessages = new Set<string>();
  let profileCount = 0;
  try {
    profileCount = await profileStore.importProfiles(
      archives.flatMap(({ profiles }) => profiles ?? []),
    );
  } catch (error) {
    errorMessages.add(t().progress.storageFailed(String(error)));
  }

  const games = archives.flatMap((archive) => archive.games);
  let rejectedGameCount = 0;
  for (const game of games) if (!records.importGame(game)) rejectedGameCount += 1;
  if (rejectedGameCount > 0) errorMessages.add(t().studio.gamesRefused(rejectedGameCount));
  profileStore.reconcileGames();

  const tombstones = isRestore ? new Set<string>() : readTombstones();
  const archiveClasses = archives.flatMap((archive) => archive.classes ?? []);
  const classes = archiveClasses.filter(({ list }) => !tombstones.has(list.id));
  let omittedCount = archiveClasses.length - classes.length;
  const classStatuses = classes.map(({ list }) => classStore.importClass(list));
  if (classStatuses.includes('failed')) errorMessages.add(t().classes.notSaved);
  const classCount = classStatuses.filter((status) => status === 'saved').length;
  const classHandIns = classes.map(({ list, records: handIns }) => ({
    projectId: list.id,
    handIns,
    isNewProject: false,
  }));

  let recordCount = 0;
  const undoActions: (() => Promise<void>)[] = [];
  for (const { projectId, handIns, isNewProject } of [...projects, ...classHandIns]) {
    try {
      const recordImport = await restoreRecords(projectId, handIns, tombstones);
      omittedCount += recordImport.omittedCount;
      const changedCount = recordImport.addedCount + recordImport.extendedCount;
      recordCount += changedCount;
      if (changedCount > 0 && !isNewProject) undoActions.push(recordImport.undo);
      reportConflicts(recordImport.conflicts);
      for (const reason of ['damaged', 'newer'] as const) {
        const names = recordImport.skipped[reason];
        if (names.length > 0) errorMessages.add(t().results.skipped[reason](names.join(', ')));
      }
    } catch (error) {
      errorMessages.add(t().results.failed(describeStorageError(error)));
    }
  }
  return {
    recordCount,
    profileCount,
    classCount,
    omittedCount,
    errorMessages: [...errorMessages],
    undoActions,
  };
}
