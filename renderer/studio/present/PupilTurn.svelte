<!--
  @component
  An interactive board for a pupil's turn. The moves are checked only on submission.
-->
<script lang="ts" generics="K extends Kind">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import type { ElementIndex } from '#shared/core/play';
  import type { Kind, Moves, Puzzles } from '#shared/kinds/registry';
  import { getFinalPosition } from '#shared/play/game-rules';
  import { createScopedJob } from '../../host/job-controller.svelte';
  import { getJobKey } from '../../host/reactive-job.svelte';
  import { BOARDS } from '../../kinds/boards';
  import IconButton from '../../ui/IconButton.svelte';
  import { t } from '../../ui/i18n';
  import type { ExplanationBranch } from './state';

  interface Props {
    kind: K;
    puzzle: Puzzles[K];
    previousMoves: readonly Moves[K][];
    /** The moves of this turn that are already on the board. */
    initialMoves: readonly Moves[K][];
    /** Receives the branch to continue from, or `undefined` if the turn is cancelled. */
    ondone: (branch: ExplanationBranch<K> | undefined) => void;
  }

  const { kind, puzzle, previousMoves, initialMoves, ondone }: Props = $props();
  const messages = $derived(t().present);
  const Board = $derived(BOARDS[kind].PlayBoard);
  const reviewJob = createScopedJob();

  let newMoves = $state.raw(untrack(() => initialMoves));
  let mistakes = $state.raw<readonly ElementIndex[]>([]);
  const moves = $derived([...previousMoves, ...newMoves]);
  const position = $derived(getFinalPosition(kind, puzzle, moves));

  const prompt = $derived(initialMoves.length > 0 ? messages.checkBoard : messages.makeMove);

  function setNewMoves(updatedMoves: readonly Moves[K][]): void {
    reviewJob.stop();
    newMoves = updatedMoves;
    mistakes = [];
  }

  async function submitMoves(): Promise<void> {
    const result = await reviewJob.run('reviewMoves', {
      kind,
      text: getJobKey(kind, puzzle),
      previousMoves,
      newMoves,
    });
    if (!result?.ok) return;
    const review = result.value;
    if ('mistakes' in review) mistakes = review.mistakes;
    else
      ondone({
        moves,
        effect: review.effect,
        stepIndex: review.effect === 'solved' ? Infinity : -1,
      });
  }
</script>

<div class="board" tabindex="-1" {@attach (board) => board.focus()}>
  {#if position}
    <Board
      {puzzle}
      {position}
      {mistakes}
      isPresented
      onmove={(move) => setNewMoves([...newMoves, move])}
    />
  {/if}
</div>
<div class="tools">
  <p class={{ error: mistakes.length > 0 }} role="status">
    {reviewJob.failure ?? (mistakes.length > 0 ? messages.wrongMove : prompt)}
  </p>
  <IconButton
    icon={Undo}
    label={t().play.undo}
    disabled={newMoves.length === 0}
    onclick={() => setNewMoves(newMoves.slice(0, -1))}
  />
  <button class="button" onclick={() => ondone(undefined)}>{t().studio.cancel}</button>
  <button class="button primary" disabled={newMoves.length === 0} onclick={submitMoves}>
    {messages.carryOn}
  </button>
</div>

<style>
  .board {
    display: flex;
    flex: 1;
    outline: none;
    font-size: max(14px, 2.4vh);
    container-type: size;
  }

  .tools {
    align-items: center;
  }

  p {
    font-size: max(14px, 2.6vh);
  }
</style>
