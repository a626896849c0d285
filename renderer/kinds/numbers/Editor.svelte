<script lang="ts">
  import { setField } from '#shared/text/fields';
  import { validateExpression } from '#shared/kinds/numbers/partial-expression/validate';
  import { parseTrustedExpression } from '#shared/kinds/numbers/partial-expression/parse';
  import { formatEquation, serializeExpression } from '#shared/kinds/numbers/expression';
  import type { EditorProps } from '../contract';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import { t } from '../../ui/i18n';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import Placeholder from '../../ui/Placeholder.svelte';
  import Builder from './builder/Builder.svelte';
  import { retainBuilderState } from './builder/retained-state.svelte';
  import Difficulty from './Difficulty.svelte';
  import PuzzleForm from './PuzzleForm.svelte';
  import Rearrangements from './Rearrangements.svelte';
  import SolutionList from './SolutionList.svelte';
  import { SolutionListState } from './solution-list-state.svelte';
  import TargetMap from './TargetMap.svelte';
  import ExpressionView from './ExpressionView.svelte';

  const VIEWS = ['solution', 'difficulty', 'build', 'map'] as const;

  const {
    puzzle,
    text,
    report,
    isStopped,
    viewName,
    selectView,
    isLocked,
    editText,
    frame,
  }: EditorProps<'numbers'> = $props();
  const messages = $derived(t().numbers);

  const view = $derived(VIEWS.find((name) => name === viewName) ?? 'solution');
  const builderState = retainBuilderState(() => puzzle);
  const solutions = new SolutionListState(() => puzzle);

  /** The selected canonical key and rearrangement. Ignored while no listed solution has that key. */
  let selection = $state.raw<{ key: string; rearrangement?: string }>();
  const selectedRow = $derived(
    solutions.findMatching(selection?.key) ?? solutions.matchingRows.at(0),
  );
  const rearrangement = $derived(
    selectedRow?.key === selection?.key ? selection?.rearrangement : undefined,
  );

  const bestExpression = $derived(report?.answer?.best);
  const hasNoMatch = $derived(solutions.rows.length > 0 && !selectedRow);
  const displayedText = $derived(
    rearrangement ??
      selectedRow?.text ??
      (bestExpression && serializeExpression(bestExpression, 'exact')),
  );
  const tree = $derived(
    displayedText === undefined ? undefined : parseTrustedExpression(displayedText),
  );

  function selectSolution(key: string, rearrangement?: string): void {
    selection = { key, rearrangement };
    selectView('solution');
  }

  function openInBuilder(): void {
    builderState.setTree(tree ?? null);
    selectView('build');
  }
</script>

{#snippet board()}
  <PuzzleForm {text} target={puzzle.target} isCompact={view === 'build'} {editText} />
  <div class="view main" inert={isLocked}>
    {#if view === 'build'}
      <Builder {puzzle} {builderState} {solutions} />
    {:else if view === 'map'}
      <TargetMap
        {puzzle}
        onselect={(target) => editText(setField(text, 'target', `${target}`), 'target')}
      />
    {:else if view === 'difficulty'}
      <Difficulty {puzzle} {report} {isStopped} />
    {:else if hasNoMatch}
      <Placeholder>{messages.list.noMatch}</Placeholder>
    {:else if tree !== undefined}
      <ExpressionView
        {tree}
        validation={validateExpression(tree, puzzle)}
        bracketing={rearrangement ? 'exact' : 'needed'}
      >
        <button class="button" onclick={openInBuilder}>{messages.changeIt}</button>
      </ExpressionView>
    {:else if report}
      <Placeholder>{messages.nothingMade}</Placeholder>
    {:else}
      <JobPlaceholder {isStopped} />
    {/if}
  </div>
  <div class="tools" inert={isLocked}>
    <SegmentedControl
      label={t().reasoning.view}
      options={VIEWS}
      getOptionLabel={(option) => messages.views[option]}
      bind:value={() => view, selectView}
    />
  </div>
{/snippet}

{#snippet panel()}
  <div class="view" inert={isLocked}>
    {#if report?.count === 0}
      <section class="section">
        <p class="hint">{bestExpression ? messages.nearestHeading : messages.nothingMade}</p>
        {#if bestExpression}<p class="nearest">{formatEquation(bestExpression)}</p>{/if}
      </section>
    {:else}
      <SolutionList
        {puzzle}
        {solutions}
        {selectedRow}
        onselect={({ key }) => selectSolution(key)}
      />
      {#if selectedRow}
        <Rearrangements
          {puzzle}
          row={selectedRow}
          selectedText={rearrangement}
          onselect={(rearrangement) => selectSolution(selectedRow.key, rearrangement)}
        />
      {/if}
    {/if}
  </div>
{/snippet}

{@render frame(board, panel)}

<style>
  .view {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  @media (width < 600px) {
    .main {
      min-height: 400px;
      contain: size;
    }
  }

  .tools {
    padding: 10px;
  }

  .nearest {
    overflow-wrap: anywhere;
  }
</style>
