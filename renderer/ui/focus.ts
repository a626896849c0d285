// When the focused element is removed or disabled, a browser drops the focus to the body, and a
// keyboard user loses their position. The nearest focus scope restores the focus.
import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';

type GetTarget = (container: HTMLElement) => Element | null | undefined;

const targetGettersByScope = new WeakMap<Element, GetTarget>();

/** The element that last had the focus, and then its ancestors at that time. */
let focusPath: HTMLElement[] = [];

const isFocusLost = (): boolean => document.activeElement?.matches('body, :disabled') ?? true;

/** Focuses the target of the scope on `container`, if there is one. */
function focusTarget(container: HTMLElement): void {
  const target = targetGettersByScope.get(container)?.(container);
  if (target instanceof HTMLElement || target instanceof SVGElement) target.focus();
}

function restoreFocus(container: HTMLElement): void {
  if (isFocusLost()) focusTarget(container);
}

const observer = new MutationObserver((mutations) => {
  const [focusedElement] = focusPath;
  const removedNodes = new Set(mutations.flatMap((mutation) => [...mutation.removedNodes]));
  const wasRemoved = focusPath.some((element) => removedNodes.has(element));
  if (!wasRemoved && !focusedElement.matches(':disabled')) return;
  observer.disconnect();
  // An element that has only moved, as in a reordered list, can take the focus back.
  if (isFocusLost()) focusedElement.focus();
  focusPath.forEach(restoreFocus);
});

// Only the path is observed, so that changes elsewhere on the page cost nothing.
document.addEventListener('focusin', (event) => {
  focusPath = event.composedPath().filter((node): node is HTMLElement => node instanceof Element);
  observer.disconnect();
  for (const element of focusPath)
    observer.observe(element, { childList: true, attributeFilter: ['disabled'] });
});

/**
 * Returns an attachment that makes its element a focus scope. Focus that is lost inside it goes to
 * the result of `getTarget`, or to the enclosing scope if that cannot take it. That holds even when
 * the element itself is removed, so a menu or dialog can name the control that opened it.
 *
 * @param autofocus Also takes the focus when it is mounted, if the focus is lost at that time
 *   or rests on an ancestor, as it does after content has been loading.
 */
export function createFocusScope(
  getTarget: GetTarget,
  { autofocus = false } = {},
): Attachment<HTMLElement> {
  return (container) => {
    targetGettersByScope.set(container, getTarget);
    if (autofocus && (isFocusLost() || document.activeElement?.contains(container)))
      untrack(() => focusTarget(container));
  };
}
