<!-- @component Opens the active profile's progress. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { t } from '../../ui/i18n';
  import IconButton from '../../ui/IconButton.svelte';
  import { getStudio } from '../studio.svelte';

  const { showsLabel = false }: { showsLabel?: boolean } = $props();
  const { router } = getStudio();
  const openProgress = (): void => router.navigate({ page: 'progress' });
</script>

{#if showsLabel}
  <button class="button" onclick={openProgress}><Trophy />{t().progress.name}</button>
{:else}
  <IconButton icon={Trophy} label={t().progress.name} onclick={openProgress} />
{/if}
