import type { Kind } from '#shared/kinds/registry';
import { hasJoined } from '#shared/lesson/class-overview';
import { getRunningTeamGame, type LessonState } from '#shared/lesson/state';
import type { LiveTab } from '../route';
import type { Router } from '../router.svelte';
import { getHostSnapshot } from './lesson-host';

function getCurrentTab(lesson: LessonState | undefined): LiveTab {
  if (!lesson?.pupils.some(hasJoined)) return 'join';
  return getRunningTeamGame(lesson) || lesson.handout.puzzles.length === 0 ? 'teams' : 'class';
}

/** Opens the running lesson, at the view of what the class is doing. */
export function openLiveLesson(router: Router): void {
  router.navigate({ page: 'live', tab: getCurrentTab(getHostSnapshot()?.lesson) });
}

/**
 * Offers to start a lesson on the current project, or on the course of `courseKind` if that is
 * given. If a lesson is running, opens that instead.
 */
export function offerLesson(router: Router, courseKind?: Kind): void {
  if (getHostSnapshot()?.lesson) openLiveLesson(router);
  else router.openDialog({ type: 'startLesson', courseKind });
}
