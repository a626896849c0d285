import { GRADE_PATTERN, ORDINAL_PATTERN, type TitleUpdater } from '../../text/generated-title';
import { getActiveStatements, type DeductionPuzzle } from './model';

/** The grade in `The new class · Hard (3)` or `Hard (3)`, from the generator. */
const TITLE_GRADE = new RegExp(`(?:^| · )${GRADE_PATTERN}(?=${ORDINAL_PATTERN})`);

/** Returns a key that is equal for puzzles that differ only in wording and in unordered names. */
function getLogicKey(puzzle: DeductionPuzzle): string {
  const { categories, groups } = puzzle;
  return JSON.stringify([
    categories.map(({ arrangement, isRanked, isAttribute, items }) => [
      arrangement,
      isRanked,
      isAttribute,
      items.map(({ id, name, count }) => [arrangement === 'category' ? id : name, count]),
    ]),
    groups.map(({ items }) => items),
    getActiveStatements(puzzle),
  ]);
}

export const updateDeductionTitle: TitleUpdater<DeductionPuzzle> = (editedPuzzle, previousPuzzle) =>
  editedPuzzle.title
    .replace(TITLE_GRADE, (match) =>
      getLogicKey(editedPuzzle) === getLogicKey(previousPuzzle) ? match : '',
    )
    .trim();

/** An ordinal has at most three digits, so that a year stays. */
export const stripGeneratedTitle = ({ title }: DeductionPuzzle): string =>
  title
    .replace(TITLE_GRADE, '')
    .replace(/ \(\d{1,3}\)$/, '')
    .trim();
