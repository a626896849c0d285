<!-- @component Edits the filter of the solution list. -->
<script lang="ts">
  import { range } from '#shared/core/lists';
  import { OPERATOR_SYMBOLS } from '#shared/kinds/numbers/expression';
  import type { RowFilter } from '#shared/kinds/numbers/solution-rows';
  import { OPERATORS, type Operator } from '#shared/kinds/numbers/value';
  import Select from '../../ui/Select.svelte';
  import { t } from '../../ui/i18n';

  type OperatorConstraint = 'any' | 'with' | 'without';

  interface Props {
    filter: RowFilter;
    /** The length of `puzzle.numbers`. */
    numberCount: number;
  }

  let { filter = $bindable(), numberCount }: Props = $props();
  const { operators, tileCount = 0, maxIntermediate } = $derived(filter);
  const messages = $derived(t().numbers.list);
  const id = $props.id();

  function updateFilter(changes: Partial<RowFilter>): void {
    filter = { ...filter, ...changes };
  }

  const setOperatorConstraint = (operator: Operator, constraint: OperatorConstraint): void =>
    updateFilter({
      operators: { ...operators, [operator]: constraint === 'any' ? undefined : constraint },
    });
</script>

<details class="drawer">
  <summary>{messages.filter}</summary>
  <div class="filter">
    {#each OPERATORS as operator (operator)}
      <Select
        label={OPERATOR_SYMBOLS[operator]}
        options={['any', 'with', 'without'] as const}
        getOptionLabel={(option: OperatorConstraint) => messages.operator[option]}
        bind:value={
          () => operators[operator] ?? 'any',
          (constraint) => setOperatorConstraint(operator, constraint)
        }
      />
    {/each}
    <Select
      label={messages.used}
      options={range(Math.max(numberCount, tileCount) + 1)}
      getOptionLabel={(option) => (option === 0 ? messages.anyAmount : String(option))}
      bind:value={() => tileCount, (count) => updateFilter({ tileCount: count || undefined })}
    />
    <div class="labelled">
      <label for={id}>{messages.peak}</label>
      <input
        {id}
        class="field"
        type="number"
        min="0"
        placeholder={messages.anyAmount}
        bind:value={
          () => maxIntermediate ?? null,
          (value) => updateFilter({ maxIntermediate: value ?? undefined })
        }
      />
    </div>
  </div>
</details>

<style>
  .filter {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 14px;
    padding: 0 16px 10px;
  }

  .filter > :global(:nth-child(-n + 4)) {
    grid-template-columns: 1em minmax(0, 1fr);
  }

  .filter > :global(:nth-child(n + 5)) {
    grid-column: span 2;
  }
</style>
