<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import type { ParseError } from '#shared/core/parse-error';
  import {
    addCard,
    BLANK_CARD,
    removeCard,
    swapCards,
    setCardEnabled,
  } from '#shared/kinds/deduction/edit';
  import { SentenceRenderer } from '#shared/kinds/deduction/language/renderer/sentence-renderer';
  import { STORY_FIELDS, type Card, type DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { createConsistentStatement } from '#shared/kinds/deduction/statement-forms';
  import type { WordingReport } from '#shared/kinds/deduction/wording/check-wording';
  import { confirmCardText, findConfirmableCards } from '#shared/kinds/deduction/wording/edit';
  import { moveStoryFact } from '#shared/kinds/deduction/wording/move-story-fact';
  import { pasteCards } from '#shared/kinds/deduction/wording/paste-cards';
  import { isBlankCard, isUnfinishedCard } from '#shared/kinds/deduction/wording/status';
  import type { StoryFact } from '#shared/kinds/deduction/language/prose/draft';
  import { retainLastValue, shareUnchangedParts } from '../../ui/debounce.svelte';
  import { createFocusScope } from '../../ui/focus';
  import IconButton from '../../ui/IconButton.svelte';
  import { describeCause, t } from '../../ui/i18n';
  import { scrollIntoView } from '../../ui/scroll';
  import Switch from '../../ui/Switch.svelte';
  import CardEditor from './editor/CardEditor.svelte';
  import CardReview from './editor/CardReview.svelte';
  import CardSummary from './editor/CardSummary.svelte';
  import type { ProposeEdit } from './editor/propose-edit';
  import ReviewBox from './editor/ReviewBox.svelte';
  import StoryReview from './editor/StoryReview.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    report: WordingReport | undefined;
    proposeEdit: ProposeEdit;
    prefetch: (puzzle: DeductionPuzzle) => void;
    /** Called when typed or pasted cards are complete. `field` names their undo step. */
    oncommit: (field: string) => void;
  }

  const { puzzle, report, proposeEdit, prefetch, oncommit }: Props = $props();
  const id = $props.id();
  const messages = $derived(t().deduction);
  // Memoized, so that a keystroke renders no other card's sentence again.
  const declarations = shareUnchangedParts(() => ({ ...puzzle, cards: [] }));
  const sentenceRenderer = $derived(new SentenceRenderer(declarations.current, t().sentences));
  const hasAssumptions = $derived(
    puzzle.cards.some(({ claims }) => claims.some(({ assumed }) => assumed)),
  );
  const confirmableCards = $derived(findConfirmableCards(puzzle));

  // Retained by content while the next verdict is awaited, so that other cards' notices stay put.
  const mismatchedCards = retainLastValue(
    () => report?.mismatches?.map((index) => JSON.stringify(puzzle.cards[index])),
    5000,
  );

  /** Whether `card` keeps the puzzle from being played. */
  const needsFix = (card: Card, index: number): boolean =>
    card.enabled &&
    (isUnfinishedCard(card) ||
      [report?.mismatches, report?.conflict].some((indices) => indices?.includes(index)));

  let requestedIndex = $state<number>();
  const openIndex = $derived(requestedIndex && Math.min(requestedIndex, puzzle.cards.length));

  /** A new card is only shown until it is edited, so one that is left blank leaves no trace. */
  const isNewCardOpen = $derived(openIndex === puzzle.cards.length);
  const shownPuzzle = $derived(isNewCardOpen ? addCard(puzzle, BLANK_CARD) : puzzle);

  let hasTypedText = false;
  let pasteError = $state.raw<{ puzzle: DeductionPuzzle; error: ParseError }>();
  let addButton: HTMLElement;
  let listElement: HTMLElement;

  const focusEditButton = (index: number): void =>
    (
      listElement.children.item(index)?.querySelector<HTMLElement>('[aria-expanded]') ?? addButton
    ).focus();

  async function showCard(index: number): Promise<void> {
    requestedIndex = index;
    await tick();
    const field = listElement.querySelector('textarea');
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }

  /** Commits the open card, or deletes it if it is blank. Returns whether it was deleted. */
  function closeCard(): boolean {
    const index = openIndex;
    const isBlank = index !== undefined && !isNewCardOpen && isBlankCard(puzzle.cards[index]);
    requestedIndex = undefined;
    if (isBlank) proposeEdit(removeCard(puzzle, index), `card ${index}`);
    else if (hasTypedText) oncommit(`card ${index}`);
    hasTypedText = false;
    return isBlank;
  }

  function openCard(index: number): void {
    const followsOpenCard = openIndex !== undefined && index > openIndex;
    const wasDeleted = closeCard();
    void showCard(wasDeleted && followsOpenCard ? index - 1 : index);
  }

  async function finishCard(index: number): Promise<void> {
    closeCard();
    await tick();
    focusEditButton(index);
  }

  function openNextCard(index: number): void {
    if (isBlankCard(shownPuzzle.cards[index])) void finishCard(index);
    else openCard(index + 1);
  }

  function handlePaste(index: number, pastedText: string, replacesAll: boolean): boolean {
    const paste = pasteCards(shownPuzzle, index, pastedText, replacesAll);
    if (!paste) return false;
    const field = `paste ${paste.lastIndex}`;
    const result = proposeEdit(paste.puzzle, field);
    if (result.ok) {
      oncommit(field);
      void showCard(paste.lastIndex);
    } else pasteError = { puzzle, error: result.error };
    return true;
  }

  /** Scrolls the open card into view, and again if the list changes size during typing. */
  function keepInView(item: HTMLElement): () => void {
    const scrollToItem = (): void => scrollIntoView(item);
    const observer = new ResizeObserver(() => {
      if (item.querySelector('textarea:focus')) scrollToItem();
    });
    observer.observe(item.parentElement ?? item);
    scrollToItem();
    return () => observer.disconnect();
  }

  function moveCard(index: number, targetIndex: number): void {
    proposeEdit(swapCards(puzzle, index, targetIndex));
    void showCard(targetIndex);
  }

  function deleteCard(index: number): void {
    if (!isNewCardOpen) proposeEdit(removeCard(puzzle, index));
    requestedIndex = undefined;
    addButton.focus();
  }

  /** Applies `editedPuzzle`, which removes the pressed button, and focuses card `index`. */
  function applyReviewDecision(editedPuzzle: DeductionPuzzle, index: number): void {
    proposeEdit(editedPuzzle);
    focusEditButton(index);
  }

  async function addFactCard(fact: StoryFact): Promise<void> {
    closeCard();
    await tick();
    const index = puzzle.cards.length;
    proposeEdit(moveStoryFact(puzzle, fact));
    await tick();
    focusEditButton(index);
  }
