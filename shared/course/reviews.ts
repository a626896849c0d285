// Schedules the review of a rule with FSRS. The schedule is derived from the evidence, and not stored.
import { fsrs, Rating, type FSRSState, type Grade as ReviewGrade } from 'ts-fsrs';
import { groupBy, sum } from '../core/lists';
import type { EvidenceType } from './evidence';
import type { EvidenceSample } from './mastery';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

const scheduler = fsrs({ enable_short_term: false, maximum_interval: 365 });

/** Returns the number of calendar days from 1970 to `time`, in the local time zone. */
export const getDayIndex = (time: number): number =>
  Math.floor((time - new Date(time).getTimezoneOffset() * MINUTE_MS) / DAY_MS);

/** Returns `undefined` if `samples` has only guesses. */
function gradeReview(samples: readonly EvidenceSample[]): ReviewGrade | undefined {
  const countType = (type: EvidenceType): number => sum(samples.map(({ counts }) => counts[type]));
  const answerCount = countType('unaided') + countType('hinted') + countType('mistaken');
  if (answerCount === 0) return undefined;
  const accuracy = countType('unaided') / answerCount;
  if (accuracy < 0.6) return Rating.Again;
  return accuracy < 0.85 ? Rating.Hard : Rating.Good;
}

/**
 * Returns the day index of the next review. Each day on which the rule was used, in drills or in games,
 * counts as one review.
 *
 * @param samples Those of one rule, oldest first.
 */
export function computeDueDay(samples: readonly EvidenceSample[]): number | undefined {
  let lastReview: { dayIndex: number; memory: FSRSState } | undefined;
  for (const [dayIndex, daySamples] of groupBy(samples, ({ time }) => getDayIndex(time))) {
    const grade = gradeReview(daySamples);
    if (grade === undefined) continue;
    const elapsedDays = Math.max(0, dayIndex - (lastReview?.dayIndex ?? dayIndex));
    const memory = scheduler.next_state(lastReview?.memory ?? null, elapsedDays, grade);
    lastReview = { dayIndex, memory };
  }
  return (
    lastReview && lastReview.dayIndex + scheduler.next_interval(lastReview.memory.stability, 0)
  );
}
