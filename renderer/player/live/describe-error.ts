import type { JoinError } from '#shared/lesson/protocol';
import type { ReplyError } from '#shared/lesson/pupil-connection';
import { getPlayerMessages } from '../../ui/language';

/** Returns the message for `error`. The errors that a pupil cannot act on share one. */
export function describeLessonError(error: JoinError | ReplyError): string {
  const { errors } = getPlayerMessages().classroom;
  const messagesByError: Partial<Record<typeof error, string>> = errors;
  return messagesByError[error] ?? errors.other;
}
