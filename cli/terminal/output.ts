// Commands print through these functions, so that no file or argument can inject a terminal
// control sequence.
import { escapeControls, escapeLines } from './escape';

export function printLine(line: string): void {
  process.stdout.write(`${escapeControls(line)}\n`);
}

export function printJson(value: object): void {
  printLine(JSON.stringify(value));
}

/** Prints the contents of a file: escaped on a terminal, and unchanged when stdout is redirected. */
export function printDocument(text: string): void {
  process.stdout.write(process.stdout.isTTY ? escapeLines(text) : text);
}

export function printError(line: string): void {
  process.stderr.write(`${escapeControls(line)}\n`);
}

/** Writes multi-line `text`, such as a usage message or a stack trace, to stderr. */
export function printErrorText(text: string): void {
  process.stderr.write(escapeLines(text));
}
