<!-- @component The buttons that create a puzzle, and the thumbnails of `puzzles`. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Plus from '@lucide/svelte/icons/plus';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { filterItems } from '#shared/core/task';
  import { KINDS } from '#shared/kinds/registry';
  import type { SavedPuzzle } from '#shared/project/library';
  import { isTheme } from '#shared/project/puzzle-source';
  import { createSlicedValue } from '../../host/sliced-task.svelte';
  import { VIEWS } from '../../kinds/views';
  import PagedItems from '../../ui/PagedItems.svelte';
  import { getKindName, t } from '../../ui/i18n';
  import { getItemName, getTypeName, openGenerator, createStarterPuzzle } from '../commands';
  import ConflictBadge from './ConflictBadge.svelte';
  import ItemMenu from './ItemMenu.svelte';
  import { makeReorderable } from './reorder';
  import { openPastePage } from '../review/review-commands';
  import { getStudio } from '../studio.svelte';
  import Thumbnail from './Thumbnail.svelte';

  const { puzzles }: { puzzles: readonly SavedPuzzle[] } = $props();
  const studio = getStudio();
  const themes = createSlicedValue(() => filterItems(puzzles, isTheme));
</script>

<div class="page">
  <h2 class="caption">{t().studio.welcome}</h2>
  <ul class="starters">
    {#each KINDS as kind (kind)}
      <li>
        <button onclick={() => createStarterPuzzle(studio, kind)}>
          <strong><Plus />{getKindName(kind)}</strong>
          <span class="hint">{VIEWS[kind].getText().tagline}</span>
        </button>
        <button
          class="action"
          aria-label={t().reasoning.generateKind(getKindName(kind))}
          onclick={() => openGenerator(studio, kind)}
        >
          <Sparkles />{t().reasoning.generate}
        </button>
      </li>
    {/each}
    <li class="paste">
      <button class="action" onclick={() => openPastePage(studio)}>
        <ClipboardPaste />{t().review.paste}…
        <span class="hint">{t().review.tagline}</span>
      </button>
    </li>
  </ul>

  <h2 class="caption">{t().studio.puzzleCount(puzzles.length - (themes.current?.length ?? 0))}</h2>
  {#if puzzles.length === 0}<p class="hint">{t().studio.emptyProject}</p>{/if}
  <ul class="gallery">
    <PagedItems items={puzzles}>
      {#snippet item(puzzle)}
        <li class="card" {@attach makeReorderable(studio, puzzle)}>
          <button title={getItemName(puzzle)} onclick={() => studio.select(puzzle.id)}>
            <span class="picture"><Thumbnail {...puzzle} size="120px" /></span>
            <span><strong>{getItemName(puzzle)}</strong><ConflictBadge {puzzle} /></span>
            <span class="hint">
              {getTypeName(puzzle)}
            </span>
          </button>
          <span class="actions"><ItemMenu item={puzzle} /></span>
        </li>
      {/snippet}
    </PagedItems>
  </ul>
</div>

<style>
  .page {
    padding: 0 var(--page-margin) 32px;
    overflow-y: auto;
  }

  h2 {
    margin: 24px 0 10px;
  }

  ul {
    display: grid;
    gap: 14px;
  }

  .starters {
    grid-template-columns: repeat(3, 1fr);
  }

  .gallery {
    grid-template-columns: repeat(auto-fill, minmax(clamp(168px, 15vw, 220px), 1fr));
  }

  button {
    display: grid;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 14px 16px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--sheet);
    transition: border-color 120ms;
  }

  .starters button {
    gap: 2px;
    border: 1px dashed var(--strong-rule);
    background: none;
  }

  .starters li {
    display: grid;
    grid-template-rows: 1fr 36px;
    gap: 6px;
  }

  .starters .paste {
    grid-template-rows: 36px;
    grid-column: 1 / -1;
  }

  .starters .action {
    display: flex;
    gap: 6px;
    align-items: center;
    padding-block: 0;
    color: var(--accent);
  }

  li button:hover,
  .card:global([data-drop]) > button {
    border-color: var(--accent);
  }

  .starters strong {
    display: flex;
    gap: 6px;
    align-items: center;
    color: var(--accent);
  }

  strong {
    font: 600 15px/1.5 var(--serif);
  }

  .card {
    position: relative;
  }

  .card button {
    grid-template-rows: auto 1fr auto;
  }

  .card strong {
    /* Separates the numbers of a title such as “1 2 50 6”. */
    word-spacing: 0.18em;
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .picture {
    justify-self: center;
    margin: 8px 0 16px;
  }

  .actions {
    position: absolute;
    right: 6px;
    bottom: 4px;
  }

  @media (width < 600px) {
    .starters {
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
    }

    .starters li {
      grid-template: auto / minmax(0, 1fr) auto;
    }

    .starters .paste {
      grid-template: minmax(36px, auto) / 100%;
    }

    .starters .hint {
      display: none;
    }

    .starters strong,
    .starters button {
      padding-block: 4px;
    }

    .gallery {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 8px;
    }

    .card > button {
      padding-inline: 10px;
    }
  }
</style>
