<!-- @component The score of a Countdown round, with the player's working and the best possible. -->
<script lang="ts">
  import { getPoints } from '#shared/kinds/numbers/countdown-round';
  import {
    formatOperationWithResult,
    listOperations,
    type Expression,
  } from '#shared/kinds/numbers/expression';
  import { formatValue, toDouble } from '#shared/kinds/numbers/value';
  import { createCheckJob } from '../../../host/reactive-job.svelte';
  import { t } from '../../../ui/i18n';
  import type { RoundState } from './round-store.svelte';

  const { puzzle, declaration }: Pick<RoundState, 'puzzle' | 'declaration'> = $props();
  const messages = $derived(t().practice.countdown);
  const checkJob = createCheckJob('numbers', () => puzzle);
  const { value: report, failure } = $derived(checkJob.current);
</script>

{#snippet working(heading: string, expression: Expression, distance: number)}
  <div role="group" aria-label={heading}>
    <h3 class="caption">{heading}</h3>
    <p><strong>{formatValue(expression.value)}</strong> ({messages.distance(distance)})</p>
    <ol>
      {#each listOperations(expression) as operation, index (index)}
        <li>{formatOperationWithResult(operation)}</li>
      {/each}
    </ol>
  </div>
{/snippet}

<h2>{messages.points(getPoints(declaration.distance))}</h2>
<p>{messages.draw(formatValue(puzzle.target), puzzle.numbers.map(formatValue))}</p>
<div class="workings">
  {@render working(messages.yours, declaration.expression, declaration.distance)}
  {#if report?.answer}
    {@render working(messages.best, report.answer.best, toDouble(report.answer.distance))}
  {:else}
    <p class="hint">{failure ? t().play.failed : t().play.thinking}</p>
  {/if}
</div>

<style>
  h2 {
    color: var(--accent);
    font: 700 34px/1.2 var(--serif);
  }

  .workings {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;

    > * {
      min-height: 188px;
      padding: 10px 12px;
      border: 1px solid var(--rule);
      border-radius: var(--radius);
      background: var(--sheet);
    }
  }

  strong {
    font-size: 24px;
  }
</style>
