<!-- @component The lesson that `route` names, or else the list of its kind's lessons. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { describeLesson, findLesson, listStages } from '#shared/course/lessons';
  import { findNextLesson } from '#shared/course/outcomes';
  import { stripReadings } from '#shared/text/furigana';
  import LessonView from '../../course/LessonView.svelte';
  import { host } from '../../host/host';
  import { t } from '../../ui/i18n';
  import { language } from '../../ui/language';
  import { askWhoIsPlaying } from '../profiles/ask-who-is-playing';
  import type { CourseRoute } from '../route';
  import { getStudio } from '../studio.svelte';
  import { openCourse, openLesson } from './course-commands';
  import { getCourseSeed } from './generated-source';
  import LessonList from './LessonList.svelte';
  import { createResumableSource } from './resumable-source';

  const { route }: { route: CourseRoute } = $props();
  const studio = getStudio();
  const { router, profiles, progress } = studio;
  onMount(() => askWhoIsPlaying(studio));
  const { outcomes } = $derived(progress.activity);

  const seed = getCourseSeed();

  const { kind } = $derived(route);
  const lesson = $derived(route.page === 'lesson' ? findLesson(kind, route.rule) : undefined);
  const title = $derived(
    lesson ? stripReadings(describeLesson(lesson, t()).name) : t().course.name,
  );

  const nextAction = $derived.by(() => {
    const nextLesson = findNextLesson(outcomes, kind);
    return nextLesson
      ? { label: t().lesson.nextLesson, run: () => openLesson(router, nextLesson, outcomes) }
      : { label: t().lesson.allLessons, run: () => openCourse(router, kind) };
  });
  const openProgressAction = $derived({
    label: t().progress.name,
    run: () => router.navigate({ page: 'progress' }),
  });
</script>

<svelte:head>
  <title>{title} – Hitotsu</title>
</svelte:head>

{#if lesson && route.page === 'lesson'}
  {const stages = $derived(listStages(lesson))}
  {#key `${kind} ${lesson.rule} ${language.value} ${profiles.active.id}`}
    <LessonView
      {lesson}
      stage={stages.includes(route.stage) ? route.stage : stages[0]}
      source={createResumableSource(lesson, seed, language.value)}
      owner={profiles.session.owner}
      runJob={host.run}
      {nextAction}
      endReviewAction={route.isReview ? openProgressAction : undefined}
      onstage={(stage) => router.navigate({ ...route, stage })}
      onclose={() => openCourse(router, kind)}
    />
  {/key}
{:else}
  <LessonList {kind} {outcomes} />
{/if}
