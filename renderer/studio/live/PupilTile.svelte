<!-- @component One pupil's board and state, as a button that opens it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Clock from '@lucide/svelte/icons/clock';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Pause from '@lucide/svelte/icons/pause';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { AnalyzedRow } from '#shared/lesson/class-overview';
  import { getInitialName } from '#shared/lesson/records';
  import { formatDuration } from '#shared/play/attempt';
  import type { Handout } from '#shared/play/handout';
  import { findRosterIndices } from '#shared/play/personal-sets';
  import { t } from '../../ui/i18n';
  import MiniBoard from './MiniBoard.svelte';

  interface Props {
    row: AnalyzedRow;
    handout: Handout;
    /** The title of each puzzle of the lesson. */
    titles: readonly string[];
    isStuck: boolean;
    onclick: () => void;
  }

  const { row, handout, titles, isStuck, onclick }: Props = $props();
  const messages = $derived(t().live.overview);
  const { pupil, game, analysis, puzzleIndex, idleMs, drillOutcomes, isOnline, isGameOpen } =
    $derived(row);
  const solvedCount = $derived(row.solvedCount);
  const puzzleCount = $derived(
    (findRosterIndices(handout, getInitialName(pupil)) ?? handout.puzzles).length,
  );
  const mistakeCount = $derived(analysis?.mistakes.length ?? 0);
  const countDrills = (result: string): number =>
    drillOutcomes?.filter((outcome) => outcome.result === result).length ?? 0;
</script>

<button class={{ isStuck, isSolved: analysis?.isSolved }} {onclick}>
  <strong>{pupil.name}</strong>
  <span class="line hint">
    <span class="clipped">{puzzleIndex === undefined ? '' : titles[puzzleIndex]}</span>
    {#if puzzleCount > 1}
      <span title={messages.solvedCount(solvedCount, puzzleCount)}>
        {solvedCount}/{puzzleCount}
      </span>
    {/if}
  </span>
  <span class="board">
    {#if game}
      <MiniBoard {game} {analysis} />
    {:else if drillOutcomes}
      {messages.drills(countDrills('right'), countDrills('wrong'), countDrills('shown'))}
    {/if}
  </span>
  <span class="line state">
    {#if row.hasHandedOver}
      <span>{messages.handedOver}</span>
    {:else if !isOnline}
      <span><WifiOff />{messages.offline}</span>
    {:else if analysis?.isSolved}
      <span class="good"><Check />{messages.solved}</span>
    {:else if !isGameOpen}
      <span>{messages.choosing}</span>
    {:else if row.isPaused}
      <span><Pause />{messages.paused}</span>
    {:else if idleMs !== undefined}
      <span class={{ doubt: isStuck }} title={messages.sinceRightMove}>
        {#if isStuck}<Hourglass />{:else}<Clock />{/if}{formatDuration(idleMs)}
      </span>
    {:else if isStuck}
      <span class="doubt"><Hourglass />{messages.stuck}</span>
    {/if}
    {#if mistakeCount > 0}
      <span class="bad" role="img" aria-label={messages.mistakes(mistakeCount)}>
        <TriangleAlert />{mistakeCount}
      </span>
    {/if}
  </span>
</button>

<style>
  button {
    display: grid;
    grid-template: minmax(20px, 1fr) 18px calc(var(--thumbnail-size, 104px) + 12px) 22px / minmax(
        0,
        1fr
      );
    width: 100%;
    height: 100%;
    padding: 6px 9px 3px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--sheet);
    /* A move then lays out and paints only its own tile. */
    contain: content;

    &:hover {
      border-color: var(--accent);
    }
  }

  .isStuck {
    border-color: var(--doubt);
    background: var(--doubt-wash);
  }

  .isSolved {
    background: var(--good-wash);
  }

  .line,
  .state > span {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: space-between;
  }

  strong {
    font-size: 13px;
    /* The end of a name may be all that tells two pupils apart. */
    overflow-wrap: anywhere;
  }

  .hint {
    font-size: 12px;
  }

  .board {
    align-content: center;
    text-align: center;
    white-space: pre-line;
  }

  .state {
    color: var(--faint-ink);
    font-size: 13px;
  }

  .good {
    color: var(--good);
  }

  .doubt {
    color: var(--doubt);
    font-weight: 600;
  }

  .bad {
    margin-left: auto;
    color: var(--bad);
  }
</style>
