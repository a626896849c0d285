<!-- @component The header of every page: title, save state, undo and redo. -->
<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import { setSourceTitle } from '#shared/project/puzzle-source';
  import { isPuzzle, type LibraryItem } from '#shared/project/library';
  import { pendingEdit } from '../ui/pending-edit.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { t } from '../ui/i18n';
  import TextField from '../ui/TextField.svelte';
  import { exportLibrary } from './files/export-library';
  import { getItemName, stepHistoryWithNotice } from './commands';
  import { focusPage } from './focus';
  import { sidebar } from './sidebar.svelte';
  import { hidesAnswers } from './present/state';
  import BackupState from './files/BackupState.svelte';
  import ConflictBar from './library/ConflictBar.svelte';
  import ItemMenu from './library/ItemMenu.svelte';
  import { getStudio } from './studio.svelte';

  interface Props {
    /** A library item, whose name is editable, or a fixed title. */
    subject: LibraryItem | string;
    /** False on a page that has its own undo history, or whose changes are in none. */
    allowsUndo?: boolean;
    /** Controls that get their own row on a phone. */
    children?: Snippet;
    iconButtons?: Snippet;
  }

  const { subject, allowsUndo = true, children, iconButtons }: Props = $props();
  const studio = getStudio();
  const { autosave } = studio.store;
  const messages = $derived(t().studio);
  const title = $derived(typeof subject === 'string' ? subject : getItemName(subject));
  const hasSaveFailed = $derived(Boolean(autosave.failure) || studio.review?.isSaved === false);
  const saveState = $derived.by(() => {
    if (hasSaveFailed) return messages.unsaved;
    if (pendingEdit.commit) return messages.typing;
    return autosave.isSaved ? messages.saved : messages.saving;
  });

  function renameItem(item: LibraryItem, name: string): void {
    if (isPuzzle(item)) studio.store.updateSource(item.id, setSourceTitle(item, name), 'title');
    else studio.applyChange({ projects: [{ id: item.id, name }] }, { field: item.id });
  }

  function focusOnRequest(input: HTMLInputElement): void {
    if (!studio.isRenameRequested) return;
    input.focus();
    input.select();
    studio.isRenameRequested = false;
  }

  function handleTitleKeydown({ key }: KeyboardEvent): void {
    if (key === 'Enter') focusPage();
  }
</script>

<svelte:head>
  <title>{title} – Hitotsu</title>
</svelte:head>

<header>
  <IconButton
    icon={PanelLeft}
    label={messages.toggleLibrary}
    aria-expanded={sidebar.isVisible}
    onclick={() => sidebar.toggle()}
  />
  {#if typeof subject === 'string'}
    <h1 class="title">{title}</h1>
  {:else}
    <h1 class="visually-hidden">{title}</h1>
    <TextField
      class="title"
      aria-label={isPuzzle(subject) ? messages.puzzleTitle : messages.projectName}
      placeholder={title}
      value={isPuzzle(subject) ? subject.title : subject.name}
      ontype={(name) => renameItem(subject, name)}
      onkeydown={handleTitleKeydown}
      {@attach focusOnRequest}
    />
  {/if}
  {#if children}<div class="page-controls">{@render children()}</div>{/if}
  {@render iconButtons?.()}
  <IconButton
    icon={hidesAnswers.value ? EyeOff : Eye}
    label={t().present.hideAnswers}
    aria-pressed={hidesAnswers.value}
    onclick={() => (hidesAnswers.value = !hidesAnswers.value)}
  />
  <IconButton
    icon={CircleQuestionMark}
    label={t().help.name}
    onclick={() => studio.router.openDialog({ type: 'help' })}
  />
  <div class={['storage', { hasSaveFailed }]}>
    <span class={hasSaveFailed ? 'error' : 'hint'} data-testid="save-state">
      {saveState}
    </span>
    {#if !sidebar.isVisible && !sidebar.isDrawer}<BackupState />{/if}
  </div>
  {#if allowsUndo || (typeof subject !== 'string' && !sidebar.isDrawer)}
    <div class={['history', { reserved: !allowsUndo }]}>
      {#each
        [
          ['undo', Undo],
          ['redo', Redo],
        ] as const as [direction, icon] (direction)
      }
        <IconButton
          {icon}
          label={messages[direction]}
          disabled={!studio.canStepHistory(direction)}
          onclick={() => stepHistoryWithNotice(studio, direction)}
        />
      {/each}
    </div>
  {/if}
  {#if typeof subject !== 'string'}<ItemMenu item={subject} />{/if}
</header>

{#if typeof subject !== 'string' && isPuzzle(subject)}<ConflictBar puzzle={subject} />{/if}
{#if autosave.failure}
  <div role="alert">
    <p>{messages.saveFailed(autosave.failure)}</p>
    <button class="button" onclick={() => autosave.save()}>{messages.tryAgain}</button>
    <button class="button" data-once onclick={() => exportLibrary(studio)}>
      {messages.exportLibrary}
    </button>
  </div>
{/if}

<style>
  header {
    display: flex;
    flex: none;
    gap: 4px;
    align-items: center;
    height: 56px;
    padding: 0 12px;
  }

  header :global(.title) {
    flex: 1;
    min-width: 0;
    padding: 3px 8px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font: 600 21px/1.4 var(--serif);
    text-overflow: ellipsis;
  }

  .history {
    display: flex;
    gap: 4px;
  }

  /* Keeps its space, so that a change of mode moves no control. */
  .reserved {
    visibility: hidden;
  }

  @media (width < 1200px) {
    header :global(.title) {
      font-size: 18px;
    }
  }

  .page-controls {
    display: contents;
  }

  /* A narrow header reports only a failure to save. */
  @media (width < 780px) {
    .storage:not(.hasSaveFailed) {
      display: none;
    }
  }

  @media (width < 600px) {
    header {
      flex-wrap: wrap;
      gap: 2px 0;
      height: auto;
      padding: 6px;
    }

    header :global(.title) {
      padding-inline: 4px;
      font-size: 16px;
      line-height: 1.2;
    }

    .history {
      gap: 0;
    }

    .page-controls:not(:empty) {
      display: flex;
      flex-basis: 100%;
      flex-wrap: wrap;
      gap: 4px;
      order: 1;
      padding-inline: 6px;
    }
  }

  header :global(input.title:hover) {
    background: var(--hover);
  }

  .storage {
    display: grid;
    flex: none;
    justify-items: center;
    white-space: nowrap;
  }

  span {
    min-width: 4.8em;
    padding: 0 4px;
    text-align: center;
  }

  [role='alert'] {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
    padding: 8px 20px;
    background: var(--bad-wash);
  }

  p {
    flex: 1;
  }
</style>
