<!--
  @component A cross table or a row of houses, with the order strips, beside the cards. A phone shows
  one of these views below one card. A tablet shows a large table one grid at a time.
-->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import type { ElementIndex } from '#shared/core/play';
  import { sum } from '#shared/core/lists';
  import {
    listAllHiddenFacts,
    listBoardViews,
    listCardReferences,
    listUsedHiddenFacts,
    type BoardView,
  } from '#shared/kinds/deduction/board-views';
  import {
    createMarkMove,
    createTickMove,
    deductionRules,
  } from '#shared/kinds/deduction/game-rules';
  import { detectLanguage } from '#shared/kinds/deduction/language/sentences';
  import { stripReadings } from '#shared/text/furigana';
  import type { BoardProps } from '../../board-contract';
  import { createPlayerSetting } from '../../../storage/player-settings';
  import type { LayoutShape } from '../../../ui/board-layout';
  import BoardLayout from '../../../ui/BoardLayout.svelte';
  import { memoizeByJson } from '../../../ui/debounce.svelte';
  import { getPlayerMessages } from '../../../ui/language';
  import SegmentedControl from '../../../ui/SegmentedControl.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { trackCardWarnings } from './card-warnings.svelte';
  import Deck from './Deck.svelte';
  import HouseRow from './HouseRow.svelte';
  import { createMarkStyles, getNextValue, listEmphasizedElements } from './mark-styles';
  import OrderStrip from './OrderStrip.svelte';
  import PhoneDeck from './PhoneDeck.svelte';
  import PlayTable from './PlayTable.svelte';
  import { createViewSelection, getViewKey } from './view-selection.svelte';

  const PHONE_BREAKPOINT_PX = 640;

  /** `labels` includes the status line. `surroundings` is both bars and one card. */
  const PHONE_HEIGHTS_PX = { row: 34, labels: 140, surroundings: 260 };

  /** A smaller cell is hard to hit with a finger. */
  const MIN_TOUCH_CELL_PX = 26;

  /** The share of a tablet's shorter side that the cells of a whole table get. */
  const TABLE_SHARE = 0.6;

  /** `surroundings` is both bars, the labels and the status line. */
  const TABLET_HEIGHTS_PX = { row: 44, surroundings: 380 };

  const props: BoardProps<'deduction'> = $props();
  const { puzzle, position, onmove, notebook, bars, drillRule } = $derived(props);
  const messages = $derived(getPlayerMessages().play.deduction);
  const puzzleText = $derived(deductionRules.getPuzzleText(puzzle, getPlayerMessages()));
  const getCardNumber = (card: number): number => props.clueNumbers?.[card] ?? card + 1;
  const autoCrossOut = createPlayerSetting('cross-out', true);
  // The implied ×s can be the answer to a drill.
  const styles = $derived(createMarkStyles(props, autoCrossOut.value && drillRule === undefined));

  const contradictedCards = $derived.by(trackCardWarnings(() => props));
  const citedCards = memoizeByJson(() => props.location?.clueIndices ?? []);

  const cardReferences = $derived(listCardReferences(puzzle));
  let chosenCard = $state<number>();
  const emphasizedIds = $derived(chosenCard === undefined ? undefined : cardReferences[chosenCard]);

  let shape = $state<LayoutShape>('tall');
  /** Estimated until the layout is measured, so that the board is seldom rendered twice. */
  let isPhone = $state(window.innerWidth < PHONE_BREAKPOINT_PX);
  const hiddenFacts = memoizeByJson(() =>
    props.clueNumbers
      ? listAllHiddenFacts(puzzle)
      : listUsedHiddenFacts(puzzle, cardReferences, position.marks),
  );
  const isTouchScreen = new MediaQuery('pointer: coarse');
  const tableRowCount = $derived(sum(puzzle.categories.slice(1).map(({ items }) => items.length)));
  const showsSingleGrids = $derived.by(() => {
    const tableSidePx = TABLE_SHARE * Math.min(innerWidth.current ?? 0, innerHeight.current ?? 0);
    const hasSmallCells = tableSidePx / tableRowCount < MIN_TOUCH_CELL_PX;
    return isPhone || (isTouchScreen.current && puzzle.categories.length > 2 && hasSmallCells);
  });
  const mainViews = $derived(listBoardViews(puzzle, hiddenFacts.current, showsSingleGrids));
  /** A tablet that shows single grids also offers the whole table, as an overview. */
  const views = $derived(
    showsSingleGrids && !isPhone
      ? [...mainViews, listBoardViews(puzzle, hiddenFacts.current, false)[0]]
      : mainViews,
  );
  const emphasizedElements = memoizeByJson(() => listEmphasizedElements(styles));
  const viewSelection = createViewSelection({
    getProps: () => props,
    getViews: () => views,
    getEmphasizedElements: () => emphasizedElements.current,
  });
  const view = $derived(viewSelection.current);
  const viewNames = $derived(
    new Map(views.map((other) => [getViewKey(other), getViewName(other)])),
  );

  const gridRowCount = $derived(
    puzzle.categories[0].items.length + (view.type === 'table' ? view.traits.length : 0),
  );
  /** The height that the story must leave to the grid. */
  const gridMinHeight = $derived.by(() => {
    const { row, labels, surroundings } = PHONE_HEIGHTS_PX;
    return `min(${labels + gridRowCount * row}px, 100cqh - ${surroundings}px)`;
  });

  /** The height that the cards must leave to the table, in a tablet's `tall` layout. */
  const tableMinHeight = $derived(
    `${TABLET_HEIGHTS_PX.surroundings + TABLET_HEIGHTS_PX.row * (view.type === 'table' && view.categories.length === 2 ? gridRowCount : tableRowCount)}px`,
  );

  function getViewName(namedView: BoardView): string {
    const getName = (category: number): string => stripReadings(puzzle.categories[category].name);
    if (namedView.type === 'orders') return messages.orders;
    if (namedView.type === 'houses') return messages.houses(getName(namedView.category));
    if (!showsSingleGrids || namedView.categories.length > 2) return messages.table;
    const [rowName, columnName = messages.traits] = namedView.categories.map(getName);
    return `${rowName} × ${columnName}`;
  }

  /** A phone's grid follows the card, unless it shows a mistake or a hint. It stays a table. */
  function showCard(card: number | undefined): void {
    chosenCard = card;
    if (card !== undefined && emphasizedElements.current.length === 0 && view.type === 'table')
      viewSelection.selectForIds(
        cardReferences[card],
        mainViews.filter(({ type }) => type === 'table'),
      );
  }

  function toggleCard(card: number): void {
    chosenCard = card === chosenCard ? undefined : card;
    if (showsSingleGrids) showCard(chosenCard);
  }

  /** Scrolls the first mistaken, hinted or highlighted element of `container` into view. */
  function scrollEmphasisIntoView(container: HTMLElement): void {
    if (emphasizedElements.current.length === 0) return;
    // By then, the view that has the element is rendered.
    void tick().then(() => {
      const targets = ['wrong', 'made', 'used'].map((highlight) =>
        container.querySelector(`.${highlight}:not([d=""])`),
      );
      targets.find(Boolean)?.scrollIntoView({ block: 'center', inline: 'center' });
    });
  }

  function cycleMark(element: ElementIndex): void {
    const move = createMarkMove(element, getNextValue(styles.get(element)));
    onmove?.(view.type === 'houses' ? { ...move, houseCategory: view.category } : move);
  }
