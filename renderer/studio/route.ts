import * as v from 'valibot';
import { LESSON_STAGES } from '#shared/course/lessons';
import { KINDS } from '#shared/kinds/registry';
import type { Library } from '#shared/project/library';

export const PROJECT_TABS = ['puzzles', 'book', 'print', 'results'] as const;
export type ProjectTab = (typeof PROJECT_TABS)[number];

export const LIVE_TABS = ['join', 'class', 'teams'] as const;
export type LiveTab = (typeof LIVE_TABS)[number];

export const RouteSchema = v.variant('page', [
  v.object({
    page: v.literal('project'),
    id: v.string(),
    tab: v.picklist(PROJECT_TABS),
    viewName: v.optional(v.string()),
  }),
  // Each kind has modes of its own, so the workspace validates `mode`.
  v.object({
    page: v.literal('puzzle'),
    id: v.string(),
    mode: v.string(),
    isPresenting: v.boolean(),
    // The editor's view and the tab of its side panel.
    viewName: v.optional(v.string()),
    panelTab: v.optional(v.string()),
  }),
  // `id` is the project that generated puzzles are added to.
  v.object({ page: v.literal('generator'), id: v.string(), kind: v.picklist(KINDS) }),
  // `id` is the project that the puzzle is added to. With no such review, the page asks for a paste.
  v.object({ page: v.literal('review'), id: v.string(), reviewId: v.string() }),
  v.object({ page: v.literal('bin') }),
  v.object({ page: v.literal('classes') }),
  v.object({ page: v.literal('practice') }),
  v.object({ page: v.literal('welcome') }),
  v.object({ page: v.literal('progress') }),
  v.object({ page: v.literal('live'), tab: v.picklist(LIVE_TABS) }),
  v.object({ page: v.literal('course'), kind: v.picklist(KINDS) }),
  v.object({
    page: v.literal('lesson'),
    kind: v.picklist(KINDS),
    rule: v.string(),
    stage: v.picklist(LESSON_STAGES),
    isReview: v.optional(v.boolean()),
  }),
]);

/** A page of the studio. The item that `id` names may since have been binned or deleted. */
export type Route = Readonly<v.InferOutput<typeof RouteSchema>>;
export type ProjectRoute = Extract<Route, { page: 'project' }>;
export type PuzzleRoute = Extract<Route, { page: 'puzzle' }>;
export type CourseRoute = Extract<Route, { page: 'course' | 'lesson' }>;

/** Whether `route` is seen by learners. Its page has no library, in which a click shows a solution. */
export const isLearnerRoute = ({ page }: Route): boolean =>
  ['welcome', 'progress', 'course', 'lesson', 'live'].includes(page);

/** Whether the browser's Back returns from `next` to `previous`, as it does if either is a learners' page. */
export const isHistoryStep = (previous: Route, next: Route): boolean =>
  previous.page !== next.page && (isLearnerRoute(previous) || isLearnerRoute(next));

/** Returns the stored `selection` for `route`: an item's id, or the name of a fixed page. */
export const getSelection = (route: Route): string => ('id' in route ? route.id : route.page);

/** Returns the default route to `selection`, which is empty at the first launch. */
export function createRoute(selection: string, library: Library, puzzleMode = 'edit'): Route {
  if (selection === '') return { page: 'welcome' };
  if (selection === 'bin' || selection === 'classes' || selection === 'practice')
    return { page: selection };
  return library.puzzles.has(selection)
    ? { page: 'puzzle', id: selection, mode: puzzleMode, isPresenting: false }
    : { page: 'project', id: selection, tab: 'puzzles' };
}
