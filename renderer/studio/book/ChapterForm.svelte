<!-- @component The title, the generator options and the count of one planned chapter. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { normalizeChapter } from '#shared/book/chapters';
  import { removeChapter, updateChapter, updatePlan } from '#shared/book/edit-book';
  import { getDefaultTitle } from '#shared/book/headings';
  import { countVacancies, type OutlineChapter } from '#shared/book/outline';
  import { MAX_FIELD_LENGTH } from '#shared/book/choices';
  import { MAX_CHAPTER_PUZZLES, type PlannedChapter } from '#shared/book/plan';
  import { KIND_BOOKS } from '#shared/kinds/books';
  import { KINDS } from '#shared/kinds/registry';
  import { describeError } from '#shared/messages/errors';
  import IconButton from '../../ui/IconButton.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { createFocusScope } from '../../ui/focus';
  import { getKindName, t } from '../../ui/i18n';
  import type { BookEditor } from './book-editor.svelte';

  interface Props {
    editor: BookEditor;
    chapter: OutlineChapter;
    planned: PlannedChapter;
    number: number;
  }

  const { editor, chapter, planned, number }: Props = $props();
  const id = $props.id();
  const messages = $derived(t().book);
  const book = $derived(KIND_BOOKS[planned.kind]);
  const { chapters, settings } = $derived(editor.plan);
  const index = $derived(chapters.indexOf(planned));
  const keptCount = $derived(chapter.entries.filter(({ origin }) => origin !== 'generated').length);
  const shortfall = $derived(editor.shortfalls?.get(planned.id));
  let isCountInvalid = $state(false);

  function editChapter(edits: Partial<PlannedChapter>, field?: string): void {
    const editedChapter = normalizeChapter({ ...planned, ...edits });
    editor.edit((state) => updateChapter(state, editedChapter), field && `${planned.id} ${field}`);
  }

  function setCount(text: string): void {
    const count = Number(text.normalize('NFKC'));
    isCountInvalid = !Number.isInteger(count) || count < 1 || count > MAX_CHAPTER_PUZZLES;
    if (!isCountInvalid) editChapter({ count }, 'count');
  }

  function moveChapter(offset: number): void {
    const movedChapters = chapters.toSpliced(index, 1).toSpliced(index + offset, 0, planned);
    editor.edit((state) => updatePlan(state, { chapters: movedChapters }));
  }
</script>

<div role="group" aria-labelledby="{id}-number">
  <div class="head" {@attach createFocusScope((head) => head.querySelector('button:enabled'))}>
    <span class="caption" id="{id}-number">{messages.chapter(number)}</span>
    <TextField
      aria-label={messages.chapterTitle}
      placeholder={getDefaultTitle(chapter, editor.outline.chapters, settings.language)}
      maxlength={MAX_FIELD_LENGTH}
      value={planned.title}
      ontype={(title) => editChapter({ title }, 'title')}
    />
    <span class={['tag', { doubt: countVacancies(chapter) > 0 }]}>
      {messages.filled(chapter.entries.length, planned.count)}
      {#if keptCount > 0}· {messages.ownCount(keptCount)}{/if}
    </span>
    <IconButton
      icon={ArrowUp}
      label={messages.moveUp}
      disabled={index === 0}
      onclick={() => moveChapter(-1)}
    />
    <IconButton
      icon={ArrowDown}
      label={messages.moveDown}
      disabled={index === chapters.length - 1}
      onclick={() => moveChapter(1)}
    />
    <IconButton
      icon={Trash}
      label={messages.removeChapter}
      data-once
      onclick={() => editor.edit((state) => removeChapter(state, planned.id))}
    />
  </div>
  <div class="generator-options">
    <Select
      label={messages.kind}
      options={KINDS}
      getOptionLabel={getKindName}
      bind:value={() => planned.kind, (kind) => editChapter({ kind, size: '' })}
    />
    <Select
      label={messages.size}
      options={book.listSizes(planned.options)}
      getOptionLabel={(size) => book.text[t().language].describeSize(size)}
      bind:value={() => planned.size, (size) => editChapter({ size })}
    />
    <Select
      label={t().reasoning.grade}
      options={book.listGrades(planned.size, planned.options)}
      getOptionLabel={(grade) => t().reasoning.grades[grade]}
      bind:value={() => planned.grade, (grade) => editChapter({ grade })}
    />
    {#each book.options as option (option.id)}
      <Select
        label={option.label[t().language]}
        options={Object.keys(option.values)}
        getOptionLabel={(value) => option.values[value][t().language]}
        bind:value={
          () => planned.options[option.id],
          (value) => editChapter({ options: { ...planned.options, [option.id]: value } })
        }
      />
    {/each}
    <div class="labelled count">
      <label for="{id}-count">{messages.count}</label>
      <TextField
        id="{id}-count"
        inputmode="numeric"
        aria-invalid={isCountInvalid}
        value={String(planned.count)}
        ontype={setCount}
      />
    </div>
  </div>
  {#if isCountInvalid}<p class="error">{messages.countRange(MAX_CHAPTER_PUZZLES)}</p>{/if}
  {#if shortfall}
    <p class="error" role="alert">
      {messages.shortfall(countVacancies(chapter), describeError(shortfall, t().errors))}
    </p>
  {/if}
</div>

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
  }

  .head > :global(input) {
    width: 0;
    flex: 1 1 10em;
    margin: 0 6px;
    font-weight: 600;
  }

  .generator-options {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    margin: 4px 0 2px;
  }

  .generator-options :global(.labelled) {
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: auto;
    font-size: 13px;
  }

  .generator-options :global(label) {
    color: var(--faint-ink);
    font-size: 12px;
  }

  .generator-options .count {
    width: 4.5em;
  }
</style>
