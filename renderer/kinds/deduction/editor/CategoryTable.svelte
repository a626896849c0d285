<!--
  @component An editable table with one column per category. It accepts pasted spreadsheet cells.
-->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { unwrap } from '#shared/core/result';
  import { range } from '#shared/core/lists';
  import { addDeclaration } from '#shared/kinds/deduction/declarations';
  import {
    getMultiplicity,
    mergeItems,
    setHolderCount,
    setMultiplicity,
    type Multiplicity,
  } from '#shared/kinds/deduction/edit-multiplicity';
  import { deductionFormat } from '#shared/kinds/deduction/format';
  import { getItemCount } from '#shared/kinds/deduction/item-counts';
  import { MAX_CATEGORIES, MAX_ITEMS } from '#shared/kinds/deduction/limits';
  import type { DeductionPuzzle, Id } from '#shared/kinds/deduction/model';
  import { isOneToOne } from '#shared/kinds/deduction/multiplicity';
  import {
    parseCells,
    getColumn,
    setCellName,
    pasteIntoCategories,
    removeStarterCards,
    splitList,
  } from '#shared/kinds/deduction/paste';
  import { hasPictures } from '#shared/kinds/deduction/pictures';
  import type { Removal } from '#shared/kinds/deduction/remove-declarations';
  import { findRoles } from '#shared/kinds/deduction/testimony';
  import { normalizeIdentifier } from '#shared/text/names';
  import { joinNames } from '#shared/text/english-lists';
  import IconButton from '../../../ui/IconButton.svelte';
  import { t } from '../../../ui/i18n';
  import CategoryOptions from './CategoryOptions.svelte';
  import InlineSelect from './InlineSelect.svelte';
  import NameField from './NameField.svelte';
  import PictureActions from './PictureActions.svelte';
  import PictureButton from './PictureButton.svelte';
  import RolesMenu from './RolesMenu.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    onedit: (puzzle: DeductionPuzzle) => void;
    /** Called with an edit that may drop statements. */
    onchange: (removal: Removal) => void;
    onremove: (ids: Id[]) => void;
  }

  const { puzzle, onedit, onchange, onremove }: Props = $props();
  const messages = $derived(t().deduction.setup);
  const { categories } = $derived(puzzle);
  const individualCount = $derived(categories[0].items.length);
  const rowCount = $derived(
    Math.min(Math.max(...categories.map(({ items }) => items.length)) + 1, MAX_ITEMS),
  );
  let table: HTMLElement;

  /** The columns that show counts although all are 1, which the model cannot tell from one-to-one. */
  const countedColumns = new SvelteSet<number>();
  const multiplicities = $derived(
    categories.map((category, column) =>
      countedColumns.has(column) && isOneToOne(category) ? 'repeated' : getMultiplicity(category),
    ),
  );
  /** The column after which the button that deletes an individual stands. */
  const rowButtonColumn = $derived(
    [...multiplicities, 'end'].findIndex((multiplicity) => multiplicity !== 'once') - 1,
  );

  let isChoosingPictures = $state(false);
  const showsPictures = $derived(isChoosingPictures || categories.some(hasPictures));

  /** A name that was typed twice. It becomes a repeated item only on the author's request. */
  let duplicate = $state.raw<{
    base: DeductionPuzzle;
    column: number;
    source: number;
    target: number;
  }>();

  /** The last pasted cell, if it parses as a list. It is split only on the author's request. */
  let pastedList = $state.raw<{ column: number; row: number; items: string[] }>();

  function pasteCells(column: number, row: number, rows: readonly string[][]): void {
    // One row or column beyond the limits is enough for the parser to report them.
    const cells = rows
      .slice(0, MAX_ITEMS + 2)
      .map((cellRow) => cellRow.slice(0, MAX_CATEGORIES + 1));
    const removal = pasteIntoCategories(puzzle, column, row, cells, messages.stems.categories);
    const starter = unwrap(deductionFormat.parse(t().deduction.starter));
    onchange({ ...removal, puzzle: removeStarterCards(removal.puzzle, starter) });
  }

  function handlePaste(event: ClipboardEvent, column: number, row: number): void {
    const rows = parseCells(event.clipboardData?.getData('text/plain') ?? '');
    const cells = rows.flat();
    const items = cells.length === 1 ? splitList(cells[0]) : [];
    pastedList = items.length > 1 ? { column, row, items } : undefined;
    if (cells.length < 2) return;
    event.preventDefault();
    pasteCells(column, row, rows);
  }

  function splitPastedList(): void {
    if (!pastedList) return;
    const { column, row, items } = pastedList;
    pastedList = undefined;
    if (column < categories.length)
      pasteCells(
        column,
        row,
        items.map((item) => [item]),
      );
    void focusCell(column, row);
  }

  async function focusCell(column: number, row: number): Promise<void> {
    await tick();
    const input = table.querySelector<HTMLInputElement>(`[data-cell="${column} ${row}"]`);
    input?.focus();
    input?.select();
  }

  function commitName(column: number, row: number, typedName: string): void {
    const { items, isAttribute } = categories[column];
    const source = row - 1;
    const target = items.findIndex(
      ({ name }) => normalizeIdentifier(name) === normalizeIdentifier(typedName),
    );
    const canMerge =
      column > 0 && !isAttribute && !puzzle.isTheme && source in items && target !== source;
    duplicate = canMerge && target >= 0 ? { base: puzzle, column, source, target } : undefined;
    onedit(setCellName(puzzle, column, row, typedName));
  }

  function repeatItem(column: number, source: number, target: number): void {
    // The edit removes the pressed button, so the focus goes to the next cell to fill.
    void focusCell(column, source + 1);
    onchange(mergeItems(puzzle, column, source, target));
  }

  function convertCategory(column: number, multiplicity: Multiplicity): void {
    if (multiplicity === 'repeated') countedColumns.add(column);
    else countedColumns.delete(column);
    onchange(setMultiplicity(puzzle, column, multiplicity));
  }

  function removeCategory(id: Id): void {
    countedColumns.clear();
    onremove([id]);
  }

  function showNewCategory(extendedPuzzle: DeductionPuzzle): void {
    onedit(extendedPuzzle);
    void focusCell(categories.length - 1, 0);
  }
