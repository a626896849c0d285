<!-- @component The outline of a puzzle's cross table, with a player's marks or with sample ones. -->
<script lang="ts">
  import { range } from '#shared/core/lists';
  import { getCellIndex, getItemOffsets } from '#shared/kinds/deduction/cells';
  import { isSharedItem } from '#shared/kinds/deduction/multiplicity';
  import { computeTableLayout } from '#shared/kinds/deduction/table-layout';
  import type { ThumbnailProps } from '../contract';

  interface PlacedMark {
    readonly x: number;
    readonly y: number;
    readonly holds: boolean;
    readonly isWrong?: boolean;
  }

  const { puzzle, position, mistakes = [] }: ThumbnailProps<'deduction'> = $props();

  const { categories } = $derived(puzzle);
  const { gridRows, columnOffsets, gridHeight, width, height } = $derived(
    computeTableLayout(categories),
  );
  const margin = $derived(Math.max(width, height) * 0.03);
  const grids = $derived(
    gridRows.flatMap(({ category, columns }, rowIndex) =>
      columns.map((column, gridIndex) => ({
        category,
        column,
        x: columnOffsets[gridIndex],
        y: rowIndex * gridHeight,
        gridWidth: categories[column].items.length,
      })),
    ),
  );
  const gridPath = $derived(
    grids
      .map(({ x, y, gridWidth }) => `M${x} ${y}h${gridWidth}v${gridHeight}h-${gridWidth}z`)
      .join(''),
  );
  const linePath = $derived(
    grids
      .flatMap(({ x, y, gridWidth }) => [
        ...range(gridWidth).map((i) => `M${x + i} ${y}v${gridHeight}`),
        ...range(gridHeight).map((i) => `M${x} ${y + i}h${gridWidth}`),
      ])
      .join(''),
  );

  /** Returns one ○ and its implied ×s at a fixed position, which reveals no part of the solution. */
  function createSampleMarks(): PlacedMark[] {
    const firstColumn = categories[gridRows[0].columns[0]];
    const circleX = Math.floor(firstColumn.items.length / 3);
    const circleY = Math.floor(gridHeight / 3);
    const crossedRows = isSharedItem(firstColumn, firstColumn.items[circleX])
      ? []
      : range(gridHeight).filter((y) => y !== circleY);
    return [
      ...range(firstColumn.items.length).map((x) => ({ x, y: circleY, holds: x === circleX })),
      ...crossedRows.map((y) => ({ x: circleX, y, holds: false })),
    ];
  }

  const cells = $derived.by(() => {
    const offsets = getItemOffsets(categories);
    return grids.flatMap(({ category, column, x, y, gridWidth }) =>
      range(gridHeight).flatMap((rowIndex) =>
        range(gridWidth).map((columnIndex) => ({
          x: x + columnIndex,
          y: y + rowIndex,
          element: getCellIndex(offsets[category] + rowIndex, offsets[column] + columnIndex),
        })),
      ),
    );
  });
  const marks = $derived(
    position
      ? cells.flatMap(({ x, y, element }): PlacedMark | [] => {
          const holds = position.marks.get(element);
          return holds === undefined ? [] : { x, y, holds, isWrong: mistakes.includes(element) };
        })
      : createSampleMarks(),
  );

  /** Returns a path that has `shape`, in relative commands, at each mark that `isIncluded`. */
  const createMarkPath = (shape: string, isIncluded: (mark: PlacedMark) => unknown): string =>
    marks
      .filter(isIncluded)
      .map(({ x, y }) => `M${x} ${y}${shape}`)
      .join('');
</script>

<svg
  viewBox="{-margin} {-margin} {width + 2 * margin} {height + 2 * margin}"
  width="100%"
  height="100%"
>
  <path class="paper" d={gridPath} />
  <path class="mistakes" d={createMarkPath('h1v1h-1z', ({ isWrong }) => isWrong)} />
  <path class="lines" d={linePath} />
  <path class="grids" d={gridPath} />
  <path
    class="circles"
    d={createMarkPath('m.2 .5a.3 .3 0 0 0 .6 0a.3 .3 0 0 0 -.6 0', ({ holds }) => holds)}
  />
  <path class="crosses" d={createMarkPath('m.3 .3l.4 .4m0 -.4l-.4 .4', ({ holds }) => !holds)} />
</svg>

<style>
  path {
    fill: none;
    stroke-width: calc(0.6px + 1.2cqw);
    vector-effect: non-scaling-stroke;
  }

  .paper {
    fill: var(--sheet);
  }

  .mistakes {
    fill: var(--bad-wash);
    stroke: var(--bad);
  }

  .lines {
    stroke: var(--strong-rule);
    stroke-width: 0.5;
  }

  .grids {
    stroke: var(--ink);
  }

  .crosses {
    stroke: var(--faint-ink);
    stroke-width: 0.9cqw;
  }

  .circles {
    stroke: var(--accent);
  }
</style>
