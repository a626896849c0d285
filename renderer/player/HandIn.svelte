<!-- @component Exports the current player's records as a file or a code. -->
<script lang="ts">
  import { formatHandIn } from '#shared/play/hand-in';
  import CopyButton from '../ui/CopyButton.svelte';
  import { getPlayerMessages } from '../ui/language';
  import Modal from '../ui/Modal.svelte';
  import { showModal } from '../ui/open-dialogs';
  import Phrases from '../ui/Phrases.svelte';
  import SaveFileButton from './SaveFileButton.svelte';
  import type { PlayerSession } from './session.svelte';

  interface Props {
    session: PlayerSession;
    saveFile: (name: string, text: string) => Promise<boolean> | boolean;
    /** Deletes the player and their records. */
    ondelete: () => void;
    onclose: () => void;
  }

  const { session, saveFile, ondelete, onclose }: Props = $props();
  const messages = $derived(getPlayerMessages().play);
  const { owner } = $derived(session);
  const attempts = $derived(session.getHandInAttempts());
  const handInCode = $derived(formatHandIn(owner.player, attempts));
  const orphanedAttempts = $derived(session.getOrphanedGames().map(({ attempt }) => attempt));
  const id = $props.id();

  let codeField = $state<HTMLTextAreaElement>();
  let confirmationDialog = $state<HTMLDialogElement>();
  let isConfirming = $state(false);

  function deleteRecords(): void {
    ondelete();
    onclose();
  }
</script>

<Modal title={messages.handIn} {onclose}>
  <section class="section">
    <p><Phrases text={messages.handInHow(attempts.length)} /></p>
    <textarea
      bind:this={codeField}
      class="field"
      rows="4"
      readonly
      hidden
      aria-label={messages.code}
      value={handInCode}
    ></textarea>
    <div hidden={attempts.length === 0}>
      <SaveFileButton
        label={messages.saveFile}
        isPrimary
        stem="hitotsu {owner.player}"
        onsave={(fileName) => saveFile(fileName, handInCode)}
      />
      <CopyButton label={messages.copyCode} field={codeField} />
    </div>
  </section>
  {#if orphanedAttempts.length > 0}
    <section class="section">
      <p><Phrases text={messages.orphanedGames(orphanedAttempts.length)} /></p>
      <div>
        <SaveFileButton
          label={messages.saveOrphanedGames}
          stem="hitotsu {owner.player} (1)"
          onsave={(fileName) => saveFile(fileName, formatHandIn(owner.player, orphanedAttempts))}
        />
      </div>
    </section>
  {/if}
  <section class="section">
    <div>
      <button class="button quiet" onclick={() => (isConfirming = true)}>{messages.forget}</button>
    </div>
  </section>
</Modal>

{#if isConfirming}
  <dialog
    bind:this={confirmationDialog}
    role="alertdialog"
    aria-labelledby="{id}-title"
    aria-describedby="{id}-warning"
    onclose={() => (isConfirming = false)}
    {@attach showModal}
  >
    <h2 id="{id}-title">{messages.deletion.question(owner.player)}</h2>
    <p id="{id}-warning"><Phrases text={messages.deletion.warning} /></p>
    {#if session.hasSharedOriginals()}
      <p class="hint"><Phrases text={messages.deletion.sharedOriginals} /></p>
    {/if}
    <div>
      <button class="button primary" onclick={() => confirmationDialog?.close()}>
        {messages.deletion.cancel}
      </button>
      <button class="button error" onclick={deleteRecords}>{messages.deletion.confirm}</button>
    </div>
  </dialog>
{/if}

<style>
  dialog[open] {
    display: grid;
    gap: 12px;
    width: 400px;
    padding: 22px;
    overflow-wrap: anywhere;
  }

  textarea {
    width: 100%;
    font: 12px/1.4 var(--mono);
    word-break: break-all;
    resize: none;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }
</style>
