import { escapeUTF8 } from 'entities/escape';
import { stripReadings } from './furigana';

const FONT_FAMILY =
  "Helvetica, Arial, 'Hiragino Sans', 'Yu Gothic', 'Noto Sans CJK JP', sans-serif";

/** Escapes `text` for XML. Removes furigana, and replaces the characters that XML forbids. */
export const escapeSvgText = (text: string): string =>
  escapeUTF8(stripReadings(text).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '));

/** Wraps `elements` in an SVG document with a white background. One user unit is half a pixel. */
export function createSvgDocument(
  title: string,
  [width, height]: readonly [number, number],
  elements: readonly string[],
): string {
  const margin = 8;
  const [outerWidth, outerHeight] = [width, height].map((length) => Math.ceil(length) + 2 * margin);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-margin} ${-margin} ${outerWidth} ${outerHeight}" width="${outerWidth / 2}" height="${outerHeight / 2}" font-family="${FONT_FAMILY}">`,
    ...(title ? [`<title>${escapeSvgText(title)}</title>`] : []),
    `<rect x="${-margin}" y="${-margin}" width="${outerWidth}" height="${outerHeight}" fill="#fff"/>`,
    ...elements,
  ]
    .join('\n  ')
    .concat('\n</svg>\n');
}

/** Counts a Latin, Greek or Cyrillic character of `text` as 0.62 em, and any other as 1 em. */
export const estimateWidthInEms = (text: string): number =>
  text.length - 0.38 * text.replace(/[^ -\u04ff]/g, '').length;

export const toSvgDataUrl = (svg: string): string =>
  `data:image/svg+xml,${encodeURIComponent(svg)}`;
