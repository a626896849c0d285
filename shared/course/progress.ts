// A profile's state in every lesson, and the one activity that it suggests next.
import { GRADES, type RuleGrade } from '../core/explanation';
import { findMinBy, groupBy } from '../core/lists';
import { KINDS, type Kind } from '../kinds/registry';
import { BASICS, getLessonKey, isSameLesson, listChapters, type Lesson } from './lessons';
import { computeMasteryLevel, groupSamples, type MasteryLevel } from './mastery';
import { getLessonProgress } from './outcomes';
import type { Activity } from './profile';
import { computeDueDay } from './reviews';

export interface RuleProgress {
  readonly lesson: Lesson;
  /** The grade of the generated puzzles that practice it. */
  readonly grade: RuleGrade;
  readonly level: MasteryLevel;
  /** Whether the lesson is done, or is unnecessary because the player knows its content. */
  readonly isLearned: boolean;
  /** The day index of the next review. Only a learned rule has one. */
  readonly dueDay?: number;
}

export type Suggestion =
  | { readonly type: 'lesson' | 'review'; readonly lesson: Lesson }
  | { readonly type: 'puzzle'; readonly kind: Kind; readonly grade: RuleGrade };

/** Returns the progress in each lesson of each kind, in the order of the course. */
export function computeProgress(activity: Activity): RuleProgress[] {
  const samplesByLesson = groupSamples(activity);
  const outcomesByLesson = groupBy(activity.outcomes, getLessonKey);
  return KINDS.flatMap(listChapters).flatMap(({ grade, lessons }) =>
    lessons.map((lesson) => {
      const lessonKey = getLessonKey(lesson);
      const samples = samplesByLesson.get(lessonKey) ?? [];
      const level = computeMasteryLevel(samples);
      const isKnown =
        lesson.rule === BASICS
          ? activity.games.some(({ kind, isSolved }) => isSolved && kind === lesson.kind)
          : level === 'mastered';
      const isLearned =
        isKnown || getLessonProgress(outcomesByLesson.get(lessonKey) ?? [], lesson).isDone;
      const dueDay = isLearned ? computeDueDay(samples) : undefined;
      return { lesson, grade: grade === 'search' ? 'expert' : grade, level, isLearned, dueDay };
    }),
  );
}

export const isReviewDue = ({ dueDay }: RuleProgress, dayIndex: number): boolean =>
  dueDay !== undefined && dueDay <= dayIndex;

/** Returns the kind of the latest outcome or game. */
export function findLatestKind({ outcomes, games }: Activity): Kind | undefined {
  const outcome = outcomes.at(-1);
  const game = findMinBy(games, ({ lastPlayed }) => -lastPlayed);
  return (game && game.lastPlayed > (outcome?.time ?? -1) ? game : outcome)?.kind;
}

/**
 * Returns the first of these that exists, or `undefined` if `activity` is empty:
 *
 * 1. The review that is most overdue on `dayIndex`.
 * 2. A puzzle, if the latest kind has no lesson left, or no game was begun since a chapter ended.
 * 3. The next lesson of that kind that is not learned, starting from the one last worked on.
 */
export function suggestActivity(
  activity: Activity,
  progress: readonly RuleProgress[],
  dayIndex: number,
): Suggestion | undefined {
  const kind = findLatestKind(activity);
  if (!kind) return undefined;
  const dueRules = progress.filter((rule) => isReviewDue(rule, dayIndex));
  const dueRule = findMinBy(dueRules, ({ dueDay }) => dueDay ?? dayIndex);
  if (dueRule) return { type: 'review', lesson: dueRule.lesson };

  const rules = progress.filter(({ lesson }) => lesson.kind === kind);
  const outcome = activity.outcomes.findLast((other) => other.kind === kind);
  const latestIndex = Math.max(
    0,
    rules.findIndex(({ lesson }) => outcome && isSameLesson(lesson, outcome)),
  );
  const nextRule = [...rules.slice(latestIndex), ...rules].find(({ isLearned }) => !isLearned);
  if (!nextRule) return { type: 'puzzle', kind, grade: rules[rules.length - 1].grade };

  const { grade } = rules[latestIndex];
  const hasEndedChapter =
    outcome?.result === 'solved' &&
    GRADES.indexOf(nextRule.grade) > GRADES.indexOf(grade) &&
    !activity.games.some((game) => game.kind === kind && game.start > outcome.time);
  return hasEndedChapter
    ? { type: 'puzzle', kind, grade }
    : { type: 'lesson', lesson: nextRule.lesson };
}
