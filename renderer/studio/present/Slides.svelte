<!--
  @component
  Shows one step at a time in large type, and optionally hides its conclusion at first.
-->
<script lang="ts" generics="K extends Kind">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Hand from '@lucide/svelte/icons/hand';
  import * as v from 'valibot';
  import type { MoveEffect } from '#shared/kinds/contract';
  import { DEFINITIONS, type Kind, type Moves, type Puzzles } from '#shared/kinds/registry';
  import { getFinalPosition } from '#shared/play/game-rules';
  import { createExplanationJob } from '../../host/reactive-job.svelte';
  import { VIEWS } from '../../kinds/views';
  import { Preference } from '../../storage/preference.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import JobPlaceholder from '../../ui/JobPlaceholder.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import { t } from '../../ui/i18n';
  import Switch from '../../ui/Switch.svelte';
  import { insertNoBreakSpaces } from '../../ui/no-break';
  import { computeFontScale } from './font-scale';
  import IntroSlide from './IntroSlide.svelte';

  interface Props {
    kind: K;
    puzzle: Puzzles[K];
    /** The moves that were made before the first step. */
    moves: readonly Moves[K][];
    /** The effect of the last pupil's turn, or `undefined` before the first turn. */
    lastMoveEffect: MoveEffect | undefined;
    index: number;
    /** If true, nothing is rendered, and the page and the revealed conclusion are retained. */
    isSuspended: boolean;
    onnavigate: (index: number) => void;
    /** Starts a pupil's turn from `moves`, the moves displayed so far. */
    onhandover: (moves: readonly Moves[K][]) => void;
  }

  const {
    kind,
    puzzle,
    moves,
    lastMoveEffect,
    index: requestedIndex,
    isSuspended,
    onnavigate,
    onhandover,
  }: Props = $props();
  const { StepView, listWorkingMoves } = $derived(VIEWS[kind]);
  const { present: messages, reasoning, play } = $derived(t());
  const puzzleText = $derived(DEFINITIONS[kind].rules.getPuzzleText(puzzle, t()));
  const initialPosition = $derived(getFinalPosition(kind, puzzle, moves));

  const job = createExplanationJob(() => ({ kind, puzzle, moves }));
  const { value: result, failure } = $derived(job.current);
  const explanation = $derived(result?.ok ? result.value : undefined);
  const hintSteps = $derived(explanation?.hintSteps ?? []);
  const index = $derived(Math.min(requestedIndex, hintSteps.length));
  const currentStep = $derived(index < 0 ? undefined : hintSteps.at(index));

  const hidesConclusions = new Preference('hold-conclusions', v.boolean(), true);
  let isRevealed = $state(false);
  const isConclusionHidden = $derived(
    currentStep !== undefined && hidesConclusions.value && !isRevealed,
  );

  const isIntro = $derived(requestedIndex < 0 && moves.length === 0);
  let requestedPageIndex = $state(0);
  let pageCount = $state(1);
  const pageIndex = $derived(Math.min(requestedPageIndex, pageCount - 1));

  const progressLabel = $derived(
    isIntro && pageCount > 1
      ? messages.page(pageIndex + 1, pageCount)
      : reasoning.position(Math.min(index + 1, hintSteps.length), hintSteps.length),
  );

  function stepForward(): void {
    // `index` is clamped to 0 until the explanation has loaded.
    if (!explanation) return;
    if (isIntro && pageIndex < pageCount - 1) {
      requestedPageIndex = pageIndex + 1;
      return;
    }
    const wasHidden = isConclusionHidden;
    if (!wasHidden) onnavigate(Math.min(index + 1, hintSteps.length));
    isRevealed = wasHidden;
  }

  function stepBackward(): void {
    if (!explanation) return;
    if (isIntro) requestedPageIndex = Math.max(pageIndex - 1, 0);
    const shouldHideConclusion = currentStep !== undefined && hidesConclusions.value && isRevealed;
    // The step that a pupil's move interrupted may not have been revealed.
    isRevealed = !shouldHideConclusion && index >= 0;
    if (!shouldHideConclusion) onnavigate(index - 1);
  }

  function restartSlides(): void {
    requestedPageIndex = 0;
    onnavigate(-1);
  }

  function startPupilTurn(): void {
    const visibleSteps = hintSteps.slice(0, isConclusionHidden ? index : index + 1);
    const working = explanation &&
      initialPosition && { puzzle, start: initialPosition, steps: explanation.steps };
    const workingMoves = (working && listWorkingMoves?.(working, visibleSteps.length, index)) ?? [];
    onhandover([...moves, ...visibleSteps.flatMap((step) => step.moves), ...workingMoves]);
  }

  function handleKeydown(event: KeyboardEvent): void {
    const { key } = event;
    if (['ArrowRight', 'ArrowDown', 'PageDown'].includes(key)) stepForward();
    else if (['ArrowLeft', 'ArrowUp', 'PageUp'].includes(key)) stepBackward();
    else if (key === 'Home') restartSlides();
    else if (key === 'End') onnavigate(Infinity);
    // The start button of a presentation remote sends F5, which would reload the page.
    else if (key !== 'F5') return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydown={isSuspended ? undefined : handleKeydown} />

{#if !isSuspended && explanation && initialPosition}
  <div class="slide">
    <div class="stage">
      <StepView
        {puzzle}
        start={initialPosition}
        steps={explanation.steps}
        {index}
        hidesConclusions={isConclusionHidden}
      />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (A scroll container must be focusable.) -->
    <div class={['slide-text', { isIntro }]} aria-live="polite" tabindex="0">
      {#if currentStep && isConclusionHidden}
        <p><Ruby text={play.withReadings(currentStep.locationText)} /></p>
      {:else if currentStep}
        <strong>{currentStep.pupilHeading ?? currentStep.heading}</strong>
        <p style:font-size="{computeFontScale(currentStep.text, 0.5)}em">
          <Ruby text={insertNoBreakSpaces(play.withReadings(currentStep.text))} />
        </p>
      {:else if requestedIndex >= 0 || lastMoveEffect === 'solved'}
        <strong>{play.solved}</strong>
        {#if explanation.reveal}
          <p style:font-size="{computeFontScale(explanation.reveal, 0.5)}em">
            <Ruby text={explanation.reveal} />
          </p>
        {/if}
      {:else if lastMoveEffect}
        <strong>{messages.effects[lastMoveEffect]}</strong>
      {:else}
        <IntroSlide
          {puzzleText}
          {pageIndex}
          onmeasure={(measuredCount) => (pageCount = measuredCount)}
        />
      {/if}
    </div>
  </div>
{:else if !isSuspended}
  <JobPlaceholder {failure} />
{/if}

{#if !isSuspended}
  <div class="tools">
    <Switch
      label={messages.hold}
      checked={hidesConclusions.value}
      onswitch={(isChecked) => (hidesConclusions.value = isChecked)}
    />
    <IconButton icon={ChevronLeft} label={reasoning.previous} onclick={stepBackward} />
    <span class="hint">{progressLabel}</span>
    <button
      class="button primary"
      onclick={stepForward}
      {@attach (nextButton) => void setTimeout(() => nextButton.focus())}
    >
      {isConclusionHidden ? messages.reveal : reasoning.next}<ChevronRight />
    </button>
    <button class="button" disabled={!explanation} onclick={startPupilTurn}>
      <Hand />{messages.pupilsMove}
    </button>
  </div>
{/if}

<style>
  .slide {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 60% 40%;
    min-height: 0;
  }

  .stage {
    margin-top: 4px;
    font-size: max(14px, 2.4vh);
  }

  .slide-text {
    --large: max(20px, min(4.8vh, 2.9vw));
    display: grid;
    gap: 0.5em;
    align-content: safe center;
    padding: 0 1em 0 0.3em;
    overflow-y: auto;
    font-size: var(--large);
    overflow-wrap: anywhere;
    word-break: auto-phrase;
  }

  @media (width < 600px) {
    .slide {
      grid-template: 60% 40% / minmax(0, 1fr);
    }

    .slide-text {
      --large: max(20px, 5vw);
      padding-inline: 1em;
    }
  }

  .isIntro {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: center;
  }

  strong {
    color: var(--accent);
  }

  .tools {
    gap: 6px 14px;
    align-items: center;
  }

  .primary,
  span {
    min-width: 9em;
    text-align: center;
  }
</style>
