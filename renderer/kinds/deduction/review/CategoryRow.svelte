<!-- @component One category of a draft: its name, its items and their order. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import ArrowUpToLine from '@lucide/svelte/icons/arrow-up-to-line';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Trash from '@lucide/svelte/icons/trash';
  import Users from '@lucide/svelte/icons/users';
  import X from '@lucide/svelte/icons/x';
  import type { ProseDraft } from '#shared/kinds/deduction/language/prose/draft';
  import { MAX_ITEMS } from '#shared/kinds/deduction/limits';
  import type { Category } from '#shared/kinds/deduction/model';
  import { parseCells } from '#shared/kinds/deduction/paste';
  import {
    moveCategoryFirst,
    pinCategory,
    removeCategory,
    renameCategory,
    renameItem,
    setAttribute,
    swapItems,
    typeItems,
    updateCategory,
  } from '#shared/kinds/deduction/review/edit-categories';
  import { parseNames } from '#shared/kinds/deduction/review/selected-words';
  import { getAxis } from '#shared/kinds/deduction/values/axis';
  import { createFocusScope } from '../../../ui/focus';
  import { t } from '../../../ui/i18n';
  import IconButton from '../../../ui/IconButton.svelte';
  import type { MenuGroups } from '../../../ui/menu';
  import Menu from '../../../ui/Menu.svelte';
  import NameField from '../editor/NameField.svelte';
  import OrderingPicker from '../editor/OrderingPicker.svelte';
  import ValuesHint from '../editor/ValuesHint.svelte';
  import InlineName from './InlineName.svelte';

  interface Props {
    draft: ProseDraft;
    index: number;
    edit: (draft: ProseDraft) => void;
    /** The category as it was last read, with any order that was inferred. */
    readCategory: Category | undefined;
    missingCount: number;
  }

  const { draft: baseDraft, index, edit, readCategory, missingCount }: Props = $props();
  const messages = $derived(t().deductionReview.categories);
  const { setup } = $derived(t().deduction);

  const draft = $derived(readCategory ? pinCategory(baseDraft, index, readCategory) : baseDraft);
  const { name, items, arrangement, isRanked, isAttribute } = $derived(draft.categories[index]);
  const category: Category = $derived({
    id: -1,
    name,
    arrangement: arrangement ?? readCategory?.arrangement ?? 'category',
    isRanked,
    isAttribute,
    items: [...new Set(items)].map((itemName, id) => ({ id, name: itemName })),
  });
  const isOrdered = $derived(category.arrangement !== 'category' && items.length > 0);
  const isOrderedAsListed = $derived(isOrdered && getAxis(category).notation === 'rank');

  const createMenu = (): MenuGroups => [
    [
      {
        label: messages.moveFirst,
        icon: ArrowUpToLine,
        disabled: index === 0,
        action: () => edit(moveCategoryFirst(draft, index)),
      },
      {
        label: isAttribute ? messages.limitHolders : messages.allowSharing,
        icon: Users,
        disabled: index === 0,
        action: () => edit(setAttribute(draft, index, !isAttribute)),
      },
      { label: setup.remove(name), icon: Trash, action: () => edit(removeCategory(draft, index)) },
    ],
  ];

  /** A text input would join the lines or cells of a pasted list into one name. */
  function pasteItems(event: ClipboardEvent): void {
    const cells = parseCells(event.clipboardData?.getData('text/plain') ?? '').flat();
    if (cells.length < 2) return;
    event.preventDefault();
    edit(typeItems(draft, index, cells.filter(Boolean)));
  }
</script>

<li {@attach createFocusScope((row) => row.querySelector('.new input'))}>
  <div class="heading">
    <InlineName
      label={setup.heading(index + 1)}
      {name}
      oncommit={(typedName) => typedName && edit(renameCategory(draft, index, typedName))}
    />
  </div>
  <div class="items">
    {#each items as item, itemIndex (itemIndex)}
      <span class="item">
        <InlineName
          label={setup.item(name, itemIndex + 1)}
          name={item}
          categoryIndex={index}
          oncommit={(typedName) => edit(renameItem(draft, index, itemIndex, typedName))}
        />
        <button
          class="remove"
          tabindex="-1"
          aria-label={setup.remove(item)}
          title={setup.remove(item)}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => edit(renameItem(draft, index, itemIndex, ''))}
        >
          <X />
        </button>
      </span>
      {#if isOrderedAsListed && itemIndex < items.length - 1}
        <IconButton
          icon={ArrowLeftRight}
          label={messages.swap(item, items[itemIndex + 1])}
          onclick={() => edit(swapItems(draft, index, itemIndex))}
        />
      {/if}
    {/each}
    <span class={['new', { isNeeded: missingCount > 0 }]} hidden={items.length >= MAX_ITEMS}>
      <NameField
        aria-label={messages.addItem(name)}
        placeholder={missingCount > 0 ? messages.missing(missingCount) : setup.newRow}
        value=""
        oncommit={(typedText) => edit(typeItems(draft, index, parseNames(typedText)))}
        onpaste={pasteItems}
      />
    </span>
    {#if isAttribute}
      <div class="values"><p class="hint">{messages.attribute}</p></div>
    {/if}
    {#if isOrdered}
      <div class="values"><ValuesHint {category} /></div>
    {/if}
  </div>
  <OrderingPicker
    {category}
    onchange={(ordering) => edit(updateCategory(draft, index, ordering))}
  />
  <Menu icon={Ellipsis} label={t().studio.actionsFor(name)} groups={createMenu} />
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 19% minmax(0, 1fr) auto auto;
    align-items: start;
    padding-block: 2px;
    border-bottom: 1px solid var(--rule);
  }

  li > :global(select) {
    margin-top: 2px;
    font-size: 13px;
  }

  .items {
    display: flex;
    flex-wrap: wrap;
    column-gap: 2px;
  }

  .heading {
    margin-left: -6px;
    font-weight: 700;
  }

  .item {
    position: relative;
    max-width: 100%;
  }

  .remove {
    position: absolute;
    top: -12px;
    right: -8px;
    z-index: 1;
    display: none;
    place-items: center;
    width: 24px;
    height: 24px;
    border: 1px solid var(--strong-rule);
    border-radius: 50%;
    background: var(--sheet);
  }

  .item:is(:hover, :focus-within) .remove {
    display: grid;
  }

  .items :global(.button.icon) {
    min-width: 24px;
    color: var(--faint-ink);
  }

  .items :global(.lucide) {
    width: 13px;
    height: 13px;
  }

  .new {
    flex: 1 0 4.5em;
    font-size: 13px;
  }

  .new :global(input) {
    width: 100%;
  }

  .isNeeded {
    flex-basis: 9em;
  }

  li .isNeeded :global(input.field) {
    border: 1px dashed var(--doubt);
    background: var(--doubt-wash);
  }

  .values {
    width: 100%;
    padding-left: 6px;
  }

  .values :global(p.hint) {
    width: auto;
  }
</style>
