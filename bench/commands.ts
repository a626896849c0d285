import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { range } from '#shared/core/lists';
import { STATISTICS, measureCall, type Measurement, type Benchmark } from './measurement';
import { getCasePath, SEED } from './inputs';

export const CLI_PATH = 'out/cli/hitotsu.js';

const DEFAULT_RUN_COUNT = 15;

const MEMORY_REPORTER_URL = `data:text/javascript,process.on('exit', () =>
  console.error(process.resourceUsage().maxRSS / 1024))`;

const runNode = (args: readonly string[]): string =>
  execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });

export const runCli = (args: readonly string[]): string =>
  execFileSync(process.execPath, [CLI_PATH, ...args], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'ignore'],
  });

/** Returns the output of `hitotsu generate` with `options`. */
export const generateText = (options: string, count: number): string =>
  runCli(['generate', ...options.split(' '), '--count', `${count}`, '--seed', `${SEED}`]);

/** Times `runCount` runs of Node with `args`, minus the median startup time of an empty script. */
export function measureOverNodeStartup(args: readonly string[], runCount: number): Measurement {
  const timingPairs = range(runCount).map(() =>
    [['--eval', '0'], args].map((runArgs) => measureCall(() => runNode(runArgs))),
  );
  const { stderr } = spawnSync(process.execPath, ['--import', MEMORY_REPORTER_URL, ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const startupMs = STATISTICS.median(timingPairs.map(([time]) => time));
  return {
    times: timingPairs.map(([, time]) => time - startupMs),
    megabytes: Number(stderr),
    notes: { 'over bare Node’s': startupMs },
  };
}

export function createCommandBenchmark(
  commandLine: string,
  target: Benchmark['target'] = {},
  runCount = DEFAULT_RUN_COUNT,
): Benchmark {
  const args = commandLine
    .split(' ')
    .map((word) => word.replace(/^cases\/(.*)/, (_, name: string) => getCasePath(name)));
  if (args[0] === 'generate') args.push('--seed', `${SEED}`);
  return {
    title: `hitotsu ${commandLine}`,
    target,
    measure: () => measureOverNodeStartup([CLI_PATH, ...args], runCount),
  };
}

const LONG_LIST_COMMAND = 'numbers 101 203 307 409 503 601 701 809 907 997 --target 500 --all';

/** Times the whole process, from its start to the first line of its list of solutions. */
async function measureFirstSolution(): Promise<Measurement> {
  const times: number[] = [];
  while (times.length < DEFAULT_RUN_COUNT) {
    const start = performance.now();
    const child = spawn(process.execPath, [CLI_PATH, ...LONG_LIST_COMMAND.split(' ')]);
    const exitPromise = once(child, 'exit');
    let output = '';
    for await (const data of child.stdout) {
      output += String(data);
      if (/first:\n.+\n/.test(output)) break;
    }
    times.push(performance.now() - start);
    await exitPromise;
  }
  return { times };
}

export const COMMAND_BENCHMARKS: Benchmark[] = [
  createCommandBenchmark('solve examples/baseball.logic', { median: 60 }),
  createCommandBenchmark('solve examples/countdown.numbers', { median: 60 }),
  createCommandBenchmark('solve examples/seven-sums.blocks', { median: 60 }),
  createCommandBenchmark('solve cases/logic/grid-8x10-s.logic'),
  createCommandBenchmark('solve cases/blocks/keen.keen'),
  createCommandBenchmark('solve cases/prose/en-magazine-7.txt'),
  createCommandBenchmark('solve --all examples/countdown.numbers'),
  {
    title: `hitotsu ${LONG_LIST_COMMAND}, to the first solution`,
    target: { median: 300 },
    measure: measureFirstSolution,
  },
  createCommandBenchmark('check examples/baseball.logic'),
  createCommandBenchmark('check cases/blocks/keen.keen'),
  createCommandBenchmark('check cases/regressions/slow-check-12.blocks', { worst: 1000 }, 5),
  createCommandBenchmark('explain examples/baseball.logic'),
  createCommandBenchmark('explain cases/blocks/keen.keen'),
  createCommandBenchmark('generate logic --size 4x5'),
  createCommandBenchmark('generate logic --size 6x6 --grade hard --count 100', {}, 3),
  createCommandBenchmark('generate blocks --size 6 --grade hard'),
  createCommandBenchmark('generate blocks --size 9 --grade hard --count 100', {}, 3),
  createCommandBenchmark('generate numbers --grade hard --count 500', {}, 3),
  createCommandBenchmark('census --rules 24'),
  createCommandBenchmark('census --rules countdown', { median: 500 }, 3),
];
