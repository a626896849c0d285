<!-- @component The orders that a player has marked on one scale, as chains from high to low. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { listItemIds } from '#shared/kinds/deduction/cells';
  import { getOrderMark } from '#shared/kinds/deduction/elements';
  import { createMarkMove, type MarkMove } from '#shared/kinds/deduction/game-rules';
  import { SentenceRenderer } from '#shared/kinds/deduction/language/renderer/sentence-renderer';
  import { createItemSet, type DeductionPuzzle, type Id } from '#shared/kinds/deduction/model';
  import {
    buildOrderChains,
    hasCycle,
    listOrderLinks,
    type OrderLink,
  } from '#shared/kinds/deduction/order-chains';
  import { detectPuzzleLanguage } from '#shared/kinds/deduction/wording/puzzle-language';
  import { PLAYER_MESSAGES } from '#shared/messages/player';
  import { stripReadings } from '#shared/text/furigana';
  import { createFocusScope } from '../../../ui/focus';
  import IconButton from '../../../ui/IconButton.svelte';
  import { getPlayerMessages, language } from '../../../ui/language';
  import Picture from '../../../ui/Picture.svelte';
  import type { MarkStyles } from './mark-styles';
  import OrderForm from './OrderForm.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    scale: number;
    styles: MarkStyles;
    emphasizedIds?: ReadonlySet<Id>;
    onmove?: (move: MarkMove) => void;
  }

  const { puzzle, scale, styles, emphasizedIds, onmove }: Props = $props();
  const messages = $derived(getPlayerMessages().play.deduction);
  const declaration = $derived(puzzle.scales[scale]);
  const name = $derived(stripReadings(declaration.name));
  const ids = $derived(listItemIds(puzzle.categories));
  const items = $derived(puzzle.categories.flatMap((category) => category.items));
  const renderer = $derived(
    new SentenceRenderer(
      puzzle,
      PLAYER_MESSAGES[detectPuzzleLanguage(puzzle, language.value)].sentences,
    ),
  );
  const links = $derived(
    listOrderLinks(new Map([...styles].map(([element, { holds }]) => [element, holds])), scale),
  );
  // The latest mark is shown even if others imply it, so that each move has a visible effect.
  const chains = $derived(
    buildOrderChains(
      links,
      (link) => link === links.at(-1) || styles.get(link.element)?.highlight !== undefined,
    ),
  );
  let isAdding = $state(false);

  const getItemName = (item: number): string => stripReadings(renderer.lexicon.getName(ids[item]));

  function describeOrder(high: number, low: number): string {
    const [left, right] = [high, low].map((item) => createItemSet(ids[item]));
    return stripReadings(
      renderer.renderSentence({ type: 'rank', scale: declaration.id, left, relation: '>', right }),
    );
  }

  function getLinkLabel({ element, high, low }: OrderLink): string {
    const sentence = describeOrder(high, low);
    const { highlight, isHypothetical } = styles.get(element) ?? {};
    const label = highlight === 'wrong' ? getPlayerMessages().play.mistaken(sentence) : sentence;
    return onmove && !isHypothetical ? messages.eraseOrder(label) : label;
  }

  /** Erases `link` or, if a hint only proposes it, marks it. */
  function toggleLink({ element }: OrderLink): void {
    const style = styles.get(element);
    onmove?.(createMarkMove(element, style?.isHypothetical ? style.holds : undefined));
  }
</script>

{#snippet itemName(item: number)}
  <span class={['item', { isEmphasized: emphasizedIds?.has(ids[item]) }]}>
    <Picture id={items[item].picture} />{getItemName(item)}
  </span>
{/snippet}

<div
  class="strip"
  role="group"
  aria-label={name}
  {@attach createFocusScope((strip) => strip.querySelector('[aria-expanded]'))}
>
  <b class={{ isEmphasized: emphasizedIds?.has(declaration.id) }}>{name}</b>
  {#if onmove}
    <IconButton
      icon={isAdding ? X : Plus}
      label={messages.addOrder(name)}
      aria-expanded={isAdding}
      onclick={() => (isAdding = !isAdding)}
    />
  {/if}
  {#if isAdding && onmove}
    <OrderForm
      categories={puzzle.categories}
      {describeOrder}
      onadd={(high, low) => onmove(createMarkMove(...getOrderMark(scale, low, high)))}
    />
  {/if}
  {#each chains as chain (chain[0].element)}
    <div class="chain">
      {@render itemName(chain[0].high)}
      {#each chain as link (link.element)}
        {const label = $derived(getLinkLabel(link))}
        <button
          class={['link', styles.get(link.element)?.highlight]}
          aria-label={label}
          title={label}
          disabled={!onmove}
          onclick={() => toggleLink(link)}
        >
          <ChevronRight />
        </button>
        {@render itemName(link.low)}
      {/each}
    </div>
  {/each}
  {#if chains.length > 0}
    {const [{ high, low }] = $derived(chains[0])}
    <p class="hint">{getItemName(high)} &gt; {getItemName(low)}: {describeOrder(high, low)}</p>
  {/if}
  {#if hasCycle(links)}<p class="error" role="status">{messages.orderCycle}</p>{/if}
</div>

<style>
  .strip {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
    min-width: 0;
    min-height: 32px;
    font-size: calc(0.93 * var(--table-text, 15px));
  }

  b,
  .item {
    padding: 1px 4px;
    border-radius: 4px;
    overflow-wrap: anywhere;
  }

  .isEmphasized {
    background: var(--doubt-wash);
    box-shadow: 0 1px var(--doubt);
  }

  .chain {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 0 4px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--sheet);
  }

  .link {
    display: grid;
    place-content: center;
    width: 32px;
    height: 32px;
    padding: 0;
    border: 2px solid transparent;
    border-radius: 6px;
    background: none;
    color: var(--accent);
    opacity: 1;

    &:enabled {
      cursor: pointer;
    }

    &:enabled:hover {
      background: var(--hover);
    }

    &.used {
      border-color: var(--accent);
      background: var(--accent-wash);
    }

    &.made {
      border: 2px dashed var(--good);
      background: var(--good-wash);
      color: var(--good);
    }

    &.wrong {
      border: 4px double var(--bad);
      background: var(--bad-wash);
      color: var(--bad);
    }
  }
</style>
