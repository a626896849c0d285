<!-- @component A full-screen explanation, which can branch from a pupil's moves. -->
<script lang="ts" generics="K extends Kind">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import type { Kind, Moves, Puzzles } from '#shared/kinds/registry';
  import { createFocusScope } from '../../ui/focus';
  import IconButton from '../../ui/IconButton.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import { t } from '../../ui/i18n';
  import type { ExplanationBranch } from './state';
  import PupilTurn from './PupilTurn.svelte';
  import Slides from './Slides.svelte';

  interface Props {
    kind: K;
    puzzle: Puzzles[K];
    /** A pupil's board, which is shown first as a turn that the class has yet to check. */
    pupilMoves?: readonly Moves[K][];
    onclose: () => void;
  }

  const { kind, puzzle, pupilMoves, onclose }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let fullscreenTarget: HTMLElement;

  /** A stack with one branch for each pupil's turn. The last is displayed. */
  let branches = $state.raw<readonly ExplanationBranch<K>[]>([{ moves: [], stepIndex: -1 }]);
  const branch = $derived(branches[branches.length - 1]);
  const moves = $derived(branch.moves);
  /** The moves before a pupil's turn and those that it starts with, or `undefined` outside a turn. */
  let turn = $state.raw<Record<'previousMoves' | 'initialMoves', readonly Moves[K][]> | undefined>(
    untrack(() => pupilMoves && { previousMoves: [], initialMoves: pupilMoves }),
  );

  /** If the request is rejected, the dialog still fills the window. */
  function enterFullscreen(): void {
    if (document.fullscreenEnabled && !document.fullscreenElement)
      fullscreenTarget.requestFullscreen().catch(() => undefined);
  }

  function navigateToStep(stepIndex: number): void {
    // Esc may have ended full-screen mode in a turn, and only user input can restore it.
    enterFullscreen();
    if (stepIndex >= -1) branches = branches.with(-1, { ...branch, stepIndex });
    else if (branches.length > 1) branches = branches.slice(0, -1);
  }

  function resumeExplanation(nextBranch: ExplanationBranch<K> | undefined): void {
    if (nextBranch) branches = [...branches, nextBranch];
    turn = undefined;
  }

  const opener = document.activeElement;

  /**
   * The page is inert in full-screen mode, so `onclose` must wait for the exit to restore focus.
   */
  async function closePresenter(): Promise<void> {
    if (document.fullscreenElement) await document.exitFullscreen();
    onclose();
  }

  function handleKeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || !turn) return;
    event.preventDefault();
    turn = undefined;
  }

  /** In full-screen mode, a browser consumes Esc and dispatches only `fullscreenchange`. */
  function handleFullscreenChange(): void {
    if (document.fullscreenElement) return;
    if (turn) turn = undefined;
    else dialog.close();
  }

  $effect(() => {
    dialog.showModal();
    enterFullscreen();
  });
</script>

<svelte:document onfullscreenchange={handleFullscreenChange} onkeydown={handleKeydown} />

<dialog
  bind:this={dialog}
  aria-labelledby={id}
  onclose={closePresenter}
  {@attach createFocusScope(() => opener)}
>
  <div class="screen" bind:this={fullscreenTarget}>
    <header>
      <h2 {id} class={puzzle.title ? 'clipped' : 'visually-hidden'}>
        <Ruby text={puzzle.title || t().present.name} />
      </h2>
      <IconButton icon={X} label={t().present.leave} onclick={() => dialog.close()} />
    </header>
    {#if turn}
      <PupilTurn {kind} {puzzle} {...turn} ondone={resumeExplanation} />
    {/if}
    <Slides
      {kind}
      {puzzle}
      {moves}
      lastMoveEffect={branch.effect}
      index={branch.stepIndex}
      isSuspended={turn !== undefined}
      onnavigate={navigateToStep}
      onhandover={(visibleMoves) => (turn = { previousMoves: visibleMoves, initialMoves: [] })}
    />
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    border-radius: 0;
  }

  .screen {
    --table-text: max(12px, min(3.1vh, 4vw));
    --largest: 4px;
    /* Grey has too little contrast on a projector. */
    --faint-ink: var(--ink);
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--paper);
    color: var(--ink);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: end;
    padding: 8px 12px 0 24px;
  }

  h2 {
    flex: 1;
    font-size: max(16px, min(3.4vh, 5vw));
    line-height: 1.7;
  }
</style>
