import type { Delegate } from './job';
import type { Task } from './task';

/** If this thread finishes this many entries while another runs the oldest, it runs that one too. */
const MAX_OVERTAKING_ENTRIES = 32;

interface Entry<Input, Output> {
  readonly input: Input;
  isDelegated: boolean;
  /** Set once this thread has started the entry. */
  task?: Task<Output>;
  result?: { readonly output: Output; readonly followUps: readonly Entry<Input, Output>[] };
}

export interface QueuedJob<Input, Output> {
  /** The name by which other threads know `run`. */
  readonly name: string;
  readonly run: (input: Input) => Task<Output>;
  /** Returns the further calls that `output` requires. */
  readonly listFollowUps: (output: Output) => readonly Input[];
}

/**
 * A tree of calls to one job, which other threads help to run. A call can start as soon as its
 * parent has finished, but the outputs come in breadth-first order, so they do not depend on the
 * number of threads. This thread never waits for another, so a worker that starts slowly or crashes
 * delays nothing.
 */
export class WorkQueue<Input, Output> {
  /** The entries whose parents have been read, in breadth-first order. */
  private readonly unreadEntries: Entry<Input, Output>[];
  /** The entries that have no result, in order of creation. */
  private readonly unfinishedEntries = new Set<Entry<Input, Output>>();

  constructor(
    private readonly job: QueuedJob<Input, Output>,
    rootInput: Input,
    private readonly delegate: Delegate = () => false,
  ) {
    this.unreadEntries = [this.createEntry(rootInput)];
  }

  get isEmpty(): boolean {
    return this.unreadEntries.length === 0;
  }

  /** Removes the oldest entry, and returns its output. */
  *shift(): Task<Output> {
    const [oldestEntry] = this.unreadEntries;
    let overtakingCount = 0;
    while (!oldestEntry.result) {
      const canOvertake = oldestEntry.isDelegated && overtakingCount < MAX_OVERTAKING_ENTRIES;
      const entry = canOvertake ? this.selectLaterEntry() : oldestEntry;
      entry.task ??= this.job.run(entry.input);
      this.delegateEntries();
      const step = entry.task.next();
      if (step.done) {
        this.finishEntry(entry, step.value);
        overtakingCount++;
      } else yield;
    }
    this.unreadEntries.shift();
    this.unreadEntries.push(...oldestEntry.result.followUps);
    return oldestEntry.result.output;
  }

  private createEntry(input: Input): Entry<Input, Output> {
    const entry = { input, isDelegated: false };
    this.unfinishedEntries.add(entry);
    return entry;
  }

  private finishEntry(entry: Entry<Input, Output>, output: Output): void {
    if (!this.unfinishedEntries.delete(entry)) return;
    const followUps = this.job.listFollowUps(output).map((input) => this.createEntry(input));
    entry.result = { output, followUps };
  }

  /** Returns the first entry that no other thread has, or else the one that they will reach last. */
  private selectLaterEntry(): Entry<Input, Output> {
    let lastEntry = this.unreadEntries[0];
    for (const entry of this.unfinishedEntries) {
      if (!entry.isDelegated) return entry;
      lastEntry = entry;
    }
    return lastEntry;
  }

  private delegateEntries(): void {
    for (const entry of this.unfinishedEntries) {
      if (entry.task || entry.isDelegated) continue;
      entry.isDelegated = this.delegate(this.job.name, entry.input, (output) =>
        this.finishEntry(entry, output as Output),
      );
      if (!entry.isDelegated) return;
    }
  }
}
