<!-- @component A series of Countdown rounds: the choices, the round against the clock, its result. -->
<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { untrack } from 'svelte';
  import { LARGE_TILE_COUNTS } from '#shared/kinds/numbers/countdown-round';
  import type { TimedRoundProps } from '../../contract';
  import { generateSeed } from '../../../host/job-controller.svelte';
  import { createFocusScope } from '../../../ui/focus';
  import { t } from '../../../ui/i18n';
  import Select from '../../../ui/Select.svelte';
  import { RoundStore, TIME_LIMITS_SECONDS } from './round-store.svelte';
  import RoundBoard from './RoundBoard.svelte';
  import RoundResult from './RoundResult.svelte';

  const { playerId, onsolved }: TimedRoundProps = $props();
  const messages = $derived(t().practice.countdown);
  const store = new RoundStore(
    untrack(() => playerId),
    (game) => onsolved(game),
  );
  const { largeTileCount, timeLimitSeconds, roundCount, points } = $derived(store.series);

  /** The totals before the last reset, which can be undone until the next round starts. */
  let clearedTotals = $state.raw<{ roundCount: number; points: number }>();

  function toggleReset(): void {
    const totals = clearedTotals ?? { roundCount: 0, points: 0 };
    clearedTotals = clearedTotals ? undefined : { roundCount, points };
    store.updateSeries(totals);
  }

  function startRound(): void {
    clearedTotals = undefined;
    store.startRound(generateSeed());
  }

  const findFocusTarget = (container: HTMLElement): HTMLElement | null =>
    container.querySelector('[data-play-focus]');
</script>

<div class="rounds" {@attach createFocusScope(findFocusTarget)}>
  {#if store.state && store.remainingMs > 0}
    <RoundBoard {store} roundState={store.state} />
  {:else}
    <!-- It takes the focus, so that a key that is pressed as the time ends starts no round. -->
    <section tabindex="-1" aria-label={messages.name} data-play-focus>
      {#if store.state}
        <RoundResult {...store.state} />
      {:else}
        <h2>{messages.name}</h2>
        <p>{messages.rules}</p>
      {/if}
      {#if roundCount > 0 || clearedTotals}
        <p class="total">
          {messages.total(points, roundCount)}
          <button class="button quiet" onclick={toggleReset}>
            {clearedTotals ? t().play.undo : messages.resetTotal}
          </button>
        </p>
      {/if}
      <Select
        label={messages.largeTiles}
        options={LARGE_TILE_COUNTS}
        bind:value={
          () => largeTileCount, (largeTileCount) => store.updateSeries({ largeTileCount })
        }
      />
      <Select
        label={t().play.time}
        options={TIME_LIMITS_SECONDS}
        getOptionLabel={messages.seconds}
        bind:value={
          () => timeLimitSeconds, (timeLimitSeconds) => store.updateSeries({ timeLimitSeconds })
        }
      />
      <button class="button primary" onclick={startRound}>
        <Timer />{store.state ? messages.next : messages.start}
      </button>
    </section>
  {/if}
</div>

<style>
  .rounds {
    display: flex;
    flex: 1;
    min-height: 260px;
    overflow-y: auto;
    container-type: size;
  }

  section {
    display: grid;
    gap: 12px;
    width: min(100%, 480px);
    margin: auto;
    padding: 16px;
    outline: none;
    font-size: 15px;
  }

  h2 {
    font: 600 26px var(--serif);
  }

  .total {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .primary {
    height: 44px;
  }
</style>
