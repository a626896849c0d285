<!-- @component A project's tabs: puzzles, book, print and results. -->
<script lang="ts">
  import Radio from '@lucide/svelte/icons/radio';
  import Send from '@lucide/svelte/icons/send';
  import { serializeSourceForPlay } from '#shared/play/game-rules';
  import type { Project } from '#shared/project/library';
  import { omitThemes } from '#shared/project/puzzle-source';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import { t } from '../../ui/i18n';
  import { getAnnotatedName, getItemName } from '../commands';
  import Gallery from './Gallery.svelte';
  import { offerLesson } from '../live/live-commands';
  import PageHeader from '../PageHeader.svelte';
  import SpoilerGuard from '../present/SpoilerGuard.svelte';
  import Worksheets from '../print/Worksheets.svelte';
  import { PROJECT_TABS, type ProjectTab } from '../route';
  import { getStudio } from '../studio.svelte';

  /** If `project` is `undefined`, adding the first puzzle creates one. */
  const { project, tab }: { project: Project | undefined; tab: ProjectTab } = $props();
  const studio = getStudio();
  const puzzles = $derived(project ? studio.store.listPuzzles(project.id) : []);
</script>

<PageHeader subject={project ?? t().studio.library} allowsUndo={!studio.isShowingResults} />

{#if project}
  <div>
    <SegmentedControl
      label={t().reasoning.view}
      options={PROJECT_TABS}
      getOptionLabel={(option) => t().book.tabs[option]}
      bind:value={() => tab, (nextTab) => studio.openProjectTab(nextTab)}
    />
    <button class="button start" onclick={() => offerLesson(studio.router)}>
      <Radio />{t().live.start.name}
    </button>
    <button
      class="button"
      onclick={() => studio.router.openDialog({ type: 'handOut', item: project })}
    >
      <Send />{t().handOut.name}
    </button>
  </div>
{/if}

{#if !project || tab === 'puzzles'}
  <Gallery {puzzles} />
{:else if tab === 'book'}
  <!-- A dynamic import keeps the themes and the books' texts out of the main bundle. -->
  {#await import('../book/Book.svelte') then { default: Book }}
    {#key project.id}<Book {project} />{/key}
  {:catch error}
    <JobPlaceholder failure={String(error)} />
  {/await}
{:else}
  <SpoilerGuard>
    {#if tab === 'print'}
      <Worksheets
        subjectId={project.id}
        title={getAnnotatedName(project)}
        puzzles={omitThemes(puzzles).map(serializeSourceForPlay)}
        names={omitThemes(puzzles).map(getItemName)}
      />
    {:else}
      <!-- A dynamic import keeps the chart library out of the main bundle. -->
      {#await import('../results/Results.svelte') then { default: Results }}
        <Results subject={project} />
      {:catch error}
        <JobPlaceholder failure={String(error)} />
      {/await}
    {/if}
  </SpoilerGuard>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 0 16px 10px var(--page-margin);
    border-bottom: 1px solid var(--rule);
  }

  @media (width >= 600px) {
    .start {
      margin-left: auto;
    }
  }
</style>
