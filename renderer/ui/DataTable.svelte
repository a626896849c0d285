<!-- @component A sortable table that renders `rows` in pages. -->
<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import { t } from './i18n';
  import { sortRows, type Column, type Sorting } from './data-table';
  import { createProgressiveCount } from './progressive-count.svelte';

  const MAX_SHORT_TEXT_BYTES = 12;
  const PAGE_SIZE = 100;

  /** A page of rows with controls is too slow to mount in one task. */
  const INITIAL_ROW_COUNT = 40;
  const ROWS_PER_FRAME = 30;

  interface Props {
    label: string;
    rows: readonly Row[];
    columns: readonly Column<Row>[];
    sorting?: Sorting;
    /** How many rows are shown until the user asks for more. */
    visibleCount?: number;
    /** Makes each cell of `column` a button that calls `open`. */
    link?: { column: number; open: (row: Row) => void };
    /** Adds a last column of controls, which does not sort. */
    actions?: Snippet<[Row]>;
  }

  let {
    label,
    rows,
    columns,
    sorting = $bindable(),
    visibleCount = PAGE_SIZE,
    link,
    actions,
  }: Props = $props();

  const deferredCount = createProgressiveCount(
    () => Math.min(rows.length, visibleCount) - INITIAL_ROW_COUNT,
    ROWS_PER_FRAME,
  );
  const mountedCount = $derived(Math.min(INITIAL_ROW_COUNT + deferredCount.current, visibleCount));
  const sortedRows = $derived(sortRows(rows, columns, sorting));

  let availableWidth = $state(0);
  let tableWidth = $state(0);

  const encoder = new TextEncoder();
  /** Measures in UTF-8 bytes, so that a wide Japanese character counts for more than a letter. */
  const isLongText = (text: string): boolean => encoder.encode(text).length > MAX_SHORT_TEXT_BYTES;

  function sortBy(column: number): void {
    sorting = { column, descending: sorting?.column === column && !sorting.descending };
  }
</script>

<div class={{ overflows: tableWidth > availableWidth }} bind:clientWidth={availableWidth}>
  <table class="ruled" aria-label={label} bind:offsetWidth={tableWidth}>
    <thead>
      <tr>
        {#each columns as { heading }, column (column)}
          {const order = $derived(sorting?.descending ? 'descending' : 'ascending')}
          <th scope="col" aria-sort={sorting?.column === column ? order : undefined}>
            <button onclick={() => sortBy(column)}>
              {heading}
              {#if sorting?.column === column}
                <span aria-hidden="true">
                  {sorting.descending ? '↓' : '↑'}
                </span>
              {/if}
            </button>
          </th>
        {/each}
        {#if actions}<td></td>{/if}
      </tr>
    </thead>
    <tbody>
      {#each sortedRows.slice(0, mountedCount) as row, index (index)}
        <tr>
          {#each columns as { value, text = value, tone }, column (column)}
            <td class={[tone?.(row), { isLong: isLongText(String(text(row))) }]}>
              {#if link?.column === column}
                <button onclick={() => link.open(row)}>{text(row)}</button>
              {:else}
                {text(row)}
              {/if}
            </td>
          {/each}
          {#if actions}<td class="actions">{@render actions(row)}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if rows.length > visibleCount}
  <button class="button quiet" onclick={() => (visibleCount += 5 * PAGE_SIZE)}>
    {t().studio.showMore(rows.length - visibleCount)}
  </button>
{/if}

<style>
  /* A scroll container confines the sticky header, so only a table that is too wide gets one. */
  .overflows {
    --report-padding: 0px;
    flex: none;
    overflow-x: auto;
  }

  table {
    width: 100%;
  }

  /* The offset cancels the top padding of `.report`, which scrolls. */
  thead {
    position: sticky;
    top: calc(-1 * var(--report-padding, 0px));
    z-index: 1;
    background: var(--sheet);
  }

  th button {
    width: 100%;
    min-width: 2em;
    word-break: auto-phrase;
  }

  /* Otherwise a long title narrows the other columns until Japanese words break. */
  td + td {
    word-break: keep-all;
  }

  /* A long text keeps a readable line length, and the table scrolls instead. */
  .isLong {
    min-width: 7em;
  }

  td button {
    color: var(--accent);
    text-decoration: underline;
    word-break: normal;
    overflow-wrap: anywhere;
  }

  .actions {
    width: 0;
    padding-block: 0;
  }

  .good {
    background: var(--good-wash);
  }

  .doubt {
    background: var(--doubt-wash);
  }

  .bad {
    background: var(--bad-wash);
  }
</style>
