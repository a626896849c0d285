// Edits of an answer that keep it an assignment: each item has as many holders as it is declared with.
import { range } from '../../core/lists';
import { isIndex } from '../../core/play';
import { getCellIndex, getItemOffsets, type CellMarks } from './cells';
import type { Assignment, Category } from './model';
import { listItemCopies } from './multiplicity';

/** Returns the assignment of each category's items in order, and of each attribute's first value. */
export const createInitialAssignment = (categories: readonly Category[]): Assignment =>
  categories.map((category) =>
    category.isAttribute
      ? range(categories[0].items.length).fill(0)
      : listItemCopies(category).map((item) => category.items.indexOf(item)),
  );

/**
 * Gives `individual` the `item` of `category`. Unless that is an attribute, the item's last holder
 * gets the individual's previous one, so an answer that is entered from the top is never disturbed.
 */
export function assignItem(
  categories: readonly Category[],
  assignment: Assignment,
  category: number,
  individual: number,
  item: number,
): Assignment {
  const items = assignment[category];
  const swappedItems = categories[category].isAttribute
    ? items
    : items.with(items.lastIndexOf(item), items[individual]);
  return assignment.with(category, swappedItems.with(individual, item));
}

function isAssignment(assignment: Assignment, categories: readonly Category[]): boolean {
  const initialAssignment = createInitialAssignment(categories);
  return categories.every(({ isAttribute, items }, category) =>
    isAttribute
      ? assignment[category].every((item) => isIndex(item, items.length))
      : String(assignment[category].toSorted((a, b) => a - b)) ===
        String(initialAssignment[category]),
  );
}

/**
 * Returns the assignment that the ○s of `marks` give in the grids of `pivotCategory`, or `undefined`
 * if they give none.
 */
export function readAssignment(
  categories: readonly Category[],
  marks: CellMarks,
  pivotCategory: number,
): Assignment | undefined {
  const offsets = getItemOffsets(categories);
  const findMatch = (category: number, item: number, otherCategory: number): number =>
    category === otherCategory
      ? item
      : categories[otherCategory].items.findIndex((_, otherItem) =>
          marks.get(getCellIndex(offsets[category] + item, offsets[otherCategory] + otherItem)),
        );
  const pivotItems = categories[0].items.map((_, item) => findMatch(0, item, pivotCategory));
  if (pivotItems.includes(-1)) return undefined;
  const assignment = categories.map((_, category) =>
    pivotItems.map((item) => findMatch(pivotCategory, item, category)),
  );
  return isAssignment(assignment, categories) ? assignment : undefined;
}

/**
 * Converts `assignment` from the item order of `before` to that of `after`, matching by name.
 * Returns `undefined` if it is not an assignment of `after`.
 */
export function reindexAssignment(
  assignment: Assignment,
  before: readonly Category[],
  after: readonly Category[],
): Assignment | undefined {
  if (before.length !== after.length || before[0].items.length !== after[0].items.length)
    return undefined;
  const reindexedAssignment = assignment.map((itemIndices, index) => {
    const newIndices = itemIndices.map((item) =>
      after[index].items.findIndex(({ name }) => name === before[index].items[item].name),
    );
    if (index > 0 && !newIndices.includes(-1)) return newIndices;
    // With an equal length, a missing name has been renamed, and otherwise deleted.
    return before[index].items.length === after[index].items.length ? itemIndices : newIndices;
  });
  return isAssignment(reindexedAssignment, after) ? reindexedAssignment : undefined;
}
