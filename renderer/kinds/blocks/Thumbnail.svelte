<script lang="ts">
  import { getCellOrigin, getCellsPath, CELL_SIZE } from '#shared/kinds/blocks/drawing';
  import type { Cell } from '#shared/kinds/blocks/model';
  import type { ThumbnailProps } from '../contract';
  import Walls from './Walls.svelte';

  const {
    puzzle,
    position,
    mistakes = [],
    highlighted = [],
    hidesClues = position !== undefined,
  }: ThumbnailProps<'blocks'> & { highlighted?: readonly Cell[]; hidesClues?: boolean } = $props();
  const sideLength = $derived(puzzle.size * CELL_SIZE);
</script>

<svg viewBox="-12 -12 {sideLength + 24} {sideLength + 24}" width="100%" height="100%">
  <rect width={sideLength} height={sideLength} />
  <path d={getCellsPath(highlighted, puzzle.size)} fill="var(--highlight-fill)" />
  {#each position?.values ?? [] as value, cell (cell)}
    {#if value > 0}
      {const { x, y } = $derived(getCellOrigin(cell, puzzle.size))}
      <text class={{ isWrong: mistakes.includes(cell) }} x={x + 50} y={y + 76}>{value}</text>
    {/if}
  {/each}
  <Walls {puzzle} {hidesClues} />
</svg>

<style>
  rect {
    fill: var(--sheet);
  }

  text {
    fill: var(--accent);
    font-size: 72px;
    text-anchor: middle;
  }

  .isWrong {
    fill: var(--bad);
    font-weight: 700;
    text-decoration: underline;
  }

  /* Lines keep their width on screen, or they would vanish at this size. */
  svg :global(path) {
    vector-effect: non-scaling-stroke;
  }

  svg :global(path.lines) {
    stroke-width: 0.5;
  }

  /* At this size hatching would hide the clues, so the fill alone is darker. */
  svg :global(path.shading) {
    opacity: 0.2;
  }

  svg :global(path.hatching) {
    display: none;
  }

  svg :global(path.walls) {
    stroke-width: min(0.6px + 1.2cqw, 2.2px);
  }
</style>
