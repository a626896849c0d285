// The command line on block puzzles: whole processes, cold.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { range, sum } from '#shared/core/lists';
import { readRecordedCases } from './block-inputs';
import { CLI_PATH } from './commands';
import { getCasePath, SEED } from './inputs';
import { measureCall, STATISTICS, type Benchmark } from './measurement';
import { MATCHED_GRADES, measureKeen } from './peers/keen';

const RUN_COUNT = 3;
const KEEN_PUZZLE_COUNT = 200;

/** `taskset` is part of Linux. It confines the compiler's threads too. */
const ONE_CORE = ['taskset', '--cpu-list', '0'];

/** Returns the median time of `hitotsu` with `args`, started by `launcher`. */
function measureCommand(args: readonly string[], launcher: readonly string[] = []): number {
  const [file, ...fileArgs] = [...launcher, process.execPath, CLI_PATH, ...args];
  return STATISTICS.median(
    range(RUN_COUNT).map(() => measureCall(() => execFileSync(file, fileArgs))),
  );
}

const RECORDED_CASES_BENCHMARK: Benchmark = {
  title: 'hitotsu solve, the recorded block cases, less its start',
  measure() {
    const cases = readRecordedCases();
    const directory = mkdtempSync(join(tmpdir(), 'hitotsu-'));
    const paths = cases.map((_, index) => join(directory, `${index}.blocks`));
    cases.forEach(({ text }, index) => writeFileSync(paths[index], text));
    const startMs = measureCommand(['solve', '--json', paths[0]]);
    const times = [measureCommand(['solve', '--json', ...paths]) - startMs];
    rmSync(directory, { recursive: true });
    return { times, peers: { 'recorded best': sum(cases.map((record) => record.peer_ms)) } };
  },
};

const LONG_SEARCH_BENCHMARK: Benchmark = {
  title: 'hitotsu solve, one long block search on all cores',
  measure() {
    const args = ['solve', getCasePath('blocks/long-search.blocks')];
    return {
      times: [measureCommand(args)],
      peers: { 'one core': measureCommand(args, ONE_CORE) },
      notes: { cores: availableParallelism() },
    };
  },
};

const KEEN_BENCHMARKS = MATCHED_GRADES.map((grade): Benchmark => ({
  title: `hitotsu generate ${KEEN_PUZZLE_COUNT} 9×9 +−×÷, ${grade}, on one core`,
  measure() {
    const options = `--size 9 --ops +-*/ --grade ${grade} --count ${KEEN_PUZZLE_COUNT} --seed ${SEED}`;
    return {
      times: [measureCommand(['generate', 'blocks', ...options.split(' ')], ONE_CORE)],
      peers: { Keen: measureKeen(9, grade, KEEN_PUZZLE_COUNT) },
    };
  },
}));

export const BLOCK_COMMAND_BENCHMARKS = [
  RECORDED_CASES_BENCHMARK,
  LONG_SEARCH_BENCHMARK,
  ...KEEN_BENCHMARKS,
];
