<!-- @component Shows `solution` with one row per individual. -->
<script lang="ts">
  import type { Assignment, Category } from '#shared/kinds/deduction/model';
  import IndividualTable from './IndividualTable.svelte';

  interface Props {
    categories: readonly Category[];
    solution: Assignment;
    /** Cells that differ from this assignment are highlighted. */
    baseline?: Assignment;
  }

  const { categories, solution, baseline }: Props = $props();
</script>

<IndividualTable {categories} rowCount={solution[0].length}>
  {#snippet cells(individual)}
    {#each categories as { items }, categoryIndex (categoryIndex)}
      {const { name } = $derived(items[solution[categoryIndex][individual]])}
      <td>
        {#if
          baseline && baseline[categoryIndex][individual] !== solution[categoryIndex][individual]
        }
          <mark>
            {name}
          </mark>
        {:else}
          {name}
        {/if}
      </td>
    {/each}
  {/snippet}
</IndividualTable>

<style>
  mark {
    padding: 1px 4px;
    margin-inline: -4px;
    border-radius: 4px;
    background: var(--doubt-wash);
    color: var(--doubt);
    font-weight: 700;
  }
</style>
