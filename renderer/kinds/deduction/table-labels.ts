// The labels of a cross table: their text, and the space that they need, in ems.
import { groupBy } from '#shared/core/lists';
import type { Category, Item } from '#shared/kinds/deduction/model';
import { hasPictures } from '#shared/kinds/deduction/pictures';
import { formatItemCount } from '#shared/kinds/deduction/table-layout';
import { stripReadings } from '#shared/text/furigana';
import { estimateWidthInEms } from '#shared/text/svg';

/** The height of the count under a repeated item's name. */
export const COUNT_HEIGHT = 1.3;

/** The space for a picture between a label and its grid. */
export const PICTURE_SPACE = 2.2;

/** The height of a column heading that is not rotated, and its least gap to the next. */
const UPRIGHT_HEIGHT = 1.7;
const UPRIGHT_GAP = 0.25;

const LABEL_PADDING = 1.3;
const MAX_LABEL_LENGTH = 9;

/**
 * Returns `categories`, and then any `traits` as an attribute named `traitsName`. Furigana are
 * removed, because they would be too small to read.
 */
export function listTableCategories(
  categories: readonly Category[],
  traits: readonly Item[],
  traitsName: string,
): Category[] {
  const traitAttribute: Category = {
    id: -1,
    name: traitsName,
    arrangement: 'category',
    isAttribute: true,
    items: traits,
  };
  return [...categories, ...(traits.length > 0 ? [traitAttribute] : [])].map((category) => ({
    ...category,
    name: stripReadings(category.name),
    items: category.items.map((item) => ({ ...item, name: stripReadings(item.name) })),
  }));
}

/** Returns the accessible name of each item. A name that two categories have follows its category's. */
export function listItemLabels(categories: readonly Category[]): string[][] {
  const itemsByName = groupBy(
    categories.flatMap(({ items }) => items),
    ({ name }) => name,
  );
  return categories.map((category) =>
    category.items.map(({ name }) =>
      itemsByName.get(name)?.length === 1 ? name : `${category.name} ${name}`,
    ),
  );
}

const computeNameWidth = ({ items }: Category): number =>
  Math.max(...items.map(({ name }) => estimateWidthInEms(name)));

const computeLabelLength = (category: Category): number =>
  Math.min(computeNameWidth(category) + LABEL_PADDING, MAX_LABEL_LENGTH);

const computePictureSpace = (category: Category): number =>
  hasPictures(category) ? PICTURE_SPACE : 0;

/** Whether the names of `category` fit above cells of `cellWidth` without rotation. */
export const isUpright = (category: Category, cellWidth: number): boolean =>
  computeNameWidth(category) + UPRIGHT_GAP <= cellWidth;

export const computeRowLabelWidth = (categories: readonly Category[]): number =>
  Math.max(
    ...categories.map((category) => computeLabelLength(category) + computePictureSpace(category)),
  );

export function computeColumnLabelHeight(
  categories: readonly Category[],
  cellWidth: number,
): number {
  const heights = categories.map(
    (category) =>
      (isUpright(category, cellWidth) ? UPRIGHT_HEIGHT : computeLabelLength(category)) +
      computePictureSpace(category),
  );
  const hasCounts = categories.some(({ items }) => items.some(formatItemCount));
  return Math.max(...heights) + (hasCounts ? COUNT_HEIGHT : 0);
}
