import { describeError } from '#shared/messages/errors';

/** A failed result as `line:column: message`. */
export function formatParseError(result) {
  if (result.ok) return 'no problem';
  return `${result.error.line}:${result.error.column}: ${describeError(result.error)}`;
}
