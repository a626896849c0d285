<!-- @component Offers a choice between the existing players named `name` and a new player. -->
<script lang="ts">
  import type { KnownPlayer } from '#shared/play/players';
  import { language, getPlayerMessages } from '../ui/language';

  interface Props {
    name: string;
    /** The name that a new player would get. */
    uniqueName: string;
    players: readonly KnownPlayer[];
    /** Receives `undefined` for "I am someone else". */
    onchoose: (player: KnownPlayer | undefined) => void;
    onback: () => void;
  }

  const { name, uniqueName, players, onchoose, onback }: Props = $props();
  const messages = $derived(getPlayerMessages().play);
  const id = $props.id();

  // English takes the device's regional order of day and month.
  const locale = $derived(
    navigator.language.startsWith(language.value) ? navigator.language : language.value,
  );
  const dateFormat = $derived(
    new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeStyle: 'short' }),
  );
</script>

<!-- The group takes the focus, so that a second Enter does not continue another pupil's games. -->
<div role="group" aria-labelledby={id} tabindex="-1" {@attach (group) => group.focus()}>
  <p {id}>{messages.nameInUse(name)}</p>
  {#each players as player (player)}
    <button class="button" onclick={() => onchoose(player)}>
      <strong>{messages.continueAs(player.name)}</strong>
      <small>{messages.lastPlayed(dateFormat.format(player.lastPlayed))}</small>
      {#if player.solvedCount > 0}<small>{messages.solvedCount(player.solvedCount)}</small>{/if}
    </button>
  {/each}
  <button class="button" onclick={() => onchoose(undefined)}>
    <strong>{messages.someoneElse}</strong>
  </button>
  <p class="hint">{messages.newPlayerName(uniqueName)}</p>
  <button class="button quiet" onclick={onback}>{messages.retypeName}</button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    outline: none;
    overflow-wrap: anywhere;
  }

  .button {
    flex-direction: column;
    gap: 2px;
    height: auto;
    min-height: 44px;
    padding-block: 10px;
    white-space: normal;
  }

  .hint {
    text-align: center;
  }

  strong {
    color: var(--accent);
  }

  small {
    font-size: 13px;
    font-weight: normal;
  }
</style>
