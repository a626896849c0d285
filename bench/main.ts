import { fork } from 'node:child_process';
import { once } from 'node:events';
import { BLOCK_COMMAND_BENCHMARKS } from './block-commands';
import { BLOCK_DESIGN_BENCHMARKS } from './block-designs';
import { BLOCK_POOL_BENCHMARKS } from './block-pool';
import { BLOCK_REPAIR_BENCHMARKS } from './block-repairs';
import { BLOCK_SWEEP_BENCHMARKS } from './block-sweep';
import { BLOCK_BENCHMARKS } from './blocks';
import { BOOK_BENCHMARKS } from './books';
import { COMMAND_BENCHMARKS } from './commands';
import { DEDUCTION_BENCHMARKS } from './deduction';
import { DEDUCTION_SWEEP_BENCHMARKS } from './deduction-sweep';
import { DRILL_BENCHMARKS } from './drills';
import { FEATURE_COMMAND_BENCHMARKS } from './feature-commands';
import { IMPORT_BENCHMARKS } from './imports';
import type { Measurement, Benchmark } from './measurement';
import { SEED } from './inputs';
import { LESSON_BENCHMARKS } from './lesson';
import { NUMBERS_BENCHMARKS } from './numbers';
import { PROGRESS_BENCHMARKS } from './progress';
import { PRINT_BENCHMARKS } from './print';
import { PROSE_BENCHMARKS } from './prose';
import { HEADER_ROW, formatReport } from './report';
import { RESULTS_BENCHMARKS } from './results';
import { STUDIO_BENCHMARKS } from './studio';

const BENCHMARKS = [
  ...BLOCK_BENCHMARKS,
  ...BLOCK_POOL_BENCHMARKS,
  ...BLOCK_SWEEP_BENCHMARKS,
  ...BLOCK_REPAIR_BENCHMARKS,
  ...BLOCK_DESIGN_BENCHMARKS,
  ...DEDUCTION_BENCHMARKS,
  ...DEDUCTION_SWEEP_BENCHMARKS,
  ...PROSE_BENCHMARKS,
  ...NUMBERS_BENCHMARKS,
  ...DRILL_BENCHMARKS,
  ...PROGRESS_BENCHMARKS,
  ...COMMAND_BENCHMARKS,
  ...BLOCK_COMMAND_BENCHMARKS,
  ...FEATURE_COMMAND_BENCHMARKS,
  ...BOOK_BENCHMARKS,
  ...STUDIO_BENCHMARKS,
  ...IMPORT_BENCHMARKS,
  ...PRINT_BENCHMARKS,
  ...RESULTS_BENCHMARKS,
  ...LESSON_BENCHMARKS,
];

async function measureInChildProcess(benchmark: Benchmark): Promise<Measurement | undefined> {
  const env = { ...process.env, HITOTSU_SEED: `${SEED}` };
  const execArgv = [...process.execArgv, ...(benchmark.nodeOptions ?? [])];
  const child = fork(process.argv[1], [`${BENCHMARKS.indexOf(benchmark)}`], { env, execArgv });
  let measurement: Measurement | undefined;
  child.on('message', (message: Measurement) => {
    measurement = message;
  });
  await once(child, 'close');
  return measurement;
}

async function runBenchmarks(pattern: RegExp): Promise<void> {
  console.log(`Times in ms. HITOTSU_SEED=${SEED} draws the same inputs again.\n${HEADER_ROW}`);
  for (const benchmark of BENCHMARKS.filter(({ title }) => pattern.test(title))) {
    const measurement = await measureInChildProcess(benchmark);
    console.log(measurement ? formatReport(benchmark, measurement) : `${benchmark.title} FAILED`);
    if (!measurement) process.exitCode = 1;
  }
}

if (process.send) {
  const measurement = await BENCHMARKS[Number(process.argv[2])].measure();
  const megabytes = process.resourceUsage().maxRSS / 1024;
  process.send({ megabytes, ...measurement }, () => process.exit());
} else {
  await runBenchmarks(new RegExp(process.argv.slice(2).join('|'), 'i'));
}
