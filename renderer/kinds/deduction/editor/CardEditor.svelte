<!-- @component Edits the card at `index`: its text, which gives its statements, and corrections. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import { setCard, setClaims } from '#shared/kinds/deduction/edit';
  import { SentenceRenderer } from '#shared/kinds/deduction/language/renderer/sentence-renderer';
  import type { Card, DeductionPuzzle, Statement } from '#shared/kinds/deduction/model';
  import { getCardReader, includesClaims } from '#shared/kinds/deduction/wording/card-reader';
  import { getAuthorText } from '#shared/kinds/deduction/wording/status';
  import { getCardMarks } from '#shared/kinds/deduction/wording/text-marks';
  import {
    isCompleteSentence,
    normalizeCardText,
    setDraftText,
    typeCardText,
  } from '#shared/kinds/deduction/wording/type-text';
  import { scheduleAfterFrame } from '../../../ui/after-frame';
  import { debounceValue } from '../../../ui/debounce.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { t } from '../../../ui/i18n';
  import CardReview from './CardReview.svelte';
  import CardStatements from './CardStatements.svelte';
  import CardTextField from './CardTextField.svelte';
  import ClaimPickers from './ClaimPickers.svelte';
  import ClaimSentences from './ClaimSentences.svelte';
  import MarkedText from './MarkedText.svelte';
  import type { ProposeEdit } from './propose-edit';

  /** After this long without a keystroke, an incomplete sentence is reported as unread. */
  const TYPING_TIMEOUT_MS = 1500;

  interface Props {
    puzzle: DeductionPuzzle;
    index: number;
    needsReview: boolean;
    /** The statement of a newly added claim. */
    initialStatement: Statement;
    proposeEdit: ProposeEdit;
    prefetch: (puzzle: DeductionPuzzle) => void;
    ontype: () => void;
    onpaste: (pastedText: string, replacesAll: boolean) => boolean;
    onenter: () => void;
    onescape: () => void;
    onmove: (targetIndex: number) => void;
    onremove: () => void;
  }

  const {
    puzzle,
    index,
    needsReview,
    initialStatement,
    proposeEdit,
    prefetch,
    ...handlers
  }: Props = $props();
  const messages = $derived(t().deduction.typing);
  const card = $derived(puzzle.cards[index]);
  const text = $derived(getAuthorText(card));
  const isBlank = $derived(text === '' && card.claims.length === 0);

  // A card with statements and no words was made with the pickers.
  let showsPickers = $state(untrack(() => text === '' && !isBlank));

  /** The card before a run of keystrokes, and the puzzle after the last. Any other edit ends the run. */
  let lastRun = $state.raw<{ baseline: Card; result: DeductionPuzzle }>();
  const run = $derived(lastRun?.result === puzzle ? lastRun : undefined);
  const idleRun = debounceValue(() => run, TYPING_TIMEOUT_MS);
  const isTyping = $derived(
    run !== undefined && idleRun.current !== run && !isCompleteSentence(text),
  );

  /** The statements that had no words of their own, if typing has replaced them. */
  const replacedClaims = $derived(
    run?.baseline.text === '' && !includesClaims(card.claims, run.baseline.claims)
      ? run.baseline.claims
      : undefined,
  );

  const placeholder = $derived(
    text === '' && !isBlank
      ? new SentenceRenderer(puzzle, t().sentences).renderCard(card)
      : messages.placeholder,
  );

  // A grammar is built on first use, which would delay the first keystroke.
  const reader = $derived(getCardReader(puzzle));
  $effect(() => {
    const timer = setTimeout(reader.read.bind(reader), 0, messages.placeholder);
    return () => clearTimeout(timer);
  });

  let predictedText = $state<string>();
  /** Changes with the completion and with the declarations, and not at every keystroke. */
  const prediction = $derived({ predictedText, reader });
  $effect(() => scheduleAfterFrame(prefetchNextEdit.bind(undefined, prediction.predictedText)));

  /** The next keystroke that changes a statement either completes a name or leaves a draft. */
  function prefetchNextEdit(completedText: string | undefined): void {
    const baseline = run?.baseline ?? card;
    const nextCard =
      completedText === undefined
        ? setDraftText(puzzle, baseline, text)
        : typeCardText(puzzle, completedText, baseline, card);
    prefetch(setCard(puzzle, index, nextCard));
  }

  function handleTyping(inputText: string): void {
    const typedText = normalizeCardText(inputText);
    const baseline = run?.baseline ?? card;
    const proposeCard = (editedCard: Card): boolean =>
      proposeEdit(setCard(puzzle, index, editedCard), `card ${index}`).ok;
    // The format may reject a reading, such as a sum that is too large. The words are kept.
    if (!proposeCard(typeCardText(puzzle, typedText, baseline, card)))
      proposeCard(setDraftText(puzzle, baseline, typedText));
    lastRun = { baseline, result: puzzle };
    handlers.ontype();
  }

  let root: HTMLElement;

  /** Applies `editedPuzzle`, which removes the pressed button. */
  function applyDecision(editedPuzzle: DeductionPuzzle): void {
    root.querySelector('textarea')?.focus();
    proposeEdit(editedPuzzle);
  }
