<!-- @component The editable board, for pointer and keyboard input. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatClue } from '#shared/kinds/blocks/clue';
  import { getPinnedValue, withPinnedClue } from '#shared/kinds/blocks/design';
  import {
    getBorderPath,
    getCellsPath,
    getCellOrigin,
    getEdgePath,
    CELL_SIZE,
  } from '#shared/kinds/blocks/drawing';
  import { carveBlock, toggleWall, withLock } from '#shared/kinds/blocks/edit';
  import {
    getColumn,
    getBlockIndices,
    getRow,
    isShaded,
    type Block,
    type BlockPuzzle,
    type Cell,
    type Edge,
    type Square,
  } from '#shared/kinds/blocks/model';
  import { getArrowOffset } from '../../ui/board-layout';
  import { t } from '../../ui/i18n';
  import Cells from './Cells.svelte';
  import {
    getDragTarget,
    testHit,
    toSvgPoint,
    getAdjacentCell,
    interpolateCells,
  } from './hit-test';
  import { applyStroke, extendStroke, startStroke, type Stroke, type Tool } from './tools';
  import Walls from './Walls.svelte';

  interface Props {
    puzzle: BlockPuzzle;
    /** The displayed values, which are included in each cell's accessible label. */
    values: Square | null;
    flaggedBlocks: readonly Block[];
    /** A block to highlight instead of the block at the cursor. */
    highlightedBlock: Block | undefined;
    tool: Tool;
    cursor: Cell | undefined;
    onedit: (puzzle: BlockPuzzle) => void;
    /** Called during a drag with the puzzle that releasing the pointer would commit. */
    onpress: (puzzle: BlockPuzzle) => void;
    /** Called when clue input starts, early enough to focus a field that receives the key. */
    ontype: () => void;
    /** `underlay` is rendered below the walls, and `overlay` above them. */
    underlay: Snippet;
    overlay: Snippet;
  }

  let {
    puzzle,
    values,
    flaggedBlocks,
    highlightedBlock,
    tool,
    cursor = $bindable(),
    onedit,
    onpress,
    ontype,
    underlay,
    overlay,
  }: Props = $props();
  const id = $props.id();
  let svg: SVGSVGElement;

  /** The current drag. A stroke of one cell is a click. */
  let stroke = $state.raw<Stroke>();
  /** The edge under the pointer, which a click toggles. */
  let hoveredEdge = $state.raw<Edge>();
  /** The cells painted with the keyboard since Shift was pressed. */
  let keyboardStroke: Stroke | undefined;

  const { size } = $derived(puzzle);
  const previewPuzzle = $derived(stroke ? applyStroke(puzzle, tool, stroke) : puzzle);
  const blockIndices = $derived(getBlockIndices(previewPuzzle));
  const selectedBlock = $derived.by(() => {
    const cell = stroke && stroke.cells.length > 1 ? stroke.cells[0] : cursor;
    return (
      highlightedBlock ??
      (cell === undefined ? undefined : previewPuzzle.blocks[blockIndices[cell]])
    );
  });

  export function focusBoard(): void {
    svg.focus();
  }

  function commitEdit(editedPuzzle: BlockPuzzle): void {
    if (editedPuzzle !== puzzle) onedit(editedPuzzle);
  }

  /** Returns the edge that a click at `event` would toggle. The tool `shade` toggles none. */
  const findEdge = (event: PointerEvent): Edge | undefined =>
    tool === 'shade' ? undefined : testHit(toSvgPoint(svg, event), size).edge;

  function handlePointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    svg.setPointerCapture(event.pointerId);
    stroke = startStroke(puzzle, testHit(toSvgPoint(svg, event), size).cell);
    hoveredEdge = findEdge(event);
    if (hoveredEdge) onpress(toggleWall(puzzle, hoveredEdge));
  }

  function handlePointerMove(event: PointerEvent): void {
    if (!stroke) {
      hoveredEdge = findEdge(event);
      return;
    }
    const lastCell = stroke.cells[stroke.cells.length - 1];
    const targetCell = getDragTarget(lastCell, toSvgPoint(svg, event), size);
    if (targetCell === lastCell) return;
    stroke = extendStroke(stroke, interpolateCells(lastCell, targetCell, size));
    hoveredEdge = undefined;
    onpress(previewPuzzle);
  }

  function handlePointerUp(): void {
    if (!stroke) return;
    const editedPuzzle = hoveredEdge ? toggleWall(puzzle, hoveredEdge) : previewPuzzle;
    cursor = stroke.cells[0];
    stroke = undefined;
    commitEdit(editedPuzzle);
  }

  function moveCursor(
    fromCell: Cell,
    toCell: Cell,
    { shiftKey, ctrlKey, metaKey }: KeyboardEvent,
  ): void {
    if (ctrlKey || metaKey)
      return commitEdit(
        toggleWall(puzzle, fromCell < toCell ? [fromCell, toCell] : [toCell, fromCell]),
      );
    cursor = toCell;
    const previousStroke =
      keyboardStroke?.cells.at(-1) === fromCell ? keyboardStroke : startStroke(puzzle, fromCell);
    keyboardStroke = shiftKey ? extendStroke(previousStroke, [toCell]) : undefined;
    if (keyboardStroke) commitEdit(applyStroke(puzzle, tool, keyboardStroke));
  }

  function handleKeydown(event: KeyboardEvent): void {
    const { key, code, ctrlKey, metaKey, altKey } = event;
    const arrowOffset = getArrowOffset(event);
    const fromCell = cursor ?? 0;
    if (arrowOffset) {
      const toCell = getAdjacentCell(fromCell, arrowOffset, size);
      if (cursor === undefined || toCell === fromCell) cursor = fromCell;
      else moveCursor(fromCell, toCell, event);
    } else if (key === 'Escape') {
      stroke = undefined;
      cursor = undefined;
    } else if (cursor === undefined || ctrlKey || metaKey || altKey) return;
    // Skip `preventDefault`, so that the clue field receives the key.
    else if (/^[\d?]$/.test(key)) return ontype();
    else if (key === 'Enter') ontype();
    else if (key === 'Delete' || key === 'Backspace') commitEdit(carveBlock(puzzle, [fromCell]));
    else if (code === 'KeyL')
      commitEdit(withLock(puzzle, blockIndices[fromCell], !selectedBlock?.locked));
    else if (code === 'KeyP')
      commitEdit(withPinnedClue(puzzle, blockIndices[fromCell], !selectedBlock?.pinned));
    else if (code === 'KeyS')
      commitEdit(applyStroke(puzzle, 'shade', startStroke(puzzle, fromCell)));
    else return;
    event.preventDefault();
  }

  function getCellLabel(cell: Cell): string {
    const messages = t().blocks;
    const block = previewPuzzle.blocks[blockIndices[cell]];
    const designMessages = t().blockDesign;
    const pinnedValue = getPinnedValue(puzzle, cell);
    const details = [
      `${block.label} = ${formatClue(previewPuzzle, block)}`,
      block.locked && `(${messages.locked})`,
      block.pinned && `(${designMessages.pinnedClue})`,
      pinnedValue && `(${designMessages.pinnedValue(pinnedValue)})`,
      isShaded(previewPuzzle, cell) && `(${t().play.blocks.shaded})`,
      flaggedBlocks.includes(block) && `(${messages.flagged})`,
    ];
    const description = messages.cell(
      getRow(cell, size) + 1,
      getColumn(cell, size) + 1,
      details.filter(Boolean).join(' '),
    );
    return values ? `${description}: ${values[cell]}` : description;
  }
