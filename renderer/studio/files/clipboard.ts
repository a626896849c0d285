import { toSvgDataUrl } from '#shared/text/svg';
import { t } from '../../ui/i18n';
import { notices } from '../notices.svelte';

const SVG_MIME_TYPE = 'image/svg+xml';

/** In pixels. The resolution is sufficient for a full-page print. */
const PNG_WIDTH = 2000;

/** Runs `write`, and posts a notice of its outcome. */
async function writeClipboard(write: (clipboard: Clipboard) => Promise<void>): Promise<void> {
  try {
    await write(navigator.clipboard);
    notices.post({ text: t().studio.copied });
  } catch {
    notices.post({ text: t().studio.copyFailed, isError: true });
  }
}

const copyItem = (data: Record<string, Blob | string | Promise<Blob>>): Promise<void> =>
  writeClipboard((clipboard) => clipboard.write([new ClipboardItem(data)]));

export const copyText = (text: string): Promise<void> =>
  writeClipboard((clipboard) => clipboard.writeText(text.trimEnd()));

async function renderPng(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: toSvgDataUrl(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_WIDTH, (PNG_WIDTH * image.height) / image.width);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export const copyPng = (svg: string): Promise<void> => copyItem({ 'image/png': renderPng(svg) });

/** `ClipboardItem` needs Firefox 127, and its `supports` needs Chrome 121 or Safari 18.4. */
const canCopySvg = (): boolean =>
  'ClipboardItem' in window && 'supports' in ClipboardItem && ClipboardItem.supports(SVG_MIME_TYPE);

/** Always includes `svg` as plain text, the only format that some drawing programs accept. */
export const copySvg = (svg: string): Promise<void> =>
  canCopySvg()
    ? copyItem({ 'text/plain': svg, [SVG_MIME_TYPE]: new Blob([svg], { type: SVG_MIME_TYPE }) })
    : copyText(svg);
