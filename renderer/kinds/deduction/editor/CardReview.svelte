<!--
  @component Asks the author about a card whose words are unread, ambiguous, held, or read as other
  statements than its own.
-->
<script lang="ts">
  import { updateDeclaration } from '#shared/kinds/deduction/declarations';
  import { setClaims } from '#shared/kinds/deduction/edit';
  import { confirmLinks } from '#shared/kinds/deduction/language/parser/link-checker';
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { findOrderRepairs } from '#shared/kinds/deduction/review/order-repairs';
  import { applyReading } from '#shared/kinds/deduction/wording/apply-reading';
  import { getCardReader } from '#shared/kinds/deduction/wording/card-reader';
  import { confirmCardText, discardCardText } from '#shared/kinds/deduction/wording/edit';
  import { getAuthorText, isUnfinishedCard } from '#shared/kinds/deduction/wording/status';
  import { t } from '../../../ui/i18n';
  import ClaimSentences from './ClaimSentences.svelte';
  import { describeUnread } from './describe-reading';
  import LinkProposal from './LinkProposal.svelte';
  import ReadingChoices from './ReadingChoices.svelte';
  import ReviewBox from './ReviewBox.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    index: number;
    /** An open card shows the author's words in its text field. */
    isOpen: boolean;
    ondecide: (edited: DeductionPuzzle) => void;
  }

  const { puzzle, index, isOpen, ondecide }: Props = $props();
  const messages = $derived(t().deduction.wording);
  const card = $derived(puzzle.cards[index]);
  const text = $derived(getAuthorText(card));
  const hasClaims = $derived(card.claims.length > 0);
  const isUnfinished = $derived(isUnfinishedCard(card));

  const reader = $derived(getCardReader(puzzle));
  const result = $derived(reader.read(text));

  /** A held text may read as its statements, if it is held because a name has changed. */
  const isReadAsClaims = $derived(
    !isUnfinished && reader.findReading(text, card.claims) !== undefined,
  );
  const readings = $derived(isReadAsClaims ? [] : reader.listReadings(text));

  const headline = $derived.by(() => {
    if (text === '') return messages.blank;
    if (readings.length > 1) return messages.ambiguous(readings.length);
    if (readings.length === 1)
      return hasClaims || !isUnfinished ? messages.mismatch : messages.readable;
    if (result.ok || !isUnfinished) return messages.question;
    return describeUnread(text, result.error);
  });

  /** Whether the statements are all that is known of the card's meaning, and await confirmation. */
  const hasEarlierClaims = $derived(isUnfinished && readings.length === 0);

  const lacksMeasure = $derived(isUnfinished && !result.ok && result.error.reason === 'measure');
  const proposals = $derived(isUnfinished && !result.ok ? result.error.proposals : undefined);
  const orderRepairs = $derived(lacksMeasure ? findOrderRepairs(puzzle, text) : []);

  const chooseReading = (readingIndex: number): void =>
    ondecide(applyReading(puzzle, index, readings[readingIndex]));
</script>

<ReviewBox label={messages.review(index + 1)}>
  {#if !isOpen && !isUnfinished && card.heldText !== undefined}
    <span class="caption">{messages.heldText}</span>
    <p class="card-text">{card.heldText}</p>
  {/if}
  <strong>{headline}</strong>

  {#if readings.length > 1}
    <ReadingChoices {puzzle} {readings} onchoose={chooseReading} />
  {:else if readings.length === 1}
    <span class="caption">{messages.reading}</span>
    <p><ClaimSentences {puzzle} claims={readings[0].claims} /></p>
  {:else if proposals}
    <LinkProposal
      {puzzle}
      {proposals}
      onconfirm={(links) => ondecide(confirmLinks(puzzle, links))}
    />
  {/if}

  {#if hasClaims && (isOpen || isUnfinished || readings.length > 0)}
    <span class="caption">
      {hasEarlierClaims ? messages.earlierStatements : messages.statements}
    </span>
    <p><ClaimSentences {puzzle} claims={card.claims} /></p>
  {:else if !hasClaims && text !== '' && readings.length === 0 && !proposals}
    <p>
      {lacksMeasure ? messages.aboutMeasure : messages.aboutUnread}
    </p>
  {/if}

  {#snippet actions()}
    {#each orderRepairs as { id, name } (id)}
      <button
        class="button"
        onclick={() => ondecide(updateDeclaration(puzzle, id, { arrangement: 'ordered' }))}
      >
        {t().deductionReview.clues.putInOrder(name)}
      </button>
    {/each}
    {#if readings.length === 1}
      <button class="button" onclick={() => chooseReading(0)}>
        {messages.useReading}
      </button>
    {/if}
    {#if hasClaims && !hasEarlierClaims}
      <button class="button" onclick={() => ondecide(discardCardText(puzzle, index))}>
        {messages.useDerived}
      </button>
    {/if}
    {#if hasClaims}
      <button class="button" onclick={() => ondecide(confirmCardText(puzzle, index))}>
        {hasEarlierClaims ? messages.confirmEarlier : messages.confirm}
      </button>
    {/if}
    {#if text !== '' && (!hasClaims || hasEarlierClaims)}
      <button
        class="button"
        onclick={() => ondecide(confirmCardText(setClaims(puzzle, index, []), index))}
      >
        {isUnfinished ? messages.makeDecoy : messages.keepDecoy}
      </button>
    {/if}
  {/snippet}
</ReviewBox>

<style>
  .card-text {
    font: 14.5px/1.45 var(--serif);
  }

  strong {
    font-weight: 600;
  }

  .caption {
    margin-bottom: -4px;
  }
</style>
