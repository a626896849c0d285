import type { ErrorCode, ErrorDetails } from '../core/errors';
import { errorMessages as en } from './en/errors/index';

/** Returns the message for an error's `code` and `details`, in English unless `messages` is given. */
export function describeError<Code extends ErrorCode>(
  { code, details }: { readonly code: Code; readonly details: ErrorDetails[Code] },
  messages = en,
): string {
  return messages[code](...details);
}
