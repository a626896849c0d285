// Merges project files and library files into the library, and reports what that did.
import type { Archive } from '#shared/project/archive';
import { isLive, isPuzzle, type Library } from '#shared/project/library';
import type { InvalidPuzzle, MergedArchives } from '#shared/project/merge/merge-archives';
import { hasChanges } from '#shared/project/merge/report';
import { host } from '../../host/host';
import { yieldToEventLoop } from '../../host/yield-to-event-loop';
import { describeParseError, t } from '../../ui/i18n';
import { describeItemCounts, getItemName } from '../commands';
import type { PreparedChange } from '../library-store.svelte';
import { labelV1Examples } from '../library/examples';
import { notices } from '../notices.svelte';
import type { Studio } from '../studio.svelte';
import { importAttachments, type ProjectHandIns } from './import-attachments';
import type { ArchiveImport } from './import-outcome';
import { importQueue } from './import-queue.svelte';

export const MAX_LISTED_ERRORS = 5;

interface PreparedMerge extends MergedArchives, PreparedChange {
  readonly previousLibrary: Library;
  /** The project of the last project file, or else the first project that is added. */
  readonly selectedId: string | undefined;
}

/** Merges `archives` into a copy of `library`, in a worker. */
async function prepareMerge(
  studio: Studio,
  library: Library,
  archives: readonly Archive[],
  isRestore: boolean,
): Promise<PreparedMerge | undefined> {
  const stampedArchives = archives.map(labelV1Examples).map((archive) => ({
    scope: archive.scope,
    version: archive.version,
    library: archive.library,
    stamp: studio.store.createStamp(),
  }));
  const outcome = await host.run(
    'mergeArchives',
    { library, archives: stampedArchives, isRestore },
    importQueue.jobOptions,
  );
  if (outcome.status === 'failed')
    notices.post({ text: t().studio.importFailed(outcome.reason), isError: true });
  if (outcome.status !== 'done') return undefined;

  importQueue.phase = 'saving';
  const { report, localProjectIds } = outcome.value;
  const projectFileIds = localProjectIds
    .filter((_, index) => archives[index].scope === 'project')
    .flatMap((localIds) => [...localIds.values()]);
  const selectedId =
    projectFileIds.at(-1) ?? report.get('added')?.find((item) => !isPuzzle(item))?.id;
  return {
    ...outcome.value,
    previousLibrary: library,
    selectedId,
    openItemId: selectedId ?? studio.puzzle?.id,
    isUndoable: hasChanges(report),
  };
}

/** Returns the hand-ins of `archives`, for each of their projects that `library` has. */
function listProjectHandIns(
  library: Library,
  archives: readonly Archive[],
  { localProjectIds, previousLibrary }: PreparedMerge,
): ProjectHandIns[] {
  return archives.flatMap((archive, index) =>
    [...archive.handIns].flatMap(([archiveProjectId, handIns]) => {
      const projectId = localProjectIds[index].get(archiveProjectId) ?? archiveProjectId;
      if (handIns.length === 0 || !library.projects.has(projectId)) return [];
      return { projectId, handIns, isNewProject: !previousLibrary.projects.has(projectId) };
    }),
  );
}

const describeInvalidPuzzle = ({ project, puzzle, index, parseError }: InvalidPuzzle): string =>
  t().studio.brokenInProject(
    getItemName(project),
    index + 1,
    getItemName(puzzle),
    describeParseError(parseError),
  );

/** Posts a notice for an import that only adds items. Otherwise opens the report dialog. */
function showOutcome(studio: Studio, outcome: ArchiveImport): void {
  const { report, errorMessages, parseErrorMessages, undoActions } = outcome;
  const addedItems = report.get('added');
  const hasOnlyAdditions = report.size === (addedItems ? 1 : 0) && undoActions.length === 0;
  if (
    errorMessages.length > 0 ||
    !hasOnlyAdditions ||
    outcome.omittedCount > 0 ||
    parseErrorMessages.length > MAX_LISTED_ERRORS
  ) {
    studio.router.openDialog({ type: 'importReport', outcome });
    return;
  }
  const { itemsAdded, nothingToImport } = t().studio;
  const summary = addedItems ? itemsAdded(describeItemCounts(addedItems)) : nothingToImport;
  const profileMessages =
    outcome.profileCount > 0 ? [t().progress.imported(outcome.profileCount)] : [];
  const classMessages = outcome.classCount > 0 ? [t().classes.imported(outcome.classCount)] : [];
  const text = [summary, ...profileMessages, ...classMessages, ...parseErrorMessages].join('\n');
  notices.post({ text, isError: parseErrorMessages.length > 0 });
}

/**
 * Imports `archives` as one undo step. Call it in an import of `importQueue`.
 *
 * @param isRestore Also reverts what has been edited, renamed, moved, binned or deleted since.
 */
export async function importArchives(
  studio: Studio,
  archives: readonly Archive[],
  isRestore = false,
): Promise<void> {
  importQueue.phase = 'merging';
  const merge = await studio.store.applyInSlices((currentLibrary) =>
    prepareMerge(studio, currentLibrary, archives, isRestore),
  );
  if (!merge) return;
  const { library, autosave } = studio.store;
  const { selectedId, report, invalidPuzzles } = merge;
  await importQueue.waitUntilSaved(autosave);
  if (selectedId !== undefined && isLive(library, selectedId)) studio.select(selectedId);
  // Drawing the project and closing the progress dialog each take a task of their own.
  await yieldToEventLoop();

  const projectHandIns = listProjectHandIns(library, archives, merge);
  const attachmentImport = await importAttachments(
    studio.profiles,
    archives,
    projectHandIns,
    isRestore,
  );
  const parseErrorMessages = invalidPuzzles.map(describeInvalidPuzzle);
  showOutcome(studio, { ...attachmentImport, archives, report, parseErrorMessages, library });
}
