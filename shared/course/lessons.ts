// The course of each kind: the rules of the game, and then a lesson for each teachable rule.
import type { Grade } from '../core/explanation';
import { DEFINITIONS, type Kind } from '../kinds/registry';
import type { RuleText } from '../kinds/drill-contract';
import type { PlayerMessages } from '../messages/player';

/** The `rule` of the first lesson, which teaches the rules of the game with a first puzzle. */
export const BASICS = 'basics';

export const LESSON_STAGES = ['example', 'drills', 'puzzle'] as const;
export type LessonStage = (typeof LESSON_STAGES)[number];

export interface Lesson {
  readonly kind: Kind;
  /** The id of a teachable rule of `kind`, or `BASICS`. */
  readonly rule: string;
}

export interface Chapter {
  readonly grade: Grade;
  readonly lessons: readonly Lesson[];
}

/** Returns the lessons of `kind` in order, in runs of one grade. */
export function listChapters(kind: Kind): Chapter[] {
  const chapters = [{ grade: 'easy' as Grade, lessons: [{ kind, rule: BASICS }] }];
  for (const { id, grade } of DEFINITIONS[kind].teachableRules) {
    if (chapters[chapters.length - 1].grade !== grade) chapters.push({ grade, lessons: [] });
    chapters[chapters.length - 1].lessons.push({ kind, rule: id });
  }
  return chapters;
}

export const listLessons = (kind: Kind): Lesson[] =>
  listChapters(kind).flatMap(({ lessons }) => lessons);

export const findLesson = (kind: Kind, rule: string): Lesson | undefined =>
  listLessons(kind).find((lesson) => lesson.rule === rule);

export const isSameLesson = (a: Lesson, b: Lesson): boolean =>
  a.kind === b.kind && a.rule === b.rule;

export const getLessonKey = ({ kind, rule }: Lesson): string => `${kind} ${rule}`;

/** The distance between the seeds of adjacent lessons, so that they share no drill or puzzle. */
const LESSON_SEED_STRIDE = 1000;

/** Returns the seed of the drill `drillIndex` of `lesson`, in the course of `courseSeed`. */
export function getDrillSeed(lesson: Lesson, courseSeed: number, drillIndex: number): number {
  const lessonIndex = listLessons(lesson.kind).findIndex(({ rule }) => rule === lesson.rule);
  return courseSeed + LESSON_SEED_STRIDE * lessonIndex + drillIndex;
}

export const getPuzzleSeed = (lesson: Lesson, courseSeed: number): number =>
  getDrillSeed(lesson, courseSeed, -1);

export const listStages = ({ rule }: Lesson): readonly LessonStage[] =>
  rule === BASICS ? ['puzzle'] : LESSON_STAGES;

export const describeLesson = ({ kind, rule }: Lesson, messages: PlayerMessages): RuleText =>
  rule === BASICS ? messages.lesson.basics : DEFINITIONS[kind].describeRule(rule, messages);
