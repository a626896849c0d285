<!--
  @component An editable text with its mentions marked. Words that are selected in it can be added to
  a category, by buttons that follow it in the tab order.
-->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { HTMLTextareaAttributes } from 'svelte/elements';
  import type { ProseDraft } from '#shared/kinds/deduction/language/prose/draft';
  import { MAX_CATEGORIES } from '#shared/kinds/deduction/limits';
  import type { Category } from '#shared/kinds/deduction/model';
  import { addCategory, addItems, hasItem } from '#shared/kinds/deduction/review/edit-categories';
  import { findWordAt, getSelectedNames } from '#shared/kinds/deduction/review/selected-words';
  import type { TextMarks } from '#shared/kinds/deduction/wording/text-marks';
  import HighlightedTextArea from '../../../ui/HighlightedTextArea.svelte';
  import { t } from '../../../ui/i18n';
  import MarkedText from '../editor/MarkedText.svelte';
  import MentionMark from '../editor/MentionMark.svelte';

  interface Props extends HTMLTextareaAttributes {
    label: string;
    marks: TextMarks;
    /** The categories that the ids in `marks` refer to. */
    categories: readonly Category[];
    draft: ProseDraft;
    edit: (draft: ProseDraft) => void;
    /** Whether a click on a word offers it, with no selection. */
    isPickingWords: boolean;
    ontype: (text: string, caret: number) => void;
    element?: HTMLTextAreaElement;
  }

  let {
    label,
    marks,
    categories,
    draft,
    edit,
    isPickingWords,
    ontype,
    element = $bindable(),
    ...attributes
  }: Props = $props();
  const messages = $derived(t().deductionReview.selection);

  let container: HTMLElement;
  let toolbar = $state<HTMLElement>();

  /** The names on offer, for as long as the text and the selection stay as they were. */
  let offer = $state.raw<{ names: string[]; text: string; caret?: number }>();
  const names = $derived(offer?.text === marks.text ? offer.names : []);
  const caption = $derived(messages.addTo(t().deductionReview.categories.joinItems(names)));

  function offerSelection(): void {
    if (!element || document.activeElement !== element) return;
    const { value: text, selectionStart: start, selectionEnd: end } = element;
    const isAtClickedWord = start === end && offer?.caret === end;
    if (!isAtClickedWord) offer = { names: getSelectedNames(text, { start, end }), text };
  }

  function offerClickedWord(): void {
    if (!isPickingWords || !element || element.selectionStart !== element.selectionEnd) return;
    const { value: text, selectionEnd: caret } = element;
    const word = findWordAt(text, caret);
    const isNew = word && !draft.categories.some((category) => hasItem(category, word));
    offer = { names: isNew ? [word] : [], text, caret };
  }

  function closeOffer(): void {
    element?.focus();
    element?.setSelectionRange(element.selectionEnd, element.selectionEnd);
    offer = undefined;
  }

  function acceptOffer(editedDraft: ProseDraft): void {
    closeOffer();
    edit(editedDraft);
  }

  function handleKeydown(event: KeyboardEvent): void {
    const isEnterInText = event.key === 'Enter' && event.target === element;
    if (names.length === 0 || !(event.key === 'Escape' || isEnterInText)) return;
    // With only a caret, Enter keeps its meaning. With a selection, it would delete the words.
    if (isEnterInText && element?.selectionStart === element?.selectionEnd) return;
    event.preventDefault();
    if (isEnterInText) toolbar?.querySelector<HTMLElement>('button:enabled')?.focus();
    else closeOffer();
  }

  function handleFocusOut({ relatedTarget }: FocusEvent): void {
    if (!(relatedTarget instanceof Node && container.contains(relatedTarget))) offer = undefined;
  }
</script>

<svelte:document onselectionchange={offerSelection} />

<div
  class="container"
  role="presentation"
  bind:this={container}
  onkeydown={handleKeydown}
  onfocusout={handleFocusOut}
>
  <HighlightedTextArea
    {...attributes}
    bind:element
    aria-label={label}
    text={marks.text}
    ontype={(text, caret) => text !== marks.text && ontype(text, caret)}
    onclick={offerClickedWord}
  >
    {#snippet highlights()}<MarkedText {...marks} {categories} />{/snippet}
  </HighlightedTextArea>
  {#if names.length > 0}
    <!-- Pressing a button must not move the focus, which Safari would drop to the body. -->
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
    <div
      class="toolbar"
      role="group"
      aria-label={caption}
      bind:this={toolbar}
      onmousedown={(event) => event.preventDefault()}
    >
      <span role="status">{caption}</span>
      {#each draft.categories as category, index (index)}
        <button
          class="button"
          disabled={names.every((name) => hasItem(category, name))}
          onclick={() => acceptOffer(addItems(draft, index, names))}
        >
          <MentionMark categoryIndex={index}>{category.name}</MentionMark>
        </button>
      {/each}
      <button
        class="button"
        disabled={draft.categories.length >= MAX_CATEGORIES}
        onclick={() =>
          acceptOffer(
            addCategory(draft, { name: '', items: names }, t().deduction.setup.stems.categories),
          )
        }
      >
        <Plus />{messages.newCategory}
      </button>
    </div>
  {/if}
</div>

<style>
  .container {
    position: relative;
  }

  .toolbar {
    position: absolute;
    top: calc(100% + 4px);
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
    width: max-content;
    max-width: 640px;
    padding: 6px 6px 6px 12px;
    border: 1px solid var(--strong-rule);
    border-radius: var(--radius);
    background: var(--sheet);
    box-shadow: var(--shadow);
    font: 13px var(--sans);
  }

  /* Leaves room for the selection handles. */
  @media (pointer: coarse) {
    .toolbar {
      top: calc(100% + 22px);
    }
  }
</style>
