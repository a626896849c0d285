<!-- @component The progress of a large import, which can be cancelled until it is being saved. -->
<script lang="ts">
  import { t } from '../../ui/i18n';
  import Modal from '../../ui/Modal.svelte';
  import { getStudio } from '../studio.svelte';
  import { importQueue } from './import-queue.svelte';

  const { autosave } = getStudio().store;
  const messages = $derived(t().studio.importProgress);
  const { phase } = $derived(importQueue);
  const progress = $derived(
    { reading: importQueue.readProgress, merging: undefined, saving: autosave.progress }[phase],
  );
</script>

<Modal title={messages.title} onclose={() => importQueue.dismiss()}>
  <section class="section">
    <p>
      <span role="status">{messages.phases[phase]}</span>
      {#if progress}
        <span class="hint">{messages.count(progress.doneCount, progress.totalCount)}</span>
      {/if}
    </p>
    <progress
      aria-label={messages.title}
      {...progress && { max: progress.totalCount, value: progress.doneCount }}
    ></progress>
    <button class="button" disabled={phase === 'saving'} onclick={() => importQueue.dismiss()}>
      {t().studio.cancel}
    </button>
  </section>
</Modal>

<style>
  p {
    display: flex;
    justify-content: space-between;
    width: 100%;
    font-variant-numeric: tabular-nums;
  }

  progress {
    width: 100%;
  }

  button {
    justify-self: end;
  }
</style>
