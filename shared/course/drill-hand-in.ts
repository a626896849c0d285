import { isStarted, type Attempt } from '../play/attempt';
import { isSamePuzzle } from '../play/game-rules';
import type { Handout } from '../play/handout';
import type { Outcome } from './outcomes';
import { listFirstPassOutcomes } from './packed-lesson';

/**
 * Returns the `attempts` to hand in. The first attempt of a lesson's puzzle carries that lesson's
 * `outcomes`. An attempt with no move, hint or outcome is omitted.
 *
 * @param attempts One player's, oldest first.
 */
export function attachDrillOutcomes(
  attempts: readonly Attempt[],
  outcomes: readonly Outcome[],
  { puzzles, lessons = [] }: Pick<Handout, 'puzzles' | 'lessons'>,
): Attempt[] {
  const firstAttempts = lessons.map((_, index) =>
    attempts.find((attempt) => isSamePuzzle(attempt, puzzles[index])),
  );
  return attempts.flatMap((attempt) => {
    const ownLessons = lessons.filter((_, index) => firstAttempts[index] === attempt);
    const drillOutcomes = ownLessons.flatMap((lesson) => listFirstPassOutcomes(lesson, outcomes));
    if (drillOutcomes.length > 0) return { ...attempt, drillOutcomes };
    return isStarted(attempt) ? attempt : [];
  });
}
