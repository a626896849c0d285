<!-- @component The course of `kind`: the next lesson, and all lessons by chapter. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import Dices from '@lucide/svelte/icons/dices';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Radio from '@lucide/svelte/icons/radio';
  import Send from '@lucide/svelte/icons/send';
  import { describeLesson, isSameLesson, listChapters, listLessons } from '#shared/course/lessons';
  import { findNextLesson, getLessonProgress, type Outcome } from '#shared/course/outcomes';
  import { KINDS, type Kind } from '#shared/kinds/registry';
  import PupilText from '../../course/PupilText.svelte';
  import RightAnswers from '../../course/RightAnswers.svelte';
  import { createFocusScope } from '../../ui/focus';
  import { getKindName, t } from '../../ui/i18n';
  import type { MenuGroups } from '../../ui/menu';
  import Menu from '../../ui/Menu.svelte';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import ProfileButton from '../profiles/ProfileButton.svelte';
  import ProgressButton from '../profiles/ProgressButton.svelte';
  import SuggestionCard from '../profiles/SuggestionCard.svelte';
  import { offerLesson } from '../live/live-commands';
  import { getStudio } from '../studio.svelte';
  import { openCourse, openLesson } from './course-commands';
  import FirstPuzzlePicture from './FirstPuzzlePicture.svelte';
  import LearnerHeader from './LearnerHeader.svelte';

  const { kind, outcomes }: { kind: Kind; outcomes: readonly Outcome[] } = $props();
  const studio = getStudio();
  const { router } = studio;
  const { suggestion } = $derived(studio.progress);
  const messages = $derived(t().course);
  const lessons = $derived(listLessons(kind));
  const nextLesson = $derived(findNextLesson(outcomes, kind));
  const doneCount = $derived(
    lessons.filter((lesson) => getLessonProgress(outcomes, lesson).isDone).length,
  );

  const createTeacherMenu = (): MenuGroups => [
    [
      { label: t().live.start.name, icon: Radio, action: () => offerLesson(router, kind) },
      {
        label: messages.handOut,
        icon: Send,
        action: () => router.openDialog({ type: 'handOutLessons', kind }),
      },
    ],
    [
      {
        label: t().welcome.openStudio,
        icon: PencilRuler,
        action: () => studio.openProjectTab('puzzles'),
      },
    ],
  ];
</script>

<LearnerHeader title={messages.name}>
  {#snippet filter()}
    <SegmentedControl
      label={messages.kind}
      options={KINDS}
      getOptionLabel={getKindName}
      bind:value={() => kind, (option) => openCourse(router, option)}
    />
  {/snippet}
  <ProfileButton />
  <ProgressButton />
  <button class="button quiet" onclick={() => router.navigate({ page: 'practice' })}>
    <Dices />{t().practice.name}
  </button>
  <Menu icon={Ellipsis} label={messages.forTeachers} groups={createTeacherMenu} />
</LearnerHeader>

<div class="page">
  {#if suggestion && suggestion.type !== 'lesson'}<SuggestionCard {suggestion} />{/if}
  <section
    class="next"
    {@attach createFocusScope((section) => section.querySelector('button'), { autofocus: true })}
  >
    <FirstPuzzlePicture {kind} size="84px" />
    <div>
      <h2>
        <PupilText text={nextLesson ? describeLesson(nextLesson, t()).name : messages.allDone} />
      </h2>
      <label class="hint">
        <progress value={doneCount} max={lessons.length}></progress>
        {messages.doneCount(doneCount, lessons.length)}
      </label>
    </div>
    {#if nextLesson}
      <button class="button primary" onclick={() => openLesson(router, nextLesson, outcomes)}>
        {outcomes.some((outcome) => outcome.kind === kind) ? messages.resume : messages.start}
        <ArrowRight />
      </button>
    {/if}
  </section>

  {#each listChapters(kind) as chapter, chapterIndex (chapterIndex)}
    <section>
      <h2>{messages.chapters[chapter.grade]}</h2>
      <ol>
        {#each chapter.lessons as lesson (lesson.rule)}
          {const { name, summary } = $derived(describeLesson(lesson, t()))}
          {const { isDone, isStarted, rightCount } = $derived(getLessonProgress(outcomes, lesson))}
          <li>
            <button
              class={['lesson', { done: isDone }]}
              aria-current={nextLesson && isSameLesson(lesson, nextLesson) ? 'step' : undefined}
              onclick={() => openLesson(router, lesson, outcomes)}
            >
              <span class="badge">
                {#if isDone}
                  <Check /><span class="visually-hidden">{t().lesson.done}</span>
                {:else}
                  {lessons.findIndex(({ rule }) => rule === lesson.rule) + 1}
                {/if}
              </span>
              <strong><PupilText text={name} /></strong>
              {#if isStarted && !isDone}<RightAnswers count={rightCount} />{/if}
              <span class="hint"><PupilText text={summary} /></span>
            </button>
          </li>
        {/each}
      </ol>
    </section>
  {/each}
</div>

<style>
  .page {
    display: grid;
    gap: 24px;
    padding: 24px max(24px, 50% - 520px) 40px;
    overflow-y: auto;
  }

  h2 {
    margin-bottom: 8px;
    font: 600 18px var(--serif);
  }

  .next {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 20px;
    align-items: center;
    padding: 16px 24px;
    border-radius: 16px;
    background: var(--accent-wash);

    div {
      flex: 1 1 14em;
    }

    h2 {
      font-size: 24px;
    }

    .button {
      height: 48px;
      padding: 0 24px;
      font-size: 17px;
      font-weight: 600;
    }
  }

  progress {
    margin-right: 8px;
    accent-color: var(--good);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
    gap: 10px;
  }

  .lesson {
    position: relative;
    display: grid;
    grid-template: auto 1fr / auto 1fr auto;
    gap: 2px 12px;
    width: 100%;
    height: 100%;
    padding: 12px 14px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--sheet);

    &:hover,
    &[aria-current] {
      border-color: var(--accent);
    }

    strong {
      font-size: 15px;
      font-weight: 600;
    }

    .hint {
      grid-column: 2 / -1;
    }
  }

  .badge {
    display: grid;
    grid-row: span 2;
    place-items: center;
    width: 34px;
    height: 34px;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 700;
  }

  [aria-current] .badge {
    background: var(--accent);
    color: var(--on-accent);
  }

  .done .badge {
    background: var(--good);
    color: var(--sheet);
  }
</style>
