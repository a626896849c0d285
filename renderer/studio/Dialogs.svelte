<!-- @component The router's open dialogs, and the progress of a large import. -->
<script lang="ts">
  import { host } from '../host/host';
  import Delayed from '../ui/Delayed.svelte';
  import LessonHandoutDialog from './course/LessonHandoutDialog.svelte';
  import { getBackup } from './files/automatic-backup.svelte';
  import BackupsDialog from './files/BackupsDialog.svelte';
  import { importQueue } from './files/import-queue.svelte';
  import ImportProgress from './files/ImportProgress.svelte';
  import ImportReport from './files/ImportReport.svelte';
  import ItemHandoutDialog from './files/ItemHandoutDialog.svelte';
  import HelpDialog from './help/HelpDialog.svelte';
  import CannotHostDialog from './live/CannotHostDialog.svelte';
  import StartDialog from './live/StartDialog.svelte';
  import ProfilesDialog from './profiles/ProfilesDialog.svelte';
  import { getStudio } from './studio.svelte';

  const studio = getStudio();
  const { router } = studio;
  const backup = getBackup();
  const kind = $derived(
    'kind' in router.route ? router.route.kind : (studio.puzzle ?? studio.review)?.kind,
  );
</script>

{#if importQueue.showsProgress}
  <Delayed><ImportProgress /></Delayed>
{/if}
{#each router.dialogs as dialog (dialog.type)}
  {const onclose = (): void => router.closeDialog(dialog.type)}
  {#if dialog.type === 'help'}
    <HelpDialog initialKind={kind} {onclose} />
  {:else if dialog.type === 'handOut'}
    <ItemHandoutDialog item={dialog.item} {onclose} />
  {:else if dialog.type === 'handOutLessons'}
    <LessonHandoutDialog initialKind={dialog.kind} {onclose} />
  {:else if dialog.type === 'startLesson'}
    {#if host.lesson}
      <StartDialog client={host.lesson} courseKind={dialog.courseKind} {onclose} />
    {:else}
      <CannotHostDialog courseKind={dialog.courseKind} {onclose} />
    {/if}
  {:else if dialog.type === 'profiles'}
    <ProfilesDialog {onclose} />
  {:else if dialog.type === 'importReport'}
    {#key dialog.outcome}<ImportReport outcome={dialog.outcome} {onclose} />{/key}
  {:else if backup.backups}
    <BackupsDialog backups={backup.backups} {onclose} />
  {/if}
{/each}
