<script lang="ts">
  import { host } from '../host/host';
  import { guardDoubleTaps } from '../ui/double-tap';
  import { NewerDatabaseError, rotateDatabases } from '../storage/open';
  import { language } from '../ui/language';
  import { t } from '../ui/i18n';
  import { guardSelectKeys } from '../ui/select-keys';
  import { theme } from '../ui/theme';
  import { exportLibrary } from './files/export-library';
  import ErrorPage from './ErrorPage.svelte';
  import { launchStudio } from './launch';
  import Shell from './Shell.svelte';

  let isTabLockLost = $state(false);
  const launchPromise = launchStudio(() => (isTabLockLost = true));
  const messages = $derived(t().studio);

  $effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme.value;
    host.setLanguage?.(language.value);
  });

  function describeLaunchError(error: unknown): string {
    if (error instanceof NewerDatabaseError) return messages.newerLibrary;
    // Dexie wraps the browser's exception, and keeps its name in the message.
    const reason = String(error);
    return reason.includes('SecurityError') ? messages.storageBlocked : messages.cannotOpen(reason);
  }

  function resetDatabases(): void {
    rotateDatabases();
    location.reload();
  }
</script>

<svelte:document {@attach guardDoubleTaps} {@attach guardSelectKeys} />

{#snippet reloadButton(label: string)}
  <button class="button primary" onclick={() => location.reload()}>{label}</button>
{/snippet}

{#await launchPromise then { studio, backup }}
  {#if isTabLockLost}
    <ErrorPage
      message={studio.store.autosave.failure ? messages.unsavedElsewhere : messages.openElsewhere}
    >
      {#if studio.store.autosave.failure}
        <button class="button" data-once onclick={() => exportLibrary(studio)}>
          {messages.exportLibrary}
        </button>
      {/if}
      {@render reloadButton(messages.useHere)}
    </ErrorPage>
  {:else}
    <Shell {studio} {backup} />
  {/if}
{:catch error}
  {const isNewerDatabase = $derived(error instanceof NewerDatabaseError)}
  <ErrorPage message={describeLaunchError(error)}>
    {@render reloadButton(messages.tryAgain)}
    {#await host.backups?.list() then backups}
      {#if backups?.length && !isNewerDatabase}
        <button class="button" onclick={resetDatabases}>{messages.startFromBackup}</button>
      {/if}
    {/await}
  </ErrorPage>
{/await}
