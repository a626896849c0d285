/**
 * `commit` is set while a field has uncommitted text, during which the library counts as unsaved.
 */
export const pendingEdit = $state<{ commit?: () => void }>({});
