<!-- @component The candidate grid at one step, with the step's premises and conclusion highlighted. -->
<script lang="ts">
  import {
    getCellsPath,
    getCellOrigin,
    layoutPencilMark,
    CELL_SIZE,
  } from '#shared/kinds/blocks/drawing';
  import { hasHiddenOperator } from '#shared/kinds/blocks/hidden-operators';
  import { getFullMask, listValues } from '#shared/kinds/blocks/masks';
  import type { Cell } from '#shared/kinds/blocks/model';
  import {
    createPositionGrid,
    hasFewCandidates,
    usesCandidates,
  } from '#shared/kinds/blocks/position-grid';
  import { getHighlights } from '#shared/kinds/blocks/reasoning/highlights';
  import { replaySteps } from '#shared/kinds/blocks/reasoning/replay';
  import { range } from '#shared/core/lists';
  import type { StepProps } from '../contract';
  import { t } from '../../ui/i18n';
  import Walls from './Walls.svelte';

  const GUTTER = 34;

  const { puzzle, start, steps, index, hidesConclusions = false }: StepProps<'blocks'> = $props();

  const grids = $derived(replaySteps(createPositionGrid(puzzle, start), steps));
  const step = $derived(index >= 0 ? steps.at(index) : undefined);
  const grid = $derived(grids[Math.max(index, 0)]);
  const { size } = $derived(puzzle);
  const { region, focus } = $derived(step ? getHighlights(step, grid) : { region: [], focus: [] });
  /** The clues with the operators that have been deduced, including this step's if it is shown. */
  const { blocks } = $derived(step?.deducedOperator && !hidesConclusions ? grids[index + 1] : grid);
  /** Keeps the `+` of each sum drawn after the last hidden operator is deduced. */
  const hidesOperators = $derived(puzzle.blocks.some(hasHiddenOperator));
  const eliminatedByCell = $derived(
    new Map(step?.eliminations?.map(({ cell, values }) => [cell, values])),
  );

  /** The last grid that depends on no hypothesis. */
  const provenGrid = $derived(
    grids[steps.findLastIndex((earlierStep, i) => i < index && !earlierStep.supposed) + 1],
  );
  const showsCandidates = $derived(usesCandidates(start, steps));

  /** Returns the candidates to draw in `cell`: none if it has many and the step ignores them. */
  function getVisibleCandidates(cell: Cell): number[] {
    const mask = grid.candidates[cell];
    if (index < 0) return listValues(start.hasCandidates[cell] ? mask : start.pencilMarks[cell]);
    const isRelevant = eliminatedByCell.has(cell) || focus.includes(cell);
    const isPremise = mask !== getFullMask(size) && step?.premises.includes(cell);
    return showsCandidates && (isRelevant || isPremise || hasFewCandidates(mask, size))
      ? listValues(mask)
      : [];
  }
</script>

<svg
  viewBox="{-GUTTER} {-GUTTER} {size * CELL_SIZE + GUTTER + 8} {size * CELL_SIZE + GUTTER + 8}"
  role="img"
  aria-label={t().blocks.board}
>
  <rect class="background" width={size * CELL_SIZE} height={size * CELL_SIZE} />
  <path class="region" d={getCellsPath(region, size)} />
  <path class="focus" d={getCellsPath(focus, size)} />
  {#each range(size) as line (line)}
    <text class="index" x={line * CELL_SIZE + 50} y="-13">{line + 1}</text>
    <text class="index" x="-19" y={line * CELL_SIZE + 57}>{line + 1}</text>
  {/each}

  {#each range(size * size) as cell (cell)}
    {const { x, y } = $derived(getCellOrigin(cell, size))}
    {const isNew = $derived(step?.entry?.cell === cell)}
    {const value = $derived(
      isNew ? (hidesConclusions ? '?' : step?.entry?.value) : grid.values[cell],
    )}
    {#if isNew || eliminatedByCell.has(cell)}
      <rect
        class={['target', { isNew }]}
        x={x + 5}
        y={y + 5}
        width={CELL_SIZE - 10}
        height={CELL_SIZE - 10}
        rx="6"
      />
    {/if}
    {#if value}
      {const supposed = $derived(isNew ? step?.supposed : provenGrid.values[cell] === 0)}
      <text class={['value', { isNew, supposed }]} x={x + 50} y={y + 74}>{value}</text>
    {:else}
      {#each getVisibleCandidates(cell) as candidate (candidate)}
        {const layout = $derived(layoutPencilMark(cell, candidate, size))}
        {const isStruck = $derived(
          !hidesConclusions && ((eliminatedByCell.get(cell) ?? 0) & (1 << candidate)) !== 0,
        )}
        <text
          class={['candidate', { isStruck }]}
          x={layout.x}
          y={layout.y}
          font-size={layout.fontSize}
        >
          {candidate}
        </text>
        {#if isStruck}<path class="stroke" d="M{layout.x - 9} {layout.y + 1}l18 -16" />{/if}
      {/each}
    {/if}
  {/each}
  <Walls puzzle={{ ...puzzle, blocks, hidesOperators }} />
</svg>

<style>
  svg {
    width: min(100cqw, 100cqh);
  }

  text {
    text-anchor: middle;
  }

  .background {
    fill: var(--sheet);
  }

  .region {
    fill: var(--accent);
    opacity: 0.09;
  }

  .focus {
    fill: var(--accent);
    opacity: 0.17;
  }

  .target {
    fill: none;
    stroke: var(--bad);
    stroke-dasharray: 5 5;
    stroke-width: 2;

    &.isNew {
      fill: var(--good-wash);
      stroke: var(--good);
      stroke-dasharray: none;
    }
  }

  .index {
    fill: var(--faint-ink);
    font-size: 20px;
  }

  .value {
    fill: var(--accent);
    font-size: 46px;

    &.isNew {
      fill: var(--good);
      font-weight: 700;
    }

    &.supposed {
      fill: var(--doubt);
      font-style: italic;
    }
  }

  .candidate {
    fill: var(--faint-ink);
  }

  .isStruck {
    fill: var(--bad);
    font-weight: 700;
  }

  .stroke {
    stroke: var(--bad);
    stroke-width: 2;
  }
</style>
