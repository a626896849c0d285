import { getSystemErrorMap } from 'node:util';
import { START_LOCATION, type SourceLocation, type ParseError } from '#shared/core/parse-error';
import { describeError } from '#shared/messages/errors';
import { printError } from './terminal/output';

export const EXIT_BAD_INPUT = 2;

export function reportFileWarning(
  file: string,
  { line, column }: SourceLocation,
  message: string,
): void {
  printError(`${file}:${line}:${column}: ${message}`);
}

export function reportFileError(file: string, location: SourceLocation, message: string): void {
  reportFileWarning(file, location, message);
  process.exitCode = EXIT_BAD_INPUT;
}

/** Reports an error in the arguments, which has no source location, and sets the exit code. */
export function reportUsageError(message: string): void {
  printError(`error: ${message}`);
  process.exitCode = EXIT_BAD_INPUT;
}

export function reportParseError(file: string, error: ParseError): void {
  reportFileError(file, error, describeError(error));
}

/** Descriptions by error code, where the system's own does not name the cause. */
const SYSTEM_ERROR_DESCRIPTIONS = new Map([
  ['EISDIR', 'it is a directory'],
  ['EEXIST', 'a file has that name'],
]);

export function describeSystemError(error: unknown): string {
  const { code = '', errno = 0, message } = error as NodeJS.ErrnoException;
  return SYSTEM_ERROR_DESCRIPTIONS.get(code) ?? getSystemErrorMap().get(errno)?.[1] ?? message;
}

export const FALSE_WORDING_MESSAGE =
  'The text of a card is read as other statements than its own. `hitotsu check` names the card. If its text is right, write `clue confirmed`.';

export const DIAGONAL_MESSAGE =
  'The answer lies on the table’s diagonal. List the items in another order, or press “Mix up the items” in the studio.';

export const describeTimeout = (timeoutSeconds: number): string =>
  `not solved within the --timeout of ${timeoutSeconds} s`;

/** Reports that the puzzle with `label` is omitted from a document, which is still written. */
export function reportOmittedPuzzle(label: string, reason: string): void {
  reportFileError(label, START_LOCATION, `The puzzle is left out: ${reason}.`);
}
