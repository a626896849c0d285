<!-- @component The chosen class, with its members' results from every project and lesson. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { classStore } from '../../classes/class-store.svelte';
  import ClassPicker from '../../classes/ClassPicker.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { t } from '../../ui/i18n';
  import Placeholder from '../../ui/Placeholder.svelte';
  import PageHeader from '../PageHeader.svelte';
  import SpoilerGuard from '../present/SpoilerGuard.svelte';
  import { getStudio } from '../studio.svelte';
  import { deleteOwnedRecords } from './edit-records';
  import { reportStorageError } from './import-attempts.svelte';
  import Results from './Results.svelte';

  const { store } = getStudio();
  const messages = $derived(t().classes);
  const classList = $derived(classStore.current);
  let isConfirmingDeletion = $state(false);

  function deleteClass(id: string): boolean {
    deleteOwnedRecords(id, store.library).then(
      () => classStore.deleteClass(id),
      reportStorageError,
    );
    return true;
  }
</script>

<PageHeader subject={messages.pageName} allowsUndo={false} />
<div>
  <ClassPicker />
  {#if classList}
    <IconButton
      icon={Trash}
      label={messages.delete}
      onclick={() => (isConfirmingDeletion = true)}
    />
  {/if}
</div>

{#if classList}
  <SpoilerGuard>
    {#key classList.id}<Results subject={classList} />{/key}
  </SpoilerGuard>
{:else}
  <Placeholder>{messages.invitation}</Placeholder>
{/if}

{#if isConfirmingDeletion && classList}
  <Dialog
    title={messages.confirmDelete(classList.name)}
    confirmLabel={t().studio.deleteForever}
    onconfirm={() => deleteClass(classList.id)}
    onclose={() => (isConfirmingDeletion = false)}
  >
    <p>{messages.deletionEffect}</p>
    <p>{t().studio.cannotUndo}</p>
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    padding: 0 16px 10px var(--page-margin);
    border-bottom: 1px solid var(--rule);
  }
</style>
