import { toSvgDataUrl } from '#shared/text/svg';
import type { PageImage } from '#shared/typeset/page-images';

let previousFrame: HTMLIFrameElement | undefined;

/**
 * Opens the print dialog for `pages`, each a vector image that fills one sheet. A frame that holds
 * the PDF would need a PDF viewer that can be scripted, which not every browser has.
 */
export async function printPages(title: string, pages: readonly PageImage[]): Promise<void> {
  // Some browsers return from `print` before they have read the frame, so it stays until the next.
  previousFrame?.remove();
  const frame = document.createElement('iframe');
  previousFrame = frame;
  frame.inert = true;
  frame.style.cssText = 'position: fixed; width: 0; height: 0; border: 0';
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  const [{ width, height }] = pages;
  const images = pages.map(({ svg }) => `<img alt="" src="${toSvgDataUrl(svg)}">`);
  frame.srcdoc = `<!doctype html>
    <style>
      @page { size: ${width}pt ${height}pt; margin: 0 }
      body { margin: 0 }
      img { display: block; width: 100%; max-height: 99.8vh; object-fit: contain }
      img + img { break-before: page }
    </style>
    ${images.join('')}`;
  document.body.append(frame);
  await loaded;
  if (frame.contentDocument) frame.contentDocument.title = title;
  frame.contentWindow?.print();
}
