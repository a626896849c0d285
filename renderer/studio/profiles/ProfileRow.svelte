<!-- @component A named profile in the list, which can be selected, renamed, merged or binned. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import type { Profile } from '#shared/course/profile';
  import { MAX_NAME_LENGTH } from '#shared/play/attempt';
  import { t } from '../../ui/i18n';
  import IconButton from '../../ui/IconButton.svelte';
  import { getStudio } from '../studio.svelte';
  import { reportProgressError } from './progress-tracker.svelte';

  /** `children` is the button that selects the profile. */
  const { profile, children }: { profile: Profile; children: Snippet } = $props();
  const { profiles } = getStudio();
  const messages = $derived(t().progress);

  /** `undefined` unless the profile is being renamed. */
  let typedName = $state<string>();
  const name = $derived(typedName?.trim() ?? '');
  const mergeTarget = $derived.by(() => {
    const match = profiles.findProfileByName(name);
    return match?.id === profile.id ? undefined : match;
  });

  function renameProfile(event: SubmitEvent): void {
    event.preventDefault();
    profiles.updateProfile(profile, { name });
    typedName = undefined;
  }
</script>

{#if typedName === undefined}
  {@render children()}
  <IconButton
    icon={Pencil}
    label={messages.rename(profile.name)}
    onclick={() => (typedName = profile.name)}
  />
  <IconButton
    icon={Trash}
    label={messages.delete(profile.name)}
    onclick={() => profiles.updateProfile(profile, { binned: true })}
  />
{:else}
  <form onsubmit={renameProfile}>
    <input
      class="field"
      aria-label={messages.rename(profile.name)}
      autocomplete="off"
      maxlength={MAX_NAME_LENGTH}
      bind:value={typedName}
      {@attach (input) => input.select()}
    />
    <button class="button primary" disabled={name === '' || mergeTarget !== undefined}>
      {messages.save}
    </button>
    <button type="button" class="button" onclick={() => (typedName = undefined)}>
      {messages.cancel}
    </button>
    {#if mergeTarget}
      <p class="hint" role="status">{messages.mergeQuestion(profile.name, mergeTarget.name)}</p>
      <button
        type="button"
        class="button"
        onclick={() => profiles.transferActivity(profile, mergeTarget).catch(reportProgressError)}
      >
        {messages.merge}
      </button>
    {/if}
  </form>
{/if}

<style>
  form {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 6px;
    padding: 6px 0;
  }

  input {
    flex: 1 1 8em;
  }

  p {
    flex-basis: 100%;
  }
</style>
