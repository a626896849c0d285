<!-- @component The bounds of an attribute whose values are a range, or else a button that makes them one. -->
<script lang="ts">
  import {
    findIntegerRange,
    moveRangeBound,
    type IntegerRange,
  } from '#shared/kinds/deduction/edit-multiplicity';
  import { MAX_VALUE_DIGITS } from '#shared/kinds/deduction/limits';
  import type { Category } from '#shared/kinds/deduction/model';
  import { parseAmount } from '#shared/kinds/deduction/values/amount';
  import { t } from '../../../ui/i18n';
  import NameField from './NameField.svelte';

  const DEFAULT_RANGE: IntegerRange = [1, 5];

  const { category, onchange }: { category: Category; onchange: (range: IntegerRange) => void } =
    $props();
  const messages = $derived(t().deduction.setup.range);
  const integerRange = $derived(findIntegerRange(category));
  let isInvalid = $state(false);

  function commitBound(currentRange: IntegerRange, bound: 'first' | 'last', text: string): void {
    const value = parseAmount(text, undefined) ?? NaN;
    isInvalid = !Number.isInteger(value) || Math.abs(value) >= 10 ** MAX_VALUE_DIGITS;
    if (!isInvalid) onchange(moveRangeBound(currentRange, bound, value));
  }
</script>

{#if integerRange}
  <p>
    {#each ['first', 'last'] as const as bound, index (bound)}
      {#if index > 0}{messages.to}{/if}
      <NameField
        aria-label={messages[bound](category.name)}
        value={String(integerRange[index])}
        oncommit={(text) => commitBound(integerRange, bound, text)}
      />
    {/each}
  </p>
  {#if isInvalid}
    <p class="error" role="alert">
      {messages.invalid(MAX_VALUE_DIGITS)}
    </p>
  {/if}
{:else}
  <p><button onclick={() => onchange(DEFAULT_RANGE)}>{messages.use(...DEFAULT_RANGE)}</button></p>
{/if}

<style>
  p {
    display: flex;
    gap: 6px;
    align-items: center;
    max-width: 16em;
    min-height: 28px;
    margin-top: 3px;
  }

  p :global(input) {
    min-width: 3em;
    min-height: 28px;
    padding-block: 2px;
    field-sizing: content;
  }

  button {
    min-height: 28px;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
