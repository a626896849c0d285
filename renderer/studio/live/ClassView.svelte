<!-- @component Every pupil's board, live, beside the groups who are stuck. -->
<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import * as v from 'valibot';
  import {
    computeIdleMs,
    groupStuckPupils,
    hasJoined,
    isStuck,
    listPupilRows,
    type AnalyzedRow,
  } from '#shared/lesson/class-overview';
  import type { Presence } from '#shared/lesson/control';
  import type { LessonState, PupilState } from '#shared/lesson/state';
  import { listHoldIndices } from '#shared/play/personal-sets';
  import { Preference } from '../../storage/preference.svelte';
  import { t } from '../../ui/i18n';
  import Select from '../../ui/Select.svelte';
  import BoardDialog from './BoardDialog.svelte';
  import { createClock } from './clock.svelte';
  import { GameMonitor } from './game-monitor.svelte';
  import HintButtons from './HintButtons.svelte';
  import { runCommand, viewTimes } from './lesson-host';
  import MessageDialog from './MessageDialog.svelte';
  import { createProgressiveCount } from '../../ui/progressive-count.svelte';
  import PupilTile from './PupilTile.svelte';
  import { listPuzzleTitles } from './puzzle-titles';
  import StuckGroups from './StuckGroups.svelte';

  const THRESHOLD_SECONDS = [0, 30, 60, 120, 300];
  const TILES_PER_FRAME = 4;
  /** A class of at most this many pupils gets larger tiles. */
  const MAX_SMALL_CLASS_SIZE = 12;

  const { lesson, presences }: { lesson: LessonState; presences: readonly Presence[] } = $props();
  const { overview: messages, stuck, hint } = $derived(t().live);
  const { handout, heldPuzzleIndex } = $derived(lesson);
  const titles = $derived(listPuzzleTitles(handout));
  const holdOptions = $derived([null, ...listHoldIndices(handout)]);

  function describeHoldOption(index: number | null): string {
    if (index === null) return messages.noHold;
    return handout.personalSets ? titles[index] : `${index + 1}. ${titles[index]}`;
  }

  const clock = createClock();
  const threshold = new Preference('stuck-threshold', v.picklist(THRESHOLD_SECONDS), 60);
  const thresholdMs = $derived(threshold.value * 1000);

  const pupilRows = $derived(listPupilRows(lesson, presences));
  const monitor = new GameMonitor(() => pupilRows.flatMap(({ game }) => game ?? []));
  const rows = $derived(
    pupilRows.map((row): AnalyzedRow => {
      const analysis = monitor.getAnalysis(row.game);
      if (!analysis || analysis.isSolved) return { ...row, analysis };
      const idleMs = computeIdleMs(row, analysis, viewTimes.getTime(row.pupil.id), clock.now);
      return { ...row, analysis, idleMs };
    }),
  );
  const rowCount = $derived(rows.length);
  const tileCount = createProgressiveCount(() => rowCount, TILES_PER_FRAME);
  const missingPupils = $derived(lesson.pupils.filter((pupil) => !hasJoined(pupil)));

  let openPupilId = $state<string>();
  const openRow = $derived(rows.find(({ pupil }) => pupil.id === openPupilId));
  let recipients = $state.raw<readonly PupilState[]>();

  function writeMessage(pupils: readonly PupilState[]): void {
    recipients = pupils;
  }

  const describeBoard = ({ pupil, puzzleIndex }: AnalyzedRow): string =>
    puzzleIndex === undefined ? pupil.name : `${pupil.name} · ${titles[puzzleIndex]}`;

  /** Opens the board of the pupil of `row`, or a message to a pupil who has none. */
  function openPupil({ pupil, game }: AnalyzedRow): void {
    if (game) openPupilId = pupil.id;
    else writeMessage([pupil]);
  }
</script>

<div class="split">
  <div class="boards">
    <ul
      class={{ isSmallClass: lesson.pupils.length <= MAX_SMALL_CLASS_SIZE }}
      aria-label={messages.boards}
    >
      {#each rows.slice(0, tileCount.current) as row (row.pupil.id)}
        <li>
          <PupilTile
            {handout}
            {row}
            {titles}
            isStuck={thresholdMs > 0 && isStuck(row, thresholdMs)}
            onclick={() => openPupil(row)}
          />
        </li>
      {/each}
    </ul>
    {#if rows.length === 0}
      <p class="hint">{messages.nobody}</p>
    {:else if missingPupils.length > 0}
      <p class="hint">{messages.notJoined(missingPupils.map(({ name }) => name))}</p>
    {/if}
  </div>

  <div class="side">
    <section class="section">
      <Select
        label={messages.hold}
        options={holdOptions}
        getOptionLabel={describeHoldOption}
        bind:value={
          () => heldPuzzleIndex ?? null,
          (index) => void runCommand({ type: 'holdPuzzle', puzzleIndex: index ?? undefined })
        }
      />
      <button
        class="button"
        disabled={rows.length === 0}
        onclick={() => writeMessage(rows.map(({ pupil }) => pupil))}
      >
        <MessageSquare />{hint.writeToAll}
      </button>
    </section>
    <section class="section">
      <h2>{stuck.name}</h2>
      <Select
        label={stuck.threshold}
        options={THRESHOLD_SECONDS}
        getOptionLabel={stuck.describeThreshold}
        bind:value={threshold.value}
      />
    </section>
    <StuckGroups
      groups={groupStuckPupils(rows, thresholdMs)}
      {handout}
      {titles}
      onopen={openPupil}
      onwrite={writeMessage}
    />
  </div>
</div>

{#if openRow?.game}
  <BoardDialog
    title={describeBoard(openRow)}
    game={openRow.game}
    analysis={openRow.analysis}
    onclose={() => (openPupilId = undefined)}
  >
    <HintButtons rows={[openRow]} onwrite={writeMessage} />
  </BoardDialog>
{/if}

{#if recipients}<MessageDialog {recipients} onclose={() => (recipients = undefined)} />{/if}

<style>
  .split {
    --panel-width: clamp(290px, 24%, 380px);
  }

  .boards {
    display: grid;
    gap: 12px;
    align-content: start;
    padding: 12px;
    overflow-y: auto;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(128px, 1fr));
    gap: 8px;
  }

  .isSmallClass {
    --thumbnail-size: clamp(136px, 13vw, 220px);

    grid-template-columns: repeat(auto-fill, minmax(calc(var(--thumbnail-size) + 28px), 1fr));
  }

  .side :global(.labelled) {
    grid-template-columns: auto minmax(7em, 1fr);
  }

  h2 {
    font: 600 17px var(--serif);
  }
</style>
