<!-- @component The chapters of a book, and the button that fills them. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { createStarterChapters, STARTER_PUZZLE_COUNT } from '#shared/book/chapters';
  import { updatePlan, updateSettings } from '#shared/book/edit-book';
  import { getDefaultTitle } from '#shared/book/headings';
  import { suggestChapter } from '#shared/book/infer-chapter';
  import type { PlannedChapter } from '#shared/book/plan';
  import { LANGUAGES } from '#shared/core/language';
  import { KIND_BOOKS } from '#shared/kinds/books';
  import { KINDS } from '#shared/kinds/registry';
  import Select from '../../ui/Select.svelte';
  import { createFocusScope } from '../../ui/focus';
  import { getKindName, t } from '../../ui/i18n';
  import type { BookEditor } from './book-editor.svelte';
  import ChapterForm from './ChapterForm.svelte';

  const { editor }: { editor: BookEditor } = $props();
  const messages = $derived(t().book);
  const { chapters, settings } = $derived(editor.plan);
  const surplusCount = $derived(editor.outline.surplus.length);
  const needsFill = $derived(editor.isChecked && editor.vacancyCount + surplusCount > 0);

  let addButton = $state<HTMLElement>();

  const setChapters = (newChapters: PlannedChapter[]): void =>
    editor.edit((state) => updatePlan(state, { chapters: newChapters }));

  const addChapter = (): void =>
    setChapters([...chapters, suggestChapter(editor.plan, editor.outline)]);
</script>

<section inert={editor.progress !== undefined} {@attach createFocusScope(() => addButton)}>
  <div class="toolbar">
    <h2>{messages.chapters}</h2>
    <span class="language">
      <Select
        label={messages.language}
        options={LANGUAGES}
        getOptionLabel={(language) => messages.languages[language]}
        bind:value={
          () => settings.language,
          (language) => editor.edit((state) => updateSettings(state, { language }))
        }
      />
    </span>
    <button class="button" data-once bind:this={addButton} onclick={addChapter}>
      <Plus />{messages.addChapter}
    </button>
    <button class="button primary" disabled={!needsFill} onclick={() => editor.fillChapters()}>
      <Sparkles />{messages.fill}
    </button>
  </div>

  {#if chapters.length === 0}
    <div class="toolbar starters" role="group" aria-label={messages.starters(STARTER_PUZZLE_COUNT)}>
      <span>{messages.starters(STARTER_PUZZLE_COUNT)}</span>
      {#each [...KINDS.map((kind) => [kind]), KINDS] as kinds (kinds)}
        <button class="button" onclick={() => setChapters(createStarterChapters(kinds))}>
          {kinds.length === 1 ? getKindName(kinds[0]) : messages.mixed}
        </button>
      {/each}
    </div>
  {:else if needsFill}
    <p class="hint">{messages.pending(editor.vacancyCount, surplusCount)}</p>
  {/if}

  <ol>
    {#each editor.outline.chapters as chapter, index (chapter.planned?.id ?? index)}
      <li>
        {#if chapter.planned}
          <ChapterForm {editor} {chapter} planned={chapter.planned} number={index + 1} />
        {:else}
          <p>
            <span class="caption">{messages.chapter(index + 1)}</span>
            {getDefaultTitle(chapter, editor.outline.chapters, settings.language)}
            <span class="hint">
              {KIND_BOOKS[chapter.kind].text[t().language].describeSize(chapter.size)} ·
              {messages.unplanned(chapter.entries.length)}
            </span>
          </p>
        {/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  section .toolbar h2 {
    margin-top: 0;
  }

  .toolbar:first-child {
    margin-top: 12px;
  }

  .language :global(.labelled) {
    grid-template-columns: auto auto;
  }

  .starters {
    padding: 12px;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  ol {
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--sheet);
  }

  ol:empty {
    display: none;
  }

  li {
    padding: 8px 12px;
  }

  li + li {
    border-top: 1px solid var(--rule);
  }

  li p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    align-items: baseline;
  }
</style>
