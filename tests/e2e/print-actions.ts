import { expect } from '@playwright/test';
import { readPdfPages } from '../support/pdf';

/** Loading Typst can take several seconds on a busy machine. */
const PREVIEW_TIMEOUT_MS = 20_000;

export const expectFirstPageText = (page, pattern) =>
  expect(
    page.getByRole('figure', { name: 'Page 1', exact: true }).getByRole('img'),
  ).toHaveAccessibleName(pattern, { timeout: PREVIEW_TIMEOUT_MS });

/** Presses the button `label`, and returns the pages of the PDF that it saves. */
export async function savePdfPages(studio, label = 'Save as PDF') {
  const { bytes } = await studio.captureExport(() => studio.getButton(label).click());
  return readPdfPages(bytes);
}

/** Presses Print, and returns the HTML of the frame for which the print dialog would open. */
export async function capturePrintedHtml(page) {
  const printedHtml = page.evaluateHandle(() => {
    const { promise, resolve } = Promise.withResolvers();
    const replacePrint = ({ target }) => {
      if (target instanceof HTMLIFrameElement)
        target.contentWindow.print = () => resolve(target.srcdoc);
    };
    document.addEventListener('load', replacePrint, true);
    return { promise };
  });
  const handle = await printedHtml;
  await page.getByRole('button', { name: 'Print', exact: true }).click();
  return handle.evaluate(({ promise }) => promise);
}
