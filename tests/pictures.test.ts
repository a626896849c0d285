import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '#shared/core/result';
import { deductionFormat } from '#shared/kinds/deduction/format';
import {
  createHandout,
  createHandoutPage,
  embedPictures,
  parseHandout,
} from '#shared/play/handout';
import { PICTURE_CATALOG } from '#shared/text/picture-catalog';
import { runCli } from './support/cli';

const MAX_HANDOUT_BYTES = 600_000;

const readBuiltFile = (name) => readFileSync(`out/renderer/${name}`, 'utf8');
const PICTURE_SET = JSON.parse(readBuiltFile('pictures.json'));

async function exportPage(texts) {
  const puzzles = texts.map((text) => ({ kind: 'deduction', text }));
  const handout = createHandout({ title: 'Pictures', hints: true, puzzles });
  return createHandoutPage(
    readBuiltFile('play.html'),
    await embedPictures(handout, () => Promise.resolve(PICTURE_SET)),
  );
}

const listEmbeddedPictures = (page) =>
  Object.keys(unwrap(parseHandout(/name="handout" content="(.+?)"/.exec(page)[1])).pictures);

test('the build has a drawing for each picture of the catalog, and no other', () => {
  expect(Object.keys(PICTURE_SET)).toEqual(Object.keys(PICTURE_CATALOG));
  for (const svg of Object.values(PICTURE_SET)) expect(svg).toMatch(/^<svg .*<(path|circle) /);
});

test('a handout embeds only the pictures that it uses', async () => {
  const readExample = (name) => readFileSync(`examples/${name}.logic`, 'utf8');
  expect(listEmbeddedPictures(await exportPage([readExample('zebra')]))).toEqual([]);
  expect(listEmbeddedPictures(await exportPage([readExample('picnic')])).join(' ')).toBe(
    'cat-face duck frog pig-face banana melon tangerine pear',
  );
});

test('a handout with every picture of the catalog stays within the size limit', async () => {
  const text = readFileSync('examples/picnic.logic', 'utf8');
  const page = await exportPage(
    Object.keys(PICTURE_CATALOG).map((id) => text.replace('"cat-face"', `"${id}"`)),
  );
  expect(listEmbeddedPictures(page).sort()).toEqual(Object.keys(PICTURE_CATALOG).sort());
  expect(Buffer.byteLength(page)).toBeLessThan(MAX_HANDOUT_BYTES);
});

test('a generated puzzle takes the items that have pictures, and its SVG embeds them', () => {
  const { stdout: text } = runCli(
    'generate logic --size 8x6 --theme academy --language ja --grade easy --seed 1',
  );
  const pictureCounts = unwrap(deductionFormat.parse(text)).categories.map(
    ({ items }) => items.filter(({ picture }) => picture).length,
  );
  expect(pictureCounts).toEqual([0, 6, 0, 6, 6, 6, 0, 0]);

  const { stdout: svg } = runCli('convert examples/picnic.logic --to svg');
  expect(svg.match(/<svg x=/g)).toHaveLength(8);
  expect(svg).toContain(PICTURE_SET.banana.slice('<svg'.length));
});
