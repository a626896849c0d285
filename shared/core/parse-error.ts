import type { ErrorCode, ErrorDetails, InputError } from './errors';
import { err, ok, type Result } from './result';
import type { Task } from './task';

/** A location in a text. Lines and columns count from 1. */
export interface SourceLocation {
  readonly line: number;
  readonly column: number;
}

export const START_LOCATION: SourceLocation = { line: 1, column: 1 };

/** An input error and its location. */
export type ParseError = InputError & SourceLocation;

export type ParseResult<T> = Result<T, ParseError>;

/** Returns `parseError` with its line converted from puzzle-relative to file-relative. */
export const shiftErrorLine = (parseError: ParseError, lineOffset: number): ParseError => ({
  ...parseError,
  line: parseError.line + lineOffset,
});

/** Unwinds a recursive-descent parser to the enclosing {@link catchParseError}. */
class ParseException extends Error {
  constructor(readonly error: ParseError) {
    super(`Parse error ${error.code} at line ${error.line}, column ${error.column}`);
  }
}

/** Makes the enclosing {@link catchParseError} return `code` and `details` as its error. */
export function throwParseError<Code extends ErrorCode>(
  { line, column }: SourceLocation,
  code: Code,
  ...details: ErrorDetails[Code]
): never {
  throw new ParseException({ code, details, line, column } as ParseError);
}

/** Returns the value of `result`, or throws its error to the enclosing {@link catchParseError}. */
export function propagateParseError<T>(result: ParseResult<T>): T {
  if (result.ok) return result.value;
  throw new ParseException(result.error);
}

function toParseFailure(exception: unknown): ParseResult<never> {
  if (exception instanceof ParseException) return err(exception.error);
  throw exception;
}

/** Returns the value of `parse`, or the parse error that it threw. Rethrows other exceptions. */
export function catchParseError<T>(parse: () => T): ParseResult<T> {
  try {
    return ok(parse());
  } catch (exception) {
    return toParseFailure(exception);
  }
}

/** {@link catchParseError} for a `task`. */
export function* catchTaskParseError<T, Progress>(
  task: Task<T, Progress>,
): Task<ParseResult<T>, Progress> {
  try {
    return ok(yield* task);
  } catch (exception) {
    return toParseFailure(exception);
  }
}
