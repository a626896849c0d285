import { setImmediate } from 'node:timers/promises';
import { JOBS } from '#shared/jobs/jobs';
import { createRunner } from '#shared/jobs/runner';
import { serveJobs } from '#shared/jobs/rpc';
import { PARENT_PORT } from './parent-port';

serveJobs(PARENT_PORT, createRunner(JOBS, setImmediate));
