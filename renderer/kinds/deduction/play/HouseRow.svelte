<!--
  @component The grids of the ordered `category`, as a row of houses. Each house lists the candidates
  of every other category, and each candidate is a cell of the cross table.
-->
<script lang="ts">
  import type { ElementIndex } from '#shared/core/play';
  import { getCellIndex, getItemOffsets } from '#shared/kinds/deduction/cells';
  import {
    getScaledValues,
    type Category,
    type Id,
    type Item,
  } from '#shared/kinds/deduction/model';
  import { formatItemCount } from '#shared/kinds/deduction/table-layout';
  import { stripReadings } from '#shared/text/furigana';
  import { estimateWidthInEms } from '#shared/text/svg';
  import { getArrowOffset } from '../../../ui/board-layout';
  import { getPlayerMessages } from '../../../ui/language';
  import Picture from '../../../ui/Picture.svelte';
  import { formatCellLabel } from '../cell-label';
  import type { CellStyle } from '../cell-style';
  import type { MarkStyles } from './mark-styles';
  import { findNearestElement } from './nearest-element';

  /** The width of a picture and its gap, in ems. */
  const PICTURE_WIDTH = 1.7;

  interface Props {
    categories: readonly Category[];
    category: number;
    styles: MarkStyles;
    emphasizedIds?: ReadonlySet<Id>;
    isCompact: boolean;
    onpick?: (element: ElementIndex) => void;
  }

  interface Candidate {
    readonly item: Item;
    readonly element: ElementIndex;
    readonly style: CellStyle | undefined;
  }

  const { categories, category, styles, emphasizedIds, isCompact, onpick }: Props = $props();
  const messages = $derived(getPlayerMessages().play.deduction);
  const itemOffsets = $derived(getItemOffsets(categories));
  const { name, items: houses, arrangement } = $derived(categories[category]);
  /** The indices of `houses`, by ascending value. */
  const houseOrder = $derived.by(() => {
    const values = getScaledValues(categories[category]);
    return [...houses.keys()].sort((a, b) => values[a] - values[b]);
  });

  /** Returns the items of `rowCategory` in `house`. A ○ hides the others that need no attention. */
  function listCandidates(rowCategory: number, house: number): Candidate[] {
    const candidates = categories[rowCategory].items.map((item, index) => {
      const element = getCellIndex(itemOffsets[category] + house, itemOffsets[rowCategory] + index);
      return { item, element, style: styles.get(element) };
    });
    return candidates.some(({ style }) => style?.holds && !style.isHypothetical)
      ? candidates.filter(({ style }) => style && (style.holds || style.highlight))
      : candidates;
  }

  const computeNameWidth = (items: readonly Item[]): number =>
    Math.max(
      ...items.map(
        (item) =>
          estimateWidthInEms(stripReadings(item.name) + formatItemCount(item)) +
          (item.picture ? PICTURE_WIDTH : 0),
      ),
    );

  function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const offset = getArrowOffset(event);
    if (!offset || !onpick) return;
    event.preventDefault();
    const { currentTarget: container, target } = event;
    const buttons = container.querySelectorAll('button');
    const isInside = target instanceof HTMLButtonElement;
    (isInside ? findNearestElement(target, buttons, offset) : buttons[0])?.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (A scroll container, with too many buttons for a tab stop each.) -->
<div
  class={['houses', { isCompact }]}
  role="group"
  aria-label={messages.houses(stripReadings(name))}
  tabindex="0"
  data-play-focus
  onkeydown={moveFocus}
