import type { Batch } from '#shared/core/batch';
import { KINDS, type Kind, type Puzzles } from '#shared/kinds/registry';
import { JobController } from '../../host/job-controller.svelte';
import { KeyCache } from './key-cache.svelte';

/** The latest batch of a kind. It outlives the page, so opening a puzzle does not discard it. */
export class GeneratorState<K extends Kind> {
  readonly job = new JobController();
  batch = $state.raw<Batch<Puzzles[K]>>();
  /** Why the latest request made no puzzle. `batch` is then that of an earlier request. */
  requestError = $state.raw<Batch<Puzzles[K]>['error']>();
  page = $state<'generate' | 'browse' | 'print'>('generate');
  seed = $state(0);
  requestedCount = $state(0);
  /** Whether the user stopped the batch before it was complete. */
  isStopped = $state(false);
  readonly keyCache: KeyCache;

  constructor(kind: K) {
    this.keyCache = new KeyCache(kind);
  }
}

export const GENERATOR_STATES = Object.fromEntries(
  KINDS.map((kind) => [kind, new GeneratorState(kind)]),
) as {
  readonly [K in Kind]: GeneratorState<K>;
};
