<!--
  @component Runs a game's clock while the game is in view, and covers the game while it is paused.
  The clock also stops while the page is hidden, the rules are open or a teacher pauses the class.
-->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { getPlayerMessages } from '../ui/language';
  import { getSupervision } from './supervision';

  interface Props {
    clock: { isPaused: boolean; startClock(): void; stopClock(): void };
    showsRules: boolean;
    /** The toolbar's navigation, which stays available on the cover. */
    leading?: Snippet;
    children: Snippet;
  }

  const { clock, showsRules, leading, children }: Props = $props();
  const messages = $derived(getPlayerMessages().play);
  const supervision = getSupervision();
  const isInterrupted = $derived(clock.isPaused || showsRules || supervision?.isPaused);

  function updateClock(): void {
    if (isInterrupted || document.hidden) clock.stopClock();
    else clock.startClock();
  }

  $effect(() => {
    void isInterrupted;
    untrack(updateClock);
  });

  onMount(() => {
    const mountedClock = clock;
    // Deferred, because during teardown a component reads state from before the change.
    return () => queueMicrotask(() => mountedClock.stopClock());
  });
</script>

<svelte:document onvisibilitychange={updateClock} />

<!-- The game stays mounted, so that its selection and any unfinished input are kept. -->
<div class="game" hidden={clock.isPaused}>{@render children()}</div>
{#if clock.isPaused}
  <div class="cover">
    <div class="lead">{@render leading?.()}</div>
    <h2>{messages.paused}</h2>
    <button
      class="button primary"
      onclick={() => (clock.isPaused = false)}
      {@attach (button) => button.focus()}
    >
      <Play />{messages.resume}
    </button>
  </div>
{/if}

<style>
  .game,
  .lead {
    display: flex;
    flex: 1;
    min-width: 0;
  }

  .cover {
    display: grid;
    flex: 1;
    grid-template: auto 1fr 1.3fr / minmax(0, 1fr);
    gap: 16px;
    padding: 6px 12px;
  }

  .lead {
    gap: 4px;
    align-items: center;
  }

  h2 {
    place-self: end center;
    font: 600 28px var(--serif);
  }

  .primary {
    justify-self: center;
    height: 48px;
    padding: 0 22px;
    font-size: 17px;
  }
</style>
