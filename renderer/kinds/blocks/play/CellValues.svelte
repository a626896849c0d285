<!-- @component A player's values, pencil marks, colors and selection, for use inside an SVG. -->
<script lang="ts">
  import {
    getBorderPath,
    getCellsPath,
    getCellOrigin,
    layoutPencilMark,
  } from '#shared/kinds/blocks/drawing';
  import { getBlockElement } from '#shared/kinds/blocks/mistakes';
  import type { BlockPuzzle, Cell } from '#shared/kinds/blocks/model';
  import type { BlockPosition } from '#shared/kinds/blocks/play';
  import Walls from '../Walls.svelte';
  import ColorMark from './ColorMark.svelte';

  interface Props {
    puzzle: BlockPuzzle;
    values: readonly number[];
    colors: readonly number[];
    notedOperators: BlockPosition['notedOperators'];
    getPencilMarks: (cell: Cell) => readonly number[];
    /** See `findMistakes`. */
    mistakes: readonly number[];
    /** The hint's target cell, followed by the cells of its premises. */
    highlighted: readonly Cell[];
    selection: { cells: readonly Cell[]; cursor: Cell } | undefined;
  }

  const {
    puzzle,
    values,
    colors,
    notedOperators,
    getPencilMarks,
    mistakes,
    highlighted,
    selection,
  }: Props = $props();
  const { size } = $derived(puzzle);
  const wrongCells = $derived(mistakes.filter((element) => element < values.length));
  const wrongBlocks = $derived(
    puzzle.blocks.filter((_, index) => mistakes.includes(getBlockElement(index, size))),
  );
</script>

<g aria-hidden="true">
  <path class="highlighted" d={getCellsPath(highlighted, size)} />
  <path class="highlighted" d={getCellsPath(highlighted.slice(0, 1), size)} />
  <path class="wrong" d={getCellsPath(wrongCells, size)} />
  {#each colors as color, cell (cell)}
    {#if color > 0}<ColorMark {color} origin={getCellOrigin(cell, size)} />{/if}
  {/each}
  <!-- The outline is inset, because on the cell's edges it would look like a block's walls. -->
  {#each selection?.cells ?? [] as cell (cell)}
    {const { x, y } = $derived(getCellOrigin(cell, size))}
    <rect class="selected" x={x + 6} y={y + 6} width="88" height="88" rx="10" />
  {/each}
  {#each values as value, cell (cell)}
    {#if value > 0}
      {const { x, y } = $derived(getCellOrigin(cell, size))}
      <text class={['value', { isWrong: mistakes.includes(cell) }]} x={x + 50} y={y + 76}>
        {value}
      </text>
    {:else}
      {#each getPencilMarks(cell) as mark (mark)}
        {const { x, y, fontSize } = $derived(layoutPencilMark(cell, mark, size))}
        <text class={{ isWrong: mistakes.includes(cell) }} {x} {y} font-size={fontSize}>
          {mark}
        </text>
      {/each}
    {/if}
  {/each}
  <Walls {puzzle} {notedOperators} flaggedBlocks={wrongBlocks} />
  {#each wrongBlocks as { cells } (cells[0])}
    <path class="wrong-block" d={getBorderPath(cells, size)} />
  {/each}
  {#if selection}
    {#if selection.cells.length !== 1 || selection.cells[0] !== selection.cursor}
      {const { x, y } = $derived(getCellOrigin(selection.cursor, size))}
      <rect class="cursor" x={x + 14} y={y + 14} width="72" height="72" />
    {/if}
  {/if}
</g>

<style>
  g {
    pointer-events: none;
  }

  .selected {
    fill: var(--accent);
    fill-opacity: 0.14;
    stroke: var(--accent);
    stroke-width: var(--selection-width, 3);
  }

  .cursor {
    fill: none;
    stroke: var(--cursor-color, none);
    stroke-dasharray: 6;
    stroke-width: 3;
  }

  .wrong-block {
    stroke: var(--bad);
    stroke-dasharray: 14 11;
    stroke-width: 13;
  }

  .highlighted {
    fill: var(--doubt);
    opacity: 0.17;
  }

  .wrong {
    fill: var(--bad-wash);
  }

  text {
    fill: var(--faint-ink);
    text-anchor: middle;
  }

  .value {
    fill: var(--accent);
    font-size: 50px;
  }

  .isWrong {
    fill: var(--bad);
    text-decoration: underline;
  }
</style>
