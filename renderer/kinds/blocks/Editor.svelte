<script lang="ts">
  import { tick } from 'svelte';
  import * as v from 'valibot';
  import { splitIntoCells, withClue, withLock } from '#shared/kinds/blocks/edit';
  import {
    getBlockIndices,
    type Block,
    type BlockPuzzle,
    type Cell,
  } from '#shared/kinds/blocks/model';
  import type { EditorProps } from '../contract';
  import { Preference } from '../../storage/preference.svelte';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import { t } from '../../ui/i18n';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import Switch from '../../ui/Switch.svelte';
  import Placeholder from '../../ui/Placeholder.svelte';
  import DiagnosticsSection from './DiagnosticsSection.svelte';
  import BlockSection from './BlockSection.svelte';
  import CompletionSection from './CompletionSection.svelte';
  import GesturesSection from './GesturesSection.svelte';
  import HasseDiagram from './HasseDiagram.svelte';
  import OperatorSwitch from './OperatorSwitch.svelte';
  import { PaintSession } from './paint-session.svelte';
  import Painter from './Painter.svelte';
  import { countMissingClues, getBoardState } from './board-state';
  import PinControls from './PinControls.svelte';
  import SquareSection from './SquareSection.svelte';
  import { TOOLS, type Tool } from './tools';
  import Underlay from './Underlay.svelte';
  import WallMarks from './WallMarks.svelte';

  const VIEWS = ['board', 'hasse'] as const;

  const {
    puzzle: savedPuzzle,
    report,
    isSettled,
    isStopped,
    viewName,
    selectView,
    isLocked,
    edit,
    prefetch,
    frame,
  }: EditorProps<'blocks'> = $props();
  const messages = $derived(t().blocks);

  const { square, sourceSquare, violatedBlocks } = $derived(getBoardState(savedPuzzle, report));
  const session = new PaintSession(() => ({ puzzle: savedPuzzle, report, isLocked, edit }));
  const puzzle = $derived({ ...savedPuzzle, square: session.square });
  const puzzleWithSquare = $derived(
    square && violatedBlocks.length === 0 ? { ...savedPuzzle, square } : undefined,
  );
  const conflict = $derived(report?.conflict?.map((block) => savedPuzzle.blocks[block]) ?? []);
  const hasMissingClues = $derived(countMissingClues(savedPuzzle, report) > 0);
  const cellCount = $derived(savedPuzzle.size * savedPuzzle.size);

  const commitPartition = (paintedPuzzle: BlockPuzzle): void => session.commit(paintedPuzzle);

  const showValuesPreference = new Preference('block-values', v.boolean(), true);
  const markWallsPreference = new Preference('block-walls', v.boolean(), true);
  const view = $derived(VIEWS.find((name) => name === viewName) ?? 'board');
  let tool = $state<Tool>('extend');

  let solutionSelection = $state.raw<{
    index: number | undefined;
    blocks: BlockPuzzle['blocks'];
  }>();
  const solutionIndex = $derived(
    report?.counted && solutionSelection?.blocks === savedPuzzle.blocks
      ? solutionSelection.index
      : undefined,
  );
  const viewedSolution = $derived(
    solutionIndex === undefined ? undefined : report?.solutions[solutionIndex],
  );
  const values = $derived(viewedSolution ?? (showValuesPreference.value ? sourceSquare : null));
  /** The solution to compare: `sourceSquare` while browsing, otherwise one that differs from it. */
  const otherSolution = $derived(
    viewedSolution
      ? (sourceSquare ?? undefined)
      : report?.solutions.find((solution) => String(solution) !== String(sourceSquare)),
  );

  let lastCursor = $state<Cell>();
  // After a resize, `lastCursor` may be out of range.
  const cursor = $derived(
    lastCursor !== undefined && lastCursor < cellCount ? lastCursor : undefined,
  );
  let highlightedBlock = $state.raw<Block>();
  let painter = $state<Painter>();
  let blockSection = $state<BlockSection>();

  async function focusNextClue(blockIndex: number): Promise<void> {
    lastCursor = savedPuzzle.blocks[(blockIndex + 1) % savedPuzzle.blocks.length].cells[0];
    await tick();
    blockSection?.focusClueField();
  }
</script>

