<!-- @component Edits any comparison, as two sums with one term on each line. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { RELATIONS } from '#shared/core/relation';
  import { getOperands, getThresholdCategory } from '#shared/kinds/deduction/comparisons';
  import type { Comparison, Declarations, Term } from '#shared/kinds/deduction/model';
  import {
    DEFAULT_TERM,
    getSign,
    setMagnitude,
    setSign,
    setTermCategory,
  } from '#shared/kinds/deduction/pickers/terms';
  import IconButton from '../../../ui/IconButton.svelte';
  import { t } from '../../../ui/i18n';
  import AmountField from './AmountField.svelte';
  import InlineSelect from './InlineSelect.svelte';
  import SetPicker from './SetPicker.svelte';

  interface Props {
    declarations: Declarations;
    comparison: Comparison;
    onchange: (comparison: Comparison) => void;
  }

  const SIGN_OPTIONS = [
    { value: 1, name: '+' },
    { value: -1, name: '−' },
  ] as const;

  const { declarations, comparison, onchange }: Props = $props();
  const messages = $derived(t().deduction.writing);

  const orderedCategories = $derived(
    declarations.categories.filter(({ arrangement }) => arrangement !== 'category'),
  );
  const categoryOptions = $derived([
    ...orderedCategories.map(({ id, name }) => ({ value: id, name })),
    { value: null, name: messages.sums.constant },
  ]);

  /** The category that supplies the unit of the constants. */
  const unitCategory = $derived(
    orderedCategories.find(({ id }) => id === getOperands(comparison).at(0)?.category) ??
      orderedCategories.at(0),
  );

  /** Literal text at even indices, and picker slot names at odd indices. */
  const segments = $derived(messages.frames.sum.split(/\{(\w+)\}/));
</script>

{#snippet termPicker(term: Term, changeTerm: (changedTerm: Term) => void)}
  {const { value } = $derived(term)}
  {#each segments as segment, index (index)}
    {#if segment === 'factor'}
      <AmountField
        label={value ? messages.sums.factor : (messages.slots.by ?? '')}
        category={value ? undefined : unitCategory}
        isPoint={getThresholdCategory(comparison) !== undefined}
        value={Math.abs(term.factor)}
        onchange={(magnitude = 0) => changeTerm(setMagnitude(term, magnitude))}
      />
      {#if value}<span>×</span>{/if}
    {:else if segment === 'category'}
      <InlineSelect
        label={messages.slots.line ?? ''}
        options={categoryOptions}
        value={value?.category ?? null}
        onselect={(category) => changeTerm(setTermCategory(term, category, declarations))}
        isSubdued={!value}
      />
    {:else if value && segment === 'owner'}
      <SetPicker
        {declarations}
        label={messages.slots.subject ?? ''}
        set={value.of}
        extendSymbol="…"
        onchange={(of) => changeTerm({ ...term, value: { ...value, of } })}
      />
    {:else if value && segment.trim()}
      <span>{segment}</span>
    {/if}
  {/each}
{/snippet}

{#snippet sumPicker(side: 'left' | 'right')}
  {const terms = $derived(comparison[side])}
  {const setTerms = (changedTerms: readonly Term[]): void =>
    onchange({ ...comparison, [side]: changedTerms })}
  <div class="sum" role="group" aria-label={messages.sums.sides[side]}>
    {#each terms as term, index (index)}
      <InlineSelect
        label={messages.sums.sign}
        options={SIGN_OPTIONS}
        value={getSign(term)}
        onselect={(sign) => setTerms(terms.with(index, setSign(term, sign)))}
        isSubdued={index === 0}
      />
      <div class="term">
        {@render termPicker(term, (changedTerm) => setTerms(terms.with(index, changedTerm)))}
      </div>
      {#if terms.length > 1}
        <IconButton
          icon={X}
          label={messages.takeOut}
          data-once
          onclick={() => setTerms(terms.toSpliced(index, 1))}
        />
      {:else}
        <span></span>
      {/if}
    {/each}
    <button class="button quiet" data-once onclick={() => setTerms([...terms, DEFAULT_TERM])}>
      <Plus />{messages.sums.addTerm}
    </button>
  </div>
{/snippet}

{@render sumPicker('left')}
<div>
  <InlineSelect
    label={messages.slots.direction ?? ''}
    options={RELATIONS.map((value) => ({ value, name: messages.sums.relations[value] }))}
    value={comparison.relation}
    onselect={(relation) => onchange({ ...comparison, relation })}
  />
</div>
{@render sumPicker('right')}

<style>
  .sum {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 4px;
    place-items: start;
    padding-left: 4px;
    border-left: 2px solid var(--rule);
  }

  .term {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    max-width: 100%;
  }

  .sum :global(.button) {
    min-width: 24px;
    height: 28px;
  }

  .quiet {
    grid-column: 1 / -1;
    padding-inline: 4px;
    color: var(--faint-ink);
  }
</style>
