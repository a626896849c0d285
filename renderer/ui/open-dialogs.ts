import { SvelteSet } from 'svelte/reactivity';

/** In the order of opening. */
const openDialogs = new SvelteSet<HTMLDialogElement>();

/** An attachment that shows `dialog` as a modal while it is mounted. */
export function showModal(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  openDialogs.add(dialog);
  return () => openDialogs.delete(dialog);
}

export const hasOpenDialog = (): boolean => openDialogs.size > 0;

/** Closes the topmost dialog. Returns `false` if none is open. */
export function closeTopDialog(): boolean {
  const dialog = [...openDialogs].findLast(({ open }) => open);
  dialog?.close();
  return dialog !== undefined;
}
