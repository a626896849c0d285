// Pastes a list or spreadsheet cells into the table of categories.
import { groupBy, range, sum } from '../../core/lists';
import { normalizeIdentifier } from '../../text/names';
import { parseDelimitedText } from '../../text/spreadsheet';
import { addDeclaration, addItem, addRow } from './declarations';
import { fitItemCounts, setItemCounts } from './item-counts';
import type { Category, DeductionPuzzle, Id, Item, Named } from './model';
import { isOneToOne } from './multiplicity';
import { NameAllocator } from './name-allocator';
import { setCategories, type Removal } from './remove-declarations';
import { renameDeclarations } from './rename-declarations';
import { getAxis } from './values/axis';
import { reconcileWording } from './wording/reconcile';

/** Returns the table column of `category`: its heading, then its items. */
export const getColumn = (category: Category): Named[] => [category, ...category.items];

/** Parses spreadsheet rows. Only tabs and line breaks separate cells, so `$1,200` is one cell. */
export function parseCells(text: string): string[][] {
  const rows =
    parseDelimitedText(text, '\t') ?? text.split(/\r\n?|\n/).map((line) => line.split('\t'));
  return rows
    .map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim()))
    .filter((row) => row.some(Boolean));
}

/** Returns the items of `cell` if it is read as a list. A thousands separator does not split. */
export const splitList = (cell: string): string[] =>
  cell
    .split(/[、;；]|[,，](?!(?<=\d[,，])\d{3}(?!\d))/)
    .map((item) => item.trim())
    .filter(Boolean);

/** Moves each item whose name is in `names` to that index, so that it keeps its statements. */
function alignItems(items: readonly Item[], names: readonly (string | undefined)[]): Item[] {
  const alignedItems = [...items];
  names.forEach((name = '', targetIndex) => {
    const sourceIndex = alignedItems.findIndex(
      (item) => normalizeIdentifier(item.name) === normalizeIdentifier(name),
    );
    const isRepeat =
      sourceIndex >= 0 &&
      sourceIndex < targetIndex &&
      normalizeIdentifier(names[sourceIndex] ?? '') === normalizeIdentifier(name);
    if (sourceIndex >= 0 && !isRepeat)
      [alignedItems[sourceIndex], alignedItems[targetIndex]] = [
        alignedItems[targetIndex],
        alignedItems[sourceIndex],
      ];
  });
  return alignedItems;
}

/** The cells that are pasted into one category. */
interface PastedColumn {
  readonly heading?: string;
  /** The index of the item that `names[0]` replaces. */
  readonly startIndex: number;
  /** An empty name leaves its item as it is. */
  readonly names: readonly string[];
  /** The number of times that each name occurs, if any occurs twice. */
  readonly counts?: readonly number[];
}

function readColumn(
  cells: readonly string[],
  startRow: number,
  allowsRepeats: boolean,
): PastedColumn {
  const heading = startRow === 0 ? cells.at(0) : undefined;
  const startIndex = Math.max(startRow - 1, 0);
  const names = cells.slice(startRow === 0 ? 1 : 0, cells.findLastIndex(Boolean) + 1);
  const copyLists = [
    ...groupBy(names.entries(), ([index, name]) => normalizeIdentifier(name) || index).values(),
  ];
  if (!allowsRepeats || copyLists.length === names.length) return { heading, startIndex, names };
  return {
    heading,
    startIndex,
    names: copyLists.map(([[, name]]) => name),
    counts: copyLists.map((copies) => copies.length),
  };
}

/** Returns the number of individuals that `category` needs to take `column`. */
function countRequiredRows(
  category: Category,
  { startIndex, names, counts }: PastedColumn,
): number {
  if (category.isAttribute || names.length === 0) return 0;
  if (!counts) return startIndex + names.length;
  const earlierCounts = range(startIndex).map((index) => category.items.at(index)?.count ?? 1);
  return sum([...earlierCounts, ...counts]);
}

/** Returns the items of `category` with one at the index of each pasted name, for `size` individuals. */
function arrangeItems(
  category: Category,
  { startIndex, names, counts }: PastedColumn,
  size: number,
  allocator: NameAllocator,
): Item[] {
  const items = alignItems(allocator.extendItems(category, startIndex + names.length), [
    ...Array<undefined>(startIndex),
    ...names,
  ]);
  if (category.isAttribute) return items;
  return counts ? setItemCounts(items, startIndex, counts, size) : fitItemCounts(items, size);
}

