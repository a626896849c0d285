<!-- @component A puzzle's numbers as tiles, above its target. -->
<script lang="ts">
  import { splitIntoChunks } from '#shared/core/lists';
  import { formatValue } from '#shared/kinds/numbers/value';
  import type { ThumbnailProps } from '../contract';

  const { puzzle, position, mistakes = [] }: ThumbnailProps<'numbers'> = $props();

  const labels = $derived(
    position?.map(({ expression }) => formatValue(expression.value)) ?? puzzle.numbers.map(String),
  );
  const tilesPerRow = $derived(labels.length > 4 ? Math.ceil(labels.length / 2) : labels.length);
  const rows = $derived(splitIntoChunks(labels, tilesPerRow));
  const tilePitch = $derived(Math.min(96 / tilesPerRow, 28));
  const tilesTop = $derived(30 - (rows.length * tilePitch) / 2);

  const truncateLabel = (label: string, maxLength: number): string =>
    label.length > maxLength ? `${label.slice(0, maxLength - 1)}…` : label;
</script>

<svg viewBox="0 0 100 100" width="100%" height="100%">
  {#each rows as row, rowIndex (rowIndex)}
    {#each row as label, columnIndex (columnIndex)}
      <g
        class={{ isWrong: mistakes.includes(rowIndex * tilesPerRow + columnIndex) }}
        transform="translate({50 + (columnIndex - row.length / 2) * tilePitch} {tilesTop +
        rowIndex * tilePitch}) scale({tilePitch / 28})"
      >
        <rect x="2" y="2" width="24" height="24" rx="3" />
        {const text = $derived(truncateLabel(label, 5))}
        <text x="14" y="14" font-size={text.length > 2 ? 38 / (text.length + 1) : 13}>{text}</text>
      </g>
    {/each}
  {/each}
  <text class="target" x="50" y="80" font-size={puzzle.target > 9999n ? 19 : 31}>
    {truncateLabel(String(puzzle.target), 7)}
  </text>
</svg>

<style>
  rect {
    fill: var(--sheet);
    stroke: var(--ink);
    stroke-width: 1.5;
  }

  .isWrong rect {
    fill: var(--bad-wash);
    stroke: var(--bad);
    stroke-dasharray: 3 2;
  }

  text {
    fill: var(--ink);
    font-weight: 600;
    dominant-baseline: central;
    text-anchor: middle;
  }

  .target {
    fill: var(--accent);
  }
</style>
