<!-- @component Asks who is playing, and manages the profiles. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import UserRound from '@lucide/svelte/icons/user-round';
  import { GUEST, isGuest } from '#shared/course/profile';
  import { MAX_NAME_LENGTH } from '#shared/play/attempt';
  import { hasTimedRounds } from '../../storage/player-settings';
  import { createFocusScope } from '../../ui/focus';
  import { t } from '../../ui/i18n';
  import { language } from '../../ui/language';
  import Modal from '../../ui/Modal.svelte';
  import { claimAnonymousGames, writeCurrentPuzzle } from '../practice-games';
  import { getStudio } from '../studio.svelte';
  import BinnedProfiles from './BinnedProfiles.svelte';
  import ProfileRow from './ProfileRow.svelte';
  import { reportProgressError } from './progress-tracker.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { profiles, progress } = getStudio();
  const { session } = profiles;
  const messages = $derived(t().progress);
  const id = $props.id();
  let modal: Modal;

  const listedProfiles = $derived(
    profiles.namedProfiles
      .filter(({ binned }) => !binned)
      .sort((a, b) => a.name.localeCompare(b.name, language.value, { numeric: true })),
  );

  let typedName = $state('');
  const name = $derived(typedName.trim());
  const isNameInUse = $derived(
    profiles.findProfileByName(name) !== undefined ||
      session.findPlayers(name).some(({ playerId }) => playerId === undefined),
  );

  const { outcomes, games } = $derived(progress.activity);
  const hasCompletedWork = $derived(
    outcomes.length > 0 ||
      games.some(({ isSolved }) => isSolved) ||
      hasTimedRounds(session.owner.playerId),
  );
  const hasGuestProgress = $derived(
    isGuest(profiles.active) && (hasCompletedWork || games.length > 0),
  );
  /** An abandoned game may be anyone's, and so may any progress on a device with other players. */
  const keepsByDefault = $derived(hasCompletedWork && profiles.namedProfiles.length === 0);
  let keepsGuestProgress = $derived(keepsByDefault);

  /** Calls `selectPlayer`, gives that player the practice games that were just begun, and closes. */
  function switchPlayer(selectPlayer: () => void): void {
    selectPlayer();
    if (session.hasPlayer) writeCurrentPuzzle(session.owner, claimAnonymousGames(session.owner));
    modal.close();
  }

  function addProfile(event: SubmitEvent): void {
    event.preventDefault();
    const transfersProgress = hasGuestProgress && keepsGuestProgress;
    switchPlayer(() => profiles.createProfile(name));
    if (transfersProgress)
      profiles.transferActivity(GUEST, profiles.active).catch(reportProgressError);
  }
</script>

{#snippet choice(label: string, isActive: boolean, selectPlayer: () => void)}
  <button class="choice" aria-current={isActive} onclick={() => switchPlayer(selectPlayer)}>
    {#if isActive}<Check />{:else}<UserRound />{/if}<span class="clipped">{label}</span>
  </button>
{/snippet}

<Modal bind:this={modal} title={messages.whoIsPlaying} {onclose}>
  <div
    class="content"
    {@attach createFocusScope((content) => content.querySelector('[aria-current=true]'))}
  >
    <ul class="section">
      {#each listedProfiles as profile (profile.id)}
        <li>
          <ProfileRow {profile}>
            {@render choice(profile.name, profile.id === profiles.active.id, () =>
              profiles.selectProfile(profile),
            )}
          </ProfileRow>
        </li>
      {/each}
      {#each session.listV1Players() as player (player.name)}
        <li>{@render choice(player.name, false, () => profiles.adoptV1Player(player))}</li>
      {/each}
      <li>
        {@render choice(messages.guest, isGuest(profiles.active), () =>
          profiles.selectProfile(GUEST),
        )}
      </li>
    </ul>
    <form class="section" onsubmit={addProfile}>
      <label for={id}>{messages.newPlayer}</label>
      <div class="name">
        <input
          {id}
          class="field"
          autocomplete="off"
          placeholder={t().play.name}
          maxlength={MAX_NAME_LENGTH}
          aria-invalid={isNameInUse}
          bind:value={typedName}
        />
        <button class="button primary" disabled={name === '' || isNameInUse}>{messages.add}</button>
      </div>
      {#if isNameInUse}<p class="error" role="alert">{messages.nameInUse(name)}</p>{/if}
      {#if hasGuestProgress}
        <label>
          <input type="checkbox" bind:checked={keepsGuestProgress} />
          {messages.keepGuestProgress}
        </label>
      {/if}
      <p class="hint">{messages.privacy}</p>
    </form>
    <BinnedProfiles />
  </div>
</Modal>

<style>
  .content {
    overflow-y: auto;
  }

  ul {
    gap: 6px;
  }

  li,
  .name {
    display: flex;
    gap: 6px;
    align-items: center;
    width: 100%;
  }

  .name input {
    flex: 1;
  }

  .choice {
    display: flex;
    flex: 1;
    gap: 10px;
    align-items: center;
    min-width: 0;
    height: 44px;
    padding: 0 14px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    font-size: 16px;

    &:hover,
    &[aria-current='true'] {
      border-color: var(--accent);
      background: var(--accent-wash);
    }
  }
</style>
