<!-- @component The distinct solutions, easiest first, with a filter. -->
<script lang="ts">
  import { formatPartialExpression } from '#shared/kinds/numbers/partial-expression/partial-expression';
  import { parseTrustedExpression } from '#shared/kinds/numbers/partial-expression/parse';
  import type { SolutionRow } from '#shared/kinds/numbers/solution-rows';
  import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
  import { t } from '../../ui/i18n';
  import VirtualList from '../../ui/VirtualList.svelte';
  import SolutionFilter from './SolutionFilter.svelte';
  import type { SolutionListState } from './solution-list-state.svelte';

  interface Props {
    puzzle: NumbersPuzzle;
    solutions: SolutionListState;
    selectedRow: SolutionRow | undefined;
    onselect: (row: SolutionRow) => void;
  }

  const { puzzle, solutions, selectedRow, onselect }: Props = $props();
  const messages = $derived(t().numbers.list);

  const { rows, matchingRows, status } = $derived(solutions);

  /** Returns the 1-based position of `row` in the unfiltered list. */
  const getRowNumber = (row: SolutionRow, index: number): number =>
    1 + (matchingRows === rows ? index : rows.indexOf(row, index));
</script>

<header>
  <p class="hint">
    {messages[status](rows.length)}
    {#if matchingRows !== rows}<br /><strong>{messages.matching(matchingRows.length)}</strong>{/if}
  </p>
  {#if status === 'running'}
    <button class="button late" onclick={() => solutions.stop()}>{t().reasoning.stop}</button>
  {:else if status !== 'complete' && solutions.nextLimit !== undefined}
    <button class="button" onclick={() => solutions.findMore()}>{messages.findMore}</button>
  {/if}
</header>

<SolutionFilter bind:filter={solutions.filter} numberCount={puzzle.numbers.length} />

<VirtualList label={t().numbers.panel} items={matchingRows} selected={selectedRow} {onselect}>
  {#snippet row(row, index)}
    {const expression = $derived(
      formatPartialExpression(parseTrustedExpression(row.text), 'needed'),
    )}
    <span class="row-number hint">{getRowNumber(row, index)}</span>
    <span class="expression" title={expression}>
      {expression}
    </span>
    <span class="hint" title={messages.effort(row.effort)}>{row.effort}</span>
  {/snippet}
</VirtualList>

<style>
  header {
    display: flex;
    flex: none;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    min-height: 48px;
    padding: 4px 16px;
  }

  .button {
    flex: none;
  }

  /* Most lists end at once, and should not make a button blink. */
  .late {
    animation: appear 300ms step-end;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }

  .row-number {
    min-width: 1.3em;
    text-align: right;
  }

  .expression {
    flex: 1;
    max-height: 2.3em;
    overflow: hidden;
    line-height: 1.15;
    overflow-wrap: anywhere;
    word-spacing: -0.08em;
  }
</style>
