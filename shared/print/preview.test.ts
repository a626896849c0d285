import { expect, test } from 'vitest';
import { readPdfPages } from '#tests/support/pdf';
import { typesetter } from '#tests/support/typesetter';
import { createRequest, prepareFile } from '#tests/support/worksheets';

test('a page of the preview is drawn alone, and has the text of the PDF’s page', async () => {
  const puzzles = ['zebra.logic', 'picnic.logic', 'boats.logic'].map((name) =>
    prepareFile(`examples/${name}`),
  );
  const { id, pageSizes } = await typesetter.layOut(createRequest(puzzles, { perPage: 1 }));
  const pdfPages = await readPdfPages(await typesetter.exportPdf(id));
  const sortCharacters = ({ text }) => [...text.replace(/\P{L}/gu, '')].sort().join('');
  const allImages = await typesetter.renderPages(id, 0, pageSizes.length);
  expect(allImages.map(sortCharacters)).toEqual(pdfPages.map(sortCharacters));
  const [image] = await typesetter.renderPages(id, 1, 2);
  expect(sortCharacters(image)).toBe(sortCharacters(pdfPages[1]));
  const listGlyphs = ({ svg }) => svg.match(/<path id="[^"]+"/g);
  expect(listGlyphs(image)).toEqual(listGlyphs(allImages[1]));
  expect(listGlyphs(image).length).toBeGreaterThan(40);
});

test('a preview has each glyph at its position in the PDF, and none in its SVG', async () => {
  const { id } = await typesetter.layOut(createRequest([prepareFile('examples/cafe.logic')]));
  const [{ runs }] = await readPdfPages(await typesetter.exportPdf(id));
  const [{ svg }] = await typesetter.renderPages(id, 0, 1);
  const { glyphRuns, graphicsSvg, outlines } = await typesetter.renderPreview(id, 0);
  const glyphIds = glyphRuns.flatMap(({ glyphs }) => glyphs.map(([glyphId]) => glyphId));
  expect(glyphIds).toHaveLength(svg.match(/<use/g).length);
  expect([...outlines.keys()].sort()).toEqual(
    [...svg.matchAll(/<path id="([^"]+)"/g)].map(([, glyphId]) => glyphId).sort(),
  );
  expect(graphicsSvg).not.toMatch(/<use|<path id/);
  const hasGlyphRun = ({ x, y }) =>
    glyphRuns.some(({ matrix }) => Math.hypot(matrix[4] - x, matrix[5] - y) < 0.1);
  expect(
    runs.filter(({ text }) => /^(lemonade|Henrik|Who left)/.test(text)).map(hasGlyphRun),
  ).toEqual([true, true, true]);
});
