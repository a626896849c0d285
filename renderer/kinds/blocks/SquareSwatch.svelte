<!-- @component A small picture of a Latin square: darker for higher values, with digits if they fit. -->
<script lang="ts">
  import { getCellOrigin, CELL_SIZE } from '#shared/kinds/blocks/drawing';
  import type { Square } from '#shared/kinds/blocks/model';

  const MAX_LEGIBLE_SIZE = 7;

  const { square, size }: { square: Square; size: number } = $props();
  const hasDigits = $derived(size <= MAX_LEGIBLE_SIZE);
</script>

<svg viewBox="0 0 {size * CELL_SIZE} {size * CELL_SIZE}" aria-hidden="true">
  {#each square as value, cell (cell)}
    {const { x, y } = $derived(getCellOrigin(cell, size))}
    <rect
      {x}
      {y}
      width={CELL_SIZE}
      height={CELL_SIZE}
      opacity={((hasDigits ? 0.35 : 0.9) * value) / size}
    />
    {#if hasDigits}<text x={x + 50} y={y + 76}>{value}</text>{/if}
  {/each}
</svg>

<style>
  svg {
    width: 100%;
  }

  rect {
    fill: var(--accent);
    shape-rendering: crispEdges;
  }

  text {
    fill: var(--ink);
    font-size: 72px;
    text-anchor: middle;
  }
</style>
