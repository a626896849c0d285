<script lang="ts">
  import Folder from '@lucide/svelte/icons/folder';
  import { listBinnedItems, listDeletedItems } from '#shared/project/bin';
  import {
    groupPuzzles,
    isPuzzle,
    type LibraryItem,
    type SavedPuzzle,
  } from '#shared/project/library';
  import Dialog from '../../ui/Dialog.svelte';
  import PagedItems from '../../ui/PagedItems.svelte';
  import { t } from '../../ui/i18n';
  import { describeItemCounts, getItemName, getTypeName, restoreItems } from '../commands';
  import PageHeader from '../PageHeader.svelte';
  import { deleteOwnedRecords } from '../results/edit-records';
  import { reportStorageError } from '../results/import-attempts.svelte';
  import { getStudio } from '../studio.svelte';
  import Thumbnail from './Thumbnail.svelte';

  const studio = getStudio();
  const messages = $derived(t().studio);
  const binnedItems = $derived(listBinnedItems(studio.store.library));
  const puzzlesByProject = $derived(groupPuzzles(studio.store.library));
  /** The items whose deletion awaits confirmation. */
  let selectedItems = $state.raw<readonly LibraryItem[]>([]);
  const selectedIds = $derived(new Set(selectedItems.map(({ id }) => id)));

  function describePuzzle(puzzle: SavedPuzzle): string {
    const project = studio.store.library.projects.get(puzzle.projectId);
    return [getTypeName(puzzle), project && getItemName(project)].filter(Boolean).join(' · ');
  }

  /** Counts every puzzle that deleting the project would destroy. */
  function describeContents(projectId: string): string {
    const puzzles = puzzlesByProject.get(projectId) ?? [];
    const unbinnedPuzzles = puzzles.filter(({ binned }) => !binned);
    return messages.binnedProjectContents(
      describeItemCounts(unbinnedPuzzles) || messages.puzzleCount(0),
      puzzles.length - unbinnedPuzzles.length,
    );
  }

  function deleteSelected(): boolean {
    const projectIds = [...selectedIds].filter((id) => studio.store.library.projects.has(id));
    for (const id of projectIds) deleteOwnedRecords(id).catch(reportStorageError);
    studio.store.deletePermanently(selectedIds);
    return true;
  }
</script>

<PageHeader subject={messages.bin} />

<div>
  {#if binnedItems.length === 0}
    <p class="hint">{messages.binIsEmpty}</p>
  {:else}
    <button class="button" onclick={() => (selectedItems = binnedItems)}>
      {messages.emptyBin}
    </button>
    <ul>
      <PagedItems items={binnedItems}>
        {#snippet item(binnedItem)}
          <li>
            {#if isPuzzle(binnedItem)}
              <Thumbnail {...binnedItem} size="44px" />
            {:else}
              <span class="project-icon"><Folder /></span>
            {/if}
            <span class="name">
              <strong class="clipped">{getItemName(binnedItem)}</strong>
              <span class="hint">
                {isPuzzle(binnedItem)
                  ? describePuzzle(binnedItem)
                  : describeContents(binnedItem.id)}
              </span>
            </span>
            <button class="button" onclick={() => restoreItems(studio, [binnedItem])}>
              {messages.restore}
            </button>
            <button class="button quiet" onclick={() => (selectedItems = [binnedItem])}>
              {messages.deleteForever}
            </button>
          </li>
        {/snippet}
      </PagedItems>
    </ul>
  {/if}
</div>

{#if selectedItems.length > 0}
  <Dialog
    title={messages.confirmDelete(
      describeItemCounts(listDeletedItems(studio.store.library, selectedIds)),
    )}
    confirmLabel={messages.deleteForever}
    onconfirm={deleteSelected}
    onclose={() => (selectedItems = [])}
  >
    {#if !selectedItems.every(isPuzzle)}<p>{messages.deletesResults}</p>{/if}
    <p>{messages.cannotUndo}</p>
  </Dialog>
{/if}

<style>
  div {
    padding: 24px var(--page-margin);
    overflow-y: auto;
    border-top: 1px solid var(--rule);
  }

  ul {
    max-width: 760px;
    margin-top: 12px;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    justify-content: end;
    align-items: center;
    padding: 10px 0;
    border-bottom: 1px solid var(--rule);
  }

  .project-icon {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
  }

  .name {
    display: grid;
    flex: 1 1 min(20em, 100% - 60px);
    min-width: 0;
  }
</style>
