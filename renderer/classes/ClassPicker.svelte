<!-- @component Chooses, creates or edits a class. The choice is `classStore.current`. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { listMembers } from '#shared/classes/class-list';
  import IconButton from '../ui/IconButton.svelte';
  import { t } from '../ui/i18n';
  import { classStore } from './class-store.svelte';
  import ClassEditor from './ClassEditor.svelte';

  /** `emptyLabel` names the option of no class. Without it, that option cannot be chosen. */
  const { emptyLabel }: { emptyLabel?: string } = $props();
  const messages = $derived(t().classes);
  let editorMode = $state<'create' | 'edit'>();
</script>

<div class="class-picker">
  {#if classStore.classes.length > 0}
    <select
      class="field"
      aria-label={messages.label}
      bind:value={() => classStore.current?.id ?? '', (id) => classStore.selectClass(id)}
    >
      <option value="" disabled={!emptyLabel}>{emptyLabel ?? messages.choose}</option>
      {#each classStore.classes as classList (classList.id)}
        <option value={classList.id}>
          {messages.option(classList.name, listMembers(classList).length)}
        </option>
      {/each}
    </select>
  {/if}
  {#if classStore.current}
    <IconButton icon={Pencil} label={messages.edit} onclick={() => (editorMode = 'edit')} />
  {/if}
  <button type="button" class="button" onclick={() => (editorMode = 'create')}>
    <ClipboardPaste />{messages.create}
  </button>
</div>

{#if editorMode}
  <ClassEditor
    classList={editorMode === 'edit' ? classStore.current : undefined}
    onclose={() => (editorMode = undefined)}
  />
{/if}

<style>
  .class-picker {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
  }

  select {
    flex: 1 1 9em;
    min-width: 0;
    max-width: 18em;
  }
</style>
