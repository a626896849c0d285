<!-- @component A checkbox for each of `puzzles`, and one for all. New puzzles start checked. -->
<script lang="ts">
  import GroupCheckbox from '../../ui/GroupCheckbox.svelte';
  import { getKindName, t } from '../../ui/i18n';
  import { getItemName } from '../commands';
  import type { PlayablePuzzle } from '../files/playable-puzzles.svelte';

  interface Props {
    puzzles: readonly PlayablePuzzle[];
    uncheckedIds: readonly string[];
  }

  let { puzzles, uncheckedIds = $bindable() }: Props = $props();

  function setChecked(ids: readonly string[], isChecked: boolean): void {
    const otherIds = uncheckedIds.filter((id) => !ids.includes(id));
    uncheckedIds = isChecked ? otherIds : [...otherIds, ...ids];
  }
</script>

{#snippet checkbox(name: string, note: string, ids: readonly string[])}
  <GroupCheckbox {ids} isChecked={(id) => !uncheckedIds.includes(id)} onchange={setChecked}>
    <span class="clipped">{name}</span>
    <span class="hint">{note}</span>
  </GroupCheckbox>
{/snippet}

<div>
  <strong>
    {@render checkbox(
      t().live.start.all,
      t().studio.puzzleCount(puzzles.length),
      puzzles.map(({ source }) => source.id),
    )}
  </strong>
  {#each puzzles as { source } (source.id)}
    {@render checkbox(getItemName(source), getKindName(source.kind), [source.id])}
  {/each}
</div>

<style>
  div {
    min-height: 70px;
    max-height: 270px;
    padding: 4px 16px;
    overflow-y: auto;
    border-block: 1px solid var(--rule);
  }

  .clipped {
    flex: 1;
  }
</style>
