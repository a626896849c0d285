import { untrack } from 'svelte';
import type { ValidationChunk } from '#shared/print/validate-puzzles';
import { isPending, type PuzzleValidation } from '#shared/print/validation';
import type { SourceText } from '#shared/project/puzzle-source';
import { createScopedJob } from '../../host/job-controller.svelte';

const QUEUED: PuzzleValidation = { verdict: 'queued' };

/** A library's records are immutable, so a record's validation holds until it is replaced. */
const validationCache = new WeakMap<SourceText, PuzzleValidation>();

/** Validates `getSources()` in a worker, and streams `results`. Construct it in a component. */
export class ReactiveValidation {
  /** One for each source, in order. */
  readonly results: readonly PuzzleValidation[];
  readonly isComplete: boolean;
  readonly job = createScopedJob();
  private cache = $state.raw({ validations: validationCache });

  constructor(getSources: () => readonly SourceText[]) {
    this.results = $derived(
      getSources().map((source) => this.cache.validations.get(source) ?? QUEUED),
    );
    this.isComplete = $derived(!this.results.some(isPending));
    $effect.pre(() => {
      const sources = getSources();
      untrack(() => this.validateSources(sources));
    });
  }

  private validateSources(sources: readonly SourceText[]): void {
    const pendingSources = sources.filter((source) =>
      isPending(validationCache.get(source) ?? QUEUED),
    );
    const applyChunk = ({ validations }: ValidationChunk): void => {
      for (const [index, validation] of validations)
        validationCache.set(pendingSources[index], validation);
      // A `WeakMap` is not reactive, so a new wrapper signals the change.
      this.cache = { validations: validationCache };
    };
    void this.job.run('validatePuzzles', pendingSources, applyChunk);
  }
}
