<!-- @component One pupil's part in a live lesson. Wrap it in a `{#key}` on the pupil. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import type { PupilClient } from '#shared/lesson/pupil-client';
  import type { PupilOwner } from '#shared/lesson/records';
  import type { Handout } from '#shared/play/handout';
  import type { RunLessonJob } from '../../course/lesson-source';
  import { getPlayerSettingName, scopePlayerSettings } from '../../storage/player-settings';
  import { Preference } from '../../storage/preference.svelte';
  import { debounceValue } from '../../ui/debounce.svelte';
  import { getPlayerMessages } from '../../ui/language';
  import { interceptBackButton } from '../back-button.svelte';
  import HandoutPuzzles from '../HandoutPuzzles.svelte';
  import LanguageButtons from '../LanguageButtons.svelte';
  import { setSupervision } from '../supervision';
  import Notice from './Notice.svelte';
  import StatusBar from './StatusBar.svelte';
  import TeacherNote from './TeacherNote.svelte';
  import TeamPlay from './TeamPlay.svelte';
  import UndeliveredWork from './UndeliveredWork.svelte';

  /** A shorter outage is not shown. */
  const OUTAGE_DELAY_MS = 2000;

  interface Props {
    client: PupilClient;
    handout: Handout;
    owner: PupilOwner;
    runJob: RunLessonJob;
  }

  const { client, handout, owner, runJob }: Props = $props();
  const { classroom: messages, play } = $derived(getPlayerMessages());
  const { isPaused, isOnline, isTeamGameRunning, pendingCount, team } = $derived($client);
  untrack(() => scopePlayerSettings(owner.playerId));

  const wasOnline = debounceValue(() => isOnline, OUTAGE_DELAY_MS);
  const isOutageShown = $derived(!isOnline && !wasOnline.current);
  /** A hold lapses during an outage, in which the teacher could not end it. */
  const heldPuzzleIndex = $derived(isOutageShown ? undefined : $client.heldPuzzleIndex);

  /** Stored, because a tablet reloads a page that has been in the background. */
  const storedIndex = new Preference<number | null>(
    untrack(() => getPlayerSettingName(owner.playerId, 'open-puzzle')),
    v.number(),
    untrack(() => (handout.puzzles.length === 1 ? 0 : null)),
  );
  const openIndex = $derived(heldPuzzleIndex ?? storedIndex.value ?? undefined);

  function setOpenIndex(index: number | undefined): void {
    storedIndex.value = index ?? null;
  }

  // A pupil stays on the held puzzle once the teacher lets go.
  $effect(() => {
    if (heldPuzzleIndex !== undefined) setOpenIndex(heldPuzzleIndex);
  });

  const reportedIndex = $derived(isTeamGameRunning ? undefined : openIndex);
  $effect(() => client.setOpenPuzzle(reportedIndex));

  interceptBackButton(
    () => openIndex !== undefined || isTeamGameRunning,
    () => setOpenIndex(heldPuzzleIndex),
  );

  let hintRequestCount = $state(0);
  setSupervision({
    get isPaused() {
      return isPaused;
    },
    get hintRequestCount() {
      return hintRequestCount;
    },
    reportGame: (game) => client.setOpenGame(game),
  });

  // A hint waits until its puzzle is open. It is dismissed at once, so that a reload does not repeat it.
  $effect(() => {
    const { hint } = $client;
    if (!hint || hint.puzzleIndex !== reportedIndex) return;
    untrack(() => {
      hintRequestCount++;
      client.dismissHints([hint]);
    });
  });
</script>

<StatusBar name={$client.pupil?.name ?? owner.player} isOnline={!isOutageShown} />

{#if isPaused}
  <Notice heading={messages.paused}>
    <p>{messages.pausedHow}</p>
    {@render undeliveredWork()}
  </Notice>
{/if}

<!-- The game stays mounted, so that a pause loses no unfinished input. -->
<div class="content" hidden={isPaused}>
  {#if team}
    {#key team.id}<TeamPlay {client} {team} pupilId={owner.pupilId} />{/key}
  {:else if isTeamGameRunning || handout.puzzles.length === 0}
    <Notice heading={isTeamGameRunning ? messages.team.waiting : messages.waiting}>
      {@render signOutButton()}
    </Notice>
  {:else}
    <HandoutPuzzles
      {handout}
      {owner}
      {runJob}
      puzzleIndices={$client.puzzleIndices}
      isHeld={heldPuzzleIndex !== undefined}
      finalAction={{ label: play.puzzles, run: () => setOpenIndex(undefined) }}
      bind:openIndex={() => openIndex, setOpenIndex}
    >
      {#snippet actions()}{@render signOutButton()}{/snippet}
      {#snippet footer()}
        {@render undeliveredWork()}
        <p class="hint">{messages.recording}</p>
        <LanguageButtons />
      {/snippet}
    </HandoutPuzzles>
  {/if}
</div>

{#if $client.messages.length > 0}
  <TeacherNote notes={$client.messages} ondismiss={() => client.dismissHints($client.messages)} />
{/if}

{#snippet undeliveredWork()}
  {#if isOutageShown && pendingCount > 0}
    <div class="tools"><UndeliveredWork {owner} {handout} /></div>
  {/if}
{/snippet}

{#snippet signOutButton()}
  <button class="button quiet" onclick={() => client.signOut()}>{play.changePlayer}</button>
{/snippet}

<style>
  .content {
    display: contents;
  }

  .tools {
    align-items: center;
  }
</style>
