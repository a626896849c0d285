import { untrack } from 'svelte';
import { getErrorMessage } from '#shared/jobs/contract';
import { loadPuzzlePictures } from '#shared/play/puzzle-pictures';
import { prepareAll, type Preparation } from '#shared/print/prepare-all';
import type { PreparationRequest } from '#shared/print/prepare-puzzle';
import type { PictureSet } from '#shared/text/picture-set';
import { host } from '../host/host';
import { fetchPictureSet } from '../ui/pictures.svelte';

/** The preview appears without a puzzle that takes longer, and gains it when it is ready. */
const TIMEOUT_MS = 2000;

interface Preparations {
  /** For each request, its result, or `undefined` while it is still running. */
  readonly results: readonly (Preparation | undefined)[];
  readonly pictures: PictureSet;
}

/** Prepares `getRequests()` for printing, in the workers. Construct it in a component. */
export class ReactivePreparations {
  /** Absent until each of the current requests has ended or timed out. */
  current = $state.raw<Preparations>();
  failure = $state<string>();
  private readonly resultsByKey: Partial<Record<string, Preparation>> = {};

  constructor(getRequests: () => readonly PreparationRequest[]) {
    const requestsKey = $derived(JSON.stringify(getRequests()));
    $effect.pre(() => {
      const requests = JSON.parse(requestsKey) as PreparationRequest[];
      const controller = new AbortController();
      untrack(() => {
        this.current = undefined;
        this.failure = undefined;
        this.prepare(requests, controller.signal).catch((error: unknown) => {
          this.failure = getErrorMessage(error);
        });
      });
      return () => controller.abort();
    });
  }

  private async prepare(requests: PreparationRequest[], signal: AbortSignal): Promise<void> {
    const { resultsByKey } = this;
    const getKey = (request: PreparationRequest): string => JSON.stringify(request);
    const newRequests = requests.filter((request) => !resultsByKey[getKey(request)]);
    const pictures = await loadPuzzlePictures(requests, fetchPictureSet);
    const publishResults = (): void => {
      const results = requests.map((request) => resultsByKey[getKey(request)]);
      if (!signal.aborted) this.current = { results, pictures };
    };
    await prepareAll(host.run, newRequests, {
      signal,
      timeoutMs: TIMEOUT_MS,
      onPrepared: (index, preparation) => {
        resultsByKey[getKey(newRequests[index])] = preparation;
        if (this.current) publishResults();
      },
    });
    publishResults();
  }
}
