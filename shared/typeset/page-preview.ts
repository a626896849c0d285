// Separates a page's text from its graphics. A browser parses an SVG image on its UI thread, and a
// page's thousands of glyphs take several times longer there than on a canvas.
import type { Size } from '../text/figure';
import type { PageImage } from './page-images';

/** An affine transform, in the order of SVG's `matrix`. */
type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

interface GlyphRun {
  readonly fill: string;
  /** From the glyphs' coordinates to the page's. */
  readonly matrix: Matrix;
  readonly glyphs: readonly (readonly [id: string, x: number, y: number])[];
}

export interface PagePreview extends Size, Pick<PageImage, 'text'> {
  /** The page without its text, which is painted over it. */
  readonly graphicsSvg: string;
  readonly glyphRuns: readonly GlyphRun[];
  /** The SVG path data of each glyph, by id. */
  readonly outlines: ReadonlyMap<string, string>;
}

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const OUTLINE = /<path id="([^"]+)" class="outline_glyph" d="([^"]*)"[^>]*>/g;
const GLYPH = /<use x="([^"]+)" y="([^"]+)" href="#([^"]+)"\/>/g;
const GLYPH_RUN = /<g fill="([^"]+)" transform="([^"]+)">((?:<use [^>]*>)+)<\/g>/;
const RUN_OR_GROUP_TAG = new RegExp(`${GLYPH_RUN.source}|<g\\b[^>]*>|</g>`, 'g');

/** Parses the single transform function in `markup`, if it has one. */
function parseTransform(markup: string): Matrix {
  const [, name, list = ''] = /(translate|scale|matrix)\(([^)]*)\)/.exec(markup) ?? [];
  const [a, b, c, d, e, f] = list.split(',').map(Number);
  if (name === 'translate') return [1, 0, 0, 1, a, b];
  if (name === 'scale') return [a, 0, 0, b, 0, 0];
  return name === 'matrix' ? [a, b, c, d, e, f] : IDENTITY;
}

const multiplyMatrices = ([a, b, c, d, e, f]: Matrix, inner: Matrix): Matrix => [
  a * inner[0] + c * inner[1],
  b * inner[0] + d * inner[1],
  a * inner[2] + c * inner[3],
  b * inner[2] + d * inner[3],
  a * inner[4] + c * inner[5] + e,
  b * inner[4] + d * inner[5] + f,
];

function listGlyphRuns(svg: string): GlyphRun[] {
  const runs: GlyphRun[] = [];
  const matrices = [IDENTITY];
  for (const [markup, fill, transform, glyphMarkup] of svg.matchAll(RUN_OR_GROUP_TAG)) {
    if (markup === '</g>') {
      matrices.pop();
      continue;
    }
    const matrix = multiplyMatrices(
      matrices[matrices.length - 1],
      parseTransform(transform || markup),
    );
    if (!glyphMarkup) {
      matrices.push(matrix);
      continue;
    }
    const glyphs = [...glyphMarkup.matchAll(GLYPH)].map(
      ([, x, y, id]) => [id, Number(x), Number(y)] as const,
    );
    runs.push({ fill, matrix, glyphs });
  }
  return runs;
}

export const createPagePreview = ({ svg, ...page }: PageImage): PagePreview => ({
  ...page,
  graphicsSvg: svg.replace(OUTLINE, '').replace(new RegExp(GLYPH_RUN, 'g'), ''),
  glyphRuns: listGlyphRuns(svg),
  outlines: new Map([...svg.matchAll(OUTLINE)].map(([, id, data]) => [id, data])),
});
