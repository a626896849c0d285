<!--
  @component One handout: name entry, puzzle list, play and hand-in. Wrap it in a `{#key}` on the
  handout.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Handout } from '#shared/play/handout';
  import { getAccessCode } from '#shared/play/personal-sets';
  import type { RunLessonJob } from '../course/lesson-source';
  import { downloadFile } from '../host/files';
  import { getPlayerMessages } from '../ui/language';
  import Ruby from '../ui/Ruby.svelte';
  import AccessCodeForm from './AccessCodeForm.svelte';
  import { interceptBackButton } from './back-button.svelte';
  import HandIn from './HandIn.svelte';
  import HandoutPuzzles from './HandoutPuzzles.svelte';
  import NameForm from './NameForm.svelte';
  import SaveWarning from './SaveWarning.svelte';
  import { PlayerSession } from './session.svelte';

  const {
    handout,
    runJob,
    footer: pageFooter,
  }: { handout: Handout; runJob: RunLessonJob; footer: Snippet } = $props();
  const messages = $derived(getPlayerMessages().play);
  const session = untrack(() => new PlayerSession(handout));

  let openIndex = $state<number>();
  let isHandingIn = $state(false);

  /** The code that the player has yet to enter. Each change of player resets it. */
  let pendingCode = $derived.by(() => {
    const { player } = session.owner;
    return session.hasPlayer ? getAccessCode(handout, player) : undefined;
  });
  const isUnlocked = $derived(session.hasPlayer && pendingCode === undefined);

  interceptBackButton(
    () => isUnlocked && openIndex !== undefined,
    () => (openIndex = undefined),
  );

  function openHandIn(): void {
    isHandingIn = true;
  }

  function startSession(): void {
    isHandingIn = false;
    openIndex = handout.puzzles.length === 1 ? 0 : undefined;
  }
</script>

{#snippet playerName()}
  <strong>{session.owner.player}</strong>
  <button class="button quiet" onclick={() => session.signOut()}>{messages.changePlayer}</button>
{/snippet}

{#if isUnlocked}
  <HandoutPuzzles
    {handout}
    owner={session.owner}
    {runJob}
    finalAction={{ label: messages.handIn, run: openHandIn }}
    bind:openIndex
  >
    {#snippet actions()}
      {@render playerName()}
      <button class="button primary" onclick={openHandIn}>{messages.handIn}</button>
    {/snippet}
    {#snippet footer()}
      <p class="hint">{messages.recording}</p>
      {@render pageFooter()}
    {/snippet}
  </HandoutPuzzles>
{:else}
  <SaveWarning />
  <div class="handout-page">
    <h1><Ruby text={handout.title || messages.untitled} /></h1>
    {#if pendingCode === undefined}
      <NameForm {session} ondone={startSession} />
    {:else}
      <div class="player">{@render playerName()}</div>
      <AccessCodeForm
        playerName={session.owner.player}
        expectedCode={pendingCode}
        onunlock={() => (pendingCode = undefined)}
      />
    {/if}
    {@render pageFooter()}
  </div>
{/if}

{#if isUnlocked && isHandingIn}
  <HandIn
    {session}
    saveFile={downloadFile}
    ondelete={() => session.deletePlayer()}
    onclose={() => (isHandingIn = false)}
  />
{/if}

<style>
  .primary {
    margin-left: auto;
  }

  .player {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: center;
  }
</style>
