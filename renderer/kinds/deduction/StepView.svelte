<!--
  @component Shows step `index` on the cross table, with the relevant cards, traits and orders
  beside it.
-->
<script lang="ts">
  import { tick } from 'svelte';
  import { createCellFinder } from '#shared/kinds/deduction/cells';
  import type { Mark } from '#shared/kinds/deduction/marks';
  import { toActiveCard } from '#shared/kinds/deduction/model';
  import { listMarks } from '#shared/kinds/deduction/elements';
  import { getAddedMarks, getCitedCards } from '#shared/kinds/deduction/reasoning/step';
  import { describeMarks } from '#shared/kinds/deduction/language/explanation/narrate';
  import { listPictureLabels } from '#shared/kinds/deduction/pictures';
  import { computeTableLayout } from '#shared/kinds/deduction/table-layout';
  import type { StepProps } from '../contract';
  import IllustratedText from '../../ui/IllustratedText.svelte';
  import { t } from '../../ui/i18n';
  import CrossTable from './CrossTable.svelte';
  import { createStepStyles, getActiveSteps } from './cell-style';
  import { createSentenceRenderer } from './puzzle-messages';

  const {
    puzzle,
    start,
    steps,
    index,
    hidesConclusions = false,
  }: StepProps<'deduction'> = $props();
  const sentenceRenderer = $derived(createSentenceRenderer(puzzle));

  const findCell = $derived(createCellFinder(puzzle.categories));

  /** Whether `mark` has no cell, and so is listed beside the table. */
  const isNote = (mark: Mark): boolean =>
    mark.type !== 'pair' || findCell(mark.a, mark.b) === undefined;
  const getMarkKeys = (marks: readonly Mark[]): Set<string> =>
    new Set(marks.map((mark) => JSON.stringify(mark)));

  /** The most columns that fit beside the list on a small screen. */
  const MAX_NARROW_COLUMNS = 15;
  /** Whether the list gives way to a wide table. It then has only clues, which the text cites. */
  const isListOptional = $derived(
    computeTableLayout(puzzle.categories).width > MAX_NARROW_COLUMNS &&
      !steps.some((step) => 'refutation' in step.reason || getAddedMarks(step).some(isNote)),
  );

  const formatCardQuote = (card: number): string =>
    t().deductionSteps.quoteClue(
      card + 1,
      sentenceRenderer.renderCard(toActiveCard(puzzle, puzzle.cards[card])),
    );

  /** Scrolls the current step's conclusions into view in `board`. */
  function scrollConclusionsIntoView(board: HTMLElement): void {
    if (index < 0 || hidesConclusions) return;
    void tick().then(() =>
      board
        .querySelector('table .made:not([d=""])')
        ?.scrollIntoView({ block: 'center', inline: 'center' }),
    );
  }

  /** Returns the current step's premises and conclusions, and the marks that a later step needs. */
  function getCurrentNotes(): { highlight: string; text: string }[] {
    const step = index >= 0 ? steps.at(index) : undefined;
    if (!step) return [];
    const currentPremiseKeys = getMarkKeys(step.premises);
    const laterPremiseKeys = getMarkKeys(
      steps.slice(index + 1).flatMap(({ premises }) => premises),
    );
    const pendingMarks = getActiveSteps(steps, index)
      .flatMap((activeStep) => getAddedMarks(activeStep).filter(isNote))
      .filter(
        (mark) =>
          laterPremiseKeys.has(JSON.stringify(mark)) &&
          !currentPremiseKeys.has(JSON.stringify(mark)),
      );
    const markNotes = Object.entries({
      made: hidesConclusions ? [] : step.conclusions,
      used: step.premises,
      waiting: pendingMarks,
    }).flatMap(([highlight, marks]) =>
      describeMarks(marks.filter(isNote), sentenceRenderer).map((clause) => ({
        highlight,
        text: sentenceRenderer.finishSentence(clause),
      })),
    );
    return [
      ...getCitedCards(step).map((card) => ({ highlight: 'used', text: formatCardQuote(card) })),
      ...markNotes,
    ];
  }
</script>

<div {@attach scrollConclusionsIntoView}>
  <CrossTable
    categories={puzzle.categories}
    getRowStyles={createStepStyles(
      puzzle.categories,
      listMarks(puzzle, start.marks),
      steps,
      index,
      hidesConclusions,
    )}
  />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
  <ul class={{ isListOptional }} aria-label={t().deduction.notes} tabindex="0">
    {#each getCurrentNotes() as { highlight, text }, i (i)}
      <li class={highlight}>
        <IllustratedText {text} labels={listPictureLabels(puzzle.categories)} />
      </li>
    {/each}
  </ul>
</div>

<style>
  div {
    display: flex;
    gap: 12px;
    width: 100cqw;
    height: 100cqh;
  }

  div > :global([role='group']) {
    margin: 0;
  }

  ul {
    display: grid;
    gap: 6px;
    align-content: start;
    width: clamp(130px, 26%, 18em);
    overflow-y: auto;
    font-size: 0.86em;
  }

  @container (width < 760px) {
    .isListOptional {
      display: none;
    }
  }

  li {
    padding: 5px 8px;
    border: 1px solid var(--rule);
    border-radius: 6px;
    background: var(--sheet);
  }

  .made {
    border-color: var(--good);
    background: var(--good-wash);
    font-weight: 600;
  }

  .used {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .waiting {
    color: var(--faint-ink);
  }
</style>
