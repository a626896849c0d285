<!-- @component Replays `attempt`. If its kind classifies entries, also shows their classes. -->
<script lang="ts" generics="K extends Kind">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { Kind } from '#shared/kinds/registry';
  import { formatDuration, type Attempt } from '#shared/play/attempt';
  import { parseEvent } from '#shared/play/events';
  import { getMoves, replayEvents } from '#shared/play/game-state';
  import { parseMoves, getFinalPosition, deserializePuzzle } from '#shared/play/game-rules';
  import { createReactiveJob } from '../../host/reactive-job.svelte';
  import { BOARDS } from '../../kinds/boards';
  import { VIEWS } from '../../kinds/views';
  import IconButton from '../../ui/IconButton.svelte';
  import { t } from '../../ui/i18n';

  /** Delays between events are divided by this rate, and capped at `MAX_DELAY_MS`. */
  const PLAYBACK_RATE = 4;
  const MAX_DELAY_MS = 2000;

  const { attempt }: { attempt: Attempt & { kind: K } } = $props();
  const messages = $derived(t().results);
  const { kind, events } = $derived<{ kind: K; events: Attempt['events'] }>(attempt);
  const puzzle = $derived(deserializePuzzle<K>(attempt));
  const Board = $derived(BOARDS[kind].PlayBoard);
  const { learning } = $derived(VIEWS[kind]);

  /** The number of events that have been replayed. */
  let eventCount = $state(0);
  let isPlaying = $state(false);
  const lastEvent = $derived(eventCount > 0 ? parseEvent(events[eventCount - 1]) : undefined);
  const gameState = $derived(replayEvents(events.slice(0, eventCount)));
  const moves = $derived(parseMoves(kind, getMoves(gameState)) ?? []);
  const position = $derived(getFinalPosition(kind, puzzle, moves));

  const checkJob = createReactiveJob(
    'checkPosition',
    () => ({ kind, text: attempt.text, moves }),
    JSON.stringify,
  );
  const { value: checkResult } = $derived(checkJob.current);
  const scoreJob = createReactiveJob('scoreAttempt', () => learning && attempt);

  $effect(() => {
    if (eventCount === events.length) isPlaying = false;
    if (!isPlaying) return;
    const delayMs = (parseEvent(events[eventCount]).timeMs - gameState.timeMs) / PLAYBACK_RATE;
    const timer = setTimeout(() => eventCount++, Math.min(delayMs, MAX_DELAY_MS));
    return () => clearTimeout(timer);
  });

  function togglePlayback(): void {
    if (eventCount === events.length) eventCount = 0;
    isPlaying = !isPlaying;
  }
</script>

<div class="replay">
  <section>
    <div class="board">
      {#if position}
        <Board {puzzle} {position} mistakes={checkResult?.ok ? checkResult.value.mistakes : []} />
      {/if}
    </div>
    <div class="tools">
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? messages.pause : messages.replay}
        onclick={togglePlayback}
      />
      <input
        type="range"
        aria-label={messages.moment}
        max={events.length}
        bind:value={eventCount}
      />
      <output>
        {formatDuration(gameState.timeMs)}
        {lastEvent && messages.events[lastEvent.type]}
      </output>
    </div>
  </section>
  {#if learning && scoreJob.current.value}
    <section>
      <div class="stage">
        <learning.EntryBoard {puzzle} entries={scoreJob.current.value.entries} />
      </div>
      <p class="tools hint">{messages.entries}</p>
    </section>
  {/if}
</div>

<style>
  .replay,
  section,
  .board {
    display: flex;
    flex: 1;
    min-width: 0;
  }

  section {
    flex-direction: column;
  }

  .board {
    margin-top: 12px;
    container-type: size;
  }

  .stage {
    margin: 22px 14px 14px;
  }

  .tools {
    align-items: center;
    height: 60px;
  }

  input {
    flex: 1;
    accent-color: var(--accent);
  }

  output {
    width: 9em;
  }

  @media (width < 600px) {
    .replay {
      flex: 1 0 auto;
      flex-direction: column;
    }

    section {
      min-height: 440px;
    }
  }
</style>
