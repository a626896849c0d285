<!-- @component A block puzzle to fill in, with values, pencil marks and optional tools. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { OPERATORS_BY_SYMBOL } from '#shared/kinds/blocks/clue';
  import { getKeyBlockIndex } from '#shared/kinds/blocks/combinations';
  import { CELL_SIZE } from '#shared/kinds/blocks/drawing';
  import { getAnswerType } from '#shared/kinds/blocks/drills/answer-type';
  import { hasHiddenOperator } from '#shared/kinds/blocks/hidden-operators';
  import { listValues } from '#shared/kinds/blocks/masks';
  import { getBlockIndices, type Cell, type Operator } from '#shared/kinds/blocks/model';
  import {
    createOperatorMove,
    getPossibleOperators,
    type BlockMove,
  } from '#shared/kinds/blocks/play';
  import {
    createEntryMove,
    createEraseMove,
    createFillMove,
    createMarkMove,
    getVisibleMarks,
  } from '#shared/kinds/blocks/selection-moves';
  import type { BoardProps } from '../../board-contract';
  import { createPlayerSetting } from '../../../storage/player-settings';
  import { getArrowOffset, type LayoutShape } from '../../../ui/board-layout';
  import BoardLayout from '../../../ui/BoardLayout.svelte';
  import { getPlayerMessages } from '../../../ui/language';
  import Switch from '../../../ui/Switch.svelte';
  import Cells from '../Cells.svelte';
  import { toSvgPoint } from '../hit-test';
  import { formatCellLabel } from './cell-label';
  import { CellSelection } from './cell-selection.svelte';
  import { getDigit, DigitBuffer } from './digit-buffer.svelte';
  import CellValues from './CellValues.svelte';
  import CombinationList from './CombinationList.svelte';
  import Keypad from './Keypad.svelte';
  import LineNumbers from './LineNumbers.svelte';
  import OperatorKeys from './OperatorKeys.svelte';
  import ToolPanel from './ToolPanel.svelte';

  /** Elements that handle key events themselves, unless they contain the board. */
  const KEY_HANDLING_SELECTOR =
    'input:not([type="checkbox"], [type="radio"]), textarea, select, [role="menu"], dialog';

  const {
    puzzle,
    position,
    onmove,
    mistakes = [],
    highlighted = [],
    location,
    isPresented = false,
    drillRule,
    bars,
  }: BoardProps<'blocks'> = $props();
  const id = $props.id();
  const messages = $derived(getPlayerMessages().play.blocks);
  const { size } = $derived(puzzle);
  const blockIndices = $derived(getBlockIndices(puzzle));
  const pruneSetting = createPlayerSetting('prune-pencils', true);
  const toolsSetting = createPlayerSetting('block-tools', false);

  let grid: SVGSVGElement;
  let shape = $state<LayoutShape>('tall');
  let usesPencil = $derived(drillRule !== undefined && getAnswerType(drillRule) === 'strike');
  /** The values that a drill starts with, which cannot be changed. */
  const givenValues = untrack(() => (drillRule === undefined ? [] : position.values));
  const selection = new CellSelection();
  selection.collapse(Math.max(0, givenValues.indexOf(0)));
  const editableCells = $derived(selection.cells.filter((cell) => !givenValues[cell]));
  const digitBuffer = new DigitBuffer(enterValue);
  const values = $derived(
    digitBuffer.pending?.isPencilMark === false
      ? position.values.map((value, cell) => (editableCells.includes(cell) ? 1 : value))
      : position.values,
  );
  /** A drill has no tools, because a list of combinations could be its answer. */
  const offersTools = $derived(drillRule === undefined);
  const showsTools = $derived(offersTools && toolsSetting.value);
  const cursorBlockIndex = $derived(blockIndices[selection.cursor]);
  const possibleOperators = $derived(getPossibleOperators(puzzle.blocks[cursorBlockIndex]));
  /** The blocks with a struck combination, the most recent first. */
  const struckBlockIndices = $derived([
    ...new Set(position.struckCombinations.map(getKeyBlockIndex).reverse()),
  ]);
  /** A replay has no tool panel in which to show them. */
  const showsStruckLists = $derived(struckBlockIndices.length > 0 && !bars);

  // The next digit goes to the cell that a hint names.
  /** Slides, hints and the feedback of drills name cells by row and column. */
  const showsLineNumbers = $derived(
    isPresented || highlighted.length > 0 || drillRule !== undefined,
  );
  const hintedCell = $derived(location?.element);
  $effect(() => {
    if (hintedCell !== undefined) selection.collapse(hintedCell);
  });

  const getPencilMarks = (cell: Cell): number[] =>
    listValues(getVisibleMarks(position, cell, pruneSetting.value));

  const getCellLabel = (cell: Cell): string =>
    formatCellLabel(
      { puzzle, position: { ...position, values }, mistakes },
      cell,
      blockIndices[cell],
      getPencilMarks(cell),
    );

  function playMove(move: BlockMove | undefined): void {
    if (move) onmove?.(move);
  }

  /** Enters `value` in the selected cells. 0 erases. */
  function enterValue(value: number, isPencilMark: boolean): void {
    if (editableCells.length === 0) return;
    if (value === 0) playMove(createEraseMove(position, editableCells));
    else if (isPencilMark) playMove(createMarkMove(position, editableCells, value));
    else playMove(createEntryMove(position, editableCells, value));
  }

  /** Notes `operator` for the block at the cursor, or erases the note if it is there already. */
  function toggleOperator(operator: Operator): void {
    const isNoted = position.notedOperators[cursorBlockIndex] === operator;
    playMove(createOperatorMove(cursorBlockIndex, isNoted ? undefined : operator));
  }

  function toggleTools(): void {
    toolsSetting.value = !showsTools;
    if (selection.isAdditive) selection.collapse();
  }

  function handlePointerDown(event: PointerEvent): void {
    if (!onmove || event.button !== 0 || !event.isPrimary) return;
    grid.setPointerCapture(event.pointerId);
    const hasModifier = event.shiftKey || event.ctrlKey || event.metaKey;
    selection.startDrag(toSvgPoint(grid, event), size, hasModifier);
  }

  /** Handles the keys that have another meaning unless the board has the focus. */
  function handleGridKeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    if (!onmove) return;
    if (key.toLowerCase() === 'a' && (ctrlKey || metaKey)) selection.cells = [...values.keys()];
    else if (key === ' ' && selection.isAdditive) selection.toggleCursorCell();
    else if (key === 'Escape' && selection.cells.length !== 1) selection.collapse();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function handleKeydown(event: KeyboardEvent): void {
    const { key, code, shiftKey, target } = event;
    const digit = getDigit(event);
    // Shift+8 types `*`, and is that operator only on a board that has no 8 to pencil.
    const operator = possibleOperators.find((candidate) => candidate === OPERATORS_BY_SYMBOL[key]);
    const arrowOffset = getArrowOffset(event);
    const isHandledElsewhere =
      target instanceof Element && target.closest(KEY_HANDLING_SELECTOR) !== grid.closest('dialog');
    if (!onmove || isHandledElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrowOffset && !(target instanceof HTMLInputElement)) {
      selection.moveCursor(arrowOffset, size, shiftKey);
      grid.focus();
    } else if (digit !== undefined && (digit <= size || !operator))
      digitBuffer.push(digit, usesPencil !== shiftKey, size);
    else if (operator) toggleOperator(operator);
    else if (key === 'Backspace' || key === 'Delete') enterValue(0, false);
    else if (code === 'KeyP') usesPencil = !usesPencil;
    else if (code === 'KeyF' && offersTools) playMove(createFillMove(position, selection.cells));
    else return;
    event.preventDefault();
  }
