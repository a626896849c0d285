<!-- @component The text, the tags and the assumed readings of the card at `index`. -->
<script lang="ts">
  import type { DeductionReport } from '#shared/kinds/deduction/check';
  import type { SentenceRenderer } from '#shared/kinds/deduction/language/renderer/sentence-renderer';
  import { MAX_COUNTED_SOLUTIONS } from '#shared/kinds/deduction/limits';
  import { getCountedClaims, type DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { listPictureLabels } from '#shared/kinds/deduction/pictures';
  import { getAuthorText, isUnfinishedCard } from '#shared/kinds/deduction/wording/status';
  import { getCardMarks } from '#shared/kinds/deduction/wording/text-marks';
  import { t } from '../../../ui/i18n';
  import IllustratedText from '../../../ui/IllustratedText.svelte';
  import MarkedText from './MarkedText.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    index: number;
    report: DeductionReport | undefined;
    sentenceRenderer: SentenceRenderer;
    /** An open card shows only its tags here. */
    isOpen: boolean;
  }

  const { puzzle, index, report, sentenceRenderer, isOpen }: Props = $props();
  const messages = $derived(t().deduction);
  const card = $derived(puzzle.cards[index]);
  // These outlast an edit of another card, which then renders nothing here.
  const { categories, useAssumptions } = $derived(puzzle);
  const countedCard = $derived({ ...card, claims: getCountedClaims({ useAssumptions }, card) });
  const isUnfinished = $derived(isUnfinishedCard(card));
</script>

{#if !isOpen}
  <p class={['story', { unused: !card.enabled }]}>
    {#if isUnfinished && getAuthorText(card)}
      <MarkedText {categories} {...getCardMarks(puzzle, card)} />
    {:else}
      <IllustratedText
        text={sentenceRenderer.renderCard(countedCard) || messages.blankCard}
        labels={listPictureLabels(categories)}
      />
    {/if}
  </p>
{/if}
{#if report?.conflict?.includes(index)}<span class="tag bad">{messages.conflicting}</span>{/if}
{#if isUnfinished}
  {#if !isOpen}<span class="tag doubt">{messages.wording.unfinished}</span>{/if}
{:else if card.claims.length === 0}
  <span class="tag" title={messages.aboutDecoy}>{messages.decoy}</span>
{:else if report?.spare?.includes(index)}
  <span class="tag" title={messages.aboutSpare}>{messages.spare}</span>
{/if}
{#each isOpen || isUnfinished ? [] : card.claims as { statement, assumed }, claimIndex (claimIndex)}
  {#if assumed}
    {const count = $derived(
      report?.reliances?.find(
        (reliance) => reliance.card === index && reliance.claim === claimIndex,
      )?.count,
    )}
    <p class={['reading', { unused: !card.enabled || !useAssumptions }]}>
      <span class="tag doubt">{messages.assumed}</span>
      {sentenceRenderer.renderSentence(statement)}
      {#if count !== undefined}
        <strong>
          {messages.reliance(count, count >= MAX_COUNTED_SOLUTIONS)}
        </strong>
      {/if}
    </p>
  {/if}
{/each}

<style>
  p {
    overflow-wrap: anywhere;
  }

  .story {
    font: 14.5px/1.45 var(--serif);
  }

  .reading {
    margin-top: 4px;
    color: var(--faint-ink);
    font-size: 12px;
  }

  strong {
    color: var(--ink);
    font-weight: 600;
  }

  .unused {
    color: var(--faint-ink);
    text-decoration: line-through;
  }
</style>
