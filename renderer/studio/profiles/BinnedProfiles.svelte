<!-- @component The deleted profiles, which can be restored or deleted permanently. -->
<script lang="ts">
  import { t } from '../../ui/i18n';
  import { getStudio } from '../studio.svelte';
  import { reportProgressError } from './progress-tracker.svelte';

  const { profiles } = getStudio();
  const messages = $derived(t().progress);
  const binnedProfiles = $derived(profiles.namedProfiles.filter(({ binned }) => binned));
  /** The profile whose permanent deletion awaits confirmation. */
  let confirmingId = $state<string>();
</script>

{#if binnedProfiles.length > 0}
  <section class="section">
    <h3 class="caption">{messages.deletedPlayers}</h3>
    {#each binnedProfiles as profile (profile.id)}
      <div role="group" aria-label={profile.name}>
        <span class="clipped">{profile.name}</span>
        <button class="button" onclick={() => profiles.updateProfile(profile, { binned: false })}>
          {messages.restore}
        </button>
        <button
          class="button quiet"
          aria-expanded={confirmingId === profile.id}
          onclick={() => (confirmingId = confirmingId === profile.id ? undefined : profile.id)}
        >
          {messages.deletePermanently}
        </button>
        {#if confirmingId === profile.id}
          <p class="error" role="alert">{messages.deletionWarning(profile.name)}</p>
          <button
            class="button error"
            onclick={() => profiles.deleteProfile(profile).catch(reportProgressError)}
          >
            {t().play.deletion.confirm}
          </button>
        {/if}
      </div>
    {/each}
  </section>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
    width: 100%;
  }

  span {
    flex: 1 1 10em;
  }

  p {
    flex-basis: 100%;
  }
</style>
