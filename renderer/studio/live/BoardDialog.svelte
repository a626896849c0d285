<!-- @component A pupil's or a team's board, live and at full size, which can be presented. -->
<script lang="ts" generics="K extends Kind">
  import Presentation from '@lucide/svelte/icons/presentation';
  import type { Snippet } from 'svelte';
  import type { Kind, Moves, Puzzles } from '#shared/kinds/registry';
  import type { WatchedGame } from '#shared/lesson/class-overview';
  import type { GameAnalysis } from '#shared/play/analyze-game';
  import { BOARDS } from '../../kinds/boards';
  import { t } from '../../ui/i18n';
  import Modal from '../../ui/Modal.svelte';
  import Presenter from '../present/Presenter.svelte';
  import { BoardState } from './board-state.svelte';
  import { createProgressiveCount } from '../../ui/progressive-count.svelte';

  interface Props {
    title: string;
    game: WatchedGame & { kind: K };
    analysis: GameAnalysis | undefined;
    onclose: () => void;
    /** Further actions. */
    children?: Snippet;
  }

  const { title, game, analysis, onclose, children }: Props = $props();
  const messages = $derived(t().live.overview);
  const board = new BoardState<K>(() => game);
  const { kind, puzzle, position } = $derived(board);
  const { PlayBoard } = $derived(BOARDS[kind]);

  // Opening the dialog, mounting a large board and laying it out take a frame each.
  const frameCount = createProgressiveCount(() => 2, 1);

  /** A copy, so that the presentation stays as it is while the pupil plays on. */
  let presentation = $state.raw<{
    kind: K;
    puzzle: Puzzles[K];
    pupilMoves?: readonly Moves[K][];
  }>();

  function presentBoard(): void {
    presentation = { kind, puzzle, pupilMoves: board.moves.length > 0 ? board.moves : undefined };
  }

  const summary = $derived.by(() => {
    if (!analysis) return '';
    const { isSolved, mistakes, missingDeduction } = analysis;
    if (isSolved) return messages.solved;
    if (!missingDeduction) return mistakes.length > 0 ? messages.mistakes(mistakes.length) : '';
    const { ruleName, clueIndex } = missingDeduction;
    return messages.nextStep(ruleName, clueIndex === undefined ? undefined : clueIndex + 1);
  });
</script>

<Modal {title} large {onclose}>
  <div class="board">
    <div class="content" hidden={frameCount.current < 2}>
      {#key puzzle}
        {#if position && frameCount.current > 0}
          <PlayBoard {puzzle} {position} mistakes={analysis?.mistakes} />
        {/if}
      {/key}
    </div>
  </div>
  <div class="tools">
    <p>{summary}</p>
    {@render children?.()}
    <button class="button" disabled={!position} onclick={presentBoard}>
      <Presentation />{messages.present}
    </button>
  </div>
</Modal>

{#if presentation}<Presenter {...presentation} onclose={() => (presentation = undefined)} />{/if}

<style>
  .board {
    display: flex;
    flex: 1;
    min-height: min(440px, 75dvh);
    margin-top: 8px;
    container-type: size;
  }

  .content {
    display: contents;
  }

  .tools {
    align-items: center;
    border-top: 1px solid var(--rule);
  }

  p {
    flex: 1 1 12em;
  }
</style>
