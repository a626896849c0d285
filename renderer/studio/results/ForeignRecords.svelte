<!--
  @component
  Imported records that belong to another project, with actions to move or keep them.
-->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { stripReadings } from '#shared/text/furigana';
  import type { Project } from '#shared/project/library';
  import { moveRecords } from '../../storage/results/edit';
  import { t } from '../../ui/i18n';
  import { getItemName } from '../commands';
  import { notices } from '../notices.svelte';
  import { getStudio } from '../studio.svelte';
  import {
    publishChange,
    reportConflicts,
    reportStorageError,
    selectSummaries,
  } from './import-attempts.svelte';
  import type { ForeignGroup } from './load-results';
  import RecordTable from './RecordTable.svelte';

  const { projectId, group }: { projectId: string; group: ForeignGroup } = $props();
  const studio = getStudio();
  const messages = $derived(t().results.foreign);
  const { ownerId, summaries } = $derived(group);
  const ownerProject = $derived(studio.store.library.projects.get(ownerId));
  const message = $derived(
    ownerProject
      ? messages.inLibrary(summaries.length, getItemName(ownerProject))
      : messages.notInLibrary(summaries.length, stripReadings(summaries[0].handout?.title ?? '')),
  );

  /** The group whose records are being moved. It is replaced when the results are read again. */
  let movingGroup = $state.raw<ForeignGroup>();

  /** Moves the records to `target`, or assigns them to this project if `target` is omitted. */
  async function assignRecords(target?: Project): Promise<void> {
    movingGroup = group;
    try {
      const { moved } = messages;
      const results = await publishChange(
        moveRecords(projectId, target?.id ?? projectId, summaries),
      );
      const conflicts = selectSummaries(results, 'conflict');
      reportConflicts(conflicts);
      if (target)
        notices.post({ text: moved(results.length - conflicts.length, getItemName(target)) });
    } catch (error) {
      reportStorageError(error);
    }
  }
</script>

<section aria-label={message}>
  <div>
    <TriangleAlert />
    <p><strong>{message}</strong> {messages.notCounted}</p>
    {#if ownerProject && !ownerProject.binned}
      <button
        class="button"
        disabled={movingGroup === group}
        onclick={() => assignRecords(ownerProject)}
      >
        <span class="clipped">{messages.move(getItemName(ownerProject))}</span>
      </button>
    {/if}
    <button class="button" disabled={movingGroup === group} onclick={() => assignRecords()}>
      {messages.count}
    </button>
  </div>
  <details>
    <summary>{messages.show}</summary>
    <RecordTable
      listCopies={(summary) => [{ ownerId: projectId, summary }]}
      label={message}
      {summaries}
      showsPlayer
    />
  </details>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 10px 12px;
    border: 1px solid var(--doubt);
    border-radius: 12px;
    background: var(--doubt-wash);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }

  p {
    flex: 1 1 18em;
    overflow-wrap: anywhere;
  }

  button {
    max-width: 20em;
  }

  summary {
    width: fit-content;
    cursor: pointer;
  }
</style>
