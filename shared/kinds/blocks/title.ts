import {
  GRADE_PATTERN,
  matchesWholeTitle,
  ORDINAL_PATTERN,
  type TitleUpdater,
} from '../../text/generated-title';
import { getClueKey } from './clue';
import type { BlockPuzzle } from './model';

/** `Hard 6×6 (3)`, from the generator. */
const GENERATED_TITLE_PATTERN = new RegExp(
  `^(?:${GRADE_PATTERN} )?(\\d+×\\d+)(?=${ORDINAL_PATTERN})`,
);

/** `7` or `7. `, from a header in a collection. It has at most three digits, so that a year stays. */
const SERIAL_NUMBER_PATTERN = /^\d{1,3}(?:$|\. )/;

export const formatSize = ({ size }: BlockPuzzle): string => `${size}×${size}`;

export const updateBlocksTitle: TitleUpdater<BlockPuzzle> = (editedPuzzle, previousPuzzle) =>
  editedPuzzle.title.replace(GENERATED_TITLE_PATTERN, (match, size: string) => {
    const isValid =
      size === formatSize(editedPuzzle) && getClueKey(editedPuzzle) === getClueKey(previousPuzzle);
    return isValid ? match : formatSize(editedPuzzle);
  });

export const stripGeneratedTitle = ({ title }: BlockPuzzle): string =>
  matchesWholeTitle(title, GENERATED_TITLE_PATTERN) ? '' : title.replace(SERIAL_NUMBER_PATTERN, '');
