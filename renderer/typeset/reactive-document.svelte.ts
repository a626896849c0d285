import { untrack } from 'svelte';
import { getErrorMessage } from '#shared/jobs/contract';
import type { DocumentRequest } from '#shared/typeset/documents';
import type { DocumentLayout } from '#shared/typeset/typesetter';
import { discardTypesetter, getTypesetter } from './typesetter';

/**
 * Typesets `getRequest()` whenever it changes. A compilation cannot be cancelled, so one runs at a
 * time, and only the latest request follows it. Construct it in a component.
 */
export class ReactiveDocument {
  /** The latest layout, which is of an earlier request unless `isCurrent`. */
  layout = $state.raw<DocumentLayout>();
  failure = $state<string>();
  private completedRequest = $state.raw<DocumentRequest>();
  private isRunning = false;
  private latestRequest: DocumentRequest | undefined;

  constructor(private readonly getRequest: () => DocumentRequest | undefined) {
    // The engine loads while the puzzles are being solved.
    getTypesetter();
    $effect(() => {
      this.latestRequest = getRequest();
      untrack(() => void this.update());
      return () => {
        this.latestRequest = undefined;
      };
    });
  }

  get isCurrent(): boolean {
    return this.completedRequest !== undefined && this.completedRequest === this.getRequest();
  }

  /** Typesets the latest request, unless that is done or under way. */
  async update(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    this.failure = undefined;
    try {
      while (this.latestRequest && this.latestRequest !== this.completedRequest) {
        const request = this.latestRequest;
        this.layout = await getTypesetter().layOut(request);
        this.completedRequest = request;
      }
    } catch (error) {
      discardTypesetter();
      this.layout = undefined;
      this.completedRequest = undefined;
      this.failure = getErrorMessage(error);
    }
    this.isRunning = false;
  }
}
