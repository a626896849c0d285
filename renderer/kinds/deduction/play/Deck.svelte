<!-- @component A puzzle's story, its cards with a checkbox each, and the player's notes. -->
<script lang="ts">
  import ChevronsDown from '@lucide/svelte/icons/chevrons-down';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import IllustratedText from '../../../ui/IllustratedText.svelte';
  import { getPlayerMessages } from '../../../ui/language';
  import type { SpokenLine } from '../../../ui/speech';
  import SpeakButton from '../../../ui/SpeakButton.svelte';
  import { getDeckPages, type DeckProps, type DeckPage } from './pages';

  /** More than the list's bottom padding. */
  const OVERFLOW_TOLERANCE_PX = 12;

  interface Props extends DeckProps {
    singlePage?: DeckPage;
    /** The card whose items are highlighted. */
    chosenCard?: number;
  }

  const { singlePage, chosenCard, ...deckProps }: Props = $props();
  const messages = $derived(getPlayerMessages().play.deduction);
  const { puzzleText, ticked, ontick, contradictedCards, citedCards, onchoose, notebook } =
    $derived(deckProps);
  const { readCard, readStory } = $derived(getPlayerMessages().speech);

  const toSpokenLine = (text: string): SpokenLine => ({
    text,
    language: deckProps.detectLanguage(text),
  });
  /** The numbers of a dealt hand do not count up to its size. */
  const isHand = $derived(
    deckProps.getCardNumber(puzzleText.clues.length - 1) !== puzzleText.clues.length,
  );

  /** A touch screen has no scroll bar, so a list that is cut off between two cards looks complete. */
  let hasMoreBelow = $state(false);

  function trackOverflow(list: HTMLElement): () => void {
    void singlePage;
    const measureOverflow = (): void => {
      hasMoreBelow = list.scrollHeight - list.scrollTop - list.clientHeight > OVERFLOW_TOLERANCE_PX;
    };
    const observer = new ResizeObserver(measureOverflow);
    observer.observe(list);
    list.addEventListener('scroll', measureOverflow);
    return () => {
      observer.disconnect();
      list.removeEventListener('scroll', measureOverflow);
    };
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
<div
  class={['pages', { isSingle: singlePage !== undefined }]}
  role="group"
  aria-label={messages.cards}
  aria-live={singlePage === undefined ? undefined : 'polite'}
  tabindex="0"
  {@attach trackOverflow}
>
  {#each singlePage === undefined ? getDeckPages(deckProps) : [singlePage] as page (page)}
    {#if page === 'story'}
      <div class="story">
        <div>
          {#each puzzleText.story as line, index (index)}
            <p>
              <IllustratedText text={line} labels={puzzleText.pictureLabels} />
            </p>
          {/each}
        </div>
        <SpeakButton label={readStory} getLines={() => puzzleText.story.map(toSpokenLine)} />
      </div>
    {:else if page !== 'notes'}
      {const number = $derived(deckProps.getCardNumber(page))}
      {const isContradicted = $derived(contradictedCards.includes(page))}
      <div
        class={[
          'card',
          {
            isTicked: ticked.has(page),
            isChosen: page === chosenCard || citedCards.includes(page),
            isContradicted,
          },
        ]}
        {@attach page === citedCards[0] && ((card) => card.scrollIntoView({ block: 'nearest' }))}
      >
        <label>
          <input
            type="checkbox"
            aria-label={messages.tick(number)}
            disabled={!ontick}
            bind:checked={() => ticked.has(page), () => ontick?.(page)}
          />
          <b>
            {number}{#if singlePage !== undefined && !isHand}
              <small>/{puzzleText.clues.length}</small>
            {/if}
          </b>
        </label>
        <button
          aria-pressed={singlePage === undefined ? page === chosenCard : undefined}
          onclick={() => onchoose(page)}
        >
          <IllustratedText text={puzzleText.clues[page]} labels={puzzleText.pictureLabels} />
        </button>
        {#if isContradicted}
          <span class="warning" role="img" aria-label={messages.contradicted([String(number)])}>
            <TriangleAlert />
          </span>
        {/if}
        <SpeakButton
          label={readCard(number)}
          getLines={() => [toSpokenLine(puzzleText.clues[page])]}
        />
      </div>
    {:else if notebook}
      <!-- A field inside a form keeps the browser's native undo. -->
      <form>
        <textarea
          class="field"
          rows={singlePage ? 1 : 3}
          aria-label={messages.notes}
          placeholder={messages.notes}
          value={notebook.notes}
          oninput={(event) => (notebook.notes = event.currentTarget.value)}
        ></textarea>
      </form>
    {/if}
  {/each}
  {#if hasMoreBelow}
    <div class="more"><ChevronsDown /></div>
  {/if}
</div>

<style>
  /* It takes no room, so that showing it does not change the overflow. */
  .more {
    position: sticky;
    bottom: 0;
    display: flex;
    align-items: end;
    justify-content: end;
    height: 0;
    margin-top: -6px;
    /* The width of the column of speaker buttons. */
    padding-right: 40px;
    pointer-events: none;

    > :global(.lucide) {
      box-sizing: content-box;
      padding: 1px 4px;
      border-radius: 10px;
      background: var(--accent-wash);
      color: var(--accent);
    }
  }

  .pages {
    display: grid;
    flex: 1;
    gap: 6px;
    align-content: start;
    padding: 4px 2px 10px;
    overflow-y: auto;
    outline-offset: -2px;
    font-size: max(1em, 15px);
    overflow-wrap: anywhere;
  }

  .isSingle {
    align-content: stretch;
    padding: 0;
    font-size: 14px;
    line-height: 1.35;

    label {
      flex-direction: column;
      gap: 2px;
      justify-content: center;
      padding: 4px 8px;
    }
  }

  .story {
    display: flex;
    padding-bottom: 4px;
    font-family: var(--serif);

    > div {
      display: grid;
      flex: 1;
      gap: 4px;
      align-content: center;
    }
  }

  .card {
    display: flex;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--sheet);
    word-break: auto-phrase;

    &.isTicked {
      background: none;
      color: var(--faint-ink);

      button {
        text-decoration: line-through;
      }
    }

    &.isChosen {
      border-color: var(--doubt);
      background: var(--doubt-wash);
      box-shadow: inset 3px 0 var(--doubt);
    }

    &.isContradicted {
      border-color: var(--bad);
      background: var(--bad-wash);
    }
  }

  label {
    display: flex;
    flex: none;
    gap: 8px;
    align-items: center;
    padding: 6px 8px 6px 10px;
  }

  button {
    flex: 1;
    min-width: 0;
    padding: 6px 2px 6px 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;
    user-select: text;
  }

  .warning {
    display: flex;
    flex: none;
    align-self: center;
    padding-right: 8px;
    color: var(--bad);
  }

  input {
    width: 18px;
    height: 18px;
    margin: 0;
    accent-color: var(--accent);
  }

  b {
    min-width: 1.2em;
    text-align: right;
    white-space: nowrap;
  }

  small {
    color: var(--faint-ink);
    font-size: 11px;
    font-weight: normal;
  }

  textarea {
    display: block;
    width: 100%;
    height: 100%;
    font-size: 16px;
    resize: none;
  }
</style>
