<!-- @component Names the active profile, and opens the dialog that changes it. -->
<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { onMount } from 'svelte';
  import { t } from '../../ui/i18n';
  import { getStudio } from '../studio.svelte';
  import { askWhoIsPlaying } from './ask-who-is-playing';

  const studio = getStudio();
  const { router, profiles } = studio;
  const name = $derived(profiles.active.name || t().progress.guest);
  const openDialog = (): void => router.openDialog({ type: 'profiles' });

  onMount(() => askWhoIsPlaying(studio));
</script>

<button
  class="button quiet"
  title={t().progress.whoIsPlaying}
  aria-label="{t().progress.whoIsPlaying} {name}"
  onclick={openDialog}
>
  <UserRound /><span class="clipped">{name}</span>
</button>

<style>
  span {
    max-width: min(9em, 20vw);
  }
</style>
