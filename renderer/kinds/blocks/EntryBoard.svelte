<!-- @component A player's board, with the order, pattern and time of each entry. Slow ones are darker. -->
<script lang="ts">
  import { getCellsPath, getCellOrigin, CELL_SIZE } from '#shared/kinds/blocks/drawing';
  import type { BlockPuzzle } from '#shared/kinds/blocks/model';
  import type { TimedEntry } from '#shared/core/patterns';
  import { t } from '../../ui/i18n';
  import Walls from './Walls.svelte';

  const { puzzle, entries }: { puzzle: BlockPuzzle; entries: readonly TimedEntry[] } = $props();
  const { size } = $derived(puzzle);
  const maxDurationMs = $derived(
    Math.max(1, ...entries.map(({ ms, untimed }) => (untimed ? 0 : ms))),
  );
</script>

<svg
  viewBox="0 0 {size * CELL_SIZE} {size * CELL_SIZE}"
  role="group"
  aria-label={t().results.entries}
>
  <rect width={size * CELL_SIZE} height={size * CELL_SIZE} />
  {#each entries as { cell, value, entryClass, ms, isCorrected, untimed }, index (cell)}
    {const { x, y } = $derived(getCellOrigin(cell, size))}
    <path d={getCellsPath([cell], size)} opacity={untimed ? 0 : (0.35 * ms) / maxDurationMs} />
    <g transform="translate({x} {y})">
      <text class="order" x="92" y="22">#{index + 1}</text>
      <text class="value" x="50" y="62">{value}</text>
      {#if isCorrected}<text class="corrected" x="80" y="58">✗</text>{/if}
      <text x="50" y="88">{entryClass} · {(ms / 1000).toFixed(1)}{untimed && '*'}</text>
    </g>
  {/each}
  <Walls {puzzle} />
</svg>

<style>
  svg {
    width: min(100cqw, 100cqh);
    overflow: visible;
  }

  rect {
    fill: var(--sheet);
  }

  path {
    fill: var(--doubt);
  }

  text {
    fill: var(--ink);
    font-size: 15px;
    text-anchor: middle;
  }

  .order {
    text-anchor: end;
  }

  .corrected {
    fill: var(--bad);
    font-size: 20px;
  }

  .value {
    fill: var(--accent);
    font-size: 34px;
  }
</style>
