// A learner's append-only list of outcomes, from which all progress through the course is derived.
import * as v from 'valibot';
import type { DrillVerdict } from '../kinds/drill-contract';
import { KINDS, type Kind } from '../kinds/registry';
import { isSameLesson, listLessons, listStages, type Lesson, type LessonStage } from './lessons';

/** The number of right answers after which a lesson offers its puzzle. */
export const TARGET_RIGHT_COUNT = 3;

/**
 * - `right`, `wrong`: a checked answer to a drill. After `wrong`, the same drill continues.
 * - `unproven`: a true answer that does not follow yet. The same drill continues.
 * - `shown`: the learner asked for the answer to a drill.
 * - `solved`: the lesson's puzzle was solved, which completes the lesson.
 */
const RESULTS = ['right', 'wrong', 'unproven', 'shown', 'solved'] as const;
export type OutcomeResult = (typeof RESULTS)[number];

/** An answer by another rule is no evidence about the drill's rule, so it has no result. */
export const RESULT_BY_VERDICT: Readonly<Record<DrillVerdict, OutcomeResult | undefined>> = {
  correct: 'right',
  false: 'wrong',
  unproven: 'unproven',
  otherRule: undefined,
  incomplete: undefined,
};

export interface Outcome extends Lesson {
  /** Milliseconds since the Unix epoch. */
  readonly time: number;
  readonly result: OutcomeResult;
}

export const OutcomeSchema: v.GenericSchema<Outcome> = v.object({
  kind: v.picklist(KINDS),
  rule: v.string(),
  time: v.number(),
  result: v.picklist(RESULTS),
});

export interface LessonProgress {
  readonly isStarted: boolean;
  readonly isDone: boolean;
  readonly rightCount: number;
  /** The number of drills that were answered or shown, which is the index of the current one. */
  readonly finishedDrillCount: number;
}

export function getLessonProgress(outcomes: readonly Outcome[], lesson: Lesson): LessonProgress {
  const lessonOutcomes = outcomes.filter((outcome) => isSameLesson(outcome, lesson));
  const countResults = (result: OutcomeResult): number =>
    lessonOutcomes.filter((outcome) => outcome.result === result).length;
  return {
    isStarted: lessonOutcomes.length > 0,
    isDone: countResults('solved') > 0,
    rightCount: countResults('right'),
    finishedDrillCount: countResults('right') + countResults('shown'),
  };
}

/** Returns the stage at which `lesson` opens: where it was left, or else its first. */
export function getOpeningStage(outcomes: readonly Outcome[], lesson: Lesson): LessonStage {
  const { isStarted, isDone, rightCount } = getLessonProgress(outcomes, lesson);
  if (!isStarted || isDone) return listStages(lesson)[0];
  return rightCount < TARGET_RIGHT_COUNT ? 'drills' : 'puzzle';
}

/**
 * Returns the first unfinished lesson of `kind`, searching from the one with the latest outcome and
 * wrapping around. Returns `undefined` if every lesson is done.
 */
export function findNextLesson(outcomes: readonly Outcome[], kind: Kind): Lesson | undefined {
  const lessons = listLessons(kind);
  const latestRule = outcomes.findLast((outcome) => outcome.kind === kind)?.rule;
  const startIndex = Math.max(
    0,
    lessons.findIndex(({ rule }) => rule === latestRule),
  );
  return [...lessons.slice(startIndex), ...lessons.slice(0, startIndex)].find(
    (lesson) => !getLessonProgress(outcomes, lesson).isDone,
  );
}
