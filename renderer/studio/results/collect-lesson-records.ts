import { collectRecords } from '#shared/lesson/record-collector';
import { classStore } from '../../classes/class-store.svelte';
import { host } from '../../host/host';
import type { Studio } from '../studio.svelte';
import { deleteRecordsById } from './edit-records';
import { reportConflicts, reportStorageError } from './import-attempts.svelte';
import { storeLiveRecords } from './store-live-records';

/** Copies the records of live lessons to Results for as long as the page is open. */
export function collectLessonRecords({ store }: Studio): void {
  if (!host.lesson) return;
  collectRecords(host.lesson, {
    hasOwner: (id) => store.library.projects.has(id) || classStore.getClass(id) !== undefined,
    storeRecords: async (ownerId, attempts) =>
      reportConflicts((await storeLiveRecords(ownerId, attempts)).conflicts),
    deleteRecords: deleteRecordsById,
    reportError: reportStorageError,
  });
}
