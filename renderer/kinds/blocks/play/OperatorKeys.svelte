<!-- @component The keys that note which operator the selected block hides. -->
<script lang="ts">
  import { OPERATOR_SIGNS } from '#shared/kinds/blocks/clue';
  import { OPERATORS, type Operator } from '#shared/kinds/blocks/model';
  import { getPlayerMessages } from '../../../ui/language';

  interface Props {
    possibleOperators: readonly Operator[];
    notedOperator: Operator | undefined;
    onoperator: (operator: Operator) => void;
  }

  const { possibleOperators, notedOperator, onoperator }: Props = $props();
  const messages = $derived(getPlayerMessages().play.blocks);
</script>

<div role="group" aria-label={messages.noteOperator}>
  <span aria-hidden="true">? =</span>
  {#each OPERATORS as operator (operator)}
    <button
      class="button"
      aria-pressed={operator === notedOperator}
      disabled={!possibleOperators.includes(operator)}
      onclick={() => onoperator(operator)}
    >
      {OPERATOR_SIGNS[operator]}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
    max-width: 100%;
    padding: 0 10px 8px;
    font-size: 20px;
  }

  span {
    margin-inline-end: 4px;
    color: var(--faint-ink);
    white-space: nowrap;
  }

  button {
    flex: 0 1 44px;
    min-width: 0;
    height: 34px;
    padding: 0;
    font-size: inherit;
  }
</style>
