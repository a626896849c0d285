<!-- @component The headings and the marks of the staircase of grids. -->
<script lang="ts">
  import { clamp } from '#shared/core/clamp';
  import type { Category, Id, Item } from '#shared/kinds/deduction/model';
  import { hasPictures } from '#shared/kinds/deduction/pictures';
  import { getPlayerMessages } from '../../ui/language';
  import { formatCellLabel } from './cell-label';
  import type { CellAddress, CellStyle, GetRowStyles } from './cell-style';
  import FittedTable from './FittedTable.svelte';
  import ItemHeading from './ItemHeading.svelte';
  import MarkRow from './MarkRow.svelte';
  import { TableCursor } from './table-cursor.svelte';
  import { isUpright, listItemLabels, listTableCategories } from './table-labels';
  import { getCellAt, getCellPosition, layOutTable } from './table-rows';

  /** Above this cell count, an accessible label on every cell makes each move slow. */
  const MAX_LABELED_CELLS = 3000;

  interface Props {
    categories: readonly Category[];
    /** In a `CellAddress`, these are the items of the category after the last. */
    traits?: readonly Item[];
    getRowStyles: GetRowStyles;
    /** The items and traits whose labels are highlighted. */
    emphasizedIds?: ReadonlySet<Id>;
    /** For a phone: keeps cells large enough to tap, and omits the category names to make room. */
    isCompact?: boolean;
    /** Called with the address of a cell that is clicked or activated by keyboard. */
    onpick?: (address: CellAddress) => void;
    /** Gives each cell an accessible label, instead of one summary per row of a grid. */
    labelsCells?: boolean;
  }

  const {
    categories: annotatedCategories,
    traits = [],
    getRowStyles,
    emphasizedIds,
    isCompact = false,
    onpick,
    labelsCells = false,
  }: Props = $props();
  const id = $props.id();
  const messages = $derived(getPlayerMessages().play.deduction);

  const traitCategory = $derived(traits.length > 0 ? annotatedCategories.length : undefined);
  const categories = $derived(listTableCategories(annotatedCategories, traits, messages.traits));
  const itemLabels = $derived(listItemLabels(categories));
  const layout = $derived(layOutTable(categories, traitCategory));
  const { gridRows } = $derived(layout);
  const columnCategories = $derived(gridRows[0].columns.map((column) => categories[column]));
  const hasCellLabels = $derived(labelsCells && layout.cellCount <= MAX_LABELED_CELLS);

  const getCellLabel = (
    { rowCategory, rowItem, columnCategory, columnItem }: CellAddress,
    cellStyle: CellStyle | undefined,
  ): string =>
    formatCellLabel(
      itemLabels[rowCategory][rowItem],
      itemLabels[columnCategory][columnItem],
      cellStyle,
    );

  const cursor = new TableCursor((x, y) => getCellAt(categories, layout, x, y));
  const cursorLabel = $derived.by(() => {
    if (!cursor.cell) return '';
    const { rowCategory, rowItem, columnCategory, columnItem } = cursor.cell;
    return getCellLabel(
      cursor.cell,
      getRowStyles(rowCategory, rowItem, columnCategory)[columnItem],
    );
  });

  function pickClickedCell(
    { clientX, currentTarget }: MouseEvent & { currentTarget: Element },
    address: Omit<CellAddress, 'columnItem'>,
  ): void {
    const bounds = currentTarget.getBoundingClientRect();
    const itemCount = categories[address.columnCategory].items.length;
    const columnItem = Math.floor(((clientX - bounds.left) / bounds.width) * itemCount);
    const cell = { ...address, columnItem: clamp(columnItem, 0, itemCount - 1) };
    const { x, y } = getCellPosition(categories, layout, cell);
    cursor.moveTo(x, y);
    onpick?.(cell);
  }
</script>

<FittedTable
  {categories}
  {layout}
  {isCompact}
  role={onpick || labelsCells ? 'grid' : undefined}
  activeCellId={cursor.cell && id}
  announcement={hasCellLabels ? undefined : cursorLabel}
  onkeydown={(event) => onpick && cursor.handleKeydown(event, onpick)}
