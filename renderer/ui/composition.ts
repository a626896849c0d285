/** Safari fires `compositionend` first, and then the terminating `keydown` with this `keyCode`. */
const IME_KEY_CODE = 229;

/** Stops the Enter and Escape keys of an IME composition from reaching a field's handlers. */
export function installCompositionFilter(): void {
  function filterKey(event: KeyboardEvent): void {
    const { target, key, isComposing } = event;
    if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
    if (key !== 'Enter' && key !== 'Escape') return;
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari sets no other IME indicator.
    if (!isComposing && event.keyCode !== IME_KEY_CODE) return;
    event.stopImmediatePropagation();
    // The IME has consumed the key, so its default action would only submit a form or close a
    // dialog.
    if (!isComposing) event.preventDefault();
  }
  window.addEventListener('keydown', filterKey, { capture: true });
}
