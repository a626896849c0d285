<!-- @component The list of a handout's puzzles, or the open one. Wrap it in a `{#key}` on `owner`. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import type { Snippet } from 'svelte';
  import { describeLesson, getLessonKey } from '#shared/course/lessons';
  import { computeMasteryLevel, groupSamples } from '#shared/course/mastery';
  import { listFirstPassOutcomes } from '#shared/course/packed-lesson';
  import { isFinished, isStarted } from '#shared/play/attempt';
  import type { Handout } from '#shared/play/handout';
  import { isSamePuzzle, deserializePuzzle } from '#shared/play/game-rules';
  import { findPersonalSet, listOwnIndices } from '#shared/play/personal-sets';
  import type { GameOwner } from '#shared/play/players';
  import HandoutLesson from '../course/HandoutLesson.svelte';
  import type { RunLessonJob } from '../course/lesson-source';
  import { outcomeLog } from '../course/outcome-log.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { getPlayerMessages } from '../ui/language';
  import Ruby from '../ui/Ruby.svelte';
  import type { NextAction } from './HintBar.svelte';
  import Play from './Play.svelte';
  import PuzzleList from './PuzzleList.svelte';
  import { records } from './records.svelte';
  import SaveWarning from './SaveWarning.svelte';

  interface Props {
    handout: Handout;
    owner: GameOwner;
    runJob: RunLessonJob;
    openIndex: number | undefined;
    /** The player's own puzzles. If omitted, their name selects them from `handout`. */
    puzzleIndices?: readonly number[];
    /** If true, the open puzzle cannot be left. */
    isHeld?: boolean;
    /** Offered once every puzzle is solved. */
    finalAction: NextAction;
    /** Rendered in a row above the list. */
    actions: Snippet;
    footer: Snippet;
  }

  let {
    handout,
    owner,
    runJob,
    openIndex = $bindable(),
    puzzleIndices,
    isHeld = false,
    finalAction,
    actions,
    footer,
  }: Props = $props();
  const messages = $derived(getPlayerMessages().play);
  const { puzzles, lessons, hints: allowsHints } = $derived(handout);
  /** Such a player gets every set, whose titles repeat, so the puzzles are numbered instead. */
  const lacksPersonalSet = $derived(
    handout.personalSets !== undefined && !puzzleIndices && !findPersonalSet(handout, owner.player),
  );
  const titles = $derived(
    lessons?.map((lesson) => describeLesson(lesson, getPlayerMessages()).name) ??
      puzzles.map(
        (puzzle, index) =>
          (!lacksPersonalSet && deserializePuzzle(puzzle).title) || messages.numbered(index + 1),
      ),
  );

  /** A lesson counts as begun once it has been opened, which stores a game without moves. */
  const begunAttempts = $derived(
    records
      .getOwnedBy(owner)
      .map(({ attempt }) => attempt)
      .filter((attempt) => lessons !== undefined || isStarted(attempt)),
  );
  const puzzleStates = $derived(
    puzzles.map((puzzle) => {
      const attempts = begunAttempts.filter((attempt) => isSamePuzzle(attempt, puzzle));
      return attempts.some(isFinished) ? 'solved' : attempts.length > 0 ? 'begun' : 'fresh';
    }),
  );

  /** This page credits no games, so a level rests on drills alone. */
  const masteryLevels = $derived.by(() => {
    const allOutcomes = outcomeLog.getOutcomes(owner.playerId);
    const outcomes = (lessons ?? []).flatMap((lesson) =>
      listFirstPassOutcomes(lesson, allOutcomes),
    );
    const samplesByLesson = groupSamples({ outcomes, games: [] });
    return lessons?.map((lesson) => {
      const samples = samplesByLesson.get(getLessonKey(lesson));
      return samples && computeMasteryLevel(samples);
    });
  });

  let lastOpenIndex = $state<number>();
  $effect(() => {
    if (openIndex !== undefined) lastOpenIndex = openIndex;
  });
  const ownIndices = $derived(puzzleIndices ?? listOwnIndices(handout, owner.player));
  const unsolvedIndices = $derived(ownIndices.filter((index) => puzzleStates[index] !== 'solved'));

  function closePuzzle(): void {
    openIndex = undefined;
  }

  function getNextAction(index: number): NextAction {
    const laterIndices = ownIndices.slice(ownIndices.indexOf(index) + 1);
    const nextIndex =
      unsolvedIndices.find((other) => laterIndices.includes(other)) ?? unsolvedIndices.at(0);
    if (nextIndex === undefined) return finalAction;
    const label = lessons ? getPlayerMessages().lesson.nextLesson : messages.next;
    return { label, run: () => (openIndex = nextIndex) };
  }
</script>

{#if openIndex !== undefined}
  {const index = $derived(openIndex)}
  {const nextAction = $derived(isHeld ? undefined : getNextAction(index))}
  {#key index}
    {#if lessons}
      <HandoutLesson
        lesson={lessons[index]}
        puzzle={puzzles[index]}
        {owner}
        {runJob}
        {nextAction}
        onclose={isHeld ? undefined : closePuzzle}
      />
    {:else}
      <Play serializedPuzzle={puzzles[index]} {...owner} {runJob} {allowsHints} {nextAction}>
        {#if !isHeld}
          <IconButton icon={ChevronLeft} label={messages.puzzles} onclick={closePuzzle} />
        {/if}
        <h1 class="title clipped"><Ruby text={titles[index]} /></h1>
      </Play>
    {/if}
  {/key}
{:else}
  <SaveWarning />
  <div class="handout-page">
    <h1><Ruby text={handout.title || messages.untitled} /></h1>
    <div class="player">
      {@render actions()}
    </div>
    <!-- In a live lesson `personalSets` is empty, and the player has typed no name to correct. -->
    {#if lacksPersonalSet && handout.personalSets?.length}
      <p class="hint">{getPlayerMessages().classroom.noPersonalSet}</p>
    {/if}
    {#if unsolvedIndices.length === 0}<p class="done">{messages.allSolved}</p>{/if}
    <PuzzleList
      indices={ownIndices}
      {titles}
      states={puzzleStates}
      {masteryLevels}
      focusIndex={lastOpenIndex ?? unsolvedIndices.at(0) ?? 0}
      onopen={(index) => (openIndex = index)}
    />
    {@render footer()}
  </div>
{/if}

<style>
  .title {
    padding-left: 4px;
    font: 600 17px/1.9 var(--serif);
  }

  .player {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
  }

  .done {
    color: var(--good);
    font: 600 20px var(--serif);
    text-align: center;
  }
</style>
