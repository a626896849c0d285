<!-- @component Lists the trees that have the same canonical form as one solution. -->
<script lang="ts">
  import {
    validateExpression,
    toExpression,
  } from '#shared/kinds/numbers/partial-expression/validate';
  import { parseTrustedExpression } from '#shared/kinds/numbers/partial-expression/parse';
  import { formatAsciiExpression } from '#shared/kinds/numbers/expression';
  import type { SolutionRow } from '#shared/kinds/numbers/solution-rows';
  import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
  import { createReactiveJob, getJobKey } from '../../host/reactive-job.svelte';
  import { t } from '../../ui/i18n';
  import VirtualList from '../../ui/VirtualList.svelte';

  interface Props {
    puzzle: NumbersPuzzle;
    row: SolutionRow;
    selectedText: string | undefined;
    onselect: (tree: string) => void;
  }

  const { puzzle, row, selectedText, onselect }: Props = $props();
  const messages = $derived(t().numbers.list);

  let open = $state(false);
  const job = createReactiveJob(
    'numbers.findRearrangements',
    () => {
      const solution = open
        ? toExpression(validateExpression(parseTrustedExpression(row.text), puzzle).root)
        : undefined;
      return solution && { puzzle, solution };
    },
    () => row.key + getJobKey('numbers', puzzle),
  );
  const { value: rearrangements } = $derived(job.current);
</script>

<details class="drawer" bind:open>
  <summary>{messages.rearrangements}</summary>
  <div>
    <p class="hint">
      {rearrangements
        ? messages.rearranged(rearrangements.texts.length, rearrangements.complete)
        : t().reasoning.working}
    </p>
    {#if rearrangements}
      <VirtualList
        label={messages.rearrangements}
        items={rearrangements.texts}
        selected={selectedText}
        {onselect}
      >
        {#snippet row(treeText)}
          <span class="clipped">
            {formatAsciiExpression(treeText)}
          </span>
        {/snippet}
      </VirtualList>
    {/if}
  </div>
</details>

<style>
  div {
    display: flex;
    flex-direction: column;
    height: 28vh;
  }

  p {
    padding: 0 16px 8px;
  }
</style>
