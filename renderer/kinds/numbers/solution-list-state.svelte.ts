import { untrack } from 'svelte';
import {
  filterRows,
  getInitialListLimit,
  LIST_LIMITS,
  SolutionRowStore,
  type RowFilter,
  type SolutionRow,
  type SolutionChunk,
} from '#shared/kinds/numbers/solution-rows';
import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
import { createScopedJob } from '../../host/job-controller.svelte';
import { getJobKey } from '../../host/reactive-job.svelte';

/** The minimum interval between updates of `rows` while chunks arrive. */
const REFRESH_MS = 150;

/** The streamed solutions of a puzzle, up to a limit. Restarts when the puzzle changes. */
export class SolutionListState {
  rows = $state.raw<readonly SolutionRow[]>([]);
  filter = $state.raw<RowFilter>({ operators: {} });
  readonly matchingRows = $derived(filterRows(this.rows, this.filter));
  status = $state<'running' | 'complete' | 'full' | 'stopped'>('running');
  /** The limit with which `findMore` searches, or `undefined` if the largest has been reached. */
  nextLimit = $state<number>();

  private readonly job = createScopedJob();
  private rowStore = new SolutionRowStore();
  private refreshTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly getPuzzle: () => NumbersPuzzle) {
    const jobKey = $derived(getJobKey('numbers', getPuzzle()));
    $effect.pre(() => {
      if (jobKey) untrack(() => this.reset());
    });
  }

  /** Searches from the start with `nextLimit`. The listed rows are kept, and are found again. */
  async findMore(): Promise<void> {
    const limit = this.nextLimit;
    if (limit === undefined) return;
    this.status = 'running';
    const request = { puzzle: this.getPuzzle(), limit };
    const lastChunk = await this.job.run('numbers.listSolutions', request, (chunk) =>
      this.addChunk(chunk),
    );
    if (lastChunk) {
      this.addChunk(lastChunk);
      this.nextLimit = LIST_LIMITS.find((listLimit) => listLimit > limit);
      this.status = lastChunk.complete ? 'complete' : 'full';
      this.publishRows();
    } else if (this.job.failure) this.stop();
  }

  stop(): void {
    this.job.stop();
    this.status = 'stopped';
    this.publishRows();
  }

  /** Returns the row with the canonical `key`. It may be newer than `rows`. */
  find(key: string | undefined): SolutionRow | undefined {
    return key === undefined || this.rows.length === 0 ? undefined : this.rowStore.find(key);
  }

  /** As `find`, but only if the row passes `filter`. */
  findMatching(key: string | undefined): SolutionRow | undefined {
    const row = this.find(key);
    return row && filterRows([row], this.filter).at(0);
  }

  private reset(): void {
    this.rowStore = new SolutionRowStore();
    this.nextLimit = getInitialListLimit(this.getPuzzle().numbers.length);
    this.publishRows();
    void this.findMore();
  }

  private addChunk({ rows }: SolutionChunk): void {
    for (const row of rows) this.rowStore.add(row);
    if (this.rows.length === 0) this.publishRows();
    else this.refreshTimer ??= setTimeout(() => this.publishRows(), REFRESH_MS);
  }

  private publishRows(): void {
    clearTimeout(this.refreshTimer);
    this.refreshTimer = undefined;
    this.rows = this.rowStore.getSortedRows();
  }
}