>
  {#snippet children(cellWidthInEms)}
    <thead>
      <tr>
        <td colspan="2" rowspan="2"></td>
        {#each gridRows[0].columns as column (column)}
          {const { name, items } = $derived(categories[column])}
          <th class="category clipped" scope="colgroup" colspan={items.length} title={name}>
            {#if isCompact || column === traitCategory}
              <i class="visually-hidden">
                {name}
              </i>
            {:else}
              {name}
            {/if}
          </th>
        {/each}
      </tr>
      <tr>
        {#each columnCategories as category, categoryIndex (categoryIndex)}
          {const upright = $derived(isUpright(category, cellWidthInEms))}
          {const pictured = $derived(hasPictures(category))}
          {#each category.items as item, itemIndex (itemIndex)}
            <ItemHeading
              {item}
              scope="col"
              {pictured}
              {upright}
              isEmphasized={emphasizedIds?.has(item.id)}
            />
          {/each}
        {/each}
      </tr>
    </thead>
    {#each gridRows as { category: rowCategory, columns, left } (rowCategory)}
      {const { name: heading, items } = $derived(categories[rowCategory])}
      {const pictured = $derived(hasPictures(categories[rowCategory]))}
      <tbody class={{ picks: onpick }}>
        {#each items as item, itemIndex (itemIndex)}
          <tr>
            {#if itemIndex === 0}
              <th class="category down" scope="rowgroup" rowspan={items.length} title={heading}>
                <span
                  class={isCompact || rowCategory === traitCategory ? 'visually-hidden' : 'clipped'}
                >
                  {heading}
                </span>
              </th>
            {/if}
            <ItemHeading
              {item}
              scope="row"
              {pictured}
              {isCompact}
              isEmphasized={emphasizedIds?.has(item.id)}
            />
            {#if left > 0}<td colspan={left} aria-hidden="true"></td>{/if}
            {#each columns as columnCategory (columnCategory)}
              {const cellStyles = $derived(getRowStyles(rowCategory, itemIndex, columnCategory))}
              {const cursorColumn = $derived(
                cursor.getColumnIn({ rowCategory, rowItem: itemIndex, columnCategory }),
              )}
              <td
                class="marks"
                colspan={cellStyles.length}
                role={hasCellLabels ? 'none' : undefined}
                id={cursorColumn !== undefined && !hasCellLabels ? id : undefined}
                onclick={(event) =>
                  pickClickedCell(event, { rowCategory, rowItem: itemIndex, columnCategory })
                }
              >
                <MarkRow
                  items={categories[columnCategory].items}
                  {cellStyles}
                  cursor={cursorColumn}
                  cursorId={id}
                  cellLabels={
                    hasCellLabels
                      ? cellStyles.map((cellStyle, columnItem) =>
                          getCellLabel(
                            { rowCategory, rowItem: itemIndex, columnCategory, columnItem },
                            cellStyle,
                          ),
                        )
                      : undefined
                  }
                />
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    {/each}
  {/snippet}
</FittedTable>

<style>
  /* A browser reuses the painting of a stacking context in which nothing has changed. */
  tbody {
    isolation: isolate;
  }

  th,
  td {
    padding: 0;
    font-weight: normal;
  }

  /* Sticky headers stay visible while a large table scrolls. */
  thead,
  tbody th,
  thead td {
    position: sticky;
    top: 0;
    left: 0;
    background: var(--paper);
  }

  thead {
    left: auto;
    z-index: 2;
  }

  tbody th {
    top: auto;
    z-index: 1;
  }

  .category {
    height: var(--heading);
    color: var(--faint-ink);
    font-size: calc(0.8 * var(--largest-label));
    font-weight: 600;
  }

  .down span {
    display: block;
    margin: auto;
    writing-mode: vertical-rl;
    max-height: calc(var(--cell) * var(--size));
  }

  .marks {
    border-right: 2px solid var(--ink);
    border-bottom: 1px solid var(--rule);
    background: var(--sheet);
  }

  .picks .marks {
    cursor: var(--picking, help);
  }

  :global(:not(.marks)) + .marks {
    border-left: 2px solid var(--ink);
  }

  thead + tbody tr:first-child > .marks {
    border-top: 2px solid var(--ink);
  }

  tr:last-child > .marks {
    border-bottom: 2px solid var(--ink);
  }
</style>
