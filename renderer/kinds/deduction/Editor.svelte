<script lang="ts">
  import { onMount } from 'svelte';
  import { reindexAssignment } from '#shared/kinds/deduction/assignments';
  import type { MarkQuery } from '#shared/kinds/deduction/check';
  import type { Assignment, Category, DeductionPuzzle } from '#shared/kinds/deduction/model';
  import {
    buildArcs,
    findShortestCycle,
    listOrders,
    selectArcs,
  } from '#shared/kinds/deduction/order-graph';
  import { deductionFormat } from '#shared/kinds/deduction/format';
  import { createScopedJob } from '../../host/job-controller.svelte';
  import type { EditorProps } from '../contract';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import { t } from '../../ui/i18n';
  import { deferByFrame, retainLastValue, shareUnchangedParts } from '../../ui/debounce.svelte';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import Placeholder from '../../ui/Placeholder.svelte';
  import SolutionComparison from './SolutionComparison.svelte';
  import CardList from './CardList.svelte';
  import CrossTable from './CrossTable.svelte';
  import Funnel from './Funnel.svelte';
  import { createTableStyles, type CellAddress } from './cell-style';
  import OrderGraph from './OrderGraph.svelte';
  import MarkExplanation from './MarkExplanation.svelte';
  import { createProposeEdit } from './editor/propose-edit';
  import Setup from './editor/Setup.svelte';

  const VIEWS = ['setup', 'table', 'answers', 'order', 'funnel'] as const;

  const {
    puzzle,
    text: sourceText,
    report,
    isStopped,
    viewName,
    selectView,
    isLocked,
    edit,
    editText,
    prefetch,
    frame,
  }: EditorProps<'deduction'> = $props();
  const messages = $derived(t().deduction);
  const proposeEdit = $derived(createProposeEdit(edit));
  // Without their phrases, so that learning one does not draw the table again.
  const plainCategories = shareUnchangedParts(() =>
    puzzle.categories.map((category): Category => ({
      ...category,
      wording: undefined,
      items: category.items.map((item) => ({ ...item, wording: undefined })),
    })),
  );
  const categories = $derived(plainCategories.current);

  // A new puzzle opens in Setup, where the author replaces the placeholder names.
  onMount(() => {
    if (viewName === undefined && sourceText === messages.starter) selectView('setup');
  });
  const view = $derived(VIEWS.find((name) => name === viewName) ?? 'table');
  let query = $state.raw<MarkQuery>();
  let selection = $state.raw<{ answer: Assignment; categories: readonly Category[] }>();
  // The categories may have been edited since the selection, so it is reindexed or discarded.
  const intendedSolution = $derived(
    selection && reindexAssignment(selection.answer, selection.categories, categories),
  );

  /**
   * Whether the conflict contains an order cycle. Its graph then replaces the empty cross table.
   */
  const hasCycle = $derived.by(() => {
    const conflict = report?.conflict;
    return (
      conflict &&
      listOrders(puzzle).some(
        ({ id }) =>
          findShortestCycle(selectArcs(buildArcs(puzzle, id, conflict), conflict)).length > 0,
      )
    );
  });

  // The next table usually arrives within a frame. Retaining the previous one avoids flicker.
  const retainedTable = retainLastValue(() => {
    const table = report?.table;
    return table || report?.verdict === 'none' ? { table, categories } : undefined;
  }, 100);
  // A large table takes longer than a frame to draw, so it follows the verdict.
  const shownTable = deferByFrame(() => retainedTable.current);
  const table = $derived(
    shownTable.current?.categories === categories ? shownTable.current.table : undefined,
  );
  const getRowStyles = $derived(createTableStyles(categories, table));

  const isScrollable = $derived(view !== 'table' || hasCycle);

  let viewElement = $state<HTMLElement>();

  /** Applies `editedPuzzle`. Moves the focus first, because the edit removes the pressed button. */
  function addClue(editedPuzzle: DeductionPuzzle): void {
    viewElement?.focus();
    edit(editedPuzzle);
  }

  const learningJob = createScopedJob();

  /**
   * Stores the new phrases as text, because `edit` would reconcile the cards with them. If the
   * puzzle is edited meanwhile, they are left to be learned with the next card.
   */
  async function learnPhrases(field: string): Promise<void> {
    const committedPuzzle = puzzle;
    const learnedPuzzle = await learningJob.run('deduction.findNewPhrases', committedPuzzle);
    if (learnedPuzzle && puzzle === committedPuzzle && !isLocked)
      editText(deductionFormat.print(learnedPuzzle), field);
  }

  function explainCell({ rowCategory, rowItem, columnCategory, columnItem }: CellAddress): void {
    const holds = getRowStyles(rowCategory, rowItem, columnCategory)[columnItem]?.holds;
    if (!report?.table || holds === undefined) return;
    const rowItemId = categories[rowCategory].items[rowItem].id;
    const columnItemId = categories[columnCategory].items[columnItem].id;
    query = {
      puzzle,
      table: report.table,
      mark: { type: 'pair', a: rowItemId, b: columnItemId, holds },
    };
  }
</script>

{#snippet board()}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
  <section
    class={['view', { scrolls: isScrollable }]}
    aria-label={messages.views[view]}
    tabindex={isScrollable ? 0 : undefined}
    inert={isLocked}
    bind:this={viewElement}
  >
    {#if view === 'setup'}
      <Setup {puzzle} {proposeEdit} />
    {:else if view === 'order' || (view === 'table' && hasCycle)}
      <OrderGraph {puzzle} conflict={report?.conflict} />
    {:else if view === 'table'}
      <CrossTable {categories} {getRowStyles} onpick={explainCell} />
      <p class="hint">
        {messages.askWhy}
        {#if report?.verdict === 'multiple'}
          <button onclick={() => selectView('answers')}>
            {messages.seeAnswers}
          </button>
        {/if}
      </p>
    {:else if view === 'funnel'}
      <Funnel {puzzle} />
    {:else if report && report.solutions.length > 0}
      <SolutionComparison
        {puzzle}
        solutions={report.solutions}
        bind:intendedSolution={
          () => intendedSolution, (answer) => (selection = answer && { answer, categories })
        }
        onedit={addClue}
      />
    {:else if report}
      <Placeholder>{messages.answers.none}</Placeholder>
    {:else}
      <JobPlaceholder {isStopped} />
    {/if}
  </section>
  <div class="tools" inert={isLocked}>
    <SegmentedControl
      label={t().reasoning.view}
      options={VIEWS}
      getOptionLabel={(option) => messages.views[option]}
      bind:value={() => view, selectView}
    />
  </div>
  {#if query}<MarkExplanation {query} onclose={() => (query = undefined)} />{/if}
{/snippet}

{#snippet panel()}
  <div inert={isLocked}>
    <CardList {puzzle} {report} {proposeEdit} {prefetch} oncommit={learnPhrases} />
  </div>
{/snippet}

{@render frame(board, panel)}

<style>
  .view {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    contain: size;
  }

  .scrolls {
    padding: 18px min(22px, var(--page-margin));
    overflow: auto;
    outline-offset: -2px;
    border-bottom: 1px solid var(--rule);
  }

  button {
    color: var(--accent);
    text-decoration: underline;
  }

  p {
    text-align: center;
  }
</style>
