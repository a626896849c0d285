<!-- @component A form for `answer`, in which each item keeps its number of holders. -->
<script lang="ts">
  import { assignItem } from '#shared/kinds/deduction/assignments';
  import type { Assignment, Category } from '#shared/kinds/deduction/model';
  import IndividualTable from './IndividualTable.svelte';

  interface Props {
    categories: readonly Category[];
    answer: Assignment;
    onchange: (answer: Assignment) => void;
  }

  const { categories, answer, onchange }: Props = $props();
</script>

<IndividualTable {categories} rowCount={categories[0].items.length} isCompact>
  {#snippet cells(individual)}
    {const person = $derived(categories[0].items[individual].name)}
    <th scope="row">{person}</th>
    {#each categories.slice(1) as { name, items }, categoryIndex (categoryIndex)}
      <td>
        <select
          aria-label="{person}: {name}"
          bind:value={
            () => answer[categoryIndex + 1][individual],
            (item) => onchange(assignItem(categories, answer, categoryIndex + 1, individual, item))
          }
        >
          {#each items as item, itemIndex (itemIndex)}
            <option value={itemIndex}>
              {item.name}
            </option>
          {/each}
        </select>
      </td>
    {/each}
  {/snippet}
</IndividualTable>

<style>
  select {
    min-width: 100%;
    max-width: 14em;
    padding: 0;
    border: 0;
    background: var(--sheet);
  }
</style>
