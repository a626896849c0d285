<!-- @component A project's book: its plan with the check and the puzzles, or its pages. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { listPrintedEntries } from '#shared/book/outline';
  import { listProblems } from '#shared/book/problems';
  import type { Project } from '#shared/project/library';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import { createFocusScope } from '../../ui/focus';
  import { t } from '../../ui/i18n';
  import SpoilerGuard from '../present/SpoilerGuard.svelte';
  import { getStudio } from '../studio.svelte';
  import { BookEditor } from './book-editor.svelte';
  import BookCheck from './BookCheck.svelte';
  import BookPages from './BookPages.svelte';
  import ChapterList from './ChapterList.svelte';
  import PuzzleTable from './PuzzleTable.svelte';

  const VIEW_NAMES = ['plan', 'pages'] as const;

  /** The component is created anew for another project. */
  const { project }: { project: Project } = $props();
  const studio = getStudio();
  const { router } = studio;
  const editor = new BookEditor(
    studio,
    untrack(() => project.id),
  );
  const messages = $derived(t().book);
  const view = $derived(
    VIEW_NAMES.find((name) => 'viewName' in router.route && name === router.route.viewName) ??
      'plan',
  );
  const selectView = (viewName: string): void =>
    router.navigate({ page: 'project', id: project.id, tab: 'book', viewName });

  const problems = $derived(listProblems(editor.outline));
  const countProblems = (type: (typeof problems)[number]['type']): number =>
    problems.filter((problem) => problem.type === type).length;
  const failure = $derived(editor.validation.job.failure ?? editor.generatorJob.failure);
</script>

<div class="bar">
  <SegmentedControl
    label={messages.viewsLabel}
    options={VIEW_NAMES}
    getOptionLabel={(name) => messages.views[name]}
    bind:value={() => view, selectView}
  />
  <p role="status">
    {#if failure}
      {t().reasoning.failed(failure)}
    {:else if editor.progress}
      {t().reasoning.making(editor.progress.count, editor.progress.targetCount)}
    {:else if editor.isChecked}
      {messages.summary(
        listPrintedEntries(editor.outline).length,
        countProblems('broken'),
        countProblems('repeat'),
      )}
    {:else}
      {t().studio.checking}
    {/if}
  </p>
  {#if editor.progress}
    <button class="button" onclick={() => editor.generatorJob.stop()}>{t().reasoning.stop}</button>
  {/if}
</div>

{#if view === 'plan'}
  <div class="report" {@attach createFocusScope((report) => report.querySelector('h2[tabindex]'))}>
    <ChapterList {editor} />
    {#if editor.outline.entries.length > 0}
      <h2 tabindex="-1">{messages.check}</h2>
      <BookCheck {editor} {problems} />
      <PuzzleTable {editor} {project} />
    {/if}
  </div>
{:else}
  <SpoilerGuard>
    <BookPages {editor} {project}><BookCheck {editor} {problems} /></BookPages>
  </SpoilerGuard>
{/if}

<style>
  .bar {
    display: flex;
    gap: 14px;
    align-items: center;
    padding: 8px 16px 8px var(--page-margin);
    border-bottom: 1px solid var(--rule);
  }

  .report {
    --report-padding: 2px;
  }
</style>
