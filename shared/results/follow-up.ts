import { findMinBy, groupBy, range } from '../core/lists';
import { getLessonKey, type Lesson } from '../course/lessons';
import { formatPersonalTitle } from '../play/personal-sets';
import type { AttemptSummary } from './attempt-summary';
import { selectFollowUpRules, type RuleResults } from './rule-results';

export const FOLLOW_UP_SET_SIZE = 4;

/** One puzzle of a pupil's set. Pupils who practise the same rule share its puzzles. */
export interface FollowUpPuzzle {
  readonly title: string;
  readonly lesson: Lesson;
  /** Which of the puzzles of `lesson` it is, below `FOLLOW_UP_SET_SIZE`. */
  readonly index: number;
}

/** Whether at least half of the stories in `summaries` were written for young children. */
export function hasChildReaders(
  summaries: readonly Pick<AttemptSummary, 'isForChildren'>[],
): boolean {
  const flags = summaries.flatMap(({ isForChildren }) => isForChildren ?? []);
  return flags.length > 0 && 2 * flags.filter(Boolean).length >= flags.length;
}

/** Plans a set for each of `players`. One with no evidence gets the rule that most others need. */
export function planFollowUp(
  players: readonly { readonly name: string; getRuleResults(): RuleResults }[],
): FollowUpPuzzle[] {
  const lessonLists = players.map((player) => selectFollowUpRules(player.getRuleResults()));
  const lessonGroups = groupBy(lessonLists.flat(), getLessonKey).values();
  const commonestLesson = findMinBy(lessonGroups, (group) => -group.length)?.[0];
  if (!commonestLesson) return [];
  return players.flatMap(({ name }, playerIndex) => {
    const lessons =
      lessonLists[playerIndex].length > 0 ? lessonLists[playerIndex] : [commonestLesson];
    return range(FOLLOW_UP_SET_SIZE).map((index) => ({
      title: formatPersonalTitle(name, index + 1),
      lesson: lessons[Math.floor((index * lessons.length) / FOLLOW_UP_SET_SIZE)],
      index,
    }));
  });
}