</script>

{#snippet statusLine()}
  <p class={['hint', { error: contradictedCards.length > 0 }]} aria-live="polite">
    {#if contradictedCards.length > 0}
      {messages.contradicted(contradictedCards.map(getCardNumber).map(String))}
    {:else if onmove && view.type !== 'orders'}
      {messages.tapping}
    {/if}
  </p>
{/snippet}

{#snippet viewSelect()}
  <select class="field" aria-label={messages.grid} bind:value={viewSelection.key}>
    {#each viewNames as [key, name] (key)}<option value={key}>{name}</option>{/each}
  </select>
{/snippet}

{#snippet board()}
  {const viewProps = $derived({
    styles,
    emphasizedIds,
    isCompact: isPhone,
    onpick: onmove && cycleMark,
  })}
  {const { scales } = $derived(hiddenFacts.current)}
  <div class={['table', { isPhone, isTall: gridRowCount > 6 }]} {@attach scrollEmphasisIntoView}>
    {#if !isPhone && views.length > 1}
      <div class="views">
        {#if showsSingleGrids}
          {@render viewSelect()}
        {:else}
          <SegmentedControl
            label={messages.view}
            options={[...viewNames.keys()]}
            getOptionLabel={(key) => viewNames.get(key) ?? ''}
            bind:value={viewSelection.key}
          />
        {/if}
      </div>
    {/if}
    <!-- An effect may change `view` before a child's effects run, so each child keeps its own. -->
    {#each [view] as ownView (getViewKey(ownView))}
      {#if ownView.type === 'table'}
        <PlayTable
          {puzzle}
          categories={ownView.categories}
          traits={ownView.traits}
          {...viewProps}
        />
      {:else if ownView.type === 'houses'}
        <HouseRow categories={puzzle.categories} category={ownView.category} {...viewProps} />
      {/if}
    {/each}
    {#if showsSingleGrids ? view.type === 'orders' : scales.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
      <div class="strips" role="group" aria-label={messages.orders} tabindex="0">
        {#each scales as scale (scale)}
          <OrderStrip {puzzle} {scale} {styles} {emphasizedIds} {onmove} />
        {/each}
      </div>
    {/if}
    {#if shape === 'tall' && (onmove || drillRule === undefined)}{@render statusLine()}{/if}
  </div>
{/snippet}

{#snippet controls()}
  {const deckProps = $derived({
    puzzleText,
    detectLanguage: (text: string) => detectLanguage(text, puzzle),
    getCardNumber,
    notebook,
    contradictedCards,
    citedCards: citedCards.current,
    ticked: position.tickedCards,
    ontick: onmove && ((card: number) => onmove(createTickMove(card))),
  })}
  {#if isPhone}
    <PhoneDeck
      {...deckProps}
      skipsStory={drillRule !== undefined}
      isHand={props.clueNumbers !== undefined}
      onshow={(card) => untrack(() => showCard(card))}
      onchoose={(card) => viewSelection.selectForIds(cardReferences[card], mainViews)}
    >
      {#if views.length > 1}
        {@render viewSelect()}
      {/if}
    </PhoneDeck>
  {:else}
    {#if shape === 'wide'}{@render statusLine()}{/if}
    <div class={['cards', shape]} style:--table-min-height={tableMinHeight}>
      <Deck {...deckProps} {chosenCard} onchoose={toggleCard} />
    </div>
  {/if}
{/snippet}

{#snippet options()}
  <Switch
    label={messages.help}
    checked={autoCrossOut.value}
    onswitch={(isChecked) => (autoCrossOut.value = isChecked)}
  />
{/snippet}

<BoardLayout
  {bars}
  {board}
  {controls}
  options={drillRule === undefined ? options : undefined}
  controlsPlacement="above"
  onshape={(newShape, width) => {
    shape = newShape;
    isPhone = newShape === 'low' || width < PHONE_BREAKPOINT_PX;
  }}
  --board-min-height={isPhone && chosenCard === undefined ? gridMinHeight : undefined}
  --controls-width="clamp(240px, 36%, 34em)"
/>

<style>
  .table {
    --picking: pointer;
    --table-margin: 4px 8px;
    --rule: var(--strong-rule);
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    user-select: none;
  }

  .views {
    flex: none;
    max-width: 100%;
    margin: 4px auto 0;
    padding: 2px;
    overflow-x: auto;
  }

  .strips {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 6px 20px;
    align-content: start;
    max-height: 30cqh;
    padding: 4px 12px 6px;
    overflow-y: auto;
    outline-offset: -2px;
  }

  .hint {
    flex: none;
    min-height: calc(1lh + 6px);
    padding: 0 10px 6px;
    text-align: center;
  }

  .isPhone {
    --table-margin: 2px;

    .strips {
      flex: 1 1 0;
      flex-flow: column;
      gap: 16px;
      max-height: none;

      > :global(*) {
        flex: none;
      }
    }

    /* On a short screen, the cells need the room. */
    @container (height < 440px) {
      &.isTall .hint {
        display: none;
      }
    }
  }

  .cards {
    display: flex;
    min-height: 0;
    padding-right: 12px;

    &.tall {
      max-height: max(26cqh, 100cqh - var(--table-min-height));
      padding-left: 12px;
    }
  }
</style>
