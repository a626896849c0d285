export const getField = (page, name) => page.getByRole('textbox', { name, exact: true });

/** Selects the option `name` of a segmented control, such as a view, a tab or a mode. */
export const selectSegment = (page, name) => page.getByRole('radio', { name, exact: true }).check();
