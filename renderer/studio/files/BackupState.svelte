<!--
  @component
  Shows whether the library has a backup outside the browser, with an action to create one.
-->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { language } from '../../ui/language';
  import { t } from '../../ui/i18n';
  import { getStudio } from '../studio.svelte';
  import { getBackup } from './automatic-backup.svelte';
  import { exportLibrary, lastExportTime } from './export-library';

  interface StatusView {
    readonly label: string;
    readonly explanation: string;
    readonly isWarning: boolean;
    readonly run: () => unknown;
  }

  const studio = getStudio();
  const backup = getBackup();

  function formatDate(time: number): string {
    const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
    const year = isThisYear ? undefined : 'numeric';
    return new Date(time).toLocaleDateString(language.value, {
      year,
      month: 'short',
      day: 'numeric',
    });
  }

  const statusView = $derived.by((): StatusView | undefined => {
    const { status } = backup;
    if (status === 'needless') return undefined;
    const { backupStates, backupExplanations, exportedOn } = t().studio;
    const exportTime = lastExportTime.value;
    const actionsByStatus = {
      unsupported: () => exportLibrary(studio),
      off: () => backup.chooseDirectory(),
      paused: () => backup.resumeBackups(),
      failed: () => backup.chooseDirectory(),
      on: () => studio.router.openDialog({ type: 'backups' }),
    };
    const showsExport = status === 'unsupported' && exportTime !== null;
    return {
      label: showsExport ? exportedOn(formatDate(exportTime)) : backupStates[status],
      explanation: backupExplanations[status](backup.directory?.handle.name ?? ''),
      isWarning: status !== 'on' && !showsExport,
      run: actionsByStatus[status],
    };
  });
</script>

{#if statusView}
  <button
    class={{ warning: statusView.isWarning }}
    title={statusView.explanation}
    data-testid="backup-state"
    data-once
    onclick={statusView.run}
  >
    {#if statusView.isWarning}<TriangleAlert />{/if}{statusView.label}
  </button>
{/if}

<style>
  button {
    display: flex;
    gap: 4px;
    align-items: center;
    height: 24px;
    padding: 0 6px;
    border-radius: var(--radius);
    color: var(--faint-ink);
    font-size: 12px;
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }

  button:hover {
    background: var(--hover);
  }

  button :global(.lucide) {
    width: 13px;
    height: 13px;
  }

  .warning {
    color: var(--doubt);
  }
</style>
