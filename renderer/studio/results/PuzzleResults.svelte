<!-- @component Each puzzle's results against its predicted grade. -->
<script lang="ts">
  import { dot, ruleY, type PlotOptions } from '@observablehq/plot';
  import { KINDS, type Kind } from '#shared/kinds/registry';
  import { formatDuration } from '#shared/play/attempt';
  import { compareDifficulty } from '#shared/print/difficulty';
  import { computePuzzleStatistics, type PuzzleStatistics } from '#shared/results/learning';
  import { getKindName, t } from '../../ui/i18n';
  import type { Column } from '../../ui/data-table';
  import DataTable from '../../ui/DataTable.svelte';
  import Chart from './Chart.svelte';
  import { createPuzzleColumns, getPuzzleTitle } from './columns';
  import type { Learner } from './learner';

  /** More points would overlap, and be slow to draw. */
  const MAX_PLOTTED_POINTS = 500;

  const { learners }: { learners: readonly Learner[] } = $props();
  const messages = $derived(t().results);
  const puzzleStatistics = $derived(computePuzzleStatistics(learners).sort(compareDifficulty));

  const statisticsColumns = $derived<Column<PuzzleStatistics>[]>([
    ...createPuzzleColumns(),
    {
      heading: messages.solvedBy,
      value: (row) => row.solved / row.attempts,
      text: (row) => `${row.solved} / ${row.attempts}`,
    },
    {
      heading: messages.medianTime,
      value: ({ ms }) => ms,
      text: ({ ms }) => ms && formatDuration(ms),
    },
    ...(['mistakes', 'hints'] as const).map((field): Column<PuzzleStatistics> => ({
      heading: messages.mean(messages.columns[field]),
      value: (row) => row[field],
      text: (row) => row[field].toFixed(1),
    })),
  ]);

  const listTimedRows = (kind: Kind): PuzzleStatistics[] =>
    puzzleStatistics.filter((row) => row.kind === kind && row.ms !== undefined);

  function createPlotOptions(kind: Kind): PlotOptions {
    const timedRows = listTimedRows(kind);
    const plottedRows = timedRows.filter(
      (_, index) => index % Math.ceil(timedRows.length / MAX_PLOTTED_POINTS) === 0,
    );
    const getGradeName = ({ grade }: PuzzleStatistics): string =>
      t().reasoning.grades[grade ?? 'search'];
    const channels = {
      fx: getGradeName,
      x: (row: PuzzleStatistics) => row.effort ?? 0,
      y: (row: PuzzleStatistics) => (row.ms ?? 0) / 1000,
    };
    return {
      height: 200,
      marginTop: 40,
      marginBottom: 34,
      fx: { domain: new Set(plottedRows.map(getGradeName)), label: null },
      x: { label: messages.columns.effort, tickSpacing: 60, tickFormat: ',~f', inset: 10 },
      y: { label: messages.seconds, grid: true, nice: true, ticks: 4 },
      marks: [
        ruleY([0]),
        dot(plottedRows, {
          ...channels,
          fill: 'var(--accent)',
          fillOpacity: 0.6,
          r: 4,
          title: getPuzzleTitle,
        }),
      ],
    };
  }
</script>

{#if puzzleStatistics.length > 0}
  <h2>{messages.byGrade}</h2>
  <div class="charts">
    {#each KINDS.filter((kind) => listTimedRows(kind).length > 0) as kind (kind)}
      <section>
        <h3 class="caption">{getKindName(kind)}</h3>
        <Chart label="{messages.byGrade}: {getKindName(kind)}" options={createPlotOptions(kind)} />
      </section>
    {/each}
  </div>
  <DataTable label={messages.byPuzzle} rows={puzzleStatistics} columns={statisticsColumns} />
{/if}

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
    gap: 12px;
  }

  section {
    padding: 10px 12px 4px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--sheet);
  }
</style>