</script>

<header>
  {#each STORY_FIELDS as field (field)}
    {#if puzzle.unconfirmedFields?.includes(field)}
      <StoryReview {puzzle} {field} {proposeEdit} ondone={() => addButton.focus()} />
    {:else if (field === 'intro' || field === 'question') && puzzle[field]}
      <p class={['story', field]}>{puzzle[field]}</p>
    {/if}
  {/each}
  {#each report?.storyFacts ?? [] as fact, index (index)}
    <ReviewBox label={messages.wording.storyFields.intro}>
      <p>{messages.wording.storyFact(fact.clueText)}</p>
      {#snippet actions()}
        <button class="button" onclick={() => addFactCard(fact)}>
          {messages.wording.moveToCard}
        </button>
      {/snippet}
    </ReviewBox>
  {/each}
  <button class="button" bind:this={addButton} onclick={() => openCard(puzzle.cards.length)}>
    <Plus />{messages.writing.addCard}
  </button>
  {#if confirmableCards.length > 1}
    <button
      class="button"
      onclick={() =>
        applyReviewDecision(confirmableCards.reduce(confirmCardText, puzzle), confirmableCards[0])
      }
    >
      {messages.wording.confirmAll(confirmableCards.length)}
    </button>
  {/if}
  {#if hasAssumptions}
    <Switch
      label={messages.useAssumptions}
      checked={puzzle.useAssumptions}
      onswitch={(useAssumptions) => proposeEdit({ ...puzzle, useAssumptions })}
    />
  {/if}
</header>

<ol bind:this={listElement} {@attach createFocusScope((list) => list.querySelector('textarea'))}>
  {#each shownPuzzle.cards as card, index (index)}
    {const isOpen = $derived(openIndex === index)}
    {const needsReview = $derived(
      isUnfinishedCard(card) ||
        card.heldText !== undefined ||
        (mismatchedCards.current ?? []).some((key) => key === JSON.stringify(card)),
    )}
    <li
      class={{ off: !card.enabled, isOpen, conflicts: report?.conflict?.includes(index) }}
      {@attach isOpen && keepInView}
    >
      <span class="number">{index + 1}</span>
      <div class="card-text" id="{id}-{index}">
        <CardSummary puzzle={shownPuzzle} {index} {report} {sentenceRenderer} {isOpen} />
      </div>
      <IconButton
        icon={isOpen ? Check : Pencil}
        label={messages.writing.editCard(index + 1)}
        aria-expanded={isOpen}
        data-needs-fix={needsFix(card, index) ? '' : undefined}
        onclick={() => (isOpen ? finishCard(index) : openCard(index))}
      />
      <Switch
        aria-label={messages.card(index + 1)}
        aria-describedby="{id}-{index}"
        checked={card.enabled}
        onintent={() => prefetch(setCardEnabled(shownPuzzle, index, !card.enabled))}
        onswitch={(enabled) => proposeEdit(setCardEnabled(shownPuzzle, index, enabled))}
      />
      {#if isOpen}
        <div class="editor">
          {#if pasteError?.puzzle === puzzle}
            <p class="error" role="alert">
              {messages.typing.notPasted(describeCause(pasteError.error))}
            </p>
          {/if}
          <CardEditor
            puzzle={shownPuzzle}
            {index}
            {needsReview}
            initialStatement={createConsistentStatement(puzzle, report?.solutions)}
            {proposeEdit}
            {prefetch}
            ontype={() => (hasTypedText = true)}
            onpaste={(pastedText, replacesAll) => handlePaste(index, pastedText, replacesAll)}
            onenter={() => openNextCard(index)}
            onescape={() => finishCard(index)}
            onmove={(targetIndex) => moveCard(index, targetIndex)}
            onremove={() => deleteCard(index)}
          />
        </div>
      {:else if needsReview}
        <div class="editor">
          <CardReview
            {puzzle}
            {index}
            isOpen={false}
            ondecide={(editedPuzzle) => applyReviewDecision(editedPuzzle, index)}
          />
        </div>
      {/if}
    </li>
  {:else}
    <li class="hint empty">{messages.noCards}</li>
  {/each}
</ol>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 14px;
    padding: 12px 16px;
    font-size: 13px;
  }

  header p {
    width: 100%;
  }

  li:not(.empty) {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    align-items: start;
  }

  li {
    padding: 5px 14px 8px 8px;
    border-top: 1px solid var(--rule);
  }

  /* A stacking context is not painted again when another card is edited. */
  li:not(.isOpen) {
    isolation: isolate;
  }

  li > :global(label) {
    margin-top: 7px;
  }

  .number,
  .card-text {
    margin-top: 5px;
  }

  p {
    overflow-wrap: anywhere;
  }

  .number {
    min-width: 22px;
    margin-right: 10px;
    color: var(--accent);
    font-weight: 600;
    text-align: right;
  }

  .story {
    font: 14.5px/1.45 var(--serif);
  }

  .question {
    font-weight: 700;
  }

  .editor {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding-left: 6px;
  }

  .off,
  .isOpen {
    background: var(--paper);
  }

  /* Room for the statements, so that the text field stays put while they come and go. */
  .isOpen:last-child {
    align-content: start;
    min-height: 300px;
  }

  .conflicts {
    background: var(--bad-wash);
  }
</style>
