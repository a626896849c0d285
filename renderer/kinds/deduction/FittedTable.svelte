<!-- @component The frame of a cross table, which sizes its cells and labels to fit the container. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Category } from '#shared/kinds/deduction/model';
  import { getPlayerMessages } from '../../ui/language';
  import {
    computeColumnLabelHeight,
    computeRowLabelWidth,
    COUNT_HEIGHT,
    PICTURE_SPACE,
  } from './table-labels';
  import type { TableRows } from './table-rows';

  interface Props {
    categories: readonly Category[];
    layout: TableRows;
    isCompact: boolean;
    role: 'grid' | undefined;
    activeCellId: string | undefined;
    /** The text of a live region. If `undefined`, there is no such region. */
    announcement: string | undefined;
    onkeydown: (event: KeyboardEvent) => void;
    /** Renders the table's sections, given the width of a cell in ems of a label. */
    children: Snippet<[number]>;
  }

  const {
    categories,
    layout,
    isCompact,
    role,
    activeCellId,
    announcement,
    onkeydown,
    children,
  }: Props = $props();
  const { gridRows, width, height } = $derived(layout);
  const columnCategories = $derived(gridRows[0].columns.map((column) => categories[column]));

  let containerWidth = $state(0);
  let containerHeight = $state(0);
  /** The width of a cell in ems of a label. Upright labels never reduce it, so it cannot oscillate. */
  let cellWidthInEms = $state(0);

  function measureCellWidth(table: HTMLElement): void {
    const heading = table.querySelector('.column');
    if (!heading || containerWidth * containerHeight * layout.width === 0) return;
    cellWidthInEms = heading.clientWidth / parseFloat(getComputedStyle(heading).fontSize);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (A scroll container, with too many cells for a tab stop each.) -->
<div
  role="group"
  aria-label={getPlayerMessages().play.deduction.table}
  aria-activedescendant={activeCellId}
  tabindex="0"
  class={{ isCompact }}
  bind:offsetWidth={containerWidth}
  bind:offsetHeight={containerHeight}
  data-play-focus
  {onkeydown}
>
  {#if announcement !== undefined}
    <p class="visually-hidden" aria-live="polite">{announcement}</p>
  {/if}
  <table
    {role}
    aria-label={categories.map(({ name }) => name).join(' × ')}
    style:--columns={width}
    style:--rows={height}
    style:--size={categories[0].items.length}
    style:--row-labels={computeRowLabelWidth(gridRows.map(({ category }) => categories[category]))}
    style:--column-labels={computeColumnLabelHeight(columnCategories, cellWidthInEms)}
    style:--count-height={COUNT_HEIGHT}
    style:--picture-space={PICTURE_SPACE}
    {@attach measureCellWidth}
  >
    <colgroup>
      <col class="names" />
      <col class="labels" />
    </colgroup>
    <colgroup>
      <col class="cells" span={width} />
    </colgroup>
    {@render children(cellWidthInEms)}
  </table>
</div>

<style>
  /* A registered property is computed once, instead of once per row of each grid. */
  @property --cell {
    syntax: '<length>';
    inherits: true;
    initial-value: 15px;
  }

  div {
    display: flex;
    flex: 1;
    margin: var(--table-margin, 14px);
    overflow: auto;
    container-type: size;
  }

  table {
    /*
     * The largest cell size at which the table fits. Labels scale with the cells, between two bounds.
     */
    --largest-label: var(--table-text, 15px);
    --smallest-label: 9px;
    --heading: calc(1.6 * var(--largest-label));
    --free-width: calc(100cqw - var(--heading) - 6px);
    --free-height: calc(100cqh - var(--heading) - 12px);
    --fit-width: max(
      min(
        var(--free-width) / (var(--columns) + 0.62 * var(--row-labels)),
        (var(--free-width) - var(--smallest-label) * var(--row-labels)) / var(--columns)
      ),
      (var(--free-width) - var(--largest-label) * var(--row-labels)) / var(--columns)
    );
    --fit-height: max(
      min(
        var(--free-height) / (var(--rows) + 0.62 * var(--column-labels)),
        (var(--free-height) - var(--smallest-label) * var(--column-labels)) / var(--rows)
      ),
      (var(--free-height) - var(--largest-label) * var(--column-labels)) / var(--rows)
    );
    --cell: clamp(
      var(--min-cell, 15px),
      min(var(--fit-width), var(--fit-height)),
      4.8 * var(--largest-label)
    );
    --label: clamp(var(--smallest-label), 0.62 * var(--cell), var(--largest-label));
    --slot: calc(var(--label) * var(--picture-space));
    --picture-size: min(0.92 * var(--slot), var(--cell) - 3px);
    --label-width: calc(var(--label) * var(--row-labels));
    --label-height: calc(var(--label) * var(--column-labels));

    flex: none;
    width: calc(var(--heading) + var(--label-width) + var(--cell) * var(--columns));
    margin: auto;
    border-spacing: 0;
    font-size: var(--label);
    line-height: 1.2;
    table-layout: fixed;
    /* A stacking context is not painted again when only the page changes. */
    isolation: isolate;
  }

  /* A mouse can hit smaller cells than a finger. */
  @media (pointer: fine) {
    table {
      --min-cell: 12px;
    }
  }

  /* The borders of a grid leave each cell 32 px. Labels are clipped before the table scrolls. */
  .isCompact table {
    --min-cell: 33px;
    --largest-label: clamp(12px, 100cqw / (var(--columns) + 3) / 3, 15px);
    --heading: 0px;
    --label-width: clamp(
      min(4 * var(--label), var(--label) * var(--row-labels)),
      100cqw - var(--cell) * var(--columns) - 1px,
      var(--label) * var(--row-labels)
    );
    --label-height: clamp(
      min(6 * var(--label), var(--label) * var(--column-labels)),
      100cqh - var(--cell) * var(--rows) - 6px,
      var(--label) * var(--column-labels)
    );
  }

  .names {
    width: var(--heading);
  }

  .cells {
    width: var(--cell);
  }
</style>
