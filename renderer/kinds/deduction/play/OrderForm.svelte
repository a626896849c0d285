<!--
  @component Adds an order: the player chooses two items, and then one of two sentences, so the
  direction of the scale is never in doubt.
-->
<script lang="ts">
  import { getItemOffsets } from '#shared/kinds/deduction/cells';
  import type { Category } from '#shared/kinds/deduction/model';
  import { isSharedItem } from '#shared/kinds/deduction/multiplicity';
  import { stripReadings } from '#shared/text/furigana';
  import { getPlayerMessages } from '../../../ui/language';
  import { scrollIntoView } from '../../../ui/scroll';

  interface Props {
    categories: readonly Category[];
    /** Here and in `onadd`, items are given by number. */
    describeOrder: (high: number, low: number) => string;
    onadd: (high: number, low: number) => void;
  }

  const { categories, describeOrder, onadd }: Props = $props();
  const messages = $derived(getPlayerMessages().play.deduction);
  const optionGroups = $derived.by(() => {
    const offsets = getItemOffsets(categories);
    return categories
      .map((category, index) => ({
        label: stripReadings(category.name),
        options: category.items.flatMap((item, itemIndex) =>
          isSharedItem(category, item)
            ? []
            : { value: offsets[index] + itemIndex, name: stripReadings(item.name) },
        ),
      }))
      .filter(({ options }) => options.length > 0);
  });

  let chosenItems = $state<(number | null)[]>([null, null]);
  const orders = $derived.by(() => {
    const [first, second] = chosenItems;
    if (first === null || second === null || first === second) return [];
    return [
      { high: first, low: second },
      { high: second, low: first },
    ];
  });

  function addOrder(high: number, low: number): void {
    onadd(high, low);
    chosenItems = [null, null];
  }
</script>

<div>
  {#each messages.orderFields as label, field (field)}
    <select class="field" aria-label={label} bind:value={chosenItems[field]}>
      <option value={null}>{label}</option>
      {#each optionGroups as group, index (index)}
        <optgroup label={group.label}>
          {#each group.options as { value, name } (value)}
            <option {value} disabled={value === chosenItems[1 - field]}>{name}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  {/each}
  {#each orders as { high, low } (high)}
    <button class="button" onclick={() => addOrder(high, low)} {@attach scrollIntoView}>
      {describeOrder(high, low)}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1 0 100%;
    grid-template-columns: repeat(2, minmax(0, 20em));
    gap: 4px 8px;
  }

  select {
    font-size: 16px;
  }

  button {
    height: auto;
    min-height: 32px;
    padding-block: 4px;
    border-color: var(--accent);
    white-space: normal;
  }
</style>
