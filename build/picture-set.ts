import { icons } from '@iconify-json/fluent-emoji-flat';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';
import { PICTURE_CATALOG } from '../shared/text/picture-catalog.ts';
import { PICTURE_SET_FILE } from '../shared/text/picture-set.ts';

/** The fills of the color swatches. The emoji set lacks five, and its white one has no outline. */
const SWATCH_FILLS: Readonly<Partial<Record<string, string>>> = {
  'red-circle': '#e5262a',
  'orange-circle': '#ff8a1e',
  'yellow-circle': '#ffe01f',
  'green-circle': '#1faa4b',
  'light-blue-circle': '#8fdcff',
  'blue-circle': '#1560e0',
  'purple-circle': '#8d44cf',
  'pink-circle': '#ff9cc6',
  'brown-circle': '#7d4f2e',
  'black-circle': '#161616',
  'grey-circle': '#8c8c8c',
  'white-circle': '#fff',
  'gold-circle': '#d2a62c',
  'silver-circle': '#c9ced6',
};

/** The decimal digits of a path coordinate. Two would put a handout of every picture over 600 kB. */
const PATH_PRECISION = 1;

function renderPicture(id: string): string {
  const fill = SWATCH_FILLS[id];
  const body = fill
    ? `<circle cx="16" cy="16" r="12.5" fill="${fill}" stroke="#555"/>`
    : icons.icons[id].body;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${body}</svg>`;
  return optimize(svg, {
    plugins: [{ name: 'convertPathData', params: { floatPrecision: PATH_PRECISION } }],
  }).data;
}

/** Returns the SVG document of each picture in `PICTURE_CATALOG`, by id. */
export const buildPictureSet = (): Record<string, string> =>
  Object.fromEntries(Object.keys(PICTURE_CATALOG).map((id) => [id, renderPicture(id)]));

/** Writes the picture set beside the studio's page. */
export const emitPictureSet = (): Plugin => ({
  name: 'emit-picture-set',
  generateBundle() {
    const source = JSON.stringify(buildPictureSet());
    this.emitFile({ type: 'asset', fileName: PICTURE_SET_FILE, source });
  },
});
