import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Batch } from '#shared/core/batch';
import { START_LOCATION } from '#shared/core/parse-error';
import type { GeneratedPuzzle } from '#shared/core/generator';
import { generateBatchInParallel } from '#shared/jobs/batches';
import type { Jobs, GeneratorOptionsByKind, TrialsJob } from '#shared/jobs/contract';
import { DEFINITIONS, type Kind, type Puzzles } from '#shared/kinds/registry';
import { describeError } from '#shared/messages/errors';
import { PUZZLE_SEPARATOR } from '#shared/project/puzzle-texts';
import { reportFileError, describeSystemError, reportUsageError } from '../errors';
import { printDocument, printJson, printLine } from '../terminal/output';
import { REFRESH_INTERVAL_MS, showProgress } from '../terminal/progress';
import type { OutputOptions } from '../puzzles';
import { CORE_COUNT, withThreads } from './threads';

export interface GenerateOptions extends OutputOptions {
  readonly count: number;
  readonly seed?: number;
  readonly out?: string;
}

/**
 * Writes `text` under the first unused number from `fileNumber` on, and returns the path. An
 * existing file is never overwritten, but one that already contains `text` is reused.
 */
function writeNumberedFile(
  directory: string,
  getFileName: (fileNumber: number) => string,
  fileNumber: number,
  text: string,
): string {
  for (; ; fileNumber++) {
    const path = join(directory, getFileName(fileNumber));
    try {
      writeFileSync(path, text, { flag: 'wx' });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      if (readFileSync(path, 'utf8') === text) return path;
    }
  }
}

/** Runs the generator of `kind`, and prints or writes each puzzle as soon as it is generated. */
export async function runGenerator<K extends Kind>(
  kind: K,
  jobs: Pick<Jobs, TrialsJob<K>>,
  generatorOptions: GeneratorOptionsByKind[K],
  formatPuzzle: (puzzle: Puzzles[K]) => string,
  { count, seed = Math.floor(Math.random() * 2 ** 31), out, json }: GenerateOptions,
): Promise<void> {
  const getFileName = (puzzleNumber: number): string =>
    `${seed}-${String(puzzleNumber).padStart(String(count).length, '0')}.${DEFINITIONS[kind].format.extension}`;

  function emitPuzzle({ puzzle, rating }: GeneratedPuzzle<Puzzles[K]>, puzzleNumber: number): void {
    const text = formatPuzzle(puzzle);
    const file =
      out === undefined ? undefined : writeNumberedFile(out, getFileName, puzzleNumber, text);
    showProgress('');
    if (json) printJson({ file, kind, seed, ...rating, text });
    else if (file !== undefined) printLine(file);
    else printDocument(`${puzzleNumber > 1 ? `\n${PUZZLE_SEPARATOR}\n` : ''}${text.trimEnd()}\n`);
  }

  const controller = new AbortController();
  let emittedCount = 0;

  const startMs = performance.now();

  function showStatus(): void {
    const seconds = Math.floor((performance.now() - startMs) / 1000);
    showProgress(`${emittedCount} of ${count} made… ${seconds} s`);
  }

  function onProgress({ candidates }: Batch<Puzzles[K]>): void {
    try {
      if (out !== undefined && emittedCount === 0 && candidates.length > 0)
        mkdirSync(out, { recursive: true });
      while (emittedCount < candidates.length) {
        emittedCount++;
        emitPuzzle(candidates[emittedCount - 1], emittedCount);
      }
      showStatus();
    } catch (error) {
      if (out === undefined || !(error instanceof Error && 'errno' in error)) throw error;
      reportFileError(
        out,
        START_LOCATION,
        `Cannot write to the folder: ${describeSystemError(error)}.`,
      );
      controller.abort();
    }
  }

  // A search reports nothing between puzzles, which can be many seconds apart.
  const statusTimer = setInterval(showStatus, REFRESH_INTERVAL_MS);
  const outcome = await withThreads(jobs, (run) =>
    generateBatchInParallel(
      run,
      CORE_COUNT,
      kind,
      { options: generatorOptions, count, seed },
      { signal: controller.signal, onProgress },
    ),
  ).finally(() => clearInterval(statusTimer));
  showProgress('');
  if (outcome.status === 'failed') throw new Error(outcome.reason);
  if (outcome.status === 'done' && outcome.value.error)
    reportUsageError(describeError(outcome.value.error));
}
