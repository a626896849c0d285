// `#` starts a comment, so a name such as `C#` or `#1` would be truncated without quotation marks.
import { normalizeIdentifier } from '../../../text/names';
import { throwParseError } from '../../../core/parse-error';
import type { Named } from '../model';
import type { TokenLine } from './tokens';

/** Returns the offset of the `#` that starts the comment of `line` if text touches it, or else −1. */
export function findAttachedHash({ source, comment, end }: TokenLine): number {
  if (comment === undefined) return -1;
  const offset = source.normalized.indexOf('#', end.column - 1);
  return /\S/.test(source.normalized.charAt(offset - 1) + source.normalized.charAt(offset + 1))
    ? offset
    : -1;
}

function throwHashError(line: TokenLine, offset: number, name: string): never {
  return throwParseError({ line: line.source.number, column: offset + 1 }, 'hashInName', name);
}

/** Throws if the comment of a declaration starts within a word, or reads as a number such as `#1`. */
export function rejectHashInDeclaration(line: TokenLine): void {
  const offset = findAttachedHash(line);
  if (offset < 0) return;
  const { normalized } = line.source;
  const prefix = /[^\s,;:)"”“’」』]*$/.exec(normalized.slice(0, offset))?.[0] ?? '';
  const suffix = /^#[^\s,;:]*/.exec(normalized.slice(offset))?.[0] ?? '';
  if (prefix !== '' || /^#\d/.test(suffix)) throwHashError(line, offset, prefix + suffix);
}

/** Throws if the comment of any of `lines` starts within the name of one of `declarations`. */
export function rejectHashInStatements(
  lines: readonly TokenLine[],
  declarations: readonly Named[],
): void {
  const names = declarations.map(({ name }) => name).filter((name) => name.includes('#'));
  if (names.length === 0) return;
  for (const line of lines) {
    const offset = findAttachedHash(line);
    if (offset < 0) continue;
    const truncatedName = names.find((name) => {
      const start = offset - name.indexOf('#');
      const text = line.source.normalized.slice(start, start + name.length);
      return start >= 0 && normalizeIdentifier(text) === normalizeIdentifier(name);
    });
    if (truncatedName) throwHashError(line, offset, truncatedName);
  }
}
