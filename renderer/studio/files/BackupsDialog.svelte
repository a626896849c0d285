<!-- @component Lists the automatic backups, and restores the selected one. -->
<script lang="ts">
  import { getErrorMessage } from '#shared/jobs/contract';
  import type { BackupStore } from '#shared/desktop';
  import Dialog from '../../ui/Dialog.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { language } from '../../ui/language';
  import { t } from '../../ui/i18n';
  import { notices } from '../notices.svelte';
  import { getStudio } from '../studio.svelte';
  import { restoreBackup } from './import-files';

  const { backups, onclose }: { backups: BackupStore; onclose: () => void } = $props();
  const studio = getStudio();
  const messages = $derived(t().studio);
  let selectedIndex = $state(0);

  const formatTimestamp = (time: number): string =>
    new Date(time).toLocaleString(language.value, { dateStyle: 'full', timeStyle: 'short' });
  const formatFileSize = (byteCount: number): string =>
    Math.ceil(byteCount / 1000).toLocaleString(language.value, { style: 'unit', unit: 'kilobyte' });

  async function restoreByName(name: string): Promise<void> {
    const bytes = await backups.read(name);
    if (bytes) await restoreBackup(studio, { name, bytes });
    else notices.post({ text: messages.readFailed(name), isError: true });
  }
</script>

{#await backups.list() then backupFiles}
  {#if backupFiles.length === 0}
    <Modal title={messages.restoreBackup} {onclose}>
      <p class="section">{messages.noBackups}</p>
    </Modal>
  {:else}
    <Dialog
      title={messages.restoreBackup}
      confirmLabel={messages.restoreThis}
      onconfirm={() => {
        void restoreByName(backupFiles[selectedIndex].name);
        return true;
      }}
      {onclose}
    >
      <p>{messages.aboutBackups}</p>
      <div role="radiogroup" aria-label={messages.backups}>
        {#each backupFiles as { name, time, bytes }, index (name)}
          <label>
            <input type="radio" name="backup" value={index} bind:group={selectedIndex} />
            <span>{formatTimestamp(time)}</span>
            <span class="hint">{formatFileSize(bytes)}</span>
          </label>
        {/each}
      </div>
    </Dialog>
  {/if}
{:catch error}
  <Modal title={messages.restoreBackup} {onclose}>
    <p class="section error">{messages.backupsUnreadable(getErrorMessage(error))}</p>
  </Modal>
{/await}

<style>
  div {
    max-height: 40vh;
    overflow-y: auto;
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 10px;
    align-items: center;
    padding: 6px 4px;
  }
</style>
