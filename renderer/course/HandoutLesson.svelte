<!-- @component A lesson of a handout. Wrap it in a `{#key}` on the lesson and the player. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getOpeningStage } from '#shared/course/outcomes';
  import { getPackedDrill, type PackedLesson } from '#shared/course/packed-lesson';
  import { isStarted } from '#shared/play/attempt';
  import type { SerializedPuzzle } from '#shared/play/game-rules';
  import type { GameOwner } from '#shared/play/players';
  import { Game } from '../player/game.svelte';
  import type { NextAction } from '../player/HintBar.svelte';
  import type { LessonSource, RunLessonJob } from './lesson-source';
  import LessonView from './LessonView.svelte';
  import { outcomeLog } from './outcome-log.svelte';

  interface Props {
    lesson: PackedLesson;
    puzzle: SerializedPuzzle;
    owner: GameOwner;
    runJob: RunLessonJob;
    nextAction?: NextAction;
    /** `undefined` while a teacher holds the class on this lesson. */
    onclose: (() => void) | undefined;
  }

  const { lesson, puzzle, owner, ...viewProps }: Props = $props();
  const game = untrack(() => new Game(puzzle, owner));
  // Players are found by their games, so one who has only done drills needs a stored game too.
  onMount(() => game.ensureStored());

  const isPuzzleBegun = isStarted(game.attempt) && !game.isFinished;
  let stage = $state(
    untrack(() =>
      isPuzzleBegun ? 'puzzle' : getOpeningStage(outcomeLog.getOutcomes(owner.playerId), lesson),
    ),
  );

  const source: LessonSource = {
    loadExample: () => Promise.resolve(lesson.drills[0]),
    loadDrill: (index) => Promise.resolve(getPackedDrill(lesson, index)),
    loadPuzzle: () => Promise.resolve(puzzle),
  };
</script>

<LessonView
  {lesson}
  {stage}
  {source}
  {owner}
  onstage={(nextStage) => (stage = nextStage)}
  {...viewProps}
/>
