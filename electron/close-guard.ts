import type { BrowserWindow } from 'electron';
import type { PageApi } from '#shared/desktop';

/**
 * Defers closing `window` until `flushEdits` has saved the last edit. If saving fails, the window
 * stays open to show the error, and closes on the second request.
 */
export function installCloseGuard(window: BrowserWindow, flushEdits: PageApi['flushEdits']): void {
  let canClose = false;
  let hasWarned = false;

  async function closeAfterFlush(): Promise<void> {
    // A page that times out must not keep its window open.
    const isSaved = await flushEdits().catch(() => true);
    canClose = isSaved || hasWarned;
    hasWarned = true;
    if (canClose && !window.isDestroyed()) window.close();
  }

  window.on('close', (event) => {
    if (canClose) return;
    event.preventDefault();
    void closeAfterFlush();
  });
}
