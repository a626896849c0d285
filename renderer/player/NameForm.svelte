<!-- @component Asks who is playing, tells them what is recorded, and resolves a name that is in use. -->
<script lang="ts">
  import { MAX_NAME_LENGTH } from '#shared/play/attempt';
  import type { KnownPlayer } from '#shared/play/players';
  import { getPlayerMessages } from '../ui/language';
  import PlayerChoice from './PlayerChoice.svelte';
  import type { PlayerSession } from './session.svelte';

  interface Props {
    session: PlayerSession;
    ondone: () => void;
  }

  const { session, ondone }: Props = $props();
  const messages = $derived(getPlayerMessages().play);
  const id = $props.id();

  let typedName = $state('');
  const name = $derived(typedName.trim());
  let isSubmitted = $state(false);
  const knownPlayers = $derived(isSubmitted ? session.findPlayers(name) : []);

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (session.findPlayers(name).length > 0) isSubmitted = true;
    else choosePlayer(undefined);
  }

  function choosePlayer(player: KnownPlayer | undefined): void {
    if (player) session.continuePlayer(player);
    else session.startPlayer(name);
    ondone();
  }
</script>

<div>
  {#if knownPlayers.length > 0}
    <PlayerChoice
      {name}
      uniqueName={session.getUniqueName(name)}
      players={knownPlayers}
      onchoose={choosePlayer}
      onback={() => (isSubmitted = false)}
    />
  {:else}
    <form onsubmit={handleSubmit}>
      <label for={id}>{messages.name}</label>
      <!-- svelte-ignore a11y_autofocus (An enclosing dialog would otherwise focus its Close button.) -->
      <input
        {id}
        class="field"
        autofocus
        autocomplete="off"
        maxlength={MAX_NAME_LENGTH}
        bind:value={typedName}
        {@attach (input) => input.focus()}
      />
      <p class="hint">{messages.recording}</p>
      <button class="button primary" disabled={name === ''}>{messages.begin}</button>
    </form>
  {/if}
</div>

<style>
  div {
    width: min(100%, 380px);
    margin: auto;
    font-size: 16px;
    text-align: left;
  }

  form {
    display: grid;
    gap: 10px;
  }

  input,
  button {
    height: 44px;
  }
</style>
