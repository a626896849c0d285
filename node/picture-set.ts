import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PICTURE_SET_FILE, type PictureSet } from '#shared/text/picture-set';

/** Reads the picture set from `out/renderer`, a sibling of the running bundle's directory. */
export async function readPictureSet(): Promise<PictureSet> {
  const path = join(import.meta.dirname, '..', 'renderer', PICTURE_SET_FILE);
  return JSON.parse(await readFile(path, 'utf8')) as PictureSet;
}
