import type { FileContents } from '#shared/desktop';
import { host } from '../../host/host';
import { t } from '../../ui/i18n';
import { notices } from '../notices.svelte';

/** Resolves to false if the save was cancelled, or failed and posted a notice. */
export async function saveFile(name: string, contents: FileContents): Promise<boolean> {
  const result = await host.saveFile(name, contents);
  if (!result.ok) notices.post({ text: t().studio.exportFailed(result.error), isError: true });
  return result.ok && result.value;
}
