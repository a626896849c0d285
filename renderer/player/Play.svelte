<!-- @component Plays a puzzle of any kind. Wrap it in a `{#key}` on the puzzle and the player. -->
<script lang="ts" generics="K extends Kind">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { DEFINITIONS, type Kind } from '#shared/kinds/registry';
  import type { GameOwner } from '#shared/play/players';
  import { BOARDS } from '../kinds/boards';
  import { createPlayerSetting, scopePlayerSettings } from '../storage/player-settings';
  import { createFocusScope } from '../ui/focus';
  import { getPlayerMessages } from '../ui/language';
  import { createUndoHandler } from '../ui/undo';
  import HintBar, { type NextAction } from './HintBar.svelte';
  import './game.css';
  import { Game } from './game.svelte';
  import HowToPlay from './HowToPlay.svelte';
  import { trackMarkedMistakes } from './mistake-marking.svelte';
  import Pausable from './Pausable.svelte';
  import PlayToolbar from './PlayToolbar.svelte';
  import SaveWarning from './SaveWarning.svelte';
  import { getSupervision } from './supervision';
  import { FIRST_STEP_STAGE, HintController, type RunHintJob } from './hint-controller.svelte';

  interface Props extends GameOwner {
    serializedPuzzle: { kind: K; text: string };
    runJob: RunHintJob;
    /** Whether hints and mistake marking are available. */
    allowsHints?: boolean;
    /** Offered once the puzzle is solved. */
    nextAction?: NextAction;
    /** Called when the game becomes solved, or is opened solved. */
    onsolved?: () => void;
    /** Rendered at the start of the toolbar. */
    children?: Snippet;
  }

  const {
    serializedPuzzle,
    player,
    playerId,
    deviceId,
    handout,
    runJob,
    allowsHints = true,
    nextAction,
    onsolved,
    children,
  }: Props = $props();
  untrack(() => scopePlayerSettings(playerId));
  const marksMistakes = createPlayerSetting('mark-mistakes', false);
  const game = untrack(() => new Game(serializedPuzzle, { player, playerId, deviceId, handout }));
  const hintController = untrack(() => new HintController(game, runJob));
  const Board = BOARDS[game.serializedPuzzle.kind].PlayBoard;

  const { hintState, positionCheck } = $derived(hintController);
  const mistakes = $derived(positionCheck?.mistakes ?? []);
  const getMarkedMistakes = trackMarkedMistakes(game, () =>
    allowsHints && marksMistakes.value ? mistakes : [],
  );
  const supervision = getSupervision();
  const isPaused = $derived(game.isPaused || supervision?.isPaused);
  const isReadOnly = $derived(game.isFinished || isPaused || hintController.isUnplayable);
  const { rules } = $derived(
    DEFINITIONS[game.serializedPuzzle.kind].rules.getPuzzleText(game.puzzle, getPlayerMessages()),
  );

  const activeHint = $derived(hintState?.type === 'hint' ? hintState : undefined);
  /** `undefined` before `FIRST_STEP_STAGE`, when the board highlights the last step instead. */
  const currentHintStep = $derived(activeHint?.steps[activeHint.stage - FIRST_STEP_STAGE]);
  const highlightedStep = $derived(currentHintStep ?? activeHint?.steps.at(-1));

  /** Returns the board if it is enabled, otherwise the button that starts a new attempt. */
  const findFocusTarget = (container: HTMLElement): HTMLElement | null =>
    container.querySelector('[data-play-focus]:not(:disabled)');

  let showsRules = $state(false);

  let visibilityState = $state<DocumentVisibilityState>();
  const attemptId = $derived(game.attempt.id);
  const isPausedByPupil = $derived(game.isPaused || showsRules || visibilityState === 'hidden');
  $effect(() => supervision?.reportGame({ attemptId, isPaused: isPausedByPupil }));
  onDestroy(() => supervision?.reportGame(undefined));

  $effect(() => {
    if (game.isFinished) untrack(() => onsolved?.());
  });

  let handledRequestCount = supervision?.hintRequestCount;
  $effect(() => {
    if (supervision?.hintRequestCount === handledRequestCount) return;
    handledRequestCount = supervision?.hintRequestCount;
    untrack(() => void hintController.advanceHint({ isFromTeacher: true }));
  });
</script>

<svelte:document
  bind:visibilityState
  {@attach createUndoHandler((direction) => {
    if (!isPaused) game[direction]();
  })}
/>

{#snippet top(options?: Snippet)}
  <PlayToolbar
    {game}
    {options}
    {marksMistakes}
    leading={children}
    onshowrules={() => (showsRules = true)}
    onrewind={allowsHints ? () => void hintController.rewindMistakes() : undefined}
  />
  <SaveWarning />
{/snippet}

{#snippet bottom()}
  <HintBar {game} {hintController} {rules} {allowsHints} {nextAction} />
{/snippet}

<div
  class={['game-frame', { solved: game.isFinished }]}
  {@attach createFocusScope(findFocusTarget, { autofocus: true })}
>
  <Pausable clock={game} {showsRules} leading={children}>
    <Board
      puzzle={game.puzzle}
      position={game.position}
      onmove={isReadOnly ? undefined : (move) => game.play(move)}
      mistakes={hintState?.type === 'mistakeFirst' ? mistakes : getMarkedMistakes()}
      highlighted={highlightedStep?.elements}
      location={highlightedStep?.location}
      hidesWarnings={!allowsHints}
      onwarning={() => game.annotate({ type: 'warning' })}
      proposedMoves={currentHintStep?.moves}
      notebook={game}
      bars={{ top, bottom }}
    />
  </Pausable>
</div>

{#if showsRules}
  <HowToPlay
    {rules}
    instructions={BOARDS[game.serializedPuzzle.kind].getInstructions(game.puzzle)}
    onclose={() => (showsRules = false)}
  />
{/if}

<style>
  .solved :global(.board) {
    --accent: var(--good);
    --accent-wash: var(--good-wash);
    animation: solved-pulse 700ms ease-out;
  }

  @keyframes solved-pulse {
    25% {
      scale: 0.95;
    }

    60% {
      scale: 1.01;
    }
  }
</style>
