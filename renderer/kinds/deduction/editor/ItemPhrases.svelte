<!-- @component Selects one item of `category`, and edits the phrases that it has of its own. -->
<script lang="ts">
  import {
    ITEM_WORDING_KEYS,
    ROLE_WORDING_KEYS,
    type Category,
    type DeductionPuzzle,
  } from '#shared/kinds/deduction/model';
  import { t } from '../../../ui/i18n';
  import PhraseFields from './PhraseFields.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    category: Category;
    onedit: (puzzle: DeductionPuzzle) => void;
  }

  const { puzzle, category, onedit }: Props = $props();
  const messages = $derived(t().deduction.phrases);

  let isOpen = $state(false);
  let selectedIndex = $state(0);
  const item = $derived(category.items.at(selectedIndex) ?? category.items[0]);
  const canBeRole = $derived(
    category !== puzzle.categories[0] && category.arrangement === 'category' && !puzzle.isTheme,
  );
  const keys = $derived(
    canBeRole ? [...ITEM_WORDING_KEYS, ...ROLE_WORDING_KEYS] : ITEM_WORDING_KEYS,
  );
</script>

<details bind:open={isOpen}>
  <summary>{messages.items}</summary>
  {#if isOpen}
    <select class="field" aria-label={messages.item(category.name)} bind:value={selectedIndex}>
      {#each category.items as { name, wording }, index (index)}
        <option value={index}>{wording ? messages.rewordedItem(name) : name}</option>
      {/each}
    </select>
    <PhraseFields {puzzle} declaration={item} {keys} {onedit} />
  {/if}
</details>

<style>
  details {
    margin-top: 4px;
    font-size: 13px;
  }

  summary {
    padding-block: 3px;
    cursor: pointer;
  }

  select {
    width: auto;
    margin-bottom: 4px;
  }
</style>
