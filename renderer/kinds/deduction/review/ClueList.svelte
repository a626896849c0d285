<!-- @component The clues of a draft, each editable beside its reading. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Merge from '@lucide/svelte/icons/merge';
  import Plus from '@lucide/svelte/icons/plus';
  import Split from '@lucide/svelte/icons/split';
  import TextCursor from '@lucide/svelte/icons/text-cursor';
  import Trash from '@lucide/svelte/icons/trash';
  import { tick } from 'svelte';
  import type { ProseDraft } from '#shared/kinds/deduction/language/prose/draft';
  import { splitSentences } from '#shared/kinds/deduction/language/prose/splitter/sentences';
  import { MAX_PROSE_CLUES } from '#shared/kinds/deduction/limits';
  import type { Category } from '#shared/kinds/deduction/model';
  import {
    findClues,
    findItemMarks,
    findReadIndex,
    getClueMarks,
    type DraftReading,
  } from '#shared/kinds/deduction/review/clue-states';
  import {
    appendClue,
    isBlankClue,
    joinPastedClues,
    mergeClues,
    moveClueToStory,
    removeClue,
    setClueText,
    splitClue,
  } from '#shared/kinds/deduction/review/edit-clues';
  import type { TextMarks } from '#shared/kinds/deduction/wording/text-marks';
  import { createFocusScope } from '../../../ui/focus';
  import { t } from '../../../ui/i18n';
  import type { MenuGroups } from '../../../ui/menu';
  import Menu from '../../../ui/Menu.svelte';
  import { scrollIntoView } from '../../../ui/scroll';
  import ClueReading from './ClueReading.svelte';
  import SelectableText from './SelectableText.svelte';

  interface Props {
    draft: ProseDraft;
    reading: DraftReading | undefined;
    edit: (draft: ProseDraft, field?: string) => void;
    isPickingWords: boolean;
    /** The categories whose items are marked while there is no `reading`. */
    draftCategories: readonly Category[];
    conflict: readonly number[] | undefined;
  }

  const { draft, reading, edit, isPickingWords, draftCategories, conflict }: Props = $props();
  const id = $props.id();
  const messages = $derived(t().deductionReview.clues);
  const isFull = $derived(draft.clues.length >= MAX_PROSE_CLUES);

  let listElement: HTMLElement;
  let addButton = $state<HTMLElement>();

  const getField = (index: number): HTMLTextAreaElement | null | undefined =>
    listElement.children.item(index)?.querySelector('textarea');

  /** Focuses clue `index`, with the caret before its last `tailLength` characters. */
  export async function focusClue(index: number, tailLength = 0): Promise<void> {
    await tick();
    const field = getField(index);
    if (!field) return;
    const caret = Math.max(0, field.value.length - tailLength);
    field.focus();
    field.setSelectionRange(caret, caret);
    scrollIntoView(listElement.children[index]);
  }

  function getMarks(text: string, readIndex: number): TextMarks {
    if (!reading || readIndex < 0) return findItemMarks(reading ? [] : draftCategories, text);
    const { clues, puzzle } = reading.result;
    return getClueMarks(clues[readIndex], puzzle.cards[readIndex].text, text);
  }

  function typeClue(index: number, text: string, caret: number): void {
    const editedDraft = setClueText(draft, index, text);
    const addedCount = editedDraft.clues.length - draft.clues.length;
    edit(editedDraft, addedCount === 0 ? `clue ${index}` : undefined);
    if (addedCount > 0) void focusClue(index + addedCount, text.slice(caret).trim().length);
  }

  function mergeWithNext(index: number): void {
    const tailLength = draft.clues[index + 1].text.trim().length;
    edit(mergeClues(draft, index));
    void focusClue(index, tailLength);
  }

  function handleKeydown(index: number, event: KeyboardEvent): void {
    const isAtStart = getField(index)?.selectionEnd === 0;
    if (event.key !== 'Backspace' || event.repeat || !isAtStart || index === 0) return;
    event.preventDefault();
    mergeWithNext(index - 1);
  }

  function pasteClues(index: number, event: ClipboardEvent): void {
    const pastedText = event.clipboardData?.getData('text/plain') ?? '';
    const field = getField(index);
    if (!field || !pastedText.includes('\n')) return;
    event.preventDefault();
    const head = joinPastedClues(field.value.slice(0, field.selectionStart), pastedText);
    typeClue(index, head + field.value.slice(field.selectionEnd), head.length);
  }

  function addClue(): void {
    edit(appendClue(draft));
    void focusClue(draft.clues.length - 1);
  }

  function createMenu(index: number, text: string): MenuGroups {
    const caret = getField(index)?.selectionStart ?? 0;
    const halves = [text.slice(0, caret), text.slice(caret)].filter((half) => half.trim());
    const splits = [
      { label: messages.splitSentences, icon: Split, texts: splitSentences(text) },
      { label: messages.splitAtCaret, icon: TextCursor, texts: halves },
    ];
    return [
      [
        ...splits.map(({ label, icon, texts }) => ({
          label,
          icon,
          disabled: texts.length < 2 || isFull,
          action: () => edit(splitClue(draft, index, texts)),
        })),
        {
          label: messages.merge,
          icon: Merge,
          disabled: index === draft.clues.length - 1,
          action: () => mergeWithNext(index),
        },
      ],
      [
        {
          label: messages.moveToStory,
          icon: BookOpen,
          action: () => edit(moveClueToStory(draft, index)),
        },
        { label: messages.remove, icon: Trash, action: () => edit(removeClue(draft, index)) },
      ],
    ];
  }
