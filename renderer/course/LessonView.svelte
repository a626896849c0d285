<!--
  @component A lesson: its worked example, its drills and its puzzle. Wrap it in a `{#key}` on the
  lesson, the player and the language.
-->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import {
    BASICS,
    describeLesson,
    listStages,
    type Lesson,
    type LessonStage,
  } from '#shared/course/lessons';
  import { getLessonProgress, TARGET_RIGHT_COUNT } from '#shared/course/outcomes';
  import type { GameOwner } from '#shared/play/players';
  import type { NextAction } from '../player/HintBar.svelte';
  import Play from '../player/Play.svelte';
  import { scopePlayerSettings } from '../storage/player-settings';
  import { createFocusScope } from '../ui/focus';
  import { getPlayerMessages, language } from '../ui/language';
  import DrillStage from './DrillStage.svelte';
  import { LessonLoader } from './lesson-loader';
  import type { LessonSource, RunLessonJob } from './lesson-source';
  import LessonHeader from './LessonHeader.svelte';
  import Loaded from './Loaded.svelte';
  import { outcomeLog } from './outcome-log.svelte';
  import PupilText from './PupilText.svelte';
  import WorkedAnswer from './WorkedAnswer.svelte';

  interface Props {
    lesson: Lesson;
    stage: LessonStage;
    source: LessonSource;
    owner: GameOwner;
    runJob: RunLessonJob;
    /** Offered once the puzzle is solved. */
    nextAction?: NextAction;
    /** If given, the drills are a review, and this is offered after enough new right answers. */
    endReviewAction?: NextAction;
    onstage: (stage: LessonStage) => void;
    /** `undefined` while a teacher holds the class on this lesson. */
    onclose: (() => void) | undefined;
  }

  const {
    lesson,
    stage,
    source,
    owner,
    runJob,
    nextAction,
    endReviewAction,
    onstage,
    onclose,
  }: Props = $props();
  untrack(() => scopePlayerSettings(owner.playerId));
  const messages = $derived(getPlayerMessages().lesson);
  const { name, summary } = $derived(describeLesson(lesson, getPlayerMessages()));
  const progress = $derived(getLessonProgress(outcomeLog.getOutcomes(owner.playerId), lesson));
  const initialRightCount = untrack(() => progress.rightCount);
  const rightCount = $derived(progress.rightCount - (endReviewAction ? initialRightCount : 0));

  const loader = untrack(() => new LessonLoader(source, runJob, language.value));
  onDestroy(() => loader.abort());

  /** A finished drill stays in view until the learner asks for the next or changes the stage. */
  let drillIndex = $derived.by(() => {
    void stage;
    return untrack(() => progress.finishedDrillCount);
  });

  /** Loads what follows the current stage or drill, once that has itself been loaded. */
  async function prefetchNext(): Promise<void> {
    const index = drillIndex;
    if (stage === 'example') {
      await loader.loadExample();
      await loader.loadDrill(index);
    } else if (stage === 'drills') {
      await loader.loadDrill(index);
      await loader.loadDrill(index + 1);
      await loader.loadPuzzle();
    }
  }
  $effect(() => void prefetchNext());

  function recordSolved(): void {
    if (!progress.isDone) outcomeLog.appendOutcome(owner.playerId, lesson, 'solved');
  }

  const createStageAction = (label: string, nextStage: LessonStage): NextAction => ({
    label,
    run: () => onstage(nextStage),
  });

  const leaveAction = $derived.by(() => {
    if (rightCount < TARGET_RIGHT_COUNT) return undefined;
    if (endReviewAction) return endReviewAction;
    return progress.isDone ? undefined : createStageAction(messages.stages.puzzle, 'puzzle');
  });

  const focusPrimaryAction = createFocusScope(
    (container) => container.querySelector('[data-primary-action]'),
    { autofocus: true },
  );
  const focusBoard = createFocusScope(
    (container) =>
      container.querySelector('[data-play-focus]:not(:disabled, [aria-readonly="true"])') ??
      container.querySelector('[data-primary-action]'),
    { autofocus: true },
  );
</script>

<LessonHeader
  {name}
  progress={{ ...progress, rightCount }}
  stages={listStages(lesson)}
  {stage}
  {onstage}
  {onclose}
/>

{#if stage === 'example'}
  <Loaded load={() => loader.loadExample()}>
    {#snippet children(example)}
      <div class="content" {@attach focusPrimaryAction}>
        <WorkedAnswer
          {...example}
          {summary}
          note={messages.introductions[lesson.kind]?.[lesson.rule]}
          nextAction={createStageAction(messages.yourTurn, 'drills')}
        />
      </div>
    {/snippet}
  </Loaded>
{:else if stage === 'drills'}
  {#key drillIndex}
    <Loaded load={() => loader.loadDrill(drillIndex)}>
      {#snippet children(guidedDrill)}
        <div class="content" {@attach focusBoard}>
          <DrillStage
            {...guidedDrill}
            {summary}
            {runJob}
            onresult={(result) => outcomeLog.appendOutcome(owner.playerId, lesson, result)}
            onnextdrill={() => (drillIndex = progress.finishedDrillCount)}
            {leaveAction}
          />
        </div>
      {/snippet}
    </Loaded>
  {/key}
{:else}
  <Loaded load={() => loader.loadPuzzle()}>
    {#snippet children(serializedPuzzle)}
      <Play {serializedPuzzle} {...owner} {runJob} {nextAction} onsolved={recordSolved}>
        <p>
          {#if lesson.rule !== BASICS}
            <PupilText text={messages.puzzleNeeds(name)} />
          {:else if !progress.isDone}
            <PupilText text={messages.stuck} />
          {/if}
        </p>
      </Play>
    {/snippet}
  </Loaded>
{/if}

<style>
  .content {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  p {
    padding-left: 8px;
    color: var(--faint-ink);
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
</style>
