// Prose, wider puzzles, the course, handouts and worksheets through the command line.
import { CLI_PATH, createCommandBenchmark, generateText, measureOverNodeStartup } from './commands';
import { createTemporaryPath, writeTemporaryFile } from './files';
import { createProseList, WIDER_PUZZLE_OPTIONS } from './inputs';
import type { Benchmark } from './measurement';

const RUN_COUNT = 3;

const OUTPUT_NAMES: Partial<Record<string, string>> = { print: 'sheet.pdf', export: 'page.html' };

/** Times `hitotsu command` on a file that has the result of `createText`. */
function createFileBenchmark(
  command: string,
  subject: string,
  createText: () => string,
): Benchmark {
  return {
    title: `hitotsu ${command}: ${subject}`,
    measure() {
      const outputName = OUTPUT_NAMES[command];
      const outputArgs = outputName ? ['--out', createTemporaryPath(outputName)] : [];
      const inputPath = writeTemporaryFile('puzzles.txt', createText());
      return measureOverNodeStartup([CLI_PATH, command, inputPath, ...outputArgs], RUN_COUNT);
    },
  };
}

const createGeneratedBenchmark = (command: string, options: string, count: number): Benchmark =>
  createFileBenchmark(command, `${count} of ${options}`, () => generateText(options, count));

/** The options and the count of a small and a large batch of each wider type. */
const WIDER_BATCHES = [
  ...WIDER_PUZZLE_OPTIONS.map((options) => `logic ${options}`),
  ...[4, 9].map((size) => `blocks --hide-operators --size ${size} --grade medium`),
].map((options, index) => ({ options, count: index % 2 === 0 ? 1 : 20 }));

const SHEET_OPTIONS = ['blocks --size 6 --grade medium', 'logic --size 4x5'];

export const FEATURE_COMMAND_BENCHMARKS: Benchmark[] = [
  ...['solve', 'explain'].flatMap((command) =>
    [1, 16].map((count) =>
      createFileBenchmark(command, `${count} in prose`, () => createProseList(count)),
    ),
  ),
  ...WIDER_BATCHES.flatMap(({ options, count }) => [
    createCommandBenchmark(`generate ${options} --count ${count}`, {}, RUN_COUNT),
    ...['check', 'explain'].map((command) => createGeneratedBenchmark(command, options, count)),
  ]),
  // The puzzles of the course's lessons.
  ...['logic --rule eitherOr', 'blocks --rule minMax'].flatMap((options) =>
    [1, 50].map((count) =>
      createCommandBenchmark(`generate ${options} --count ${count}`, {}, RUN_COUNT),
    ),
  ),
  ...Object.keys(OUTPUT_NAMES).flatMap((command) =>
    SHEET_OPTIONS.flatMap((options) =>
      [1, 100].map((count) => createGeneratedBenchmark(command, options, count)),
    ),
  ),
];