</script>

{#snippet feedback()}
  {#if needsReview && isTyping && !isBlank}
    <p class="hint">{t().deduction.wording.notReadYet}</p>
  {:else if needsReview && !isBlank}
    <CardReview {puzzle} {index} isOpen ondecide={applyDecision} />
  {:else if card.claims.length > 0 && (text !== '' || !showsPickers)}
    <CardStatements {puzzle} {index} onedit={proposeEdit} />
  {/if}
  {#if replacedClaims && !isTyping}
    <div class="hint">
      <span class="caption">{messages.replaced}</span>
      <ClaimSentences {puzzle} claims={replacedClaims} />
      <button
        class="button"
        onclick={() => applyDecision(setClaims(puzzle, index, replacedClaims))}
      >
        {messages.restore}
      </button>
    </div>
  {/if}
{/snippet}

<div class="card-editor" bind:this={root}>
  <CardTextField
    declarations={puzzle}
    {text}
    {placeholder}
    ontype={handleTyping}
    onpredict={(completedText) => (predictedText = completedText)}
    onpaste={handlers.onpaste}
    onenter={handlers.onenter}
    onescape={handlers.onescape}
  >
    {#snippet highlights()}
      <MarkedText categories={puzzle.categories} {...getCardMarks(puzzle, card, isTyping)} />
    {/snippet}
  </CardTextField>

  {#if !showsPickers}{@render feedback()}{/if}

  <div class="toolbar">
    <button
      class="disclosure"
      aria-expanded={showsPickers}
      onclick={() => (showsPickers = !showsPickers)}
    >
      {#if showsPickers}<ChevronDown />{:else}<ChevronRight />{/if}
      {messages.pickers}
    </button>
    <IconButton
      icon={ArrowUp}
      label={t().studio.moveUp}
      disabled={isBlank || index === 0}
      onclick={() => handlers.onmove(index - 1)}
    />
    <IconButton
      icon={ArrowDown}
      label={t().studio.moveDown}
      disabled={isBlank || index === puzzle.cards.length - 1}
      onclick={() => handlers.onmove(index + 1)}
    />
    <IconButton icon={Trash} label={t().deduction.writing.removeCard} onclick={handlers.onremove} />
  </div>
  {#if showsPickers}
    <ClaimPickers {puzzle} {index} {initialStatement} {proposeEdit} />
    <!-- Below the pickers, so that a notice does not move the one in use. -->
    {@render feedback()}
  {/if}
</div>

<style>
  .card-editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .toolbar {
    display: flex;
  }

  .disclosure {
    display: flex;
    gap: 4px;
    align-items: center;
    margin-right: auto;
    color: var(--faint-ink);
    font-size: 13px;
  }

  .disclosure:hover {
    color: var(--ink);
  }
</style>
