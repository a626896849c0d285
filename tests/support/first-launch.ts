/**
 * Runs in the page, before its scripts. Stores a selection that names no item, so that a first
 * launch opens the first project and not the start screen, and marks the user as an author, for whom
 * examples open in the editor.
 */
export const SKIP_WELCOME_SCRIPT = `
  try {
    localStorage['hitotsu.selection'] ??= '"first-project"';
    localStorage['hitotsu.is-author'] = 'true';
  } catch {
    // Storage is blocked in a blank page, and by some tests.
  }
`;
