<!-- @component Renders `items` in pages of `PAGE_SIZE`, so that a large project opens quickly. -->
<script lang="ts" generics="T extends { id: string }">
  import { untrack, type Snippet } from 'svelte';
  import { t } from './i18n';
  import { createProgressiveCount } from './progressive-count.svelte';

  const PAGE_SIZE = 40;

  /** An item has a thumbnail and a menu, so a whole page is too slow to mount in one task. */
  const INITIAL_ITEM_COUNT = 8;
  const ITEMS_PER_FRAME = 4;

  /** The number of neighbours that are shown on each side of a revealed item. */
  const NEIGHBOR_COUNT = 4;

  interface Props {
    items: readonly T[];
    /** An item to show even if its page is not. It stays until another hidden item is revealed. */
    revealedId?: string;
    item: Snippet<[T]>;
  }

  const { items, revealedId, item }: Props = $props();

  // Both the sidebar and the gallery mount a large project in one task, so each starts empty.
  const initialCount = untrack(() => (items.length > PAGE_SIZE ? 0 : INITIAL_ITEM_COUNT));
  let visibleCount = $state(PAGE_SIZE);
  const deferredCount = createProgressiveCount(
    () => Math.min(items.length, visibleCount) - initialCount,
    ITEMS_PER_FRAME,
  );

  let lastRevealedIndex = $state<number>();
  $effect.pre(() => {
    const index = revealedId === undefined ? -1 : items.findIndex(({ id }) => id === revealedId);
    if (index >= visibleCount) lastRevealedIndex = index;
  });
  const revealedItems = $derived(
    lastRevealedIndex === undefined
      ? []
      : items.slice(
          Math.max(lastRevealedIndex - NEIGHBOR_COUNT, visibleCount),
          lastRevealedIndex + NEIGHBOR_COUNT + 1,
        ),
  );
  const hiddenCount = $derived(items.length - visibleCount - revealedItems.length);
</script>

{#snippet list(entries: readonly T[])}
  {#each entries as entry (entry.id)}{@render item(entry)}{/each}
{/snippet}

{@render list(items.slice(0, initialCount + deferredCount.current))}
{#if hiddenCount > 0}
  <li>
    <button class="button quiet" onclick={() => (visibleCount += PAGE_SIZE)}>
      {t().studio.showMore(hiddenCount)}
    </button>
  </li>
{/if}
{@render list(revealedItems)}
