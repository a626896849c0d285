// Generates drills before their lesson is opened. Rejection sampling has no bound on its time.
import { BASICS, listLessons, type Lesson } from '#shared/course/lessons';
import { findNextLesson, getLessonProgress, type Outcome } from '#shared/course/outcomes';
import type { Language } from '#shared/core/language';
import { KINDS } from '#shared/kinds/registry';
import { language } from '../../ui/language';
import type { Route } from '../route';
import type { Studio } from '../studio.svelte';
import { createGeneratedSource, getCourseSeed } from './generated-source';

/** Lets the page's own jobs run first, on the warm worker. */
const PREFETCH_DELAY_MS = 150;

/** Returns the lessons that one press can open from `route`, the likeliest first. */
function listReachableLessons(route: Route, outcomes: readonly Outcome[]): (Lesson | undefined)[] {
  if (route.page === 'course')
    return [findNextLesson(outcomes, route.kind), ...listLessons(route.kind)];
  if (route.page === 'lesson' && route.stage === 'puzzle') {
    const { kind, rule } = route;
    return [findNextLesson([...outcomes, { kind, rule, result: 'solved', time: 0 }], kind)];
  }
  if (route.page !== 'progress' && route.page !== 'welcome') return [];
  const startedKinds = KINDS.filter((kind) => outcomes.some((outcome) => outcome.kind === kind));
  return [
    ...startedKinds.map((kind) => findNextLesson(outcomes, kind)),
    ...startedKinds
      .flatMap((kind) => listLessons(kind))
      .filter((lesson) => getLessonProgress(outcomes, lesson).isStarted),
  ];
}

/** Generates the worked example and the current drill of each of `lessons`, one job at a time. */
async function generateOpeningDrills(
  lessons: readonly Lesson[],
  outcomes: readonly Outcome[],
  languageCode: Language,
  signal: AbortSignal,
): Promise<void> {
  for (const lesson of lessons) {
    const source = createGeneratedSource(lesson, getCourseSeed(), languageCode);
    const { finishedDrillCount } = getLessonProgress(outcomes, lesson);
    if (!signal.aborted) await source.loadExample(signal);
    if (!signal.aborted) await source.loadDrill(finishedDrillCount, signal);
  }
}

/** Fills the drill cache for the current route, while the calling component is mounted. */
export function prefetchDrills({ router, progress }: Studio): void {
  $effect(() => {
    const { outcomes } = progress.activity;
    const languageCode = language.value;
    const lessons = listReachableLessons(router.route, outcomes)
      .filter((lesson) => lesson !== undefined)
      .filter(({ rule }) => rule !== BASICS);
    const controller = new AbortController();
    const timer = setTimeout(
      () => void generateOpeningDrills(lessons, outcomes, languageCode, controller.signal),
      PREFETCH_DELAY_MS,
    );
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  });
}
