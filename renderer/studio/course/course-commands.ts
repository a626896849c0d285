import * as v from 'valibot';
import type { Lesson } from '#shared/course/lessons';
import { getOpeningStage, type Outcome } from '#shared/course/outcomes';
import { KINDS, type Kind } from '#shared/kinds/registry';
import { Preference } from '../../storage/preference.svelte';
import type { Router } from '../router.svelte';

const lastKind = new Preference<Kind>('course-kind', v.picklist(KINDS), KINDS[0]);

/** Opens the list of the lessons of `kind`, by default the kind that was last open. */
export function openCourse(router: Router, kind = lastKind.value): void {
  lastKind.value = kind;
  router.navigate({ page: 'course', kind });
}

export function openLesson(router: Router, lesson: Lesson, outcomes: readonly Outcome[]): void {
  lastKind.value = lesson.kind;
  router.navigate({ page: 'lesson', ...lesson, stage: getOpeningStage(outcomes, lesson) });
}
