<!-- @component The controls under the heading of the category at `index`. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { updateDeclaration } from '#shared/kinds/deduction/declarations';
  import {
    MULTIPLICITIES,
    setIntegerRange,
    type Multiplicity,
  } from '#shared/kinds/deduction/edit-multiplicity';
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { canRemoveCategory, type Removal } from '#shared/kinds/deduction/remove-declarations';
  import { createFocusScope } from '../../../ui/focus';
  import IconButton from '../../../ui/IconButton.svelte';
  import { t } from '../../../ui/i18n';
  import InlineSelect from './InlineSelect.svelte';
  import OrderingPicker from './OrderingPicker.svelte';
  import RangeFields from './RangeFields.svelte';
  import ValuesHint from './ValuesHint.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    index: number;
    multiplicity: Multiplicity;
    onedit: (puzzle: DeductionPuzzle) => void;
    onchange: (removal: Removal) => void;
    onconvert: (multiplicity: Multiplicity) => void;
    onremove: () => void;
  }

  const { puzzle, index, multiplicity, onedit, onchange, onconvert, onremove }: Props = $props();
  const messages = $derived(t().deduction.setup);
  const category = $derived(puzzle.categories[index]);
</script>

<div class="options" {@attach createFocusScope((options) => options.querySelector('input'))}>
  <div>
    <OrderingPicker
      {category}
      onchange={(ordering) => onedit(updateDeclaration(puzzle, category.id, ordering))}
    />
    <IconButton
      icon={X}
      label={messages.remove(category.name)}
      disabled={!canRemoveCategory(puzzle, category)}
      data-once
      onclick={onremove}
    />
  </div>
  <!-- The first category names the individuals, and the generator deals a theme's items out once. -->
  {#if index > 0 && !puzzle.isTheme}
    <InlineSelect
      label={messages.multiplicityOf(category.name)}
      options={MULTIPLICITIES.map((value) => ({ value, name: messages.multiplicities[value] }))}
      value={multiplicity}
      onselect={onconvert}
    />
  {/if}
  {#if category.isAttribute}
    <RangeFields {category} onchange={(range) => onchange(setIntegerRange(puzzle, index, range))} />
  {/if}
  {#if category.arrangement !== 'category'}<ValuesHint {category} />{/if}
</div>

<style>
  .options {
    font-size: 12px;
    font-weight: normal;
    text-align: start;
  }

  .options > div {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .options :global(select) {
    padding-inline: 2px;
  }

  .options > div > :global(button) {
    width: 24px;
    min-width: 0;
    padding-inline: 0;
  }
</style>
