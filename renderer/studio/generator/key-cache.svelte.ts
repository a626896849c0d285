/* eslint-disable svelte/prefer-svelte-reactivity -- Each map is replaced and never mutated. */
import type { Kind } from '#shared/kinds/registry';
import type { SavedPuzzle } from '#shared/project/library';
import type { JobController } from '../../host/job-controller.svelte';

/** The canonical keys of saved puzzles of one kind, by which the generator avoids repeats. */
export class KeyCache {
  /** `null` for a text that does not parse. */
  private keysByText = $state.raw<ReadonlyMap<string, string | null>>(new Map());

  constructor(private readonly kind: Kind) {}

  /** Returns the ids of `puzzles` by key. It omits the puzzles whose keys are not loaded. */
  indexPuzzles(puzzles: readonly SavedPuzzle[]): ReadonlyMap<string, string> {
    return new Map(
      puzzles.flatMap(({ id, text }) => {
        const key = this.keysByText.get(text);
        return key ? [[key, id]] : [];
      }),
    );
  }

  addKeys(entries: readonly (readonly [text: string, key: string | null])[]): void {
    this.keysByText = new Map([...this.keysByText, ...entries]);
  }

  /** Computes the missing keys of `puzzles` with `job`. Returns `false` if that is stopped or fails. */
  async loadKeys(puzzles: readonly SavedPuzzle[], job: JobController): Promise<boolean> {
    const texts = puzzles.map(({ text }) => text).filter((text) => !this.keysByText.has(text));
    if (texts.length === 0) return true;
    const keys = await job.run('computeCanonicalKeys', { kind: this.kind, texts });
    if (keys) this.addKeys(texts.map((text, index) => [text, keys[index]]));
    return keys !== undefined;
  }
}
