const LOCK_NAME = 'hitotsu-library';

/**
 * Acquires the Web Lock that makes this tab the library's only writer, stealing it from any other
 * tab. `onLost` is called when a newer tab steals it. Rejects if the browser denies the lock, as
 * it does when site data is blocked.
 */
export function acquireTabLock(onLost: () => void): Promise<void> {
  // An insecure context has no Web Locks, so the newer tab notifies the others by broadcast.
  if (!isSecureContext) {
    const channel = Object.assign(new BroadcastChannel(LOCK_NAME), { onmessage: onLost });
    return Promise.resolve(channel.postMessage(null));
  }
  return new Promise((resolve, reject) => {
    // The request rejects if the lock is denied, and again if it is stolen once acquired.
    let onRejected: (error: unknown) => void = reject;
    function holdLock(): Promise<never> {
      onRejected = onLost;
      resolve();
      return new Promise(() => undefined);
    }
    navigator.locks
      .request(LOCK_NAME, { steal: true }, holdLock)
      .catch((error: unknown) => onRejected(error));
  });
}
