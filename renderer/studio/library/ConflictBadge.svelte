<!-- @component Marks a conflicting version of a puzzle in a list, with its modification time. -->
<script lang="ts">
  import GitCompare from '@lucide/svelte/icons/git-compare';
  import type { SavedPuzzle } from '#shared/project/library';
  import { t } from '../../ui/i18n';
  import { describeVersion } from '../commands';
  import { getStudio } from '../studio.svelte';

  const { puzzle }: { puzzle: SavedPuzzle } = $props();
  const studio = getStudio();
</script>

{#if studio.store.conflicts.has(puzzle.id)}
  <span title={t().studio.conflict} data-testid="conflict-mark">
    <GitCompare /><span class="visually-hidden">{t().studio.conflict}</span>{describeVersion(
      puzzle,
    )}
  </span>
{/if}

<style>
  span[title] {
    display: flex;
    gap: 4px;
    align-items: center;
    color: var(--doubt);
    font-size: 12px;
    white-space: nowrap;
  }
</style>
