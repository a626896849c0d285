<!-- @component One project and its puzzles, in the sidebar. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import type { Project, SavedPuzzle } from '#shared/project/library';
  import IconButton from '../../ui/IconButton.svelte';
  import PagedItems from '../../ui/PagedItems.svelte';
  import { t } from '../../ui/i18n';
  import { scrollIntoView } from '../../ui/scroll';
  import { getItemName } from '../commands';
  import { focusPage } from '../focus';
  import ConflictBadge from './ConflictBadge.svelte';
  import ItemMenu from './ItemMenu.svelte';
  import { makeReorderable } from './reorder';
  import { sidebar } from '../sidebar.svelte';
  import { getStudio } from '../studio.svelte';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    project: Project;
    puzzles: readonly SavedPuzzle[];
    isSearching: boolean;
  }

  const { project, puzzles, isSearching }: Props = $props();
  const studio = getStudio();

  const isCurrent = $derived(
    !['bin', 'classes', 'practice'].includes(studio.router.route.page) &&
      studio.project?.id === project.id,
  );
  const isToggledOpen = $derived(sidebar.isExpanded(project.id));
  const isExpanded = $derived(isToggledOpen || isSearching);

  $effect.pre(() => {
    if (isCurrent) untrack(() => sidebar.setExpanded(project.id, true));
  });

  /** Keyboard activation (`clickCount` 0) focuses the page, to skip the rest of the sidebar. */
  function openItem(id: string, { detail: clickCount }: MouseEvent): void {
    studio.select(id);
    if (clickCount === 0) focusPage();
  }
</script>

<li>
  <div
    class={['row', { current: isCurrent && !studio.puzzle }]}
    {@attach makeReorderable(studio, project)}
    {@attach isCurrent && !studio.puzzle && scrollIntoView}
  >
    <IconButton
      icon={isExpanded ? ChevronDown : ChevronRight}
      label={t().studio.expand(getItemName(project))}
      aria-expanded={isExpanded}
      onclick={() => sidebar.setExpanded(project.id, !isToggledOpen)}
    />
    <button class="open project" onclick={(event) => openItem(project.id, event)}>
      <span class="clipped">{getItemName(project)}</span>
    </button>
    <ItemMenu item={project} />
  </div>
  {#if isExpanded}
    <ul>
      <PagedItems items={puzzles} revealedId={isCurrent ? studio.puzzle?.id : undefined}>
        {#snippet item(puzzle)}
          {const current = $derived(studio.puzzle?.id === puzzle.id)}
          <li
            class={['row', { current }]}
            {@attach makeReorderable(studio, puzzle)}
            {@attach current && scrollIntoView}
          >
            <button
              class="open puzzle"
              aria-current={current ? 'page' : undefined}
              title={getItemName(puzzle)}
              onclick={(event) => openItem(puzzle.id, event)}
            >
              <Thumbnail {...puzzle} size="38px" />
              <span class="clipped">{getItemName(puzzle)}<ConflictBadge {puzzle} /></span>
            </button>
            <ItemMenu item={puzzle} />
          </li>
        {/snippet}
      </PagedItems>
    </ul>
  {/if}
</li>

<style>
  ul {
    margin-bottom: 8px;
  }

  .row {
    display: flex;
    align-items: center;
    border-radius: var(--radius);
  }

  .row:hover {
    background: var(--hover);
  }

  .row.current {
    background: var(--accent-wash);
  }

  .row:global([data-drop]) {
    outline: 2px dashed var(--accent);
    outline-offset: -2px;
  }

  /* Invisible until hovered or focused, but still in the tab order. */
  @media (hover: hover) {
    .row:not(:hover, :focus-within) :global([aria-haspopup][aria-expanded='false']) {
      width: 0;
      min-width: 0;
      overflow: hidden;
      opacity: 0;
    }
  }

  .open {
    display: flex;
    flex: 1;
    gap: 10px;
    align-items: center;
    min-width: 0;
    min-height: 34px;
    border-radius: var(--radius);
  }

  .project {
    font-weight: 600;
  }

  .puzzle {
    padding: 4px 4px 4px 9px;
    /* Separates the numbers of a title such as “1 2 50 6”. */
    word-spacing: 0.18em;
  }
</style>
