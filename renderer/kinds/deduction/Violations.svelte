<!-- @component Lists the cards that an answer violates. -->
<script lang="ts">
  import type { Violations } from '#shared/kinds/deduction/diagnostics/card-analysis';
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { t } from '../../ui/i18n';
  import { createSentenceRenderer } from './puzzle-messages';

  const { puzzle, violations }: { puzzle: DeductionPuzzle; violations: Violations } = $props();
  const messages = $derived(t().deduction.breaches);
  const sentenceRenderer = $derived(createSentenceRenderer(puzzle));

  const sections = $derived.by(() => {
    const { cards, assumptions, jointCards, isJointAssumed } = violations;
    const violatesOnlyAssumptions =
      cards.length === 0 && (jointCards.length === 0 || isJointAssumed);
    return [
      { heading: messages.cards, cards, tone: 'bad' },
      {
        heading: isJointAssumed ? messages.togetherAssumed : messages.together,
        cards: jointCards,
        tone: isJointAssumed ? 'doubt' : 'bad',
      },
      {
        heading: violatesOnlyAssumptions ? messages.onlyAssumptions : messages.assumptions,
        cards: assumptions,
        tone: 'doubt',
      },
    ].filter((section) => section.cards.length > 0);
  });
</script>

<div>
  {#each sections as { heading, cards, tone } (heading)}
    <strong style:color="var(--{tone})">{heading}</strong>
    <ul>
      {#each cards as card (card)}
        <li>
          <b>{card + 1}.</b>
          {sentenceRenderer.renderCard(puzzle.cards[card])}
        </li>
      {/each}
    </ul>
  {:else}
    <strong style:color="var(--good)">{messages.none}</strong>
  {/each}
</div>

<style>
  div,
  ul {
    display: grid;
    gap: 6px;
    font-size: 13px;
  }
</style>
