<!-- @component Shown on a puzzle of which an import has kept several versions. -->
<script lang="ts">
  import GitCompare from '@lucide/svelte/icons/git-compare';
  import { keepAllVersions } from '#shared/project/conflicts';
  import type { SavedPuzzle } from '#shared/project/library';
  import { t } from '../../ui/i18n';
  import { describeVersion, moveToBin } from '../commands';
  import { getStudio } from '../studio.svelte';

  const { puzzle }: { puzzle: SavedPuzzle } = $props();
  const studio = getStudio();
  const messages = $derived(t().studio);
  const versions = $derived(studio.store.conflicts.get(puzzle.id));

  function openNextVersion(allVersions: readonly SavedPuzzle[]): void {
    const index = allVersions.findIndex(({ id }) => id === puzzle.id);
    studio.select(allVersions[(index + 1) % allVersions.length].id);
  }
</script>

{#if versions}
  {const otherVersions = $derived(versions.filter(({ id }) => id !== puzzle.id))}
  <section aria-label={messages.conflict}>
    <GitCompare />
    <p>{messages.conflictSummary(versions.length, describeVersion(puzzle))}</p>
    <button class="button" onclick={() => openNextVersion(versions)}>{messages.showOther}</button>
    <button class="button" onclick={() => moveToBin(studio, otherVersions)}>
      {messages.keepThis}
    </button>
    <button class="button" onclick={() => studio.applyChange(keepAllVersions(versions))}>
      {messages.keepAll(versions.length)}
    </button>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
    padding: 8px 20px;
    background: var(--doubt-wash);
  }

  p {
    flex: 1 1 16em;
  }
</style>
