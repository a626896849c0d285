<!-- @component The categories of a draft, and the lists in its story that could become more. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import type { ProseDraft } from '#shared/kinds/deduction/language/prose/draft';
  import { MAX_CATEGORIES } from '#shared/kinds/deduction/limits';
  import type { DraftReading } from '#shared/kinds/deduction/review/clue-states';
  import {
    acceptSuggestion,
    addCategory,
    countMissingItems,
    isSameName,
    listOpenSuggestions,
  } from '#shared/kinds/deduction/review/edit-categories';
  import { createFocusScope } from '../../../ui/focus';
  import { t } from '../../../ui/i18n';
  import CategoryRow from './CategoryRow.svelte';

  interface Props {
    draft: ProseDraft;
    reading: DraftReading | undefined;
    edit: (draft: ProseDraft) => void;
  }

  const { draft, reading, edit }: Props = $props();
  const messages = $derived(t().deductionReview.categories);
  const { setup } = $derived(t().deduction);
  const suggestions = $derived(listOpenSuggestions(draft));
  const missingCounts = $derived(countMissingItems(draft));
  const isFull = $derived(draft.categories.length >= MAX_CATEGORIES);

  let listElement: HTMLElement;
  let addButton = $state<HTMLElement>();

  async function addEmptyCategory(): Promise<void> {
    edit(addCategory(draft, { name: '', items: [] }, setup.stems.categories));
    await tick();
    const nameField = listElement.lastElementChild?.querySelector('input');
    nameField?.focus();
    nameField?.select();
  }
</script>

<section {@attach createFocusScope(() => addButton)}>
  <h2>{setup.sorts.categories}</h2>
  <ul bind:this={listElement}>
    {#each draft.categories as { name }, index (index)}
      <CategoryRow
        {draft}
        {index}
        {edit}
        readCategory={reading?.result.puzzle.categories.find((category) =>
          isSameName(category.name, name),
        )}
        missingCount={missingCounts[index]}
      />
    {/each}
  </ul>
  {#each draft.groups as { name, items }, index (index)}
    <p class="hint group">{messages.group(name, items)}</p>
  {/each}
  {#if suggestions.length > 0}
    <div class="row">
      <span class="hint">{messages.suggestions}</span>
      {#each suggestions as suggestion (suggestion)}
        {const items = $derived(messages.joinItems(suggestion.items))}
        <button
          class="button suggestion"
          aria-label={messages.addSuggestion(items)}
          disabled={isFull}
          onclick={() => edit(acceptSuggestion(draft, suggestion, setup.stems.categories))}
        >
          <Plus />{items}
        </button>
      {/each}
    </div>
  {/if}
  <div class="row">
    <button
      class="button"
      disabled={isFull}
      bind:this={addButton}
      data-once
      onclick={addEmptyCategory}
    >
      <Plus />{setup.add.categories}
    </button>
    <p class="hint">{messages.about}</p>
  </div>
</section>

<style>
  h2 {
    padding-bottom: 4px;
    border-bottom: 1px solid var(--strong-rule);
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    align-items: center;
    margin-top: 8px;
  }

  .row p {
    flex: 1 1 16em;
  }

  .group {
    margin-top: 6px;
  }

  .suggestion {
    max-width: 100%;
    height: auto;
    min-height: 32px;
    border-style: dashed;
    border-color: var(--accent);
    color: var(--accent);
    white-space: normal;
  }
</style>
