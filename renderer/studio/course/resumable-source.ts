import * as v from 'valibot';
import type { Language } from '#shared/core/language';
import { DrillSchema, type Drill } from '#shared/course/drill';
import type { Lesson } from '#shared/course/lessons';
import type { LessonSource, Loading } from '../../course/lesson-source';
import { readLocal, writeLocal } from '../../storage/local';
import { createGeneratedSource } from './generated-source';

const STORAGE_NAME = 'recent-drills';

/** A lesson's example, its current drill and the next one. */
const MAX_STORED_DRILLS = 3;

const StoredDrillsSchema = v.array(v.tuple([v.string(), DrillSchema]));

/** Returns the stored drill under `key`, or else calls `load` and stores its result. */
async function loadStoredDrill(key: string, load: () => Loading<Drill>): Loading<Drill> {
  const readDrills = (): Map<string, Drill> => new Map(readLocal(STORAGE_NAME, StoredDrillsSchema));
  const drill = readDrills().get(key) ?? (await load());
  if (!drill) return undefined;
  const otherEntries = [...readDrills()].filter(([otherKey]) => otherKey !== key);
  writeLocal(STORAGE_NAME, [...otherEntries, [key, drill]].slice(-MAX_STORED_DRILLS));
  return drill;
}

/** Returns a source for `lesson` that stores its latest drills, so that a reload generates none. */
export function createResumableSource(
  lesson: Lesson,
  seed: number,
  language: Language,
): LessonSource {
  const source = createGeneratedSource(lesson, seed, language);
  const getKey = (part: number | 'example'): string =>
    [lesson.kind, lesson.rule, language, seed, part].join(' ');
  return {
    ...source,
    loadExample: (signal) => loadStoredDrill(getKey('example'), () => source.loadExample(signal)),
    loadDrill: (index, signal) =>
      loadStoredDrill(getKey(index), () => source.loadDrill(index, signal)),
  };
}
