import { createBirpc } from 'birpc';
import { nanoid } from 'nanoid';
import {
  toFailedOutcome,
  type JobInput,
  type JobName,
  type JobOptions,
  type JobOutcome,
  type JobOutput,
  type RunJob,
} from './contract';
import { joinValue, splitValue } from './fragments';

/** One end of a message channel: to a worker, or between Electron's processes. */
export interface Port {
  readonly post: (message: unknown) => void;
  readonly on: (listener: (message: unknown) => void) => void;
}

/** Receives the fragments of a job's input or outcome, before the message that has its skeleton. */
interface FragmentReceiver {
  addFragment(id: string, fragment: unknown): void;
}

class FragmentBuffer {
  private readonly fragmentsById = new Map<string, unknown[]>();

  readonly addFragment: FragmentReceiver['addFragment'] = (id, fragment) => {
    this.fragmentsById.set(id, [...(this.fragmentsById.get(id) ?? []), fragment]);
  };

  /** Removes and returns the fragments of the job `id`. */
  takeFragments(id: string): unknown[] {
    const fragments = this.fragmentsById.get(id) ?? [];
    this.fragmentsById.delete(id);
    return fragments;
  }
}

interface JobServer extends FragmentReceiver {
  start(id: string, name: JobName, skeleton: unknown, helperCount: number): Promise<unknown>;
  cancel(id: string): void;
}

interface JobClient extends FragmentReceiver {
  progress(id: string, value: unknown): void;
  /** Runs a job on one of the helpers of the job `id`. */
  delegate(id: string, name: JobName, input: unknown): Promise<JobOutcome<unknown>>;
}

/** Serves `runJob` to the other end of `port`. Returns a function that cancels all running jobs. */
export function serveJobs(port: Port, runJob: RunJob): () => void {
  const controllersById = new Map<string, AbortController>();
  const buffer = new FragmentBuffer();
  const client = createBirpc<JobClient, JobServer>(
    {
      addFragment: buffer.addFragment,
      async start(id, name, inputSkeleton, helperCount) {
        const input = joinValue(inputSkeleton, buffer.takeFragments(id));
        const controller = new AbortController();
        controllersById.set(id, controller);
        const onProgress = (value: unknown): void => void client.progress(id, value);
        const outcome = await runJob(name, input as JobInput<JobName>, {
          signal: controller.signal,
          onProgress,
          helpers: { count: helperCount, run: (...job) => client.delegate(id, ...job) },
        });
        controllersById.delete(id);
        const { skeleton, fragments } = splitValue(outcome);
        for (const createFragment of fragments) void client.addFragment(id, createFragment());
        return skeleton;
      },
      cancel(id) {
        buffer.takeFragments(id);
        controllersById.get(id)?.abort();
      },
    },
    { ...port, eventNames: ['progress', 'addFragment'], timeout: -1 },
  );
  return () => controllersById.forEach((controller) => controller.abort());
}

export interface Connection {
  readonly run: RunJob;
  /** Fails every job that is still running. */
  close(reason: string): void;
}

/** Returns a client for the job server at the other end of `port`. */
export function connectJobs(port: Port): Connection {
  const optionsById = new Map<string, JobOptions<never>>();
  const buffer = new FragmentBuffer();
  const server = createBirpc<JobServer, JobClient>(
    {
      addFragment: buffer.addFragment,
      progress: (id, value) => optionsById.get(id)?.onProgress?.(value as never),
      delegate: async (id, name, input) =>
        (await optionsById.get(id)?.helpers?.run(name, input)) ?? { status: 'cancelled' },
    },
    { ...port, eventNames: ['cancel'], timeout: -1 },
  );

  /** Awaits the receipt of each fragment of `input`, so that each is cloned in a task of its own. */
  async function startJob(
    id: string,
    name: JobName,
    input: unknown,
    { signal, helpers }: JobOptions<never>,
  ): Promise<unknown> {
    const { skeleton, fragments } = splitValue(input);
    for (const createFragment of fragments) {
      await server.addFragment(id, createFragment());
      signal?.throwIfAborted();
    }
    return server.start(id, name, skeleton, helpers?.count ?? 0);
  }

  const run: RunJob = async (name, input, options = {}) => {
    const { signal } = options;
    if (signal?.aborted) return { status: 'cancelled' };
    // Unique beyond this connection, as a reloaded page may still be sent its old jobs' progress.
    const id = nanoid();
    const cancelJob = (): void => {
      optionsById.delete(id);
      void server.cancel(id);
    };
    optionsById.set(id, options);
    signal?.addEventListener('abort', cancelJob);
    const skeleton = await startJob(id, name, input, options).catch(toFailedOutcome);
    const outcome = joinValue(skeleton, buffer.takeFragments(id)) as JobOutcome<
      JobOutput<typeof name>
    >;
    signal?.removeEventListener('abort', cancelJob);
    optionsById.delete(id);
    // A result that arrives after its cancellation was sent is discarded.
    return signal?.aborted ? { status: 'cancelled' } : outcome;
  };
  return { run, close: (reason) => server.$close(new Error(reason)) };
}
