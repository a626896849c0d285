<!-- @component The diagnostics for the current verdict, with the available repairs. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { formatClue } from '#shared/kinds/blocks/clue';
  import { findViolatedPins } from '#shared/kinds/blocks/design';
  import { withClue } from '#shared/kinds/blocks/edit';
  import { hideOperators } from '#shared/kinds/blocks/hidden-operators';
  import type { BlockReport } from '#shared/kinds/blocks/check';
  import {
    getColumn,
    MAX_SOLUTION_COUNT,
    getRow,
    type Block,
    type BlockPuzzle,
    type Cell,
    type Square,
  } from '#shared/kinds/blocks/model';
  import IconButton from '../../ui/IconButton.svelte';
  import { t } from '../../ui/i18n';
  import { countMissingClues } from './board-state';

  interface Props {
    puzzle: BlockPuzzle;
    report: BlockReport;
    /** The author's square, or the only solution. */
    sourceSquare: Square | null;
    settled: boolean;
    isStopped: boolean;
    /** The index of the displayed solution, once the author browses the solutions. */
    solutionIndex: number | undefined;
    onedit: (puzzle: BlockPuzzle) => void;
    /** Called with the block of the hovered or focused correction. */
    onhighlight: (block: Block | undefined) => void;
  }

  let {
    puzzle,
    report,
    sourceSquare,
    settled,
    isStopped,
    solutionIndex = $bindable(),
    onedit,
    onhighlight,
  }: Props = $props();
  const messages = $derived(t().blocks.diagnostics);
  const { verdict, solutions, rating, walls, conflict, corrections = [] } = $derived(report);
  const missingValue = $derived(isStopped ? '–' : '…');
  const violatedPins = $derived(sourceSquare ? findViolatedPins(puzzle, sourceSquare) : []);

  function stepSolution(offset: number): void {
    solutionIndex =
      ((solutionIndex ?? (offset > 0 ? -1 : 0)) + offset + solutions.length) % solutions.length;
  }

  const formatCell = (cell: Cell): string =>
    t().blockSteps.cell(getRow(cell, puzzle.size) + 1, getColumn(cell, puzzle.size) + 1);
</script>

{#if violatedPins.length > 0}
  <p class="error">{t().blockDesign.violatedPins(violatedPins.map(formatCell))}</p>
{/if}
{#if verdict === 'unique'}
  {const reasoningMessages = $derived(t().reasoning)}
  {const removableCount = $derived(walls?.filter((wall) => wall.removable).length ?? 0)}
  <dl>
    <dt class="hint">{reasoningMessages.grade}</dt>
    <dd>
      {rating ? reasoningMessages.grades[rating.grade] : missingValue}
      {#if rating?.effort}<span class="hint">{reasoningMessages.effort} {rating.effort}</span>{/if}
    </dd>
    <dt class="hint">{reasoningMessages.hardest}</dt>
    <dd>{rating ? t().blockSteps.rules[rating.hardest] : missingValue}</dd>
  </dl>
  {#if walls}
    {const untestedCount = $derived(walls.filter((wall) => wall.removable === undefined).length)}
    <p>
      {#if settled && removableCount === 0}
        <strong>{messages.maximal}</strong>
      {:else}
        {messages.removable(removableCount, walls.length)}
        {#if untestedCount > 0}
          <span class="hint">
            {messages[isStopped ? 'leftUntested' : 'untested'](untestedCount)}
          </span>
        {/if}
      {/if}
    </p>
  {/if}
{:else if countMissingClues(puzzle, report) > 0}
  <p>{messages.copying}</p>
  <p class="hint">{messages.aboutFilling}</p>
{:else if verdict === 'multiple' && report.counted}
  {const countLabel = $derived(
    `${solutions.length}${solutions.length === MAX_SOLUTION_COUNT ? '+' : ''}`,
  )}
  <div class="stepper">
    <IconButton
      icon={ChevronLeft}
      label={t().reasoning.previousSolution}
      onclick={() => stepSolution(-1)}
    />
    <span aria-live="polite">
      {solutionIndex === undefined
        ? messages.browse(countLabel)
        : messages.solution(solutionIndex + 1, countLabel)}
    </span>
    <IconButton
      icon={ChevronRight}
      label={t().reasoning.nextSolution}
      onclick={() => stepSolution(1)}
    />
  </div>
  {#if solutionIndex !== undefined}
    {const square = $derived(solutions[solutionIndex])}
    <button
      class="button"
      disabled={String(square) === String(puzzle.square)}
      onclick={() => onedit({ ...puzzle, square })}
    >
      {t().reasoning.adopt}
    </button>
  {/if}
  {#if report.split === null}
    <p>{messages.splitLocked}</p>
  {:else if report.split || !isStopped}
    <p class="hint">{report.split ? messages.aboutSplit : messages.seekingSplit}</p>
  {/if}
{:else if verdict === 'none' && conflict}
  {#if report.withHiddenOperators === 'unique'}
    <!-- The verdict bar has the button for this repair. -->
    <p>{messages.aboutHiddenOperators(true)}</p>
  {/if}
  <p>{messages[report.isConflictMinimal ? 'conflict' : 'unminimizedConflict'](conflict.length)}</p>
  {#if corrections.length > 0}
    <p class="hint">{messages.aboutCorrections}</p>
    <ul>
      {#each corrections as { block, clue }, index (index)}
        {const correctedPuzzle = $derived(withClue(puzzle, block, clue))}
        <li>
          <button
            class="button"
            onclick={() => onedit(correctedPuzzle)}
            onpointerenter={() => onhighlight(puzzle.blocks[block])}
            onfocus={() => onhighlight(puzzle.blocks[block])}
            onpointerleave={() => onhighlight(undefined)}
            onblur={() => onhighlight(undefined)}
          >
            <span class="hint">{formatCell(puzzle.blocks[block].cells[0])}</span>
            {formatClue(puzzle, puzzle.blocks[block])} →
            {formatClue(correctedPuzzle, correctedPuzzle.blocks[block])}
          </button>
        </li>
      {/each}
    </ul>
  {:else if settled && !report.withHiddenOperators}
    <p class="hint">{messages.noCorrection}</p>
  {/if}
  <!-- A board of sums with a typo often has several solutions if its operators are hidden. -->
  {#if report.withHiddenOperators === 'multiple'}
    <p>{messages.aboutHiddenOperators(false)}</p>
    <button class="button" onclick={() => onedit(hideOperators(puzzle))}>
      {t().blocks.readAsHidden}
    </button>
  {/if}
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 2px 14px;
    align-items: baseline;
  }

  dd .hint {
    margin-left: 8px;
  }

  .stepper {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
</style>
