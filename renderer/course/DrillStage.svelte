<!-- @component One drill: the learner finds the next step. Wrap it in a `{#key}` on the drill. -->
<script lang="ts" generics="K extends Kind">
  import Info from '@lucide/svelte/icons/info';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onDestroy, untrack } from 'svelte';
  import type { OutcomeResult } from '#shared/course/outcomes';
  import { DEFINITIONS, type Kind } from '#shared/kinds/registry';
  import { deserializePuzzle } from '#shared/play/game-rules';
  import { BOARDS } from '../kinds/boards';
  import type { NextAction } from '../player/HintBar.svelte';
  import HowToPlay from '../player/HowToPlay.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { getPlayerMessages } from '../ui/language';
  import { createUndoHandler } from '../ui/undo';
  import { DrillAttempt } from './drill-attempt.svelte';
  import DrillBoard from './DrillBoard.svelte';
  import FeedbackBar from './FeedbackBar.svelte';
  import type { GuidedDrill, RunLessonJob } from './lesson-source';
  import TaskBar from './TaskBar.svelte';
  import WorkedAnswer from './WorkedAnswer.svelte';

  interface Props extends GuidedDrill<K> {
    /** The statement of the drill's rule. */
    summary: string;
    runJob: RunLessonJob;
    onresult: (result: OutcomeResult) => void;
    onnextdrill: () => void;
    /** If given, a right answer offers this before another drill. */
    leaveAction?: NextAction;
  }

  const { drill, guide, summary, runJob, onresult, onnextdrill, leaveAction }: Props = $props();
  const { lesson: messages, play: playMessages } = $derived(getPlayerMessages());
  const attempt = untrack(() => new DrillAttempt(drill, runJob, onresult));
  onDestroy(() => attempt.cancelCheck());
  const { judgement, isCorrect, isWrong, needsRetry } = $derived(attempt);
  let showsRules = $state(false);
  let board = $state<{ submitInput(): boolean }>();

  function checkAnswer(): void {
    if (board?.submitInput()) void attempt.check();
  }

  const nextDrillAction = $derived({ label: messages.nextDrill, run: onnextdrill });
  const actions = $derived.by((): { primaryAction: NextAction; secondaryAction?: NextAction } => {
    if (isCorrect && leaveAction) {
      const secondaryAction = { label: messages.oneMore, run: onnextdrill };
      return { primaryAction: leaveAction, secondaryAction };
    }
    if (isCorrect) return { primaryAction: nextDrillAction };
    return {
      primaryAction: needsRetry
        ? { label: messages.tryAgain, run: () => attempt.reset() }
        : { label: messages.check, run: checkAnswer },
      secondaryAction: { label: messages.showMe, run: () => attempt.showAnswer() },
    };
  });

  const TONES = {
    correct: 'good',
    incomplete: undefined,
    false: 'bad',
    unproven: 'doubt',
    otherRule: 'doubt',
  } as const;
</script>

<svelte:document
  {@attach createUndoHandler((direction) => {
    if (direction === 'undo') attempt.undo();
  })}
/>

{#snippet top()}
  <TaskBar text={guide.prompt} note={summary} isCollapsed={judgement !== undefined}>
    <IconButton icon={Info} label={playMessages.howToPlay} onclick={() => (showsRules = true)} />
    <IconButton
      icon={Undo}
      label={playMessages.undo}
      disabled={isCorrect || attempt.moves.length === 0}
      onclick={() => attempt.undo()}
    />
  </TaskBar>
{/snippet}

{#snippet bottom()}
  <FeedbackBar
    tone={judgement && TONES[judgement.verdict]}
    heading={judgement && messages.verdicts[judgement.verdict]}
    text={attempt.hasCheckFailed ? playMessages.failed : (judgement?.text ?? messages.howToAnswer)}
    {...actions}
  />
{/snippet}

{#if attempt.isAnswerShown}
  <WorkedAnswer {drill} {guide} {summary} initialFrameIndex={1} nextAction={nextDrillAction} />
{:else}
  <DrillBoard
    bind:this={board}
    {drill}
    moves={attempt.moves}
    onmove={isCorrect ? undefined : (move) => attempt.play(move)}
    highlighted={isWrong ? undefined : judgement?.elements}
    mistakes={isWrong ? judgement?.elements : undefined}
    location={judgement?.location}
    bars={{ top, bottom, hasWideTop: true }}
  />
{/if}

{#if showsRules}
  {const puzzle = $derived(deserializePuzzle(drill))}
  <HowToPlay
    rules={DEFINITIONS[drill.kind].rules.getPuzzleText(puzzle, getPlayerMessages()).rules}
    instructions={BOARDS[drill.kind].getInstructions(puzzle)}
    onclose={() => (showsRules = false)}
  />
{/if}
