<!-- @component Imports files or pasted codes into the project or class `ownerId`. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Dialog from '../../ui/Dialog.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import { t } from '../../ui/i18n';
  import { importBlobs } from '../files/import-files';
  import { getStudio } from '../studio.svelte';
  import { importRecords } from './import-attempts.svelte';

  const { ownerId }: { ownerId: string } = $props();
  const studio = getStudio();
  const messages = $derived(t().results);

  let pastedText = $state<string>();

  function importPastedText(): boolean {
    void importRecords(ownerId, [{ name: '', text: pastedText ?? '' }]);
    return true;
  }
</script>

<FileButton
  label={messages.importFiles}
  onselect={(files) => void importBlobs(studio, files, { asRecords: true })}
/>
<button class="button" onclick={() => (pastedText = '')}><ClipboardPaste />{messages.paste}</button>

{#if pastedText !== undefined}
  <Dialog
    title={messages.paste}
    confirmLabel={t().studio.import}
    onconfirm={importPastedText}
    onclose={() => (pastedText = undefined)}
  >
    <p class="hint">{messages.pasteHow}</p>
    <textarea class="field" rows="8" aria-label={messages.paste} bind:value={pastedText}></textarea>
  </Dialog>
{/if}

<style>
  textarea {
    font: 12px/1.4 var(--mono);
    resize: none;
  }
</style>
