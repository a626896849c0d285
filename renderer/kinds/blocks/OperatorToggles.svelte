<script lang="ts">
  import { toggleItem } from '#shared/core/lists';
  import { OPERATOR_SIGNS } from '#shared/kinds/blocks/clue';
  import { OPERATORS, type Operator } from '#shared/kinds/blocks/model';
  import { t } from '../../ui/i18n';

  let { operators = $bindable() }: { operators: Operator[] } = $props();
  const label = $derived(t().blocks.generator.operators);
</script>

<div class="labelled">
  {label}
  <div role="group" aria-label={label}>
    {#each OPERATORS as operator (operator)}
      <button
        type="button"
        class="button"
        aria-label={t().blocks.operators[operator]}
        aria-pressed={operators.includes(operator)}
        onclick={() => (operators = toggleItem(OPERATORS, operators, operator))}
      >
        {OPERATOR_SIGNS[operator]}
      </button>
    {/each}
  </div>
</div>

<style>
  [role='group'] {
    display: flex;
    gap: 4px;
  }

  button {
    flex: 1;
    padding: 0;
    font-size: 16px;
  }
</style>
