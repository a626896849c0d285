import type { Language } from '#shared/core/language';
import type { Drill } from '#shared/course/drill';
import type { Kind } from '#shared/kinds/registry';
import type { SerializedPuzzle } from '#shared/play/game-rules';
import type { GuidedDrill, LessonSource, Loading, RunLessonJob } from './lesson-source';

/** Returns the promise under `key`, calling `load` if there is none. A failure is not kept. */
function loadOnce<Key, T>(
  cache: Map<Key, Loading<T>>,
  key: Key,
  load: () => Loading<T>,
): Loading<T> {
  const cachedPromise = cache.get(key);
  if (cachedPromise) return cachedPromise;
  const promise = load().then((value) => {
    if (value === undefined) cache.delete(key);
    return value;
  });
  cache.set(key, promise);
  return promise;
}

/** Loads each part of a lesson from `source` once, so that a part can be prefetched. */
export class LessonLoader {
  private readonly abortController = new AbortController();
  private readonly drills = new Map<number | 'example', Loading<GuidedDrill<Kind>>>();
  private readonly puzzles = new Map<'puzzle', Loading<SerializedPuzzle>>();

  constructor(
    private readonly source: LessonSource,
    private readonly runJob: RunLessonJob,
    private readonly language: Language,
  ) {}

  loadExample(): Loading<GuidedDrill<Kind>> {
    const { signal } = this.abortController;
    return loadOnce(this.drills, 'example', () => this.addGuide(this.source.loadExample(signal)));
  }

  loadDrill(index: number): Loading<GuidedDrill<Kind>> {
    const { signal } = this.abortController;
    return loadOnce(this.drills, index, () => this.addGuide(this.source.loadDrill(index, signal)));
  }

  loadPuzzle(): Loading<SerializedPuzzle> {
    const { signal } = this.abortController;
    return loadOnce(this.puzzles, 'puzzle', () => this.source.loadPuzzle(signal));
  }

  abort(): void {
    this.abortController.abort();
  }

  private async addGuide(drillPromise: Loading<Drill>): Loading<GuidedDrill<Kind>> {
    const drill = await drillPromise;
    if (!drill) return undefined;
    const outcome = await this.runJob(
      'createDrillGuide',
      { drill, language: this.language },
      { signal: this.abortController.signal },
    );
    return outcome.status === 'done' ? { drill, guide: outcome.value } : undefined;
  }
}