</script>

<!-- A buffered digit is flushed in the capture phase, before an event can change the selection. -->
<svelte:window
  onkeydown={handleKeydown}
  onkeydowncapture={(event) => {
    if (getDigit(event) === undefined && event.key !== 'Shift') digitBuffer.flush();
  }}
  onpointerdowncapture={() => digitBuffer.flush()}
/>

{#snippet board()}
  <div class="square">
    {#if showsLineNumbers}<LineNumbers {size} isLarge={isPresented} />{/if}
    <svg
      bind:this={grid}
      viewBox="0 0 {size * CELL_SIZE} {size * CELL_SIZE}"
      role="grid"
      tabindex="0"
      aria-label={messages.board}
      aria-readonly={!onmove}
      aria-multiselectable={!!onmove}
      aria-activedescendant={onmove && `${id}-${selection.cursor}`}
      data-play-focus
      onkeydown={handleGridKeydown}
      onpointerdown={handlePointerDown}
      onpointermove={(event) => {
        if (grid.hasPointerCapture(event.pointerId) && event.isPrimary)
          selection.continueDrag(toSvgPoint(grid, event), size);
      }}
    >
      <Cells {id} {size} {getCellLabel} selectedCells={onmove && selection.cells} />
      <CellValues
        {puzzle}
        {values}
        colors={position.colors}
        notedOperators={position.notedOperators}
        {getPencilMarks}
        {mistakes}
        {highlighted}
        selection={onmove && selection}
      />
    </svg>
  </div>
{/snippet}

{#snippet operatorKeys()}
  {#if puzzle.blocks.some(hasHiddenOperator)}
    <OperatorKeys
      {possibleOperators}
      notedOperator={position.notedOperators[cursorBlockIndex]}
      onoperator={toggleOperator}
    />
  {/if}
{/snippet}

{#snippet keypad()}
  <Keypad
    {size}
    {shape}
    bind:usesPencil
    {showsTools}
    ontoggletools={offersTools ? toggleTools : undefined}
    onvalue={(value) => enterValue(value, usesPencil)}
  />
  {#if !showsTools || shape === 'wide'}{@render operatorKeys()}{/if}
  {#if showsTools}
    <ToolPanel {position} {selection} {shape} onmove={playMove}>
      <CombinationList {puzzle} {position} blockIndex={cursorBlockIndex} {mistakes} {onmove} />
      <!-- On a phone they share the list's scroll area, which leaves more height for the board. -->
      {#if shape !== 'wide'}{@render operatorKeys()}{/if}
    </ToolPanel>
  {/if}
{/snippet}

{#snippet struckLists()}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
  <div class="struck-lists" tabindex="0">
    {#each struckBlockIndices as blockIndex (blockIndex)}
      <CombinationList {puzzle} {position} {blockIndex} {mistakes} />
    {/each}
  </div>
{/snippet}

{#snippet options()}
  <Switch
    label={messages.help}
    checked={pruneSetting.value}
    onswitch={(isEnabled) => (pruneSetting.value = isEnabled)}
  />
{/snippet}

<BoardLayout
  {bars}
  {board}
  {options}
  controls={onmove ? keypad : showsStruckLists ? struckLists : undefined}
  controlsPlacement={onmove ? 'below' : 'always-below'}
  onshape={(newShape) => (shape = newShape)}
  --board-width="100cqh"
  --controls-width="clamp(230px, {showsTools ? 44 : 24}cqw, 350px)"
/>

<style>
  .square {
    position: relative;
    width: calc(min(100cqw, 100cqh) - 32px);
    margin: auto;
  }

  svg {
    display: block;
    overflow: visible;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  /* The selection shows the focus, where there is one. */
  svg[aria-activedescendant] {
    outline: none;
    touch-action: pinch-zoom;

    &:focus {
      --selection-width: 4;
      --cursor-color: var(--accent);
    }
  }

  .struck-lists {
    display: grid;
    gap: 4px;
    height: 72px;
    overflow-y: auto;
  }
</style>
