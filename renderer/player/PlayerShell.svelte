<!-- @component The layout and the global handlers of the pupils' page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { guardDoubleTaps } from '../ui/double-tap';
  import { language } from '../ui/language';
  import { dispatchUndoEvent, getUndoDirection } from '../ui/undo';
  import { records } from './records.svelte';

  const { children }: { children: Snippet } = $props();

  $effect(() => {
    document.documentElement.lang = language.value;
  });

  function handleKeydown(event: KeyboardEvent): void {
    const direction = getUndoDirection(event);
    if (direction && dispatchUndoEvent(direction)) event.preventDefault();
  }
</script>

<svelte:window
  onkeydown={handleKeydown}
  onbeforeunload={(event) => records.canSave || event.preventDefault()}
/>

<svelte:document {@attach guardDoubleTaps} />

<main>{@render children()}</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100dvh;
    overflow: hidden auto;
    touch-action: manipulation;
  }

  main :global(.handout-page) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 18px;
    width: min(100%, 760px);
    margin: 0 auto;
    padding: 28px 16px;
    font-size: 15px;
    overflow-wrap: anywhere;
  }

  main :global(.handout-page h1) {
    font: 600 26px/1.4 var(--serif);
    text-align: center;
  }

  /* Enlarges the touch target. */
  @media (pointer: coarse) {
    main :global(.button) {
      min-height: 40px;
    }

    main :global(.button.icon) {
      min-width: 40px;
    }
  }
</style>
