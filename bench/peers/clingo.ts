import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { sum } from '#shared/core/lists';
import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
import { encodeProgram } from './asp';

const CLINGO_PATH = '/usr/bin/clingo';

/** Clingo's built-in report rounds to 1 ms, which exceeds most of these solve times. */
const REPORT_SCRIPT = `#script (lua)
function main(control)
  control:ground({{"base", {}}})
  control:solve()
  local summary = control.statistics.summary
  print("seconds=" .. summary.times.solve)
  print("solutions=" .. summary.models.enumerated)
end
#end.`;

function measurePuzzle(puzzle: DeductionPuzzle, expectedCount: number): number {
  const input = `${encodeProgram(puzzle)}\n${REPORT_SCRIPT}`;
  const options = ['--models=2', '--project', '--quiet'];
  const { stdout, stderr } = spawnSync(CLINGO_PATH, options, { input, encoding: 'utf8' });
  const parseStatistic = (name: string): number => Number(RegExp(`${name}=(.*)`).exec(stdout)?.[1]);
  if (parseStatistic('solutions') !== expectedCount)
    throw new Error(
      `Clingo does not report the expected ${expectedCount} solutions:\n${stdout}${stderr}`,
    );
  return 1000 * parseStatistic('seconds');
}

/**
 * Returns Clingo's total ms to find up to two solutions of each puzzle, or `undefined` if it is not
 * installed. Throws if a count differs from `expectedCounts`. The time excludes grounding and
 * preprocessing, whereas Hitotsu's includes encoding.
 */
export function measureClingo(
  puzzles: readonly DeductionPuzzle[],
  expectedCounts: readonly number[],
): number | undefined {
  return existsSync(CLINGO_PATH)
    ? sum(puzzles.map((puzzle, i) => measurePuzzle(puzzle, expectedCounts[i])))
    : undefined;
}
