<!-- @component Reports an expression's violations, or whether it reaches or can reach the target. -->
<script lang="ts">
  import { truncateText } from '#shared/messages/truncate';
  import {
    toExpression,
    getCompleteSubexpressions,
    isSolution,
    type Validation,
  } from '#shared/kinds/numbers/partial-expression/validate';
  import {
    formatEquation,
    serializeExpression,
    removeRedundantOperations,
  } from '#shared/kinds/numbers/expression';
  import type { Expression } from '#shared/kinds/numbers/expression';
  import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
  import { toCanonicalForm } from '#shared/kinds/numbers/canonical-form';
  import { formatValue } from '#shared/kinds/numbers/value';
  import { createReactiveJob, getJobKey } from '../../../host/reactive-job.svelte';
  import { t } from '../../../ui/i18n';
  import { formatNode } from '../format-node';
  import type { SolutionListState } from '../solution-list-state.svelte';

  const {
    puzzle,
    validation,
    solutions,
  }: { puzzle: NumbersPuzzle; validation: Validation; solutions: SolutionListState } = $props();
  const messages = $derived(t().numbers.build);

  const targetText = $derived(truncateText(formatValue(puzzle.target)));
  const violationMessages = $derived(
    validation.nodes.flatMap((node) =>
      node.violation
        ? t().play.numbers.breaches[node.violation](truncateText(formatNode(node)))
        : [],
    ),
  );
  const solution = $derived(
    isSolution(validation, puzzle) ? toExpression(validation.root) : undefined,
  );
  const unusedNumbers = $derived(
    validation.root.operator && validation.root.value !== undefined
      ? validation.unusedIndices.map((index) => truncateText(String(puzzle.numbers[index])))
      : [],
  );

  const subexpressions = $derived(getCompleteSubexpressions(validation.root));
  const subexpressionValues = $derived(
    subexpressions.map(({ value }) => truncateText(formatValue(value))),
  );
  const jobKey = $derived(
    subexpressions.map((subexpression) => serializeExpression(subexpression)).join() +
      getJobKey('numbers', puzzle),
  );
  const job = createReactiveJob(
    'numbers.findContinuation',
    () => (solution || violationMessages.length > 0 ? undefined : { puzzle, subexpressions }),
    () => jobKey,
  );
  const { value: continuation, isSettled, failure } = $derived(job.current);
  let revealedJobKey = $state<string>();

  function getRowNumber(expression: Expression): number {
    const row = solutions.find(toCanonicalForm(expression).key);
    return row ? solutions.rows.indexOf(row) + 1 : 0;
  }

  function describeListPosition(expression: Expression): string {
    const rowNumber = getRowNumber(expression);
    if (rowNumber > 0) return messages.listedAs(rowNumber);
    const simplifiedRowNumber = puzzle.rules.useAll
      ? 0
      : getRowNumber(removeRedundantOperations(expression));
    return simplifiedRowNumber > 0
      ? messages.simplifiesTo(simplifiedRowNumber)
      : messages.notListedYet;
  }
</script>

{#if violationMessages.length > 0}
  {#each violationMessages.slice(0, 3) as violation, index (index)}
    <p class="error">
      {violation}
    </p>
  {/each}
{:else if solution}
  <p class="good">
    <strong>{messages.solved(targetText)}</strong>
    {describeListPosition(solution)}
    {#if unusedNumbers.length > 0}{messages.unused(unusedNumbers)}{/if}
  </p>
{:else}
  {#if puzzle.rules.useAll && unusedNumbers.length > 0}
    <p class="hint">
      {messages.leftOut(unusedNumbers)}
    </p>
  {/if}
  {#if failure}
    <p class="error">{t().reasoning.failed(failure)}</p>
  {:else if !isSettled}
    <p class="hint">{t().studio.checking}</p>
  {:else if continuation}
    <p>
      {messages.reachable(targetText, subexpressionValues)}
      {#if revealedJobKey === jobKey}
        <strong>{formatEquation(continuation)}</strong>
      {:else}
        <button onclick={() => (revealedJobKey = jobKey)}>{messages.showHow}</button>
      {/if}
    </p>
  {:else}
    <p class="error">{messages.unreachable(targetText, subexpressionValues)}</p>
  {/if}
{/if}

<style>
  .good {
    color: var(--good);
  }

  button {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
