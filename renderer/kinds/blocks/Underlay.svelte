<!-- @component The underlay of `Painter`: locks, pins, conflicts, ambiguous cells and values. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Pin from '@lucide/svelte/icons/pin';
  import { findViolatedPins } from '#shared/kinds/blocks/design';
  import { getCellsPath, getCellOrigin, CELL_SIZE } from '#shared/kinds/blocks/drawing';
  import type { Block, BlockPuzzle, Cell, Square } from '#shared/kinds/blocks/model';

  interface Props {
    puzzle: BlockPuzzle;
    values: Square | null;
    /** A second solution, displayed in the cells where it differs from `values`. */
    otherSolution: Square | undefined;
    ambiguousCells: readonly Cell[];
    conflict: readonly Block[];
  }

  const { puzzle, values, otherSolution, ambiguousCells, conflict }: Props = $props();
  const { size } = $derived(puzzle);
  const lockedBlocks = $derived(puzzle.blocks.filter((block) => block.locked));
  const violatedPins = $derived(values ? findViolatedPins(puzzle, values) : []);
  const getBlocksPath = (blocks: readonly Block[]): string =>
    getCellsPath(
      blocks.flatMap(({ cells }) => cells),
      size,
    );
</script>

<path class="conflict" d={getBlocksPath(conflict)} />
{#each ambiguousCells as cell (cell)}
  {const { x, y } = $derived(getCellOrigin(cell, size))}
  <rect class="open" x={x + 6} y={y + 6} width={CELL_SIZE - 12} height={CELL_SIZE - 12} rx="6" />
{/each}
{#each lockedBlocks as { cells, pinned } (cells[0])}
  {const { x, y } = $derived(getCellOrigin(cells[0], size))}
  <g class="lock" transform="translate({x + 9} {y + 70}) scale(0.9)"><Lock /></g>
  {#if pinned}
    <g class="pin" transform="translate({x + 9} {y + 44}) scale(0.9)"><Pin /></g>
  {/if}
{/each}
{#each puzzle.pinnedValues ?? [] as { cell, value } (cell)}
  {const { x, y } = $derived(getCellOrigin(cell, size))}
  <g class={['pin', { violated: violatedPins.includes(cell) }]}>
    <g transform="translate({x + 71} {y + 30}) scale(0.9)"><Pin /></g>
    <text class="pinned-value" x={x + 82} y={y + 26}>{value}</text>
  </g>
{/each}
{#each values ?? [] as value, cell (cell)}
  {const { x, y } = $derived(getCellOrigin(cell, size))}
  <text class="value" x={x + 50} y={y + 72}>{value}</text>
  {#if otherSolution && otherSolution[cell] !== value}
    <text class="other" x={x + 88} y={y + 88}>{otherSolution[cell]}</text>
  {/if}
{/each}

<style>
  .lock {
    color: var(--faint-ink);
  }

  .pin {
    color: var(--accent);
  }

  .violated {
    color: var(--bad);
  }

  .violated text {
    text-decoration: underline;
  }

  .pinned-value {
    fill: currentColor;
    font-size: 21px;
    font-weight: 700;
    text-anchor: middle;
  }

  .conflict {
    fill: var(--bad);
    opacity: 0.13;
  }

  .open {
    fill: var(--doubt-wash);
  }

  .value {
    fill: var(--accent);
    font-size: 44px;
    text-anchor: middle;
  }

  .other {
    fill: var(--doubt);
    font-size: 21px;
    font-weight: 600;
    text-anchor: end;
  }
</style>
