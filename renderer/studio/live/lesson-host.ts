// The studio's view of the lesson host, and the commands that it sends there.
import { fromStore } from 'svelte/store';
import { ViewTimes } from '#shared/lesson/class-overview';
import type { Command, ControlError } from '#shared/lesson/control';
import type { TeacherSnapshot } from '#shared/lesson/teacher-client';
import { describeError } from '#shared/messages/errors';
import { host } from '../../host/host';
import { t } from '../../ui/i18n';
import { notices, type Notice } from '../notices.svelte';

const snapshotStore = host.lesson && fromStore(host.lesson);

/** Returns `undefined` on a static site. The call is reactive. */
export const getHostSnapshot = (): TeacherSnapshot | undefined => snapshotStore?.current;

/** Updated whichever page is open, so that a pupil's time is right when the teacher returns. */
export const viewTimes = new ViewTimes();
host.lesson?.subscribe(({ lesson, status }) =>
  viewTimes.update(lesson, status.presences, Date.now()),
);

export function describeControlError(error: ControlError): string {
  const { errors } = t().live;
  if (error.type === 'dealFailed') return describeError(error.cause, t().errors);
  return 'reason' in error ? errors[error.type](error.reason) : errors[error.type];
}

/** The notice of the last failed command, and the scope in which it failed. */
let failure: { readonly notice: Notice; readonly scope: string } | undefined;

const getScope = (snapshot: TeacherSnapshot | undefined): string =>
  [snapshot?.lesson?.id, snapshot?.connection].join(' ');

function dismissFailure(): void {
  if (failure) notices.dismiss(failure.notice);
  failure = undefined;
}

// An error is obsolete once its lesson has ended or the connection has changed.
host.lesson?.subscribe((snapshot) => {
  if (getScope(snapshot) !== failure?.scope) dismissFailure();
});

/** Runs `command`, and posts a notice if it fails. Resolves to whether it succeeded. */
export async function runCommand(command: Command): Promise<boolean> {
  const result = await host.lesson?.runCommand(command);
  if (result?.ok === false) {
    dismissFailure();
    const notice = { text: describeControlError(result.error), isError: true };
    failure = { notice, scope: getScope(host.lesson?.snapshot) };
    notices.post(notice);
  }
  return result?.ok === true;
}
