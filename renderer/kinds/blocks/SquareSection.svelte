<!-- @component Controls for the workflow, the size, and the Latin square that determines the clues. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { resizeBoard } from '#shared/kinds/blocks/design';
  import { createBlankBoard, clearBlocks, withSquare } from '#shared/kinds/blocks/edit';
  import { SIZES, type BlockPuzzle, type Square } from '#shared/kinds/blocks/model';
  import { generateSeed, createScopedJob } from '../../host/job-controller.svelte';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import { createFocusScope } from '../../ui/focus';
  import { t } from '../../ui/i18n';
  import SquareDialog from './SquareDialog.svelte';

  interface Props {
    puzzle: BlockPuzzle;
    /** The square on the board, from either the author or the solver. */
    displayedSquare: Square | null;
    onedit: (puzzle: BlockPuzzle) => void;
  }

  const { puzzle, displayedSquare, onedit }: Props = $props();
  const messages = $derived(t().blocks);
  const job = createScopedJob();
  /** Whether every cell is a given. Such clues only restate the square, so they can be dropped. */
  const isFullyGiven = $derived(
    puzzle.blocks.every(({ cells, clue, locked }) => cells.length === 1 && clue && !locked),
  );
  let isDialogOpen = $state(false);

  /** The last puzzle whose pins no square satisfies. */
  let conflictingPuzzle = $state.raw<BlockPuzzle>();

  /** Resolves to `null` if no square satisfies the pins of `design`. */
  const sampleSquare = (design: BlockPuzzle): Promise<Square | null | undefined> =>
    job.run('blocks.sampleSquare', { design, seed: generateSeed() });

  async function shuffleSquare(): Promise<void> {
    const { size } = puzzle;
    const square = await sampleSquare(puzzle);
    if (square === null) conflictingPuzzle = puzzle;
    else if (square && puzzle.size === size) onedit(withSquare(puzzle, square));
  }

  async function changeSize(size: number): Promise<void> {
    const square = puzzle.square && (await sampleSquare(resizeBoard(puzzle, size)));
    if (square === undefined) return;
    // `puzzle` may have been edited during the job.
    const resizedPuzzle = resizeBoard(puzzle, size);
    // If the pins conflict at this size, the board has no square until the author changes them.
    onedit(square ? withSquare(resizedPuzzle, square) : resizedPuzzle);
  }

  function clearBoard(): void {
    onedit(clearBlocks({ ...puzzle, square: puzzle.square && displayedSquare }));
  }

  function setWorkflow(workflow: 'solution' | 'clues'): void {
    if (workflow === 'clues')
      onedit({ ...puzzle, ...(isFullyGiven ? createBlankBoard(puzzle.size) : { square: null }) });
    else if (displayedSquare) onedit(withSquare(puzzle, displayedSquare));
    // Without a solution the clues must change, so the author chooses the square.
    else isDialogOpen = true;
  }
</script>

<div {@attach createFocusScope((row) => row.querySelector('select'))}>
  {#key isDialogOpen}
    <SegmentedControl
      label={messages.way}
      options={['solution', 'clues']}
      isManual
      getOptionLabel={(workflow) => messages.ways[workflow]}
      bind:value={() => (puzzle.square ? 'solution' : 'clues'), setWorkflow}
    />
  {/key}
  <select class="field" aria-label={messages.size} bind:value={() => puzzle.size, changeSize}>
    {#each SIZES as size (size)}<option value={size}>{size}×{size}</option>{/each}
  </select>
  {#if isDialogOpen}
    <SquareDialog
      size={puzzle.size}
      initial={displayedSquare}
      onchoose={(square) => onedit(withSquare(puzzle, square))}
      onclose={() => (isDialogOpen = false)}
    />
  {/if}
</div>
<div>
  {#if puzzle.square}
    <button class="button" onclick={shuffleSquare}><Shuffle />{messages.shuffle}</button>
    <button class="button" onclick={() => (isDialogOpen = true)}>{messages.chooseSquare}</button>
  {/if}
  <button class="button" onclick={clearBoard}>{messages.breakAll}</button>
</div>
{#if conflictingPuzzle === puzzle}
  <p class="error" role="alert">{t().blockDesign.conflictingPins}</p>
{/if}
<p class="hint">{puzzle.square ? messages.aboutSolution : messages.aboutClues}</p>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
</style>
