// Writes the whole library, with its classes, results, saved games and profiles, as one file.
import * as v from 'valibot';
import { err, ok, type Result } from '#shared/core/result';
import { PROJECT_EXTENSION } from '#shared/project/envelope';
import { classStore } from '../../classes/class-store.svelte';
import { host } from '../../host/host';
import { records } from '../../player/records.svelte';
import { Preference } from '../../storage/preference.svelte';
import { t } from '../../ui/i18n';
import { notices } from '../notices.svelte';
import { exportRecords } from '../results/export-records';
import { reportStorageError } from '../results/import-attempts.svelte';
import { saveFile } from './save-file';
import type { Studio } from '../studio.svelte';

/**
 * Resolves to the bytes of the library file, which a worker writes, or to the reason why that failed.
 *
 * @param onReadError Called if the profiles or a project's results cannot be read. The rest is still included.
 */
export async function serializeLibrary(
  studio: Studio,
  onReadError: (error: unknown) => void,
): Promise<Result<Uint8Array<ArrayBuffer>, string>> {
  const { library } = studio.store;
  const handIns = new Map<string, string[]>();
  const classLists = classStore.classes;
  for (const ownerId of [...library.projects.keys(), ...classLists.map(({ id }) => id)]) {
    try {
      handIns.set(ownerId, await exportRecords(ownerId));
    } catch (error) {
      onReadError(error);
    }
  }
  const profiles = await studio.profiles.exportProfiles().catch((error: unknown) => {
    onReadError(error);
    return [];
  });
  const classes = classLists.map((list) => ({ list, records: handIns.get(list.id) ?? [] }));
  const contents = { library, handIns, games: records.getAll(), profiles, classes };
  const outcome = await host.run('encodeLibraryFile', contents);
  if (outcome.status === 'done') return ok(outcome.value);
  return err(outcome.status === 'failed' ? outcome.reason : outcome.status);
}

/** In ms since 1970, or `null` if the library has never been exported. */
export const lastExportTime = new Preference('last-export', v.nullable(v.number()), null);

export async function exportLibrary(studio: Studio): Promise<void> {
  const today = new Date().toLocaleDateString('sv');
  const file = await serializeLibrary(studio, reportStorageError);
  if (!file.ok) return notices.post({ text: t().studio.exportFailed(file.error), isError: true });
  await saveFile(`Hitotsu ${today}.${PROJECT_EXTENSION}`, file.value);
  lastExportTime.value = Date.now();
}
