<!-- @component A board's background, as the rows and labelled cells of an SVG with the role `grid`. -->
<script lang="ts">
  import { getCellOrigin, CELL_SIZE } from '#shared/kinds/blocks/drawing';
  import type { Cell } from '#shared/kinds/blocks/model';
  import { splitIntoChunks, range } from '#shared/core/lists';

  interface Props {
    /** The prefix of each cell's element id, which is `<id>-<cell>`. */
    id: string;
    size: number;
    getCellLabel: (cell: Cell) => string;
    selectedCells?: readonly Cell[];
  }

  const { id, size, getCellLabel, selectedCells }: Props = $props();
</script>

{#each splitIntoChunks(range(size * size), size) as row, index (index)}
  <g role="row">
    {#each row as cell (cell)}
      <rect
        role="gridcell"
        id="{id}-{cell}"
        aria-label={getCellLabel(cell)}
        aria-selected={selectedCells?.includes(cell)}
        {...getCellOrigin(cell, size)}
        width={CELL_SIZE}
        height={CELL_SIZE}
      />
    {/each}
  </g>
{/each}

<style>
  rect {
    fill: var(--sheet);
    shape-rendering: crispEdges;
  }
</style>
