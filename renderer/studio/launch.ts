import { indexById, type Library } from '#shared/project/library';
import { INITIAL_REVISION } from '#shared/project/revision';
import type { SaveState } from '../host/contract';
import { host } from '../host/host';
import { keepAwakeDuringLessons } from '../host/wake-lock';
import { Autosave } from '../storage/autosave.svelte';
import { Database } from '../storage/database';
import { acquireTabLock } from '../storage/tab-lock';
import { pendingEdit } from '../ui/pending-edit.svelte';
import { t } from '../ui/i18n';
import { AutomaticBackup } from './files/automatic-backup.svelte';
import { importFiles } from './files/import-files';
import { STUDIO_EXAMPLES } from './library/examples';
import { LibraryStore } from './library-store.svelte';
import { notices } from './notices.svelte';
import { collectLessonRecords } from './results/collect-lesson-records';
import { Studio } from './studio.svelte';

/** Returns `library` with a placeholder project for each `projectId` whose record is unreadable. */
function recoverOrphanedPuzzles(library: Library): Library {
  const projectIds = new Set([...library.puzzles.values()].map(({ projectId }) => projectId));
  const placeholderFields = {
    ...INITIAL_REVISION,
    name: t().studio.recovered,
    position: -1,
    binned: false,
  };
  const recoveredProjects = [...projectIds]
    .filter((id) => !library.projects.has(id))
    .map((id) => ({ ...placeholderFields, id }));
  return { ...library, projects: indexById([...library.projects.values(), ...recoveredProjects]) };
}

const createSaveState = ({ store: { autosave }, reviewStore }: Studio): SaveState => ({
  get isSaved() {
    return autosave.isSaved && reviewStore.isSaved && !pendingEdit.commit;
  },
  async flush() {
    pendingEdit.commit?.();
    return (await autosave.flush()) && reviewStore.isSaved;
  },
});

export async function launchStudio(
  onTabLockLost: () => void,
): Promise<{ studio: Studio; backup: AutomaticBackup }> {
  await acquireTabLock(onTabLockLost);
  const database = new Database(STUDIO_EXAMPLES);
  const loadResult = await database.load();
  if (loadResult.damagedCount > 0) {
    notices.post({ text: t().studio.damagedRecords(loadResult.damagedCount), isError: true });
  }

  const library = recoverOrphanedPuzzles(loadResult.library);
  const studio = new Studio(new LibraryStore(library, new Autosave(database, library)));
  const backup = new AutomaticBackup(studio, database);
  await backup.start(loadResult.isEmpty);
  host.guardClosing(createSaveState(studio), () => backup.flush());
  host.onFiles((files) => void importFiles(studio, files));
  collectLessonRecords(studio);
  if (host.lesson) keepAwakeDuringLessons(host.lesson);
  return { studio, backup };
}
