<!--
  @component Responsive layout of a play board, its controls and the game's bars. A board may set
  `--board-width` and `--controls-width`, which apply when the two are side by side, and
  `--board-min-height`, which controls above the board must leave free.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { innerHeight } from 'svelte/reactivity/window';
  import type { GameBars, LayoutShape } from './board-layout';

  /** A window below this height, with at least this width, gets the `low` layout. */
  const LANDSCAPE_PHONE = { height: 480, width: 520 };

  interface Props {
    bars: GameBars | undefined;
    board: Snippet;
    controls?: Snippet;
    options?: Snippet;
    /**
     * The position of `controls` in the `tall` layout. `always-below` also disables the `wide` one.
     */
    controlsPlacement?: 'above' | 'below' | 'always-below';
    onshape?: (shape: LayoutShape, width: number) => void;
  }

  const { bars, board, controls, options, controlsPlacement = 'below', onshape }: Props = $props();
  let width = $state(0);
  let height = $state(0);

  const shape = $derived.by((): LayoutShape => {
    if (
      (innerHeight.current ?? Infinity) < LANDSCAPE_PHONE.height &&
      width >= LANDSCAPE_PHONE.width
    )
      return 'low';
    return width > Math.max(height, LANDSCAPE_PHONE.width) &&
      controls &&
      controlsPlacement !== 'always-below'
      ? 'wide'
      : 'tall';
  });
  $effect(() => {
    if (width > 0) onshape?.(shape, width);
  });
</script>

<div
  class={['layout', shape, controlsPlacement, { hasWideTop: bars?.hasWideTop }]}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="top">{@render bars?.top(options)}</div>
  <div class="board">{@render board()}</div>
  <div class="controls">{@render controls?.()}</div>
  <div class="bottom">{@render bars?.bottom()}</div>
</div>

<style>
  .layout {
    display: grid;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  .tall {
    grid-template: 'top' auto 'board' minmax(0, 1fr) 'controls' auto 'bottom' auto / minmax(0, 1fr);

    &.above {
      grid-template:
        'top' min-content 'controls' auto 'board' minmax(var(--board-min-height, 0px), 1fr)
        'bottom' min-content / minmax(0, 1fr);
    }
  }

  .wide {
    grid-template:
      'top top top top' auto
      '. board controls .' minmax(0, 1fr)
      'bottom bottom bottom bottom' auto
      / 1fr minmax(0, var(--board-width, 100%)) var(--controls-width, auto) 1fr;
  }

  .low {
    grid-template:
      'board top' auto
      'board controls' minmax(0, 1fr)
      'board bottom' auto
      / minmax(0, 1fr) minmax(0, 1fr);

    &.hasWideTop {
      grid-template-areas: 'top top' 'board controls' 'board bottom';
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
  }

  .top,
  .bottom {
    container-type: inline-size;
  }

  .top {
    z-index: 3;
    grid-area: top;
  }

  .board {
    display: flex;
    flex-direction: column;
    grid-area: board;
    container-type: size;
  }

  .controls {
    display: flex;
    flex-direction: column;
    grid-area: controls;
    justify-content: safe center;
    overflow-y: auto;
  }

  .bottom {
    grid-area: bottom;
  }

  .low .bottom {
    --corner: 12px;
  }
</style>
