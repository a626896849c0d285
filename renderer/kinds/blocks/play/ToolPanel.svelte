<!-- @component The play board's optional tools: selection, colors, candidates and combinations. -->
<script lang="ts">
  import SquareDashed from '@lucide/svelte/icons/square-dashed';
  import type { Snippet } from 'svelte';
  import { range } from '#shared/core/lists';
  import { COLOR_COUNT, type BlockMove, type BlockPosition } from '#shared/kinds/blocks/play';
  import { createColorMove, createFillMove } from '#shared/kinds/blocks/selection-moves';
  import type { LayoutShape } from '../../../ui/board-layout';
  import { getPlayerMessages } from '../../../ui/language';
  import type { CellSelection } from './cell-selection.svelte';
  import ColorMark from './ColorMark.svelte';

  interface Props {
    position: BlockPosition;
    selection: CellSelection;
    shape: LayoutShape;
    /** Called with `undefined` if a control changes nothing. */
    onmove: (move: BlockMove | undefined) => void;
    /** The combinations of the block at the cursor. */
    children: Snippet;
  }

  const { position, selection, shape, onmove, children }: Props = $props();
  const messages = $derived(getPlayerMessages().play.blockTools);
  const { cells } = $derived(selection);
  const fillCommands = $derived([
    { label: messages.fillSelection, move: createFillMove(position, cells) },
    { label: messages.fillBoard, move: createFillMove(position, [...position.values.keys()]) },
  ]);
</script>

<div class={['panel', shape]}>
  <div class="row">
    <button
      class="button"
      aria-label={messages.selectSeveral}
      title={messages.selectSeveral}
      aria-pressed={selection.isAdditive}
      onclick={() => selection.toggleAdditive()}
    >
      <SquareDashed /><span class="wide-only">{messages.selectSeveral}</span>
    </button>
    <div class="row">
      {#each range(COLOR_COUNT + 1).slice(1) as color (color)}
        {const isApplied = $derived(
          cells.length > 0 && cells.every((cell) => position.colors[cell] === color),
        )}
        <button
          class="button icon"
          aria-label={messages.colors[color - 1]}
          aria-pressed={isApplied}
          onclick={() => onmove(createColorMove(position, cells, isApplied ? 0 : color))}
        >
          <svg viewBox="0 0 100 100" width="30" height="30"><ColorMark {color} /></svg>
        </button>
      {/each}
    </div>
    <div class="row" role="group" aria-label={messages.fill}>
      <span class="hint wide-only" aria-hidden="true">{messages.fill}</span>
      {#each fillCommands as { label, move } (label)}
        <button class="button" aria-disabled={!move} onclick={() => onmove(move)}>{label}</button>
      {/each}
    </div>
  </div>
  <!-- Its height is fixed, so that the board does not move when the cursor enters another block. -->
  <div class="combinations">{@render children()}</div>
</div>

<style>
  .panel {
    display: grid;
    flex: none;
    gap: 6px;
    margin: 0 4px;
    padding-top: 8px;
    border-top: 1px solid var(--rule);
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    justify-content: center;
  }

  button {
    height: 36px;

    &[aria-disabled='true'] {
      opacity: 0.45;
      cursor: default;
    }
  }

  /* On a phone the controls fit one row. */
  .panel:not(.wide) {
    font-size: 13px;

    .row {
      gap: 2px;
    }

    button {
      min-width: 34px;
    }

    button:not(.icon) {
      padding: 0 5px;
    }

    .wide-only {
      display: none;
    }
  }

  .combinations {
    display: grid;
    gap: 4px;
    align-content: start;
    height: 58px;
    padding: 3px;
    overflow-y: auto;

    .low & {
      height: auto;
    }

    .wide & {
      height: 128px;
    }
  }
</style>
