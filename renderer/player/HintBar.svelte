<!-- @component The bar below a game. It shows the rules, the current hint, or the result. -->
<script lang="ts" module>
  /** The action that is offered after a puzzle is solved. */
  export interface NextAction {
    readonly label: string;
    readonly run: () => void;
  }
</script>

<script lang="ts" generics="K extends Kind">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { DEFINITIONS, type Kind } from '#shared/kinds/registry';
  import { formatDuration } from '#shared/play/attempt';
  import { BOARDS } from '../kinds/boards';
  import { getPlayerMessages } from '../ui/language';
  import Ruby from '../ui/Ruby.svelte';
  import Confetti from './Confetti.svelte';
  import './game.css';
  import type { Game } from './game.svelte';
  import { FIRST_STEP_STAGE, type HintController } from './hint-controller.svelte';

  interface Props {
    game: Game<K>;
    hintController: HintController<K>;
    rules: string;
    allowsHints: boolean;
    nextAction?: NextAction;
  }

  const { game, hintController, rules, allowsHints, nextAction }: Props = $props();
  const messages = $derived(getPlayerMessages().play);
  const { hintState, isUnplayable } = $derived(hintController);
  const { isFinished } = $derived(game);
  const reveal = $derived(hintController.positionCheck?.reveal);
  const activeHint = $derived(hintState?.type === 'hint' ? hintState : undefined);

  /** The number of hint steps after the current one, or `undefined` before `FIRST_STEP_STAGE`. */
  const remainingStepCount = $derived(
    activeHint && activeHint.stage >= FIRST_STEP_STAGE
      ? activeHint.steps.length - 1 - (activeHint.stage - FIRST_STEP_STAGE)
      : undefined,
  );
  const isCompleteButUnsolved = $derived(
    hintController.positionCheck !== undefined &&
      DEFINITIONS[game.serializedPuzzle.kind].rules.isComplete(game.puzzle, game.position),
  );

  const tone = $derived.by(() => {
    if (isFinished) return 'good';
    if (hintState?.type === 'mistakeFirst' || hintState?.type === 'failed') return 'bad';
    return activeHint || (!hintState && isCompleteButUnsolved) ? 'doubt' : undefined;
  });

  const applyHint = (): void =>
    game.play(...(activeHint?.steps.flatMap(({ moves }) => moves) ?? []));

  const lines = $derived.by((): string[] => {
    if (isUnplayable) return [messages.unplayable];
    if (!hintState) return [isCompleteButUnsolved ? messages.notYet : rules];
    if (hintState.type === 'mistakeFirst')
      return [BOARDS[game.serializedPuzzle.kind].describeMistake?.() ?? messages.mistakeFirst];
    if (hintState.type !== 'hint') return [messages[hintState.type]];
    const { stage, steps } = hintState;
    if (stage >= FIRST_STEP_STAGE) return [steps[stage - FIRST_STEP_STAGE].text];
    const ruleNames = steps.map(({ heading, pupilHeading = heading }) => pupilHeading);
    const ruleLine = messages.rule([...new Set(ruleNames)]);
    const openingStep = steps.find(({ opensHint }) => opensHint) ?? steps[steps.length - 1];
    return [openingStep.locationText, ruleLine].slice(0, stage);
  });

  /** One button advances through every stage of a hint, so that it keeps the focus. */
  const hintButton = $derived.by((): { label: string; run: () => unknown } => {
    if (remainingStepCount === 0) return { label: messages.applyHint, run: applyHint };
    const label = remainingStepCount
      ? messages.goOn(remainingStepCount)
      : activeHint
        ? messages.hintStages[activeHint.stage - 1]
        : messages.hint;
    return { label, run: () => hintController.advanceHint() };
  });

  function resetScroll(element: HTMLElement): void {
    void lines;
    element.scrollTop = 0;
  }
</script>

<div class="game-bar" data-tone={tone}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
  <div class="hint-text" aria-live="polite" tabindex="0" {@attach resetScroll}>
    {#if isFinished}
      <p><strong>{messages.solved}</strong></p>
      {#if reveal}
        <p class="reveal"><Ruby text={reveal} /></p>
      {/if}
      <p>{messages.solvedIn(formatDuration(game.state.timeMs), game.state.hintCount)}</p>
    {:else}
      {#if hintController.isFromTeacher}
        <p class="caption">{getPlayerMessages().classroom.hintSent}</p>
      {/if}
      {#each lines as line, index (index)}
        <p><Ruby text={messages.withReadings(line)} /></p>
      {/each}
    {/if}
  </div>
  {#if isFinished}
    <Confetti />
    <div class="buttons wide">
      <button class="button" data-play-focus onclick={() => game.startNewAttempt()}>
        {messages.again}
      </button>
      {#if nextAction}
        <button
          class="button primary"
          onclick={nextAction.run}
          {@attach (button) => button.focus()}
        >
          {nextAction.label}<ArrowRight />
        </button>
      {/if}
    </div>
  {:else if allowsHints && !isUnplayable}
    <!-- The hint button stays in the corner, so that no other button appears under the pointer. -->
    <div class="buttons cornered">
      {#if hintState?.type === 'mistakeFirst'}
        <button class="button" onclick={() => hintController.rewindMistakes()}>
          {messages.rewind}
        </button>
      {:else if remainingStepCount}
        <button class="button" onclick={applyHint}>{messages.applyHint}</button>
      {/if}
      <button
        class="button next"
        aria-disabled={hintState?.type === 'mistakeFirst'}
        onclick={hintButton.run}
      >
        <Lightbulb />{hintButton.label}
      </button>
    </div>
  {/if}
</div>

<style>
  .buttons {
    display: flex;
    flex: none;
    gap: 4px;
    max-width: 42%;
  }

  .button {
    flex: 0 1 auto;
    height: auto;
    min-height: 40px;
    line-height: 1.2;
    white-space: normal;
    word-break: keep-all;

    &[aria-disabled='true'] {
      opacity: 0.45;
      cursor: default;
    }
  }

  .cornered {
    align-self: end;
    margin-bottom: max(0px, min(76px, 15vh) / 2 - 26px);
  }

  .next {
    flex-shrink: 0;
  }

  .wide {
    max-width: 55%;
  }

  .reveal {
    font: 600 1.1em/1.35 var(--serif);
  }

  @container (width < 560px) {
    .buttons {
      flex-direction: column;
    }
  }
</style>
