<!-- @component The heading of an item's row or column in a `CrossTable`, which sets its sizes. -->
<script lang="ts">
  import type { Item } from '#shared/kinds/deduction/model';
  import { formatItemCount } from '#shared/kinds/deduction/table-layout';
  import Picture from '../../ui/Picture.svelte';

  interface Props {
    item: Item;
    scope: 'row' | 'col';
    /** Whether it keeps space for a picture, because an item of its category has one. */
    pictured: boolean;
    isEmphasized?: boolean;
    /** Whether a column's name is horizontal. */
    upright?: boolean;
    isCompact?: boolean;
  }

  const { item, scope, pictured, isEmphasized, upright, isCompact }: Props = $props();
</script>

{#snippet picture()}
  {#if pictured}
    <i class="slot"><Picture id={item.picture} /></i>
  {/if}
{/snippet}

{#if scope === 'row'}
  <th class={['row clipped', { pictured, isEmphasized, isCompact }]} {scope} title={item.name}>
    {item.name}
    {@render picture()}
  </th>
{:else}
  <th
    class={['column', { upright, pictured, counted: item.count, isEmphasized }]}
    {scope}
    title={item.name}
  >
    <span class="clipped">{item.name}</span>
    {@render picture()}
    {#if item.count}<b>{formatItemCount(item)}</b>{/if}
  </th>
{/if}

<style>
  th {
    padding: 0;
    font-weight: normal;
  }

  .column span {
    display: block;
    /* Firefox centres a vertical block only if it has a width. */
    width: 1lh;
    margin: auto;
    writing-mode: vertical-rl;
    height: calc(var(--label-height) - var(--count-space, 0px) - var(--slot-space, 0px));
    padding-bottom: 0.5em;
    text-align: end;
  }

  .upright span {
    width: auto;
    align-content: end;
    padding-bottom: 0.25em;
    text-align: center;
    writing-mode: horizontal-tb;
  }

  .counted span {
    --count-space: calc(var(--label) * var(--count-height));
    padding-bottom: 0.2em;
  }

  .counted b {
    display: block;
    font-size: 0.85em;
    font-weight: 600;
    line-height: calc(var(--label) * var(--count-height));
  }

  .row {
    position: sticky;
    z-index: 1;
    background: var(--paper);
    left: var(--heading);
    padding-right: 0.6em;
    text-align: right;
  }

  .row.isCompact {
    padding-right: 0.25em;
  }

  .slot {
    display: grid;
    place-content: center;
  }

  .column.pictured {
    --slot-space: var(--slot);

    span {
      padding-bottom: 0.15em;
    }

    .slot {
      height: var(--slot);
    }
  }

  .row.pictured {
    padding-right: calc(var(--slot) + 0.25em);

    .slot {
      position: absolute;
      inset: 0 0.15em 0 auto;
      width: var(--slot);
    }
  }

  th.isEmphasized {
    background: var(--doubt-wash);

    &.row {
      box-shadow: inset -3px 0 var(--doubt);
    }

    &.column {
      box-shadow: inset 0 -3px var(--doubt);
    }
  }

  @media (hover: hover) {
    :global(tr:hover) > .row {
      color: var(--accent);
    }
  }
</style>
