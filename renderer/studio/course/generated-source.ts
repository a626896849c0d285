import * as v from 'valibot';
import type { Language } from '#shared/core/language';
import type { Drill } from '#shared/course/drill';
import { BASICS, getDrillSeed, getPuzzleSeed, type Lesson } from '#shared/course/lessons';
import type { LessonSource } from '../../course/lesson-source';
import { host } from '../../host/host';
import { generateSeed } from '../../host/job-controller.svelte';
import { Preference } from '../../storage/preference.svelte';
import { getFirstPuzzle } from './first-puzzle';

/** The same for every learner, so that a class and its teacher see the same worked example. */
const EXAMPLE_SEED = 0;

const storedSeed = new Preference<number | null>('course-seed', v.number(), null);

/** Returns the seed of this device's course, so that a reload gives the same drill and puzzle. */
export function getCourseSeed(): number {
  storedSeed.value ??= generateSeed();
  return storedSeed.value;
}

/** The drills that have been generated, by their request. */
const drillCache = new Map<string, Drill>();

/** Returns a source that generates `lesson` on the workers. `seed` determines drills and puzzle. */
export function createGeneratedSource(
  lesson: Lesson,
  seed: number,
  language: Language,
): LessonSource {
  const { kind, rule } = lesson;
  const request = { kind, rule, language, includesChildren: true, count: 1 };

  async function generateDrill(drillSeed: number, signal: AbortSignal): Promise<Drill | undefined> {
    const drillRequest = { ...request, seed: drillSeed };
    const key = JSON.stringify(drillRequest);
    if (!drillCache.has(key)) {
      const outcome = await host.run('generateDrills', drillRequest, { signal });
      if (outcome.status === 'done') drillCache.set(key, outcome.value[0]);
    }
    return drillCache.get(key);
  }

  return {
    loadExample: (signal) => generateDrill(EXAMPLE_SEED, signal),
    loadDrill: (index, signal) => generateDrill(getDrillSeed(lesson, seed, index), signal),
    async loadPuzzle(signal) {
      if (rule === BASICS) return getFirstPuzzle(kind, language);
      const outcome = await host.run(
        'generateRulePuzzles',
        { ...request, seed: getPuzzleSeed(lesson, seed) },
        { signal },
      );
      return outcome.status === 'done' ? outcome.value[0] : undefined;
    },
  };
}
