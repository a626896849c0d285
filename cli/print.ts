import { parse } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Language } from '#shared/core/language';
import { createRunner } from '#shared/jobs/runner';
import type { Kind } from '#shared/kinds/registry';
import { CATALOGS } from '#shared/messages/catalogs';
import { serializeForPlay, type SerializedPuzzle } from '#shared/play/game-rules';
import { loadPuzzlePictures } from '#shared/play/puzzle-pictures';
import { selectDocumentLanguage } from '#shared/print/document-language';
import {
  MAX_PRINTED_PUZZLES,
  WORKSHEET_OPTIONS,
  type Paper,
  type PerPage,
} from '#shared/print/options';
import { prepareAll, type Preparation } from '#shared/print/prepare-all';
import { preparePuzzle, type PreparedPuzzle } from '#shared/print/prepare-puzzle';
import type { DocumentRequest } from '#shared/typeset/documents';
import { readPictureSet } from '../node/picture-set';
import { describeTimeout, reportOmittedPuzzle, reportUsageError } from './errors';
import { getInputLabel, parseInputPuzzle, readInputPuzzles, type InputPuzzle } from './puzzles';
import { writePdf } from './typeset';

export interface PrintOptions {
  readonly out: string;
  readonly title?: string;
  readonly paper: Paper;
  readonly perPage: PerPage;
  readonly answers?: boolean;
  readonly worked?: boolean;
  readonly easiestFirst?: boolean;
  readonly nameLines: boolean;
  readonly grades: boolean;
  readonly language?: Language;
  /** In seconds. */
  readonly timeout: number;
}

interface NamedPuzzle extends SerializedPuzzle {
  /** Identifies the puzzle in an error message. */
  readonly label: string;
}

function toNamedPuzzle<K extends Kind>(input: InputPuzzle<K>): NamedPuzzle | undefined {
  const puzzle = parseInputPuzzle(input);
  return (
    puzzle && {
      ...serializeForPlay(input.kind, puzzle),
      label: getInputLabel(input),
    }
  );
}

/** Returns those of `puzzles` that can be printed, and reports each of the others. */
async function preparePuzzles(
  puzzles: readonly NamedPuzzle[],
  language: Language,
  { worked = false, answers, timeout }: PrintOptions,
): Promise<PreparedPuzzle[]> {
  const preparations = new Map<number, Preparation>();
  const controller = new AbortController();
  await prepareAll(
    createRunner({ preparePuzzle }, setImmediate),
    puzzles.map(({ kind, text }) => ({
      kind,
      text,
      language,
      includesSteps: worked,
      omitsSummary: !answers,
    })),
    {
      signal: controller.signal,
      timeoutMs: timeout * 1000,
      onPrepared: (index, preparation) => preparations.set(index, preparation),
    },
  );
  controller.abort();
  return puzzles.flatMap(({ label }, index) => {
    const preparation = preparations.get(index);
    if (preparation?.ok) return preparation.value;
    const reason = preparation
      ? CATALOGS.en.print.reasons[preparation.error]
      : describeTimeout(timeout);
    reportOmittedPuzzle(label, reason);
    return [];
  });
}

async function createRequest(
  files: readonly string[],
  options: PrintOptions,
): Promise<DocumentRequest | undefined> {
  const puzzles: NamedPuzzle[] = [];
  for await (const input of readInputPuzzles(files)) {
    const puzzle = toNamedPuzzle(input);
    if (puzzle) puzzles.push(puzzle);
    if (puzzles.length <= MAX_PRINTED_PUZZLES) continue;
    reportUsageError(`No PDF was written. At most ${MAX_PRINTED_PUZZLES} puzzles can be printed.`);
    return undefined;
  }
  const language = options.language ?? selectDocumentLanguage(puzzles, 'en');
  const preparedPuzzles = await preparePuzzles(puzzles, language, options);
  if (preparedPuzzles.length === 0) {
    reportUsageError('No PDF was written. It needs a puzzle that can be played.');
    return undefined;
  }
  const singleTitle = preparedPuzzles.length === 1 ? preparedPuzzles[0].puzzle.title : '';
  const switches = { ...options, key: options.answers };
  const input = {
    language,
    paper: options.paper,
    title: options.title ?? (singleTitle || parse(options.out).name),
    puzzles: preparedPuzzles,
    pictures: await loadPuzzlePictures(puzzles, readPictureSet),
    perPage: options.perPage,
    options: WORKSHEET_OPTIONS.filter((option) => switches[option]),
  };
  return { name: 'worksheets', input };
}

export async function runPrint(files: string[], options: PrintOptions): Promise<void> {
  await writePdf(options.out, () => createRequest(files, options));
}