</script>

<section class={{ hasReadings: reading }} {@attach createFocusScope(() => addButton)}>
  <header>
    <h2>{messages.heading}</h2>
    {#if reading}<span class="caption">{messages.readings}</span>{/if}
  </header>
  <ol bind:this={listElement}>
    {#each draft.clues as clue, index (index)}
      {const readIndex = $derived(reading ? findReadIndex(draft, reading.draft, index) : -1)}
      {const isInConflict = $derived(conflict?.includes(readIndex) === true)}
      <li
        class={{ isInConflict }}
        {@attach createFocusScope((row) => row.querySelector('textarea'))}
      >
        <span class="number" aria-hidden="true">{index + 1}</span>
        <div class="text">
          <SelectableText
            label={messages.clue(index + 1)}
            aria-describedby="{id}-{index}"
            placeholder={messages.placeholder}
            marks={getMarks(clue.text, readIndex)}
            categories={reading?.result.puzzle.categories ?? draftCategories}
            {draft}
            {edit}
            {isPickingWords}
            ontype={(text, caret) => typeClue(index, text, caret)}
            onkeydown={(event) => handleKeydown(index, event)}
            onpaste={(event) => pasteClues(index, event)}
          />
        </div>
        <div class="reading" id="{id}-{index}">
          {#if
            reading &&
            readIndex >= 0 &&
            !isBlankClue(clue) &&
            !isBlankClue(reading.draft.clues[readIndex])
          }
            <ClueReading
              {draft}
              {index}
              result={reading.result}
              {readIndex}
              {isInConflict}
              {edit}
            />
          {/if}
        </div>
        <Menu
          icon={Ellipsis}
          label={t().studio.actionsFor(messages.clue(index + 1))}
          groups={() => createMenu(index, clue.text)}
        />
      </li>
    {/each}
  </ol>
  <footer>
    <button class="button" disabled={isFull} bind:this={addButton} data-once onclick={addClue}>
      <Plus />{messages.add}
    </button>
    <div class="hint">
      <p>{messages.keys}</p>
      {#if reading && findClues(reading, 'unread').length > 0}<p>{messages.aboutUnread}</p>{/if}
      {#if reading?.result.puzzle.useAssumptions === false}<p>{messages.assumptionsOff}</p>{/if}
    </div>
  </footer>
</section>

<style>
  header,
  li {
    display: grid;
    grid-template-columns: 24px minmax(0, 1fr) 0 32px;
    align-items: start;
  }

  .hasReadings :is(header, li) {
    grid-template-columns: 24px minmax(0, 11fr) minmax(0, 10fr) 32px;
  }

  header {
    padding-bottom: 4px;
    border-bottom: 1px solid var(--strong-rule);
  }

  h2 {
    grid-column: span 2;
  }

  .caption,
  .reading {
    padding-left: 12px;
  }

  li {
    padding-block: 4px;
    border-bottom: 1px solid var(--rule);
  }

  .isInConflict {
    background: var(--bad-wash);
  }

  .number {
    padding: 5px 4px 0 0;
    color: var(--accent);
    font: 700 15px/1.55 var(--serif);
    text-align: right;
  }

  .text {
    font: 15px/1.55 var(--serif);
  }

  footer > div {
    flex: 1 1 16em;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    align-items: center;
    margin-top: 8px;
  }

  /* A reading goes below its clue. */
  @media (width < 600px) {
    .hasReadings :is(header, li) {
      grid-template-columns: 24px minmax(0, 1fr) 32px;
    }

    .hasReadings .reading {
      grid-area: 2 / 2 / auto / -1;
    }

    .caption {
      display: none;
    }
  }
</style>
