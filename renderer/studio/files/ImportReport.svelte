<!-- @component Lists what an import did to the library, and offers to undo it. -->
<script lang="ts">
  import { hasChanges, OMISSIONS, OUTCOMES } from '#shared/project/merge/report';
  import Modal from '../../ui/Modal.svelte';
  import PagedItems from '../../ui/PagedItems.svelte';
  import { t } from '../../ui/i18n';
  import { describeItemCounts, getItemName } from '../commands';
  import { reportStorageError } from '../results/import-attempts.svelte';
  import { getStudio } from '../studio.svelte';
  import { importArchives } from './import-archives';
  import type { ArchiveImport } from './import-outcome';
  import { importQueue } from './import-queue.svelte';

  /** A longer list starts collapsed. */
  const MAX_EXPANDED_ITEMS = 5;

  const { outcome, onclose }: { outcome: ArchiveImport; onclose: () => void } = $props();
  const studio = getStudio();
  const messages = $derived(t().studio);
  const { report, recordCount, errorMessages, parseErrorMessages, undoActions } = $derived(outcome);
  const canUndo = $derived(
    (hasChanges(report) || undoActions.length > 0) && studio.store.library === outcome.library,
  );

  function undoImport(): void {
    if (hasChanges(report)) void studio.store.stepHistory('undo', null);
    for (const undo of undoActions) undo().catch(reportStorageError);
    onclose();
  }

  function restoreOmitted(): void {
    const { archives } = outcome;
    onclose();
    void importQueue.enqueue(() => importArchives(studio, archives, true));
  }
</script>

<Modal
  title={errorMessages.length > 0 ? messages.importIncomplete : messages.importReport}
  {onclose}
>
  <div class="outcomes">
    {#each errorMessages as errorMessage (errorMessage)}
      <p class="error" role="alert">
        {errorMessage}
      </p>
    {/each}
    {#each parseErrorMessages as message, index (index)}<p class="error">{message}</p>{/each}
    {#if !hasChanges(report)}<p>{messages.nothingToImport}</p>{/if}
    {#each OUTCOMES as mergeOutcome (mergeOutcome)}
      {const items = $derived(report.get(mergeOutcome))}
      {#if items}
        <details open={items.length <= MAX_EXPANDED_ITEMS}>
          <summary>
            <strong>{messages.importOutcomes[mergeOutcome]}</strong>
            <span class="hint">{describeItemCounts(items)}</span>
          </summary>
          <ul>
            <PagedItems {items}>
              {#snippet item(libraryItem)}
                <li class="clipped">
                  {getItemName(libraryItem)}
                </li>
              {/snippet}
            </PagedItems>
          </ul>
        </details>
      {/if}
    {/each}
    {#if outcome.profileCount > 0}<p>{t().progress.imported(outcome.profileCount)}</p>{/if}
    {#if outcome.classCount > 0}<p>{t().classes.imported(outcome.classCount)}</p>{/if}
    {#if recordCount > 0}<p>{messages.recordsAdded(recordCount)}</p>{/if}
    {#if outcome.omittedCount > 0}<p>{t().classes.omitted(outcome.omittedCount)}</p>{/if}
  </div>
  <footer>
    {#if outcome.omittedCount > 0 || OMISSIONS.some((mergeOutcome) => report.has(mergeOutcome))}
      <button class="button" onclick={restoreOmitted}>{messages.restoreOmitted}</button>
    {/if}
    {#if canUndo}<button class="button" onclick={undoImport}>{messages.undoImport}</button>{/if}
    <button class="button primary" onclick={onclose}>{messages.done}</button>
  </footer>
</Modal>

<style>
  .outcomes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 16px;
    overflow-y: auto;
  }

  summary {
    cursor: pointer;
  }

  summary span {
    margin-left: 6px;
    white-space: nowrap;
  }

  ul {
    margin: 2px 0 0 16px;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    justify-content: end;
    padding: 12px 16px;
    border-top: 1px solid var(--rule);
  }
</style>
