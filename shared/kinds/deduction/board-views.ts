// What the play board shows of a puzzle: only the traits, scales and rows of houses that its cards use.
import { range } from '../../core/lists';
import type { ElementIndex } from '../../core/play';
import { locateItem, type CellMarks } from './cells';
import { decodeElement, listMarks } from './elements';
import { getPlayableCards } from './game-rules';
import { getActiveStatements, type DeductionPuzzle, type Id, type Statement } from './model';
import { isOneToOne } from './multiplicity';
import { isRelational } from './reasoning/step';
import { collectReferences, getReferences } from './references';
import { computeTableLayout } from './table-layout';

/** The most cells across that leave a phone room for whole row labels. */
const MAX_PHONE_COLUMNS = 8;

/** Categories, traits and scales are given by index. */
export type BoardView =
  | { readonly type: 'table'; readonly categories: number[]; readonly traits: readonly number[] }
  | { readonly type: 'houses'; readonly category: number }
  /** Only on a phone. A larger screen has the strips under every view. */
  | { readonly type: 'orders' };

export interface HiddenFacts {
  readonly traits: readonly number[];
  readonly scales: readonly number[];
}

/** Returns, for each playable card, the ids that it refers to, and the items of its groups. */
export const listCardReferences = (puzzle: DeductionPuzzle): Set<Id>[] =>
  getPlayableCards(puzzle).map(({ claims }) => {
    const ids = collectReferences(claims);
    const groups = puzzle.groups.filter(({ id }) => ids.includes(id));
    return new Set([...ids, ...groups.flatMap(({ items }) => items)]);
  });

/** Returns the traits and scales that are among `cardReferences` or in `marks`. */
export function listUsedHiddenFacts(
  puzzle: DeductionPuzzle,
  cardReferences: readonly ReadonlySet<Id>[],
  marks: CellMarks,
): HiddenFacts {
  const markedIds = new Set(
    listMarks(puzzle, marks).flatMap((mark) =>
      mark.type === 'pair' ? [] : mark.type === 'trait' ? mark.trait : mark.scale,
    ),
  );
  const idSets = [markedIds, ...cardReferences];
  const [traits, scales] = [puzzle.traits, puzzle.scales].map((declarations) =>
    declarations.flatMap(({ id }, index) => (idSets.some((ids) => ids.has(id)) ? index : [])),
  );
  return { traits, scales };
}

/** Returns every trait and scale, which a team's board needs whichever cards a member holds. */
export const listAllHiddenFacts = ({ traits, scales }: DeductionPuzzle): HiddenFacts => ({
  traits: range(traits.length),
  scales: range(scales.length),
});

/** Returns the ids in the parts of `statement` that relate the values of several individuals. */
function getRelatedIds(statement: Statement): Id[] {
  if (statement.type === 'not') return getRelatedIds(statement.part);
  if ('parts' in statement) return statement.parts.flatMap(getRelatedIds);
  return isRelational(statement) ? getReferences(statement) : [];
}

/** Returns the ordered one-to-one categories in which a card compares individuals. */
export function listHouseCategories(puzzle: DeductionPuzzle): number[] {
  const relatedIds = new Set(getActiveStatements(puzzle).flatMap(getRelatedIds));
  return puzzle.categories.flatMap((category, index) =>
    category.arrangement !== 'category' && isOneToOne(category) && relatedIds.has(category.id)
      ? index
      : [],
  );
}

/** Returns one view for each grid. Traits join the grids if they fit, and else have their own. */
function listPhoneTables({ categories }: DeductionPuzzle, traits: readonly number[]): BoardView[] {
  const grids = computeTableLayout(categories).gridRows.flatMap(({ category, columns }) =>
    columns.map((column) => [category, column]),
  );
  const hasCapacity = categories.every(
    ({ items }) => items.length + traits.length <= MAX_PHONE_COLUMNS,
  );
  if (hasCapacity || traits.length === 0)
    return grids.map((grid) => ({ type: 'table', categories: grid, traits }));
  return [
    ...grids.map((grid): BoardView => ({ type: 'table', categories: grid, traits: [] })),
    ...categories.flatMap((category, index): BoardView | [] =>
      isOneToOne(category) ? { type: 'table', categories: [index], traits } : [],
    ),
  ];
}

/** Returns the views among which a player chooses. The first is a table. */
export function listBoardViews(
  puzzle: DeductionPuzzle,
  { traits, scales }: HiddenFacts,
  isPhone: boolean,
): BoardView[] {
  const houseViews = listHouseCategories(puzzle).map((category): BoardView => ({
    type: 'houses',
    category,
  }));
  if (!isPhone)
    return [{ type: 'table', categories: range(puzzle.categories.length), traits }, ...houseViews];
  const orderViews: BoardView[] = scales.length > 0 ? [{ type: 'orders' }] : [];
  return [...listPhoneTables(puzzle, traits), ...houseViews, ...orderViews];
}

export function isElementInView(
  { categories }: DeductionPuzzle,
  view: BoardView,
  elementIndex: ElementIndex,
): boolean {
  const element = decodeElement(elementIndex);
  if (element.type === 'order') return view.type === 'orders';
  const elementCategories = (element.type === 'trait' ? [element.item] : element.items).map(
    (item) => locateItem(categories, item).category,
  );
  if (view.type === 'houses')
    return element.type === 'mark' && elementCategories.includes(view.category);
  return (
    view.type === 'table' &&
    elementCategories.every((category) => view.categories.includes(category)) &&
    (element.type === 'mark' || view.traits.includes(element.trait))
  );
}

/** Returns how many of `ids` have a label in `view`. */
export function countIdsInView(
  { categories, traits, scales }: DeductionPuzzle,
  view: BoardView,
  ids: ReadonlySet<Id>,
): number {
  const countIds = (declarations: readonly { id: Id }[]): number =>
    declarations.filter(({ id }) => ids.has(id)).length;
  const allItems = categories.flatMap(({ items }) => items);
  if (view.type === 'orders') return countIds(scales) && countIds([...scales, ...allItems]);
  if (view.type === 'houses')
    return ids.has(categories[view.category].id) ? countIds([...categories, ...allItems]) : 0;
  return countIds([
    ...view.categories.flatMap((category) => categories[category].items),
    ...view.traits.map((trait) => traits[trait]),
  ]);
}
