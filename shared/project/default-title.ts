// The title that an import gives to an untitled puzzle. If it has a serial number, it also has the
// file's extension, which distinguishes it from an author's title such as `Day 1`.
import { matchesWholeTitle } from '../text/generated-title';
import { IMPORTED_EXTENSIONS } from './import';

/** The `SEED-NUMBER` of a file from `hitotsu generate --out`. */
const GENERATED_STEM = /^\d+-\d+$/;

const FILE_NAME = new RegExp(`^.+\\.(?:${IMPORTED_EXTENSIONS.join('|')})`, 'i');

/** Returns the title of the puzzle at `index` of the `puzzleCount` in the file `fileName`. */
export function getDefaultTitle(fileName: string, index: number, puzzleCount: number): string {
  const stem = fileName.replace(/\.[^.]*$/, '');
  if (!stem) return '';
  if (puzzleCount > 1) return `${fileName} (${index + 1})`;
  return GENERATED_STEM.test(stem) ? fileName : stem;
}

export const isFileNameTitle = (title: string): boolean => matchesWholeTitle(title, FILE_NAME);
