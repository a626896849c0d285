<!-- @component Runs three search strategies on one puzzle and shows what each prunes. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import {
    MAX_STRATEGY_NUMBERS,
    findPrunedExamples,
    FIRST_PRUNING_STRATEGY,
    STRATEGIES,
    canRunStrategies,
  } from '#shared/kinds/numbers/strategy-lesson';
  import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
  import { DEFAULT_RULES } from '#shared/kinds/numbers/rules';
  import { createReactiveJob, getJobKey } from '../../host/reactive-job.svelte';
  import { language } from '../../ui/language';
  import { t } from '../../ui/i18n';
  import Placeholder from '../../ui/Placeholder.svelte';

  const INITIAL_STATISTICS = { expressions: 0, solutions: 0, ms: 0, completedFraction: 0 };

  const { puzzle: originalPuzzle }: { puzzle: NumbersPuzzle } = $props();
  const puzzle = $derived({ ...originalPuzzle, rules: DEFAULT_RULES.countdown });
  const canRun = $derived(canRunStrategies(puzzle) && !puzzle.numbers.includes(0n));
  const messages = $derived(t().numbers.lesson);

  const jobs = STRATEGIES.map((strategy) =>
    createReactiveJob(
      'numbers.runStrategy',
      () => (canRun ? { puzzle, strategy } : undefined),
      () => getJobKey('numbers', puzzle),
    ),
  );
  const maxExpressionCount = $derived(
    Math.max(...jobs.map(({ current }) => current.value?.expressions ?? 1)),
  );
  const prunedExamples = $derived(findPrunedExamples(puzzle));
  const numberFormat = $derived(
    new Intl.NumberFormat(language.value, { maximumFractionDigits: 0 }),
  );
</script>

{#if canRun}
  <div class="lesson">
    <header>
      <p>
        <strong class="clipped">{puzzle.numbers.join(' ')} → {puzzle.target}</strong>
        <span class="hint">{messages.introduction}</span>
        {#if !canRunStrategies(originalPuzzle)}<span class="rules">{messages.otherRules}</span>{/if}
      </p>
      <button class="button" onclick={() => jobs.forEach((job) => job.retry())}>
        <RotateCw />{messages.again}
      </button>
    </header>

    {#each STRATEGIES as strategy, index (strategy)}
      {const { value: statistics, isSettled, failure } = $derived(jobs[index].current)}
      {const { expressions, solutions, ms, completedFraction } = $derived(
        statistics ?? INITIAL_STATISTICS,
      )}
      <section aria-label={messages.names[strategy]} aria-busy={!isSettled}>
        <h2>{messages.names[strategy]}</h2>
        <p class="hint">{failure ? t().reasoning.failed(failure) : messages.about[strategy]}</p>
        <dl>
          <dt class="caption">{messages.expressions}</dt>
          <dd>
            {numberFormat.format(expressions)}
            <div class="bar" style:width="{(100 * expressions) / maxExpressionCount}%"></div>
          </dd>
          <dt class="caption">{messages.solutions}</dt>
          <dd>{numberFormat.format(solutions)}</dd>
          <dt class="caption">{messages.time}</dt>
          <dd>
            {ms < 10 ? ms.toFixed(1) : numberFormat.format(ms)} ms
            {#if !isSettled}<span class="hint">{Math.floor(100 * completedFraction)}%</span>{/if}
          </dd>
        </dl>
        <div class="skips">
          <h3 class="caption">{messages.skips}</h3>
          {#each prunedExamples as [reason, { operationText, swappedText }] (reason)}
            {#if FIRST_PRUNING_STRATEGY[reason] === strategy}
              <p>{messages.waste[reason](operationText, swappedText)}</p>
            {:else if strategy === 'brute' && reason === 'notPositive'}
              <p>{messages.skipsNothing(operationText)}</p>
            {/if}
          {/each}
        </div>
      </section>
    {/each}
  </div>
{:else}
  <Placeholder>{messages.unsuitable(MAX_STRATEGY_NUMBERS)}</Placeholder>
{/if}

<style>
  .lesson {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(180px, 30%), 1fr));
    gap: 0 14px;
    padding: 18px var(--page-margin) 4px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 16px;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 16px;
  }

  header p {
    display: grid;
    flex: 1 1 20em;
  }

  header strong {
    font-size: 20px;
    word-spacing: 0.3em;
  }

  .rules {
    margin-top: 4px;
    color: var(--doubt);
  }

  section {
    display: grid;
    grid-row: span 4;
    /* Without subgrid, the rows of each column are stacked from its top. */
    grid-template-rows: subgrid;
    align-content: start;
    margin-bottom: 14px;
    padding: 16px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--sheet);
  }

  h2 {
    font: 600 19px/1.6 var(--serif);
  }

  dt {
    margin-top: 12px;
  }

  dd {
    font-size: clamp(22px, 2.2vw, 38px);
    font-weight: 600;
  }

  .bar {
    min-width: 2px;
    height: 8px;
    border-radius: 2px;
    background: var(--accent);
  }

  .skips {
    display: grid;
    gap: 4px;
    align-content: start;
    margin-top: 14px;
    padding-top: 12px;
    border-top: 1px solid var(--rule);
  }
</style>
