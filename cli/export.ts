import { readFile, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { START_LOCATION } from '#shared/core/parse-error';
import type { Task } from '#shared/core/task';
import type { Kind } from '#shared/kinds/registry';
import { createHandout, createHandoutPage, embedPictures, PLAYER_PAGE } from '#shared/play/handout';
import { serializeForPlay, type SerializedPuzzle } from '#shared/play/game-rules';
import { checkPlayability, runValidations } from '#shared/print/validate-puzzles';
import type { PuzzleValidation } from '#shared/print/validation';
import { readPictureSet } from '../node/picture-set';
import {
  DIAGONAL_MESSAGE,
  reportFileError,
  reportFileWarning,
  describeSystemError,
  describeTimeout,
  reportOmittedPuzzle,
  reportUsageError,
} from './errors';
import { runWithProgress } from './terminal/progress';
import { getInputLabel, parseInputPuzzle, readInputPuzzles, type InputPuzzle } from './puzzles';
import { collectValidations, describeUnplayable } from './validation';

export interface ExportOptions {
  readonly out: string;
  readonly title?: string;
  readonly hints: boolean;
  /** In seconds. */
  readonly timeout: number;
}

interface ExportedPuzzle {
  readonly label: string;
  readonly serializedPuzzle: SerializedPuzzle;
  readonly validationTask: Task<PuzzleValidation>;
}

function toExportedPuzzle<K extends Kind>(input: InputPuzzle<K>): ExportedPuzzle | undefined {
  const puzzle = parseInputPuzzle(input);
  return (
    puzzle && {
      label: getInputLabel(input),
      serializedPuzzle: serializeForPlay(input.kind, puzzle),
      validationTask: checkPlayability(input.kind, puzzle),
    }
  );
}

/**
 * Returns the playable puzzles of `files`, and reports each of the others. Returns none if the input
 * has an error other than a timeout.
 */
async function readPlayablePuzzles(
  files: readonly string[],
  timeoutSeconds: number,
): Promise<SerializedPuzzle[]> {
  const puzzles: ExportedPuzzle[] = [];
  for await (const input of readInputPuzzles(files)) {
    const puzzle = toExportedPuzzle(input);
    if (puzzle) puzzles.push(puzzle);
  }
  const chunks = runValidations(puzzles.map(({ validationTask }) => validationTask));
  const validations = runWithProgress(collectValidations(chunks, puzzles.length, timeoutSeconds));
  let hasInvalidInput = Boolean(process.exitCode);
  const playablePuzzles: SerializedPuzzle[] = [];
  for (const [index, { label, serializedPuzzle }] of puzzles.entries()) {
    const validation = validations[index];
    const { verdict } = validation;
    if (validation.textOffDiagonal) reportFileWarning(label, START_LOCATION, DIAGONAL_MESSAGE);
    if (verdict === 'playable') {
      playablePuzzles.push(serializedPuzzle);
    } else if (verdict === 'slow' || verdict === 'queued') {
      reportOmittedPuzzle(label, describeTimeout(timeoutSeconds));
    } else {
      reportFileError(label, START_LOCATION, describeUnplayable(verdict, validation));
      hasInvalidInput = true;
    }
  }
  return hasInvalidInput ? [] : playablePuzzles;
}

export async function runExport(files: string[], options: ExportOptions): Promise<void> {
  const { out, title = parse(out).name, hints, timeout } = options;
  // A mistyped argument such as `--out *.logic` must not overwrite a puzzle file.
  if (!/\.html?$/i.test(out)) return reportUsageError('--out must name an .html file.');
  const puzzles = await readPlayablePuzzles(files, timeout);
  if (puzzles.length === 0)
    return reportUsageError('No page was written. It needs puzzles that can all be played.');

  const playerHtml = await readFile(
    join(import.meta.dirname, '..', 'renderer', PLAYER_PAGE),
    'utf8',
  );
  const handout = await embedPictures(createHandout({ title, hints, puzzles }), readPictureSet);
  try {
    await writeFile(out, createHandoutPage(playerHtml, handout));
  } catch (error) {
    reportUsageError(`Cannot write ${out}: ${describeSystemError(error)}.`);
  }
}
