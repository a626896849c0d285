import { shiftErrorLine, START_LOCATION } from '#shared/core/parse-error';
import { err, type Result } from '#shared/core/result';
import { parsePuzzleText } from '#shared/kinds/parse-text';
import { PROSE_KIND, type Kind, type Puzzles } from '#shared/kinds/registry';
import { getEditorText, isTheme } from '#shared/project/puzzle-source';
import { importFile } from '#shared/project/import';
import type { Project } from '#shared/project/library';
import { reportFileError, reportParseError } from './errors';
import { readInput } from './read-input';
import type { ClueProblem } from './prose';
import { printJson, printLine } from './terminal/output';

/** A command's output for one puzzle: `fields` with `--json`, and `lines` without. */
export interface CommandOutput {
  readonly fields: Record<string, unknown>;
  readonly lines: readonly string[];
  /** Lines that follow `lines`, and are computed while they are printed. */
  readonly streamedLines?: AsyncIterable<string>;
}

/** A command's output, or the message that says why the command does not apply to the puzzle. */
export type CommandResult = Result<CommandOutput, string>;

/** Runs a command on one puzzle. */
export type PuzzleHandler = <K extends Kind>(
  kind: K,
  puzzle: Puzzles[K],
) => CommandResult | Promise<CommandResult>;

type KindHandlers = {
  readonly [K in Kind]?: (puzzle: Puzzles[K]) => CommandResult | Promise<CommandResult>;
};

/** Combines the `handlers` of `command`, which rejects any kind that has none. */
export const dispatchByKind =
  (command: string, handlers: KindHandlers): PuzzleHandler =>
  (kind, puzzle) =>
    handlers[kind]?.(puzzle) ??
    err(`${command} takes ${Object.keys(handlers).join(', ')} puzzles.`);

export interface OutputOptions {
  readonly json?: boolean;
}

/**
 * An unparsed puzzle and its source file. `label` identifies it if the input has several puzzles.
 */
export interface InputPuzzle<K extends Kind = Kind> {
  readonly kind: K;
  readonly text: string;
  readonly file: string;
  readonly label?: string;
  /** How many lines of `file` precede `text`. Absent for a puzzle in a project or a library. */
  readonly lineOffset?: number;
  /** If `text` was converted from prose, the clues that have no statement in it. */
  readonly clueProblems?: readonly ClueProblem[];
  /** The puzzle's project, if `file` is a project or a library. */
  readonly project?: Project;
}

/** Returns the name of `input` in a message. */
export const getInputLabel = ({ label, file }: InputPuzzle): string => label ?? file;

/** Yields every puzzle and theme in `files`. An unreadable file is reported and skipped. */
async function* readInputs(files: readonly string[]): AsyncGenerator<InputPuzzle> {
  for (const file of files) {
    const openedFile = await readInput(file);
    const importResult = openedFile && importFile(openedFile);
    if (importResult?.ok === false) reportParseError(file, importResult.error);
    if (!importResult?.ok) continue;
    const { archive, sources, lineOffsets, parseErrors, proseParts = [] } = importResult.value;
    // An error's line in an archive is relative to one puzzle's text, which the label must name.
    const getLabel = (index: number): string | undefined =>
      archive || sources.length + proseParts.length > 1
        ? `${file}#${index + 1}`
        : files.length > 1
          ? file
          : undefined;
    for (const [index, part] of proseParts.entries()) {
      const conversion = (await import('./prose')).convertProse(file, part);
      if (conversion) yield { kind: PROSE_KIND, file, label: getLabel(index), ...conversion };
    }
    for (const [index, source] of sources.entries()) {
      const parseError = parseErrors?.get(index);
      if (parseError) {
        reportParseError(file, parseError);
        continue;
      }
      const label = getLabel(index);
      const lineOffset = lineOffsets?.[index];
      const project = archive?.library.projects.get(source.projectId ?? '');
      yield { kind: source.kind, text: getEditorText(source), file, label, lineOffset, project };
    }
  }
}

const isThemeInput = ({ kind, text }: InputPuzzle): boolean => isTheme({ kind, text, draft: null });

/** Yields every puzzle in `files`. Themes are skipped, and are an error if there is nothing else. */
export async function* readInputPuzzles(files: readonly string[]): AsyncGenerator<InputPuzzle> {
  let hasPuzzle = false;
  let themeFile: string | undefined;
  for await (const input of readInputs(files)) {
    if (isThemeInput(input)) {
      // A syntax error in a theme is reported as one in a puzzle is.
      if (parseInputPuzzle(input)) themeFile ??= input.file;
      continue;
    }
    hasPuzzle = true;
    yield input;
  }
  if (!hasPuzzle && themeFile !== undefined)
    reportFileError(
      themeFile,
      START_LOCATION,
      'This is a theme. Make puzzles from it with “generate logic --theme”.',
    );
}

/** Returns the first theme in `file`, or reports why there is none and returns `undefined`. */
export async function readInputTheme(file: string): Promise<InputPuzzle | undefined> {
  for await (const input of readInputs([file])) if (isThemeInput(input)) return input;
  if (!process.exitCode)
    reportFileError(
      file,
      START_LOCATION,
      'A theme has the line “type: theme”. For a puzzle’s categories, use --from.',
    );
  return undefined;
}

/** Returns the parsed puzzle, or reports its errors and returns `undefined`. */
export function parseInputPuzzle<K extends Kind>({
  kind,
  text,
  file,
  label,
  lineOffset,
  clueProblems = [],
}: InputPuzzle<K>): Puzzles[K] | undefined {
  for (const { line, message } of clueProblems) reportFileError(file, { line, column: 1 }, message);
  if (clueProblems.length > 0) return undefined;
  const parseResult = parsePuzzleText(kind, text);
  if (parseResult.ok) return parseResult.value;
  if (lineOffset === undefined) reportParseError(label ?? file, parseResult.error);
  else reportParseError(file, shiftErrorLine(parseResult.error, lineOffset));
  return undefined;
}

export async function runOnPuzzle<K extends Kind>(
  input: InputPuzzle<K>,
  handlePuzzle: PuzzleHandler,
  { json }: OutputOptions,
): Promise<void> {
  const { kind, file, label } = input;
  const puzzle = parseInputPuzzle(input);
  if (!puzzle) return;
  const result = await handlePuzzle(kind, puzzle);
  if (!result.ok) return reportFileError(label ?? file, START_LOCATION, result.error);

  const { title } = puzzle;
  const output = result.value;
  if (json) return printJson({ file, kind, title, ...output.fields });
  const heading = [label, title].filter(Boolean).join(': ');
  for (const line of [heading, ...output.lines].filter(Boolean)) printLine(line);
  for await (const line of output.streamedLines ?? []) printLine(line);
}

export async function runOnFiles(
  files: readonly string[],
  handlePuzzle: PuzzleHandler,
  options: OutputOptions,
): Promise<void> {
  for await (const input of readInputPuzzles(files))
    await runOnPuzzle(input, handlePuzzle, options);
}
