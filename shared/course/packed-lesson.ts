import * as v from 'valibot';
import { KINDS } from '../kinds/registry';
import { DrillSchema, type Drill } from './drill';
import { BASICS, findLesson, isSameLesson, type Lesson } from './lessons';
import type { Outcome } from './outcomes';

/** A lesson whose drills were generated beforehand, for a page that has no generator. */
export interface PackedLesson extends Lesson {
  /** The worked example, and then the drills. Empty for `BASICS`. */
  readonly drills: readonly Drill[];
}

const isValidPackedLesson = (lesson: PackedLesson): boolean =>
  findLesson(lesson.kind, lesson.rule) !== undefined &&
  (lesson.rule === BASICS || lesson.drills.length >= 2) &&
  lesson.drills.every((drill) => isSameLesson(drill, lesson));

export const PackedLessonSchema: v.GenericSchema<PackedLesson> = v.pipe(
  v.object({ kind: v.picklist(KINDS), rule: v.string(), drills: v.array(DrillSchema) }),
  v.check((lesson) => isValidPackedLesson(lesson)),
);

/** Returns drill `index` of `lesson`. After the last drill, they repeat. */
export const getPackedDrill = ({ drills }: PackedLesson, index: number): Drill =>
  drills[1 + (index % (drills.length - 1))];

/** Returns the `outcomes` of `lesson`, except those of a drill that has come round again. */
export function listFirstPassOutcomes(
  lesson: PackedLesson,
  outcomes: readonly Outcome[],
): Outcome[] {
  const lessonOutcomes = outcomes.filter((outcome) => isSameLesson(outcome, lesson));
  const drillEndIndices = lessonOutcomes.flatMap(({ result }, index) =>
    result === 'right' || result === 'shown' ? index : [],
  );
  const drillCount = lesson.drills.length - 1;
  const lastIndex = drillEndIndices[drillCount - 1] ?? Infinity;
  return lessonOutcomes.filter(({ result }, index) => index <= lastIndex || result === 'solved');
}
