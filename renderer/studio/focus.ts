// The studio has two keyboard focus regions: the sidebar and the page.

export function focusPage(): void {
  document.querySelector('main')?.focus();
}

/** Focuses the first control that an editor marks with `data-needs-fix`, if there is one. */
export function focusFirstProblem(): void {
  document.querySelector<HTMLElement>('[data-needs-fix]')?.focus();
}

export function switchRegion(event: KeyboardEvent): void {
  event.preventDefault();
  const sidebar = document.querySelector('nav');
  if (sidebar?.contains(document.activeElement)) return focusPage();
  const currentEntry = sidebar?.querySelector<HTMLElement>('.current > .open, [aria-current]');
  (currentEntry ?? sidebar?.querySelector('input'))?.focus();
}
