// Undo bubbles from the focused element to the nearest handler. If there is none, the library takes
// it.
import { on } from 'svelte/events';
import type { HistoryDirection } from '#shared/project/history';

const UNDO_EVENT = 'stephistory';

/** Fields that match, or are inside a match, use the browser's native undo. */
const NATIVE_UNDO_SELECTOR = 'dialog, form, [type="search"]';

export function getUndoDirection(event: KeyboardEvent): HistoryDirection | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return undefined;
  const key = event.key.toLowerCase();
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' && event.ctrlKey ? 'redo' : undefined;
}

/** Dispatches `direction` at the focused element. Returns whether it was handled. */
export function dispatchUndoEvent(direction: HistoryDirection): boolean {
  const focusedElement = document.activeElement ?? document.body;
  if (!focusedElement.closest(NATIVE_UNDO_SELECTOR)) {
    const event = new CustomEvent(UNDO_EVENT, {
      bubbles: true,
      cancelable: true,
      detail: direction,
    });
    return !focusedElement.dispatchEvent(event);
  }
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- No other API invokes a field's native undo.
  document.execCommand(direction);
  return true;
}

/**
 * Returns an attachment that calls `stepHistory` for an undo or redo dispatched inside its target.
 */
export const createUndoHandler =
  (stepHistory: (direction: HistoryDirection) => void) =>
  (target: EventTarget): (() => void) =>
    on(target, UNDO_EVENT, (event) => {
      event.preventDefault();
      stepHistory((event as CustomEvent<HistoryDirection>).detail);
    });