const hasValues = (category: Category): boolean => getAxis(category).notation !== 'rank';

/** Puts each category of `after` but the first in order, if its items had no values in `before`. */
function orderNewValues(before: DeductionPuzzle, after: DeductionPuzzle): DeductionPuzzle {
  const categories = after.categories.map((category, index): Category => {
    const previous = before.categories.at(index);
    const gainsValues = hasValues(category) && !(previous && hasValues(previous));
    return index > 0 && gainsValues && category.arrangement === 'category' && isOneToOne(category)
      ? { ...category, arrangement: 'ordered' }
      : category;
  });
  return { ...after, categories };
}

/**
 * Writes `cells` into the table of categories, adding rows and categories as needed. A name that
 * occurs several times in a column becomes a repeated item, or one value of an attribute. A column
 * of values, such as prices, is put in order.
 *
 * @param startRow The row of the first cells, where 0 is the headings.
 * @param namePrefix The prefix of a new category's default name.
 */
export function pasteIntoCategories(
  puzzle: DeductionPuzzle,
  startColumn: number,
  startRow: number,
  cells: readonly string[][],
  namePrefix: string,
): Removal {
  const columnCount = startColumn + Math.max(...cells.map((row) => row.length));
  let extendedPuzzle = puzzle;
  while (extendedPuzzle.categories.length < columnCount)
    extendedPuzzle = addDeclaration(extendedPuzzle, 'categories', namePrefix);
  const columns = extendedPuzzle.categories.map((_, index) =>
    readColumn(
      index < startColumn ? [] : cells.map((row) => row.at(index - startColumn) ?? ''),
      startRow,
      index > 0 && !puzzle.isTheme,
    ),
  );
  const size = Math.max(
    puzzle.categories[0].items.length,
    ...extendedPuzzle.categories.map((category, index) =>
      countRequiredRows(category, columns[index]),
    ),
  );
  while (extendedPuzzle.categories[0].items.length < size) extendedPuzzle = addRow(extendedPuzzle);

  const allocator = new NameAllocator(extendedPuzzle);
  const categories = extendedPuzzle.categories.map((category, index) =>
    columns[index].names.length > 0
      ? { ...category, items: arrangeItems(category, columns[index], size, allocator) }
      : category,
  );
  const newNames = categories.flatMap(({ id, items }, index): [Id, string][] => {
    const { heading = '', startIndex, names } = columns[index];
    return [
      [id, heading],
      ...names.map((name, offset): [Id, string] => [items[startIndex + offset].id, name]),
    ];
  });
  const removal = setCategories(puzzle, categories);
  const renamedPuzzle = renameDeclarations(
    reconcileWording(puzzle, removal.puzzle),
    new Map(newNames.filter(([, name]) => name)),
  );
  return { ...removal, puzzle: orderNewValues(puzzle, renamedPuzzle) };
}

/** Removes the cards of `puzzle` if they are those of `starter`, and none of its people is left. */
export function removeStarterCards(
  puzzle: DeductionPuzzle,
  starter: DeductionPuzzle,
): DeductionPuzzle {
  const names = new Set(puzzle.categories[0].items.map(({ name }) => name));
  const hasStarterPeople = starter.categories[0].items.some(({ name }) => names.has(name));
  const hasStarterCards = JSON.stringify(puzzle.cards) === JSON.stringify(starter.cards);
  return hasStarterCards && !hasStarterPeople ? { ...puzzle, cards: [] } : puzzle;
}

/** Sets the name at `column` and `row`. If `row` is past the last item, an item is added first. */
export function setCellName(
  puzzle: DeductionPuzzle,
  column: number,
  row: number,
  name: string,
): DeductionPuzzle {
  const isNewRow = row > puzzle.categories[column].items.length;
  const extendedPuzzle = isNewRow ? reconcileWording(puzzle, addItem(puzzle, column)) : puzzle;
  return renameDeclarations(
    extendedPuzzle,
    new Map([[getColumn(extendedPuzzle.categories[column])[row].id, name]]),
  );
}
