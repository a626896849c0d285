import { blocksFormat } from '#shared/kinds/blocks/format';
import { printKeen } from '#shared/kinds/blocks/keen';
import type { InputError } from '#shared/core/errors';
import { START_LOCATION } from '#shared/core/parse-error';
import { mapResult, ok, type Result } from '#shared/core/result';
import { deductionFormat } from '#shared/kinds/deduction/format';
import { DEFINITIONS, type Kind, type Puzzles } from '#shared/kinds/registry';
import { describeError } from '#shared/messages/errors';
import { PUZZLE_SEPARATOR } from '#shared/project/puzzle-texts';
import { loadPictures } from '#shared/text/picture-set';
import { readPictureSet } from '../node/picture-set';
import { reportFileError, reportFileWarning } from './errors';
import type { ClueProblem } from './prose';
import {
  readInputPuzzles,
  parseInputPuzzle,
  type InputPuzzle,
  type OutputOptions,
} from './puzzles';
import { printDocument, printJson } from './terminal/output';

type OutputFormat = 'logic' | 'blocks' | 'keen' | 'svg';

export interface ConvertOptions extends OutputOptions {
  readonly to: OutputFormat;
}

type Output = Result<string, InputError>;
type Formatter<K extends Kind> = (puzzle: Puzzles[K]) => Output | Promise<Output>;
type Formatters = { readonly [K in Kind]?: Formatter<K> };

const FORMATTERS: Record<Exclude<OutputFormat, 'svg'>, Formatters> = {
  logic: { deduction: (puzzle) => ok(deductionFormat.print(puzzle)) },
  blocks: { blocks: (puzzle) => ok(blocksFormat.print(puzzle)) },
  keen: { blocks: (puzzle) => mapResult(printKeen(puzzle), (keenId) => `${keenId}\n`) },
};

async function formatSvg<K extends Kind>(kind: K, puzzle: Puzzles[K]): Promise<Output> {
  const { listPictures, renderSvg } = DEFINITIONS[kind];
  const pictures = await loadPictures(listPictures?.(puzzle) ?? [], readPictureSet);
  return ok(renderSvg(puzzle, undefined, pictures));
}

function getFormatter<K extends Kind>(
  kind: K,
  outputFormat: OutputFormat,
): Formatter<K> | undefined {
  if (outputFormat === 'svg') return (puzzle) => formatSvg(kind, puzzle);
  return FORMATTERS[outputFormat][kind];
}

async function convertPuzzle<K extends Kind>(
  input: InputPuzzle<K>,
  outputFormat: OutputFormat,
): Promise<{ title: string; text: string } | undefined> {
  const name = input.label ?? input.file;
  const formatPuzzle = getFormatter(input.kind, outputFormat);
  if (!formatPuzzle) {
    const kindName = outputFormat === 'logic' ? 'deduction' : 'block';
    reportFileError(name, START_LOCATION, `--to ${outputFormat} takes ${kindName} puzzles.`);
    return undefined;
  }
  // No output format needs every clue to be read.
  const puzzle = parseInputPuzzle({ ...input, clueProblems: [] });
  if (!puzzle) return undefined;
  const output = await formatPuzzle(puzzle);
  if (output.ok) return { title: puzzle.title, text: output.value };
  reportFileError(name, START_LOCATION, describeError(output.error));
  return undefined;
}

const listClueNumbers = (problems: readonly ClueProblem[], type: ClueProblem['type']): number[] =>
  problems.flatMap((problem) => (problem.type === type ? problem.clueNumber : []));

export async function runConvert(
  files: readonly string[],
  { to, json }: ConvertOptions,
): Promise<void> {
  let separator = '';
  for await (const input of readInputPuzzles(files)) {
    const output = await convertPuzzle(input, to);
    if (!output) continue;
    const { file, kind, clueProblems = [] } = input;
    if (json) {
      const unparsed = listClueNumbers(clueProblems, 'unparsed');
      const ambiguous = listClueNumbers(clueProblems, 'ambiguous');
      printJson({ file, kind, ...output, ...(to === 'logic' && { unparsed, ambiguous }) });
      continue;
    }
    for (const { line, message } of clueProblems)
      reportFileWarning(file, { line, column: 1 }, message);
    printDocument(separator + output.text);
    separator = to === 'blocks' || to === 'logic' ? `\n${PUZZLE_SEPARATOR}\n` : '';
  }
}
