import { on } from 'svelte/events';
import { closeTopDialog, hasOpenDialog } from '../ui/open-dialogs';

const OPEN_SCREEN_STATE = 'inside';

/** True from a call of `history.back()` until its `popstate` event. */
let isBackPending = false;

/**
 * Makes the browser's Back button close the topmost dialog, or else call `close` while `isOpen()`,
 * and leave the page otherwise.
 */
export function interceptBackButton(isOpen: () => boolean, close: () => void): void {
  function syncHistory(): void {
    const canGoBack = isOpen() || hasOpenDialog();
    if (canGoBack === (history.state === OPEN_SCREEN_STATE) || isBackPending) return;
    isBackPending = !canGoBack;
    if (isBackPending) history.back();
    else history.pushState(OPEN_SCREEN_STATE, '');
  }

  $effect(syncHistory);
  $effect(() =>
    on(window, 'popstate', () => {
      if (!isBackPending && !closeTopDialog()) close();
      isBackPending = false;
      syncHistory();
    }),
  );
}
