import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { moveProject, movePuzzle } from '#shared/project/ordering';
import { isPuzzle, type LibraryItem } from '#shared/project/library';
import { getSiblingId } from '../commands';
import type { Studio } from '../studio.svelte';

let draggedItem: LibraryItem | undefined;

export function listSiblings(studio: Studio, item: LibraryItem): readonly LibraryItem[] {
  return isPuzzle(item) ? studio.store.listPuzzles(item.projectId) : studio.store.projects;
}

/** Moves `item` to the index of `target`. If `target` is a puzzle's new project, appends to it. */
export function moveToTarget(studio: Studio, item: LibraryItem, target: LibraryItem): void {
  const { library } = studio.store;
  const siblings = listSiblings(studio, target);
  const [fromIndex, toIndex] = [item, target].map(({ id }) =>
    siblings.findIndex((sibling) => sibling.id === id),
  );
  const beforeId =
    fromIndex >= 0 && fromIndex < toIndex ? getSiblingId(siblings, target.id, 1) : target.id;
  if (!isPuzzle(item)) studio.applyChange(moveProject(library, item.id, beforeId));
  else if (isPuzzle(target))
    studio.applyChange(movePuzzle(library, item.id, target.projectId, beforeId));
  else studio.applyChange(movePuzzle(library, item.id, target.id));
}

/**
 * Makes an element a drag source and a drop target. It has `data-drop` while `draggedItem` is over
 * it.
 */
export function makeReorderable(studio: Studio, item: LibraryItem): Attachment<HTMLElement> {
  const getDroppableItem = (): LibraryItem | undefined =>
    draggedItem && draggedItem.id !== item.id && (isPuzzle(draggedItem) || !isPuzzle(item))
      ? draggedItem
      : undefined;
  return (element) => {
    element.draggable = true;
    const listenerRemovers = [
      on(element, 'dragstart', ({ dataTransfer }) => {
        draggedItem = item;
        dataTransfer?.setData('application/x-hitotsu', item.id);
      }),
      on(element, 'dragend', () => {
        draggedItem = undefined;
      }),
      on(element, 'dragover', (event) => {
        if (element.toggleAttribute('data-drop', getDroppableItem() !== undefined))
          event.preventDefault();
      }),
      on(element, 'dragleave', () => element.removeAttribute('data-drop')),
      on(element, 'drop', () => {
        element.removeAttribute('data-drop');
        const droppedItem = getDroppableItem();
        draggedItem = undefined;
        if (droppedItem) moveToTarget(studio, droppedItem, item);
      }),
    ];
    return () => listenerRemovers.forEach((remove) => remove());
  };
}
