<!--
  @component
  Time per entry against puzzles solved, for each pattern, and a button that generates practice.
-->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { dot, lineY, ruleX, ruleY, windowY, type PlotOptions } from '@observablehq/plot';
  import { ENTRY_CLASSES, type EntryClass, type Pattern } from '#shared/core/patterns';
  import { KINDS, type Kind } from '#shared/kinds/registry';
  import { deserializePuzzle } from '#shared/play/game-rules';
  import { createSourceFromPuzzle } from '#shared/project/puzzle-source';
  import { computeClassPoints, findWeakestPattern } from '#shared/results/learning';
  import { FLUENT_STREAK_LENGTH, MAX_FLUENT_SECONDS, MIN_ACCURACY } from '#shared/results/mastery';
  import { generateSeed, createScopedJob } from '../../host/job-controller.svelte';
  import { VIEWS } from '../../kinds/views';
  import { t } from '../../ui/i18n';
  import { createProject } from '../commands';
  import { getStudio } from '../studio.svelte';
  import Chart from './Chart.svelte';
  import { formatPercent } from './columns';
  import type { Learner } from './learner';

  const PRACTICE_PUZZLE_COUNT = 12;

  /** The y axis ends at this quantile of the times, so that outliers do not compress the rest. */
  const Y_AXIS_QUANTILE = 0.98;

  const {
    learners,
    subjectName,
    isSinglePlayer,
  }: { learners: readonly Learner[]; subjectName: string; isSinglePlayer: boolean } = $props();
  const studio = getStudio();
  const messages = $derived(t().results);

  const points = $derived(computeClassPoints(learners));
  const maxPlottedSeconds = $derived(
    points.map(({ seconds }) => seconds).sort((a, b) => a - b)[
      Math.floor(Y_AXIS_QUANTILE * points.length)
    ],
  );
  /** A chart of one puzzle has one dot, and starts folded. */
  const isTrendVisible = $derived(points.some(({ solvedCount }) => solvedCount > 1));
  const weakestPattern = $derived(findWeakestPattern(learners));

  const listAcquisitionCounts = (entryClass: EntryClass): number[] =>
    entryClass === 'P6'
      ? []
      : learners.flatMap(({ mastery }) => mastery[entryClass].acquiredAt ?? []);

  function describeMastery(entryClass: EntryClass): string {
    const acquisitionCounts = listAcquisitionCounts(entryClass);
    if (entryClass === 'P6') return '';
    if (!isSinglePlayer) return messages.acquiredBy(acquisitionCounts.length, learners.length);
    if (acquisitionCounts.length > 0) return messages.acquiredAfter(acquisitionCounts[0]);
    const { recentAccuracy = 1 } = learners[0].mastery[entryClass];
    return recentAccuracy < MIN_ACCURACY.toAcquire
      ? messages.notAccurate(formatPercent(recentAccuracy))
      : messages.notAcquired;
  }

  function createPlotOptions(entryClass: EntryClass): PlotOptions {
    const entryClassPoints = points.filter((point) => point.entryClass === entryClass);
    const accuratePoints = entryClassPoints.filter(({ isAccurate }) => isAccurate);
    const inaccuratePoints = entryClassPoints.filter(({ isAccurate }) => !isAccurate);
    const maxSolvedCount = points[points.length - 1].solvedCount;
    const channels = { x: 'solvedCount', y: 'seconds' };
    return {
      height: 170,
      marginBottom: 34,
      marginLeft: 34,
      x: {
        label: messages.puzzlesSolved,
        domain: [0, maxSolvedCount + 1],
        ticks: Math.min(maxSolvedCount + 1, 5),
        tickFormat: 'd',
      },
      y: {
        label: messages.seconds,
        domain: [0, Math.max(maxPlottedSeconds, 12)],
        nice: true,
        clamp: true,
        grid: true,
        ticks: 4,
      },
      marks: [
        ruleY([0]),
        ruleY(entryClass === 'P6' ? [] : [MAX_FLUENT_SECONDS[entryClass]], {
          stroke: 'var(--good)',
          strokeDasharray: '4 3',
        }),
        ruleX(isSinglePlayer ? listAcquisitionCounts(entryClass) : [], {
          stroke: 'var(--good)',
          strokeWidth: 2,
        }),
        dot(inaccuratePoints, { ...channels, r: 3, symbol: 'times', stroke: 'var(--bad)' }),
        dot(accuratePoints, { ...channels, r: 2.5, fill: 'var(--accent)', fillOpacity: 0.5 }),
        lineY(
          accuratePoints,
          windowY(
            { k: FLUENT_STREAK_LENGTH, reduce: 'median' },
            { ...channels, stroke: 'var(--accent)' },
          ),
        ),
      ],
    };
  }

  const generatorJob = createScopedJob();
  const practiceKind = KINDS.find((kind) => VIEWS[kind].learning);

  async function createPracticeProject(kind: Kind, pattern: Pattern): Promise<void> {
    const name = messages.practiceName(pattern, subjectName);
    const puzzles = await generatorJob.run('generateRulePuzzles', {
      kind,
      rule: pattern,
      count: PRACTICE_PUZZLE_COUNT,
      seed: generateSeed(),
      language: t().language,
    });
    if (!puzzles) return;
    const sources = puzzles.map((puzzle, i) =>
      createSourceFromPuzzle(kind, { ...deserializePuzzle(puzzle), title: `${pattern}-${i + 1}` }),
    );
    createProject(studio, { name, sources });
    studio.openProjectTab('print');
  }
</script>

<div class="toolbar">
  <h2>{messages.learning}</h2>
  {#if weakestPattern && practiceKind}
    <button
      class="button"
      disabled={generatorJob.isRunning}
      data-once
      onclick={() => createPracticeProject(practiceKind, weakestPattern)}
    >
      <Sparkles />{messages.practise(weakestPattern)}
    </button>
  {/if}
</div>
{#if generatorJob.failure}
  <p class="error" role="alert">
    {t().reasoning.failed(generatorJob.failure)}
  </p>
{/if}

{#if points.length === 0}
  <p class="hint">{messages.noBlocks}</p>
{:else}
  <details open={isTrendVisible}>
    <summary>{messages.charts}</summary>
    <ul>
      {#each ENTRY_CLASSES as entryClass (entryClass)}
        {const name = $derived(
          entryClass === 'P6' ? messages.other : t().blockSteps.rules[entryClass],
        )}
        <li aria-label={entryClass}>
          <h3>{name}</h3>
          <p class="hint">{describeMastery(entryClass)}</p>
          <Chart
            label={messages.chartOf(
              name,
              points.filter((point) => point.entryClass === entryClass).length,
            )}
            options={createPlotOptions(entryClass)}
          />
        </li>
      {/each}
    </ul>
    <p class="hint">
      {messages.criterion(
        MAX_FLUENT_SECONDS.P1,
        MAX_FLUENT_SECONDS.P4,
        FLUENT_STREAK_LENGTH,
        formatPercent(MIN_ACCURACY.toAcquire),
      )}
    </p>
  </details>
{/if}

<style>
  summary {
    cursor: pointer;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(200px, 30%), 1fr));
    gap: 12px;
    margin-block: 8px;
  }

  li {
    display: grid;
    grid-template-rows: auto 1fr auto;
    padding: 10px 12px 4px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--sheet);
  }

  h3 {
    font-weight: 600;
  }
</style>
