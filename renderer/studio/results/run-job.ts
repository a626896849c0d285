import type { JobInput, JobName, JobOptions, JobOutput, JobProgress } from '#shared/jobs/contract';
import { host } from '../../host/host';

/** Resolves to the value of the job `name`, and rejects if it fails or is cancelled. */
export async function runJob<N extends JobName>(
  name: N,
  input: JobInput<N>,
  options?: JobOptions<JobProgress<N>>,
): Promise<JobOutput<N>> {
  const outcome = await host.run(name, input, options);
  if (outcome.status === 'done') return outcome.value;
  throw new Error(outcome.status === 'failed' ? outcome.reason : `Job ${name} was cancelled.`);
}
