<!-- @component The top-level layout, with the global keyboard, drop and paste handlers. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { MenuCommand } from '#shared/desktop';
  import { PROSE_KIND } from '#shared/kinds/registry';
  import type { HistoryDirection } from '#shared/project/history';
  import { isForeignPuzzle, isProseText } from '#shared/project/import';
  import { host } from '../host/host';
  import { createFocusScope } from '../ui/focus';
  import { dispatchUndoEvent, getUndoDirection } from '../ui/undo';
  import { exportLibrary } from './files/export-library';
  import { setBackup, type AutomaticBackup } from './files/automatic-backup.svelte';
  import { createEmptyProject, createStarterPuzzle, stepHistoryWithNotice } from './commands';
  import { prefetchDrills } from './course/drill-prefetch.svelte';
  import Dialogs from './Dialogs.svelte';
  import { switchRegion } from './focus';
  import LessonBar from './live/LessonBar.svelte';
  import { syncClassList } from './live/sync-class-list.svelte';
  import Notices from './Notices.svelte';
  import { notices } from './notices.svelte';
  import { createProseViewsLoader } from './review/prose-views.svelte';
  import { openPastePage } from './review/review-commands';
  import Page from './Page.svelte';
  import { reportProgressError } from './profiles/progress-tracker.svelte';
  import { announceDueReview } from './profiles/suggestion-commands';
  import { isLearnerRoute } from './route';
  import Sidebar from './library/Sidebar.svelte';
  import { sidebar } from './sidebar.svelte';
  import { setStudio, type Studio } from './studio.svelte';
  import { listExports, saveExport } from './files/export-item';
  import { importBlobs } from './files/import-files';

  const { studio, backup }: { studio: Studio; backup: AutomaticBackup } = $props();
  // svelte-ignore state_referenced_locally
  setBackup(backup);
  // svelte-ignore state_referenced_locally
  setStudio(studio);
  // svelte-ignore state_referenced_locally
  studio.progress.watchGames(studio.router);
  // svelte-ignore state_referenced_locally
  prefetchDrills(studio);
  onMount(() => void announceDueReview(studio).catch(reportProgressError));
  $effect(() => {
    void studio.router.route;
    sidebar.closeDrawer();
    untrack(() => notices.dismissExpired());
  });

  const TEXT_FIELD_SELECTOR = 'input:not([type="radio"], [type="checkbox"]), textarea, .cm-editor';

  function dispatchUndo(direction: HistoryDirection): void {
    if (dispatchUndoEvent(direction) || studio.isShowingResults) return;
    void stepHistoryWithNotice(studio, direction);
  }

  function handleKeydown(event: KeyboardEvent): void {
    // An open menu holds the focus until it is closed.
    if (event.target instanceof Element && event.target.closest('[role="menu"]')) return;
    if (event.key === 'F6') return switchRegion(event);
    const command = event.key === 'F1' ? 'help' : getUndoDirection(event);
    if (!command) return;
    event.preventDefault();
    runCommand(command);
  }

  /**
   * Returns the files of `event`, and prevents the browser and the text editor from opening them.
   */
  function captureDroppedFiles(event: DragEvent): File[] {
    if (!event.dataTransfer?.types.includes('Files')) return [];
    event.preventDefault();
    event.stopPropagation();
    return [...event.dataTransfer.files];
  }

  const proseViews = createProseViewsLoader(() =>
    studio.router.route.page === 'review' ? PROSE_KIND : studio.puzzle?.kind,
  );

  /** Whether `text` is a whole puzzle in another program's format, or in prose of the open kind. */
  const isWholePuzzle = (text: string): boolean =>
    isForeignPuzzle(text) ||
    (isProseText(text) && proseViews.current?.isWholePuzzle(text) === true);

  /** Imports what is pasted outside any text field, and a whole puzzle even inside one. */
  function handlePaste(event: ClipboardEvent): void {
    const { clipboardData, target } = event;
    if (!clipboardData || !(target instanceof Element) || target.closest('dialog')) return;
    const text = clipboardData.getData('text/plain');
    if (target.closest(TEXT_FIELD_SELECTOR) && !isWholePuzzle(text)) return;
    event.preventDefault();
    event.stopPropagation();
    const { files } = clipboardData;
    void importBlobs(
      studio,
      files.length > 0 || !text.trim() ? [...files] : [new File([text], '')],
    );
  }

  function runCommand(command: MenuCommand): void {
    const currentItem = studio.puzzle ?? studio.project;
    if (command === 'undo' || command === 'redo') dispatchUndo(command);
    else if (command === 'newProject') createEmptyProject(studio);
    else if (command === 'pastePuzzle') openPastePage(studio);
    else if (command === 'exportLibrary') void exportLibrary(studio);
    else if (command === 'help' || command === 'backups')
      studio.router.openDialog({ type: command });
    else if (command !== 'export') createStarterPuzzle(studio, command);
    else if (currentItem) void saveExport(currentItem, listExports(studio, currentItem)[0]);
  }

  const hasSidebar = $derived(sidebar.isVisible && !isLearnerRoute(studio.router.route));
  const areNoticesDocked = $derived(hasSidebar && !sidebar.isDrawer);
  // Removing the row below the page moves the page's controls, so that waits for a navigation.
  $effect(() => {
    if (areNoticesDocked) notices.dismissExpired();
  });

  host.onMenu(runCommand);

  syncClassList();
</script>

<svelte:window
  onkeydown={handleKeydown}
  onpastecapture={handlePaste}
  ondragovercapture={captureDroppedFiles}
  ondropcapture={(event) => importBlobs(studio, captureDroppedFiles(event))}
/>
<svelte:body
  {@attach createFocusScope((body) => body.querySelector('main'), { autofocus: true })}
/>

<div class="shell">
  <div class={['panes', { hasDrawer: sidebar.isDrawer }]}>
    {#if hasSidebar}
      <Sidebar>
        {#if areNoticesDocked}<Notices isDocked />{/if}
      </Sidebar>
    {/if}
    <main tabindex="-1"><LessonBar /><Page /></main>
  </div>
  {#if !areNoticesDocked}<Notices />{/if}
</div>
<Dialogs />

<style>
  .shell {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    overflow-y: auto;
    outline: none;
  }

  /* The drawer pushes the page aside, which leaves its toggle in view. */
  .hasDrawer {
    overflow-x: clip;

    main {
      min-width: 100%;
    }
  }
</style>
