/** Scrolls by the least distance that shows `element`. Usable as a Svelte attachment. */
export const scrollIntoView = (element: Element): void =>
  element.scrollIntoView({ block: 'nearest' });