>
  <table style:--houses={houses.length}>
    {#if arrangement === 'circular'}
      <caption class="hint">
        {messages.circle}
      </caption>
    {/if}
    <thead>
      <tr>
        <td></td>
        {#each houseOrder as house (house)}
          {const houseName = $derived(stripReadings(houses[house].name))}
          <th scope="col" title={houseName}>
            <span class={['clipped', { isEmphasized: emphasizedIds?.has(houses[house].id) }]}>
              <Picture id={houses[house].picture} />{houseName}
            </span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each categories as { name: heading, items }, rowCategory (rowCategory)}
        {#if rowCategory !== category}
          <tr style:--name-width="{computeNameWidth(items)}em">
            <th scope="row" title={stripReadings(heading)}>
              <span class="clipped">{stripReadings(heading)}</span>
            </th>
            {#each houseOrder as house (house)}
              <td>
                <div>
                  {#each listCandidates(rowCategory, house) as { item, element, style } (element)}
                    {const itemName = $derived(stripReadings(item.name))}
                    <button
                      class={[
                        style?.highlight,
                        style && (style.holds ? 'isMatch' : 'isCrossed'),
                        { isHinted: style?.isHypothetical },
                        { isEmphasized: emphasizedIds?.has(item.id) },
                      ]}
                      aria-label={formatCellLabel(
                        stripReadings(houses[house].name),
                        itemName,
                        style,
                      )}
                      title={itemName}
                      tabindex="-1"
                      disabled={!onpick}
                      onclick={() => onpick?.(element)}
                    >
                      <Picture id={item.picture} />
                      <span class="clipped">{itemName}</span>
                      {#if item.count}<small>{formatItemCount(item)}</small>{/if}
                    </button>
                  {/each}
                </div>
              </td>
            {/each}
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
</div>

<style>
  .houses {
    --button-height: 24px;
    --gap: 6px;
    display: flex;
    flex: 1 1 0;
    min-height: 0;
    margin: var(--table-margin);
    overflow: auto;
    scroll-padding-top: 3.5em;
    font-size: calc(0.87 * var(--table-text, 15px));

    &.isCompact {
      --button-height: 32px;
      --gap: 2px;
      font-size: 12px;
    }

    @media (pointer: coarse) {
      --button-height: 32px;
    }
  }

  table {
    flex: none;
    width: clamp(var(--houses) * 4.6em + 2em, 100%, var(--houses) * 13em);
    /* Any height lets the content of a cell fill its row. */
    height: 1px;
    margin: 0 auto auto;
    border-spacing: var(--gap) 0;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0;
  }

  thead {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--paper);

    td {
      width: 1.4em;
    }

    span {
      display: block;
      padding: 0.9em 2px 0.15em;
      background: var(--ink);
      color: var(--paper);
      font-size: 1.1em;
      clip-path: polygon(50% 0, 100% 40%, 100% 100%, 0 100%, 0 40%);

      &.isEmphasized {
        background: var(--accent);
        color: var(--on-accent);
        text-decoration: underline;
      }
    }
  }

  tbody {
    th span {
      display: block;
      max-height: 6em;
      margin: auto;
      color: var(--faint-ink);
      font-size: 0.92em;
      font-weight: 600;
      line-height: 1.2;
      writing-mode: vertical-rl;
    }

    td {
      height: 100%;
      border: solid var(--rule);
      border-width: 0 1px 1px;
      background: var(--sheet);
    }

    div {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(var(--name-width), 100%), 1fr));
      gap: 1px;
      height: 100%;
      padding: 2px 1px;
    }
  }

  button {
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: var(--button-height);
    padding: 0;
    border: 1px solid transparent;
    border-radius: 5px;
    background: none;
    color: var(--ink);
    opacity: 1;
    outline-offset: -2px;

    &:enabled {
      cursor: pointer;
    }

    @media (hover: hover) {
      &:enabled:hover {
        border-color: var(--rule);
      }
    }

    &.isEmphasized:not(.isCrossed) {
      border-bottom-color: var(--doubt);
      background: var(--doubt-wash);
    }
  }

  .isCrossed {
    background: var(--margin);
    color: var(--faint-ink);
    font-size: 0.85em;
    text-decoration: line-through;

    :global(.picture) {
      opacity: 0.35;
    }
  }

  .isMatch {
    --picture-size: 2.2em;
    flex-wrap: wrap;
    align-content: center;
    column-gap: 4px;
    min-height: 3.6em;
    background: var(--accent-wash);
    font-weight: 600;

    &::before {
      flex: none;
      width: 0.9em;
      height: 0.9em;
      border: 2px solid var(--accent);
      border-radius: 50%;
      box-sizing: border-box;
      content: '';
    }
  }

  .houses button {
    &.used {
      border-color: var(--accent);
      background: color-mix(in srgb, var(--accent) 32%, transparent);
      color: var(--ink);
    }

    &.isHinted {
      border: 2px dashed var(--good);
      background: var(--good-wash);
      color: var(--ink);
    }

    &.wrong {
      border: 2px solid var(--bad);
      background: var(--bad-wash);
      color: var(--ink);
    }
  }
</style>