</script>

{#snippet cell(column: number, row: number)}
  {const category = $derived(categories[column])}
  <NameField
    aria-label={row === 0 ? messages.heading(column + 1) : messages.item(category.name, row)}
    data-cell="{column} {row}"
    placeholder={row > category.items.length ? messages.newRow : undefined}
    value={getColumn(category).at(row)?.name ?? ''}
    oncommit={(typedName) => commitName(column, row, typedName)}
    onenter={() => focusCell(column, row + 1)}
    onpaste={(event) => handlePaste(event, column, row)}
  />
{/snippet}

{#snippet itemControls(column: number, itemIndex: number)}
  {const { items, isAttribute } = $derived(categories[column])}
  {const item = $derived(items[itemIndex])}
  {#if !isAttribute}
    <InlineSelect
      label={messages.countOf(item.name)}
      options={range(individualCount).map((index) => ({ value: index + 1, name: `×${index + 1}` }))}
      value={getItemCount(item)}
      onselect={(count) => onchange(setHolderCount(puzzle, column, itemIndex, count))}
    />
  {/if}
  <IconButton
    icon={X}
    label={messages.remove(item.name)}
    disabled={items.length <= 1}
    data-once
    onclick={() => onremove([item.id])}
  />
{/snippet}

{#snippet rowButton(itemIndex: number)}
  {const rowItems = $derived(categories.filter(isOneToOne).map(({ items }) => items[itemIndex]))}
  <IconButton
    icon={X}
    label={messages.remove(joinNames(rowItems.map((item) => item.name)))}
    disabled={individualCount <= 1}
    data-once
    onclick={() => onremove(rowItems.map(({ id }) => id))}
  />
{/snippet}

<div class="scroller">
  <table bind:this={table}>
    <thead>
      <tr>
        {#each categories as category, column (column)}
          <th scope="col" aria-label={category.name}>
            <div class="cell">{@render cell(column, 0)}</div>
            <CategoryOptions
              {puzzle}
              index={column}
              multiplicity={multiplicities[column]}
              {onedit}
              {onchange}
              onconvert={(multiplicity) => convertCategory(column, multiplicity)}
              onremove={() => removeCategory(category.id)}
            />
          </th>
          {#if column === rowButtonColumn}<td></td>{/if}
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each range(rowCount) as itemIndex (itemIndex)}
        <tr>
          {#each categories as { items }, column (column)}
            <td>
              <div class="cell">
                {#if showsPictures && itemIndex < items.length}
                  <PictureButton {puzzle} item={items[itemIndex]} {onedit} />
                {/if}
                {#if itemIndex <= items.length}{@render cell(column, itemIndex + 1)}{/if}
                {#if itemIndex < items.length && multiplicities[column] !== 'once'}
                  {@render itemControls(column, itemIndex)}
                {/if}
              </div>
            </td>
            {#if column === rowButtonColumn}
              <td>
                {#if itemIndex < individualCount}{@render rowButton(itemIndex)}{/if}
              </td>
            {/if}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if duplicate?.base === puzzle}
  {const { column, source, target } = $derived(duplicate)}
  <p class="hint" role="status">
    {messages.typedTwice(categories[column].items[target].name)}
    <button class="button" onclick={() => repeatItem(column, source, target)}>
      {messages.repeat}
    </button>
  </p>
{/if}
{#if pastedList}
  <p class="hint" role="status">
    {messages.pastedList}
    <button class="button" onclick={splitPastedList}>
      {messages.splitList(pastedList.items.length)}
    </button>
  </p>
{/if}
<div class="actions">
  <button
    class="button"
    disabled={categories.length >= MAX_CATEGORIES}
    data-once
    onclick={() => showNewCategory(addDeclaration(puzzle, 'categories', messages.stems.categories))}
  >
    <Plus />{messages.add.categories}
  </button>
  {#if categories.length < MAX_CATEGORIES && !puzzle.isTheme && !findRoles(puzzle)}
    <RolesMenu {puzzle} onadd={showNewCategory} />
  {/if}
  <PictureActions {puzzle} {onedit} bind:isExpanded={isChoosingPictures} />
</div>

<style>
  .scroller {
    overflow-x: auto;
  }

  table {
    border-spacing: 3px;
  }

  .cell,
  .actions {
    display: flex;
    gap: 2px;
    align-items: center;
  }

  .cell > :global(input) {
    flex: 1;
    min-width: 88px;
    max-width: 20em;
    field-sizing: content;
  }

  th .cell :global(input) {
    font-weight: 700;
  }

  th,
  td {
    padding: 0;
  }

  /* A column shrinks from this width to that of its content before the table scrolls. */
  th {
    width: 134px;
    vertical-align: top;
  }

  table :global([data-cell]:placeholder-shown) {
    border-style: dashed;
    background: none;
  }

  .actions {
    flex-wrap: wrap;
    gap: 8px;
  }
</style>
