import type { Language } from '#shared/core/language';
import { range } from '#shared/core/lists';
import { BASICS, describeLesson, type Lesson } from '#shared/course/lessons';
import type { PackedLesson } from '#shared/course/packed-lesson';
import { PLAYER_MESSAGES } from '#shared/messages/player';
import {
  deserializePuzzle,
  serializeForPlay,
  type SerializedPuzzle,
} from '#shared/play/game-rules';
import { createGeneratedSource } from './generated-source';

/** Fixed, so that handing out the same lessons again gives the same handout and resumes its games. */
const HANDOUT_SEED = 1_000_000;

export interface LessonPack {
  readonly lesson: PackedLesson;
  readonly puzzle: SerializedPuzzle;
}

/** Gives an untitled `serializedPuzzle` the name of `lesson`, which then identifies it in Results. */
function addLessonTitle(
  serializedPuzzle: SerializedPuzzle,
  lesson: Lesson,
  language: Language,
): SerializedPuzzle {
  const puzzle = deserializePuzzle(serializedPuzzle);
  const title = puzzle.title || describeLesson(lesson, PLAYER_MESSAGES[language]).name;
  return serializeForPlay(lesson.kind, { ...puzzle, title });
}

/** Generates the material of `lesson`. Resolves to `undefined` if a job fails or is aborted. */
export async function packLesson(
  lesson: Lesson,
  drillCount: number,
  language: Language,
  signal: AbortSignal,
): Promise<LessonPack | undefined> {
  const source = createGeneratedSource(lesson, HANDOUT_SEED, language);
  const drillPromises =
    lesson.rule === BASICS
      ? []
      : [
          source.loadExample(signal),
          ...range(drillCount).map((index) => source.loadDrill(index, signal)),
        ];
  const [puzzle, ...drills] = await Promise.all([source.loadPuzzle(signal), ...drillPromises]);
  if (!puzzle || !drills.every((drill) => drill !== undefined)) return undefined;
  return { lesson: { ...lesson, drills }, puzzle: addLessonTitle(puzzle, lesson, language) };
}
