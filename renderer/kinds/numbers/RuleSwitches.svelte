<!-- @component A toggle button for each operator and each rule flag. -->
<script lang="ts">
  import { toggleItem } from '#shared/core/lists';
  import { OPERATOR_SYMBOLS } from '#shared/kinds/numbers/expression';
  import { RULE_FLAGS, type Rules } from '#shared/kinds/numbers/rules';
  import { OPERATORS } from '#shared/kinds/numbers/value';
  import { t } from '../../ui/i18n';

  const { rules, onchange }: { rules: Rules; onchange: (rules: Rules) => void } = $props();
  const messages = $derived(t().numbers);
</script>

<div role="group" aria-label={messages.rules}>
  {#each OPERATORS as operator (operator)}
    {const toggledOperators = $derived(toggleItem(OPERATORS, rules.operators, operator))}
    <button
      type="button"
      class="button sign"
      aria-label={t().play.numbers.operators[operator]}
      title={t().play.numbers.operators[operator]}
      aria-pressed={rules.operators.includes(operator)}
      aria-disabled={toggledOperators.length === 0}
      onclick={() =>
        toggledOperators.length > 0 && onchange({ ...rules, operators: toggledOperators })
      }
    >
      {OPERATOR_SYMBOLS[operator]}
    </button>
  {/each}
  {#each RULE_FLAGS as flag (flag)}
    <button
      type="button"
      class="button"
      title={messages.switchHints[flag]}
      aria-pressed={rules[flag]}
      onclick={() => onchange({ ...rules, [flag]: !rules[flag] })}
    >
      {messages.switches[flag]}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  button {
    min-width: 28px;
    height: 28px;
    padding: 0 7px;
    font-size: 13px;
  }

  .sign {
    font-size: 16px;
  }

  [aria-pressed='false'] {
    border-style: dashed;
    background: none;
    color: var(--faint-ink);
  }
</style>
