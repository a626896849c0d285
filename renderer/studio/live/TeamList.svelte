<!-- @component Lays out one card for each of `names`, whose contents `children` renders. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { createProgressiveCount } from '../../ui/progressive-count.svelte';

  const TEAMS_PER_FRAME = 2;

  const { names, children }: { names: readonly string[]; children: Snippet<[index: number]> } =
    $props();
  const totalCount = $derived(names.length);
  const shownCount = createProgressiveCount(() => totalCount, TEAMS_PER_FRAME);
</script>

<ul>
  {#each names.slice(0, shownCount.current) as name, index (index)}
    <li aria-label={name}>
      <h2>{name}</h2>
      {@render children(index)}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: 10px;
    align-content: start;
    padding: 12px;
    overflow-y: auto;
  }

  li {
    padding: 6px 12px 8px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--sheet);
  }

  h2 {
    font: 600 16px/1.8 var(--serif);
  }

  li :global(.member) {
    display: flex;
    gap: 6px;
    align-items: center;
    padding-block: 3px;
    border-top: 1px solid var(--rule);

    > :global(:first-child) {
      flex: 1;
    }
  }
</style>