</script>

<svg
  bind:this={svg}
  viewBox="-8 -8 {size * CELL_SIZE + 16} {size * CELL_SIZE + 16}"
  role="grid"
  tabindex="0"
  data-editor-focus
  aria-label={t().blocks.board}
  aria-activedescendant={cursor === undefined ? undefined : `${id}-${cursor}`}
  class={{ onLine: hoveredEdge }}
  onpointerdown={handlePointerDown}
  onpointermove={handlePointerMove}
  onpointerup={handlePointerUp}
  onkeydown={handleKeydown}
  onfocus={() => {
    if (svg.matches(':focus-visible')) cursor ??= 0;
  }}
  onkeyup={({ key }) => {
    if (key === 'Shift') keyboardStroke = undefined;
  }}
  onpointercancel={() => (stroke = undefined)}
  onpointerleave={() => (hoveredEdge = undefined)}
>
  <Cells {id} {size} {getCellLabel} />

  <g class="marks" aria-hidden="true">
    {@render underlay()}
    <Walls puzzle={previewPuzzle} {flaggedBlocks} />
    {#each puzzle.blocks.filter(({ locked }) => locked) as { cells } (cells[0])}
      <path class="locked" d={getBorderPath(cells, size)} />
    {/each}
    {#if selectedBlock}
      <path class="selected" d={getCellsPath(selectedBlock.cells, size)} />
      <path class="border" d={getBorderPath(selectedBlock.cells, size)} />
    {/if}
    {#if previewPuzzle.blocks === puzzle.blocks}{@render overlay()}{/if}
    {#if cursor !== undefined}
      {const { x, y } = $derived(getCellOrigin(cursor, size))}
      <rect class="cursor" x={x + 24} y={y + 30} width="52" height="54" rx="12" />
    {/if}
    {#if hoveredEdge}<path class="edge" d={getEdgePath(hoveredEdge, size)} />{/if}
  </g>
</svg>

<style>
  svg {
    width: min(100cqw, 100cqh);
    border-radius: 4px;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }

  svg:not(:focus-visible) {
    outline: none;
  }

  .onLine {
    cursor: pointer;
  }

  .marks {
    pointer-events: none;
  }

  /* An outline, because a grey fill would look like shading. */
  .locked {
    fill: none;
    stroke: var(--ink);
    stroke-linecap: square;
    stroke-width: 11;
  }

  .selected {
    fill: var(--accent);
    opacity: 0.13;
  }

  .border,
  .cursor,
  .edge {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-width: 9;
  }

  .edge {
    opacity: 0.7;
    stroke-width: 16;
  }

  .cursor {
    stroke-width: 5;
  }

  svg:not(:focus-visible) .cursor {
    display: none;
  }
</style>
