import { JOBS } from '#shared/jobs/jobs';
import { createRunner } from '#shared/jobs/runner';
import { serveJobs } from '#shared/jobs/rpc';
import { yieldToEventLoop } from './yield-to-event-loop';

serveJobs(
  {
    post: (message) => postMessage(message),
    on: (listener) => addEventListener('message', (event) => listener(event.data)),
  },
  createRunner(JOBS, yieldToEventLoop),
);
