<!-- @component Saves a text file, and then confirms its name. -->
<script lang="ts">
  import { createFileName } from '../host/files';
  import { getPlayerMessages } from '../ui/language';

  interface Props {
    label: string;
    isPrimary?: boolean;
    /** The file name without its extension. */
    stem: string;
    /** Returns false if the save was cancelled or failed. */
    onsave: (fileName: string) => Promise<boolean> | boolean;
  }

  const { label, isPrimary = false, stem, onsave }: Props = $props();
  let savedName = $state<string>();

  async function saveFile(): Promise<void> {
    const fileName = createFileName(stem, 'txt');
    const isSaved = await onsave(fileName);
    savedName = isSaved ? fileName : undefined;
  }
</script>

<button class={['button', { primary: isPrimary }]} data-once onclick={saveFile}>{label}</button>
<p role="status">{savedName && getPlayerMessages().play.savedAs(savedName)}</p>

<style>
  p:not(:empty) {
    margin-block: 8px;
    color: var(--good);
    overflow-wrap: anywhere;
  }

  p:empty {
    display: inline;
  }
</style>
