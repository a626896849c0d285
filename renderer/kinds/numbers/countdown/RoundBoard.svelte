<!-- @component A Countdown round in play: the clock, the board and the nearest value so far. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import Pause from '@lucide/svelte/icons/pause';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { formatValue } from '#shared/kinds/numbers/value';
  import { formatDuration } from '#shared/play/attempt';
  import HowToPlay from '../../../player/HowToPlay.svelte';
  import Pausable from '../../../player/Pausable.svelte';
  import { t } from '../../../ui/i18n';
  import IconButton from '../../../ui/IconButton.svelte';
  import { createUndoHandler } from '../../../ui/undo';
  import PlayBoard from '../PlayBoard.svelte';
  import type { RoundState, RoundStore } from './round-store.svelte';

  const { store, roundState }: { store: RoundStore; roundState: RoundState } = $props();
  const { puzzle, position, canUndo, declaration } = $derived(roundState);
  const messages = $derived(t().practice.countdown);
  let showsRules = $state(false);
  let board = $state<PlayBoard>();

  $effect(() => {
    store.ontimeout = () => board?.submitInput();
    return () => (store.ontimeout = undefined);
  });

  function finishRound(): void {
    if (board?.submitInput()) store.endRound();
  }
</script>

<svelte:document
  {@attach createUndoHandler((direction) => {
    if (direction === 'undo') store.undo();
  })}
/>

{#snippet top()}
  <div class="bar">
    <span role="timer" aria-label={messages.timeLeft}>
      {formatDuration(1000 * Math.ceil(store.remainingMs / 1000))}
    </span>
    <progress
      aria-hidden="true"
      value={store.remainingMs}
      max={1000 * store.series.timeLimitSeconds}
    ></progress>
    <IconButton icon={Pause} label={t().play.pause} onclick={() => (store.isPaused = true)} />
    <IconButton icon={Info} label={t().play.howToPlay} onclick={() => (showsRules = true)} />
    <IconButton
      icon={Undo}
      label={t().play.undo}
      aria-disabled={!canUndo}
      onclick={() => store.undo()}
    />
  </div>
{/snippet}

{#snippet bottom()}
  <div class="bar nearest">
    <p aria-live="polite">
      {messages.nearestSoFar(formatValue(declaration.expression.value), declaration.distance)}
    </p>
    <button class="button" onclick={finishRound}>{messages.declare}</button>
  </div>
{/snippet}

<!-- The rules stop the clock, so they hide the tiles too. -->
<div class={['round', { showsRules }]}>
  <Pausable clock={store} {showsRules}>
    <PlayBoard
      bind:this={board}
      {puzzle}
      {position}
      onmove={(move) => store.play(move)}
      bars={{ top, bottom }}
    />
  </Pausable>
</div>

{#if showsRules}
  <HowToPlay
    rules={messages.rules}
    instructions={t().play.numbers}
    onclose={() => (showsRules = false)}
  />
{/if}

<style>
  .round {
    display: flex;
    flex: 1;
    min-width: 0;
  }

  .showsRules :global(.board) {
    visibility: hidden;
  }

  .bar {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 8px 14px;

    :global([aria-disabled='true']) {
      opacity: 0.4;
      cursor: default;
    }
  }

  [role='timer'] {
    font-size: 26px;
    font-weight: 600;
  }

  progress {
    flex: 1;
    min-width: 0;
    margin-inline: 8px;
    accent-color: var(--accent);
  }

  .nearest {
    justify-content: space-between;
    box-shadow: 0 0 0 1px var(--rule);
    background: var(--sheet);
    font-size: 16px;

    button {
      height: 40px;
    }
  }
</style>