{#snippet board()}
  <div class="stage" inert={isLocked}>
    {#if view === 'board'}
      {#key puzzle.size}
        <Painter
          bind:this={painter}
          {puzzle}
          {values}
          flaggedBlocks={conflict.length > 0 ? conflict : violatedBlocks}
          highlightedBlock={
            highlightedBlock && savedPuzzle.blocks.includes(highlightedBlock)
              ? highlightedBlock
              : undefined
          }
          {tool}
          bind:cursor={() => cursor, (cell) => (lastCursor = cell)}
          onedit={commitPartition}
          onpress={(editedPuzzle) => prefetch(session.toPuzzle(editedPuzzle))}
          ontype={() => blockSection?.focusClueField()}
        >
          {#snippet underlay()}
            <Underlay
              {puzzle}
              {values}
              {otherSolution}
              {conflict}
              ambiguousCells={(!hasMissingClues && report?.ambiguousCells) || []}
            />
          {/snippet}
          {#snippet overlay()}
            <WallMarks
              {puzzle}
              walls={(markWallsPreference.value && report?.walls) || []}
              split={
                hasMissingClues || (viewedSolution && String(viewedSolution) !== String(square))
                  ? undefined
                  : report?.split
              }
            />
          {/snippet}
        </Painter>
      {/key}
    {:else if puzzleWithSquare}
      <HasseDiagram
        puzzle={puzzleWithSquare}
        isUnique={report && report.verdict === 'unique'}
        onmove={commitPartition}
      />
    {:else if report}
      <Placeholder>{messages.hasse.needsSolution}</Placeholder>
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
    {#if view === 'board'}
      <SegmentedControl
        label={messages.tools}
        options={TOOLS}
        getOptionLabel={(option) => messages[option]}
        bind:value={tool}
      />
    {/if}
  </div>
{/snippet}

{#snippet panel()}
  <section class="section diagnostics" aria-label={messages.diagnostics.name} inert={isLocked}>
    {#if report}
      <DiagnosticsSection
        puzzle={savedPuzzle}
        {report}
        {sourceSquare}
        settled={isSettled}
        {isStopped}
        bind:solutionIndex={
          () => solutionIndex,
          (index) => (solutionSelection = { index, blocks: savedPuzzle.blocks })
        }
        onedit={edit}
        onhighlight={(block) => (highlightedBlock = block)}
      />
    {/if}
  </section>
  <section class="section" inert={isLocked}>
    <h2 class="caption">{messages.selected}</h2>
    {#if cursor === undefined}
      <p class="hint">{messages.noSelection}</p>
    {:else}
      {const index = $derived(getBlockIndices(puzzle)[cursor])}
      {#key cursor}
        <BlockSection
          bind:this={blockSection}
          {puzzle}
          {index}
          followsSquare={savedPuzzle.square !== null}
          isViolated={violatedBlocks.includes(puzzle.blocks[index])}
          onclue={(clue, field) => edit(withClue(savedPuzzle, index, clue), field)}
          onlock={(isEnabled) => edit(withLock(savedPuzzle, index, isEnabled))}
          onsplit={() => commitPartition(splitIntoCells(puzzle, puzzle.blocks[index].cells))}
          onnext={() => focusNextClue(index)}
          onleave={() => painter?.focusBoard()}
        />
      {/key}
      <PinControls puzzle={savedPuzzle} cell={cursor} onedit={edit} />
    {/if}
  </section>
  <section class="section" inert={isLocked}>
    <h2 class="caption">{messages.way}</h2>
    <SquareSection puzzle={savedPuzzle} displayedSquare={square} onedit={edit} />
    <OperatorSwitch puzzle={savedPuzzle} {square} {report} onedit={edit} />
  </section>
  <section class="section" inert={isLocked}>
    <h2 class="caption">{t().blockDesign.name}</h2>
    <CompletionSection
      design={{ ...savedPuzzle, square: sourceSquare }}
      onchoose={(completedPuzzle) => edit(session.toPuzzle(completedPuzzle))}
    />
  </section>
  <section class="section">
    <h2 class="caption">{messages.help}</h2>
    <Switch
      label={messages.showValues}
      checked={showValuesPreference.value}
      onswitch={(isEnabled) => (showValuesPreference.value = isEnabled)}
    />
    <Switch
      label={messages.markWalls}
      checked={markWallsPreference.value}
      onswitch={(isEnabled) => (markWallsPreference.value = isEnabled)}
    />
    <GesturesSection />
  </section>
{/snippet}

{@render frame(board, panel)}

<style>
  /* Reserves height for most diagnostics, to avoid a layout shift when the verdict changes. */
  .diagnostics {
    align-content: start;
    min-height: 128px;
  }
</style>
