<!-- @component A virtualized listbox, which renders only the visible rows of `items`. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { clamp } from '#shared/core/clamp';

  const ROW_HEIGHT = 36;
  const OVERSCAN_ROWS = 6;

  interface Props {
    label: string;
    items: readonly T[];
    selected?: T;
    onselect: (item: T) => void;
    row: Snippet<[item: T, index: number]>;
  }

  const { label, items, selected, onselect, row }: Props = $props();
  const id = $props.id();

  let viewport: HTMLElement;
  let scrollTop = $state(0);
  let height = $state(0);
  const visibleRowCount = $derived(Math.ceil(height / ROW_HEIGHT));
  const firstIndex = $derived(
    Math.max(
      Math.min(Math.floor(scrollTop / ROW_HEIGHT), items.length - visibleRowCount) - OVERSCAN_ROWS,
      0,
    ),
  );
  const renderedItems = $derived(
    items.slice(firstIndex, firstIndex + visibleRowCount + 2 * OVERSCAN_ROWS),
  );

  function handleKeydown(event: KeyboardEvent): void {
    const index = selected === undefined ? -1 : items.indexOf(selected);
    const indexByKey: Record<string, number | undefined> = {
      ArrowUp: index - 1,
      ArrowDown: index + 1,
      PageUp: index - visibleRowCount,
      PageDown: index + visibleRowCount,
      Home: 0,
      End: Infinity,
    };
    const requestedIndex = indexByKey[event.key];
    if (requestedIndex === undefined || items.length === 0) return;
    event.preventDefault();
    const targetIndex = clamp(requestedIndex, 0, items.length - 1);
    onselect(items[targetIndex]);
    viewport.scrollTop = Math.min(
      Math.max(scrollTop, (targetIndex + 1) * ROW_HEIGHT - height),
      targetIndex * ROW_HEIGHT,
    );
  }
</script>

<div
  class="viewport"
  role="listbox"
  tabindex="0"
  aria-label={label}
  aria-activedescendant={
    selected !== undefined && renderedItems.includes(selected)
      ? `${id}-${firstIndex + renderedItems.indexOf(selected)}`
      : undefined
  }
  bind:this={viewport}
  bind:clientHeight={height}
  onscroll={() => (scrollTop = viewport.scrollTop)}
  onkeydown={handleKeydown}
>
  <div style:height="{items.length * ROW_HEIGHT}px" style:padding-top="{firstIndex * ROW_HEIGHT}px">
    {#each renderedItems as item, offset (firstIndex + offset)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (The listbox handles the keyboard.) -->
      <div
        id="{id}-{firstIndex + offset}"
        role="option"
        aria-selected={item === selected}
        aria-posinset={firstIndex + offset + 1}
        aria-setsize={items.length}
        style:height="{ROW_HEIGHT}px"
        onclick={() => onselect(item)}
      >
        {@render row(item, firstIndex + offset)}
      </div>
    {/each}
  </div>
</div>

<style>
  .viewport {
    flex: 1;
    min-height: 72px;
    overflow: hidden auto;
    overflow-anchor: none;
    outline-offset: -2px;
    contain: size;
  }

  [role='option'] {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 0 16px;
    border-top: 1px solid var(--rule);
    cursor: pointer;
  }

  [role='option']:hover {
    background: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--accent-wash);
  }
</style>
