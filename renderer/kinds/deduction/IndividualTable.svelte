<!-- @component A table with a column for each of `categories`, and a row for each individual. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { range } from '#shared/core/lists';
  import type { Category } from '#shared/kinds/deduction/model';

  interface Props {
    categories: readonly Category[];
    rowCount: number;
    /** Reduces the padding, to make room for form controls. */
    isCompact?: boolean;
    /** Renders the cells of one row. */
    cells: Snippet<[individual: number]>;
  }

  const { categories, rowCount, isCompact = false, cells }: Props = $props();
</script>

<table class={['ruled', { isCompact }]}>
  <thead>
    <tr>
      {#each categories as { name }, categoryIndex (categoryIndex)}
        <th scope="col">{name}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each range(rowCount) as individual (individual)}
      <tr>
        {@render cells(individual)}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .isCompact :global(th) {
    padding-inline: 0.4em;
  }

  .isCompact :global(td) {
    padding-inline: 0.15em;
  }
</style>
