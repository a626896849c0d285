// A worker with the block solver alone, which starts sooner than one with every job.
import { setImmediate } from 'node:timers/promises';
import { serveJobs } from '#shared/jobs/rpc';
import { createRunner } from '#shared/jobs/runner';
import { searchDelegatedPart } from '#shared/kinds/blocks/solver/split-search';
import { PARENT_PORT } from '../node/parent-port';

serveJobs(PARENT_PORT, createRunner({ 'blocks.searchPart': searchDelegatedPart }, setImmediate));
