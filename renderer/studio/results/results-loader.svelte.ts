import { getAbortSignal, untrack } from 'svelte';
import { sum } from '#shared/core/lists';
import type { JobOptions } from '#shared/jobs/contract';
import { lacksEvidence } from '#shared/results/attempt-summary';
import { classStore } from '../../classes/class-store.svelte';
import { t } from '../../ui/i18n';
import { notices } from '../notices.svelte';
import { describeStorageError, importState } from './import-attempts.svelte';
import type { ClassResults } from './load-results';
import { storeMatches } from './read-records';
import { rescoreOutdated, type RescoreProgress } from './rescore';

type LoadResults = (options: JobOptions<RescoreProgress>) => Promise<ClassResults>;

/** Keeps `results` current as records and classes change. Construct it in a component. */
export class ResultsLoader {
  results = $state.raw<ClassResults>();
  /** Set during scoring, which delays `results`, and during crediting, which follows them. */
  progress = $state.raw<RescoreProgress & { readonly phase: 'rescoring' | 'crediting' }>();
  errorMessage = $state<string>();

  constructor(private readonly loadResults: LoadResults) {
    $effect(() => {
      void [importState.revision, classStore.classes];
      const signal = getAbortSignal();
      untrack(() => void this.refreshResults(signal));
    });
  }

  private async refreshResults(signal: AbortSignal): Promise<void> {
    const createOptions = (phase: 'rescoring' | 'crediting'): JobOptions<RescoreProgress> => ({
      signal,
      onProgress: (progress) => {
        this.progress = { ...progress, phase };
      },
    });
    const showResults = async (): Promise<ClassResults> => {
      const results = await this.loadResults(createOptions('rescoring'));
      signal.throwIfAborted();
      this.results = results;
      return results;
    };

    try {
      const { sources } = await showResults();
      this.errorMessage = undefined;
      const damagedCount = sum(sources.map((source) => source.damagedCount));
      if (damagedCount > 0)
        notices.post({ text: t().studio.damagedRecords(damagedCount), isError: true });
      for (const source of sources) await storeMatches(source, signal);
      const rows = sources.flatMap((source) => source.rows);
      if (await rescoreOutdated(rows, lacksEvidence, createOptions('crediting')))
        await showResults();
    } catch (error) {
      if (signal.aborted) return;
      this.errorMessage = describeStorageError(error);
    }
    this.progress = undefined;
  }
}
