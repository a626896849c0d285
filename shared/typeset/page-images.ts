// Splits the SVG that Typst's renderer writes for a run of pages into a document for each page.
import { decodeXML } from 'entities/decode';
import type { Size } from '../text/figure';

export interface PageImage extends Size {
  readonly svg: string;
  /** The page's text, for readers who cannot see it. */
  readonly text: string;
}

const PAGE_START = /(?=<g class="typst-page")/;
const GLYPH = /<path id="([^"]+)" class="outline_glyph"[^>]*>/g;
const GLYPH_REFERENCE = / href="#([^"]+)"/g;
const SELECTABLE_TEXT = /<foreignObject[^>]*><h5:div[^>]*>([^<]*)<\/h5:div><\/foreignObject>/g;
/** What the renderer writes for text selection and incremental updates. It slows the browser. */
const UNUSED_MARKUP = /<g transform="scale\(16,-16\)"><\/g>| (?:data-[\w-]+|class)="[^"]*"/g;
const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';

/** Returns an image for each of `sizes`, which are those of the pages from `startIndex` on. */
export function splitPageImages(
  documentSvg: string,
  startIndex: number,
  sizes: readonly Size[],
): PageImage[] {
  const [head, ...pages] = documentSvg
    .slice(0, documentSvg.lastIndexOf('</svg>'))
    .split(PAGE_START);
  const glyphsById = new Map([...head.matchAll(GLYPH)].map(([glyph, id]) => [id, glyph]));
  const clipPaths = /<defs class="clip-path">.*?<\/defs>/s.exec(head)?.[0] ?? '';
  return sizes.map(({ width, height }, index) => {
    const page = pages[startIndex + index].replace(/ transform="[^"]*"/, '');
    const ids = new Set([...page.matchAll(GLYPH_REFERENCE)].map(([, id]) => id));
    const glyphs = [...ids].map((id) => glyphsById.get(id)).join('');
    const body = page.replace(SELECTABLE_TEXT, '').replace(UNUSED_MARKUP, '');
    return {
      width,
      height,
      svg: `<svg ${NAMESPACES} viewBox="0 0 ${width} ${height}"><defs>${glyphs}</defs>${clipPaths}${body}</svg>`,
      text: [...page.matchAll(SELECTABLE_TEXT)].map(([, text]) => decodeXML(text)).join(' '),
    };
  });
}
