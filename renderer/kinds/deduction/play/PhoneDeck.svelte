<!--
  @component The deck on a small screen: one page at a time, and a dialog that shows all of them.
-->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack, type Snippet } from 'svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { getPlayerMessages } from '../../../ui/language';
  import Modal from '../../../ui/Modal.svelte';
  import Deck from './Deck.svelte';
  import { getDeckPages, type DeckProps } from './pages';

  interface Props extends DeckProps {
    /** Called with the card that is displayed, or `undefined` for another page. */
    onshow: (card: number | undefined) => void;
    /** Whether the first page is a clue, even if there is a story. */
    skipsStory: boolean;
    /** Whether the cards are one pupil's share of a team's clues. */
    isHand: boolean;
    /** Rendered in the row below the card. */
    children: Snippet;
  }

  const { onshow, skipsStory, isHand, children, ...deckProps }: Props = $props();
  const messages = $derived(getPlayerMessages().play.deduction);
  const listLabel = $derived(isHand ? messages.ownCards : messages.allCards);
  const pages = $derived(getDeckPages(deckProps));

  let pageIndex = $state(untrack(() => (skipsStory ? Math.max(0, pages.indexOf(0)) : 0)));
  let showsAll = $state(false);
  const stepPage = (offset: number): number =>
    (pageIndex = (pageIndex + offset + pages.length) % pages.length);

  const shownCard = $derived.by(() => {
    const page = pages[pageIndex];
    return typeof page === 'number' ? page : undefined;
  });
  $effect(() => {
    onshow(shownCard);
    return () => onshow(undefined);
  });

  const firstCitedCard = $derived(deckProps.citedCards.at(0));
  $effect(() => {
    if (firstCitedCard !== undefined) untrack(() => showCard(firstCitedCard));
  });

  function showCard(card: number): void {
    pageIndex = pages.indexOf(card);
    showsAll = false;
  }

  /** Shows the next contradicted card after the displayed one, or else the first. */
  function showContradictedCard(): void {
    const { contradictedCards } = deckProps;
    showCard(contradictedCards.find((card) => card > (shownCard ?? -1)) ?? contradictedCards[0]);
  }
</script>

<div class={['card', { story: pages[pageIndex] === 'story' }]}>
  <IconButton icon={ChevronLeft} label={messages.previousCard} onclick={() => stepPage(-1)} />
  <Deck {...deckProps} singlePage={pages[pageIndex]} />
  <IconButton icon={ChevronRight} label={messages.nextCard} onclick={() => stepPage(1)} />
</div>
<div class="row">
  {@render children()}
  {#if deckProps.contradictedCards.length > 0}
    <IconButton
      icon={TriangleAlert}
      label={messages.contradicted(
        deckProps.contradictedCards.map(deckProps.getCardNumber).map(String),
      )}
      style="border-color: var(--bad); color: var(--bad)"
      onclick={showContradictedCard}
    />
  {/if}
  <button class="button" onclick={() => (showsAll = true)}>{listLabel}</button>
</div>

{#if showsAll}
  <Modal title={listLabel} onclose={() => (showsAll = false)}>
    <div class="all"><Deck {...deckProps} chosenCard={shownCard} onchoose={showCard} /></div>
  </Modal>
{/if}

<style>
  div {
    display: flex;
  }

  .card {
    flex: 0 1 auto;
    height: 6.6em;
    min-height: 3em;

    &.story {
      height: auto;
    }

    > :global(button) {
      height: auto;
    }
  }

  .row {
    gap: 6px;
    justify-content: center;
    padding: 6px 12px 4px;

    > :global(select) {
      flex: 1;
    }
  }

  .all {
    min-height: 0;
    padding: 8px 10px 0;
  }
</style>
