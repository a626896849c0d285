import type { PictureLabel } from '../../core/play';
import type { Category, DeductionPuzzle, Item } from './model';

export const hasPictures = ({ items }: Category): boolean => items.some(({ picture }) => picture);

export const listPictures = ({ categories }: DeductionPuzzle): string[] =>
  categories.flatMap(({ items }) => items.flatMap(({ picture }) => picture ?? []));

/** Returns a label for each item, or `undefined` if no item has a picture. */
export const listPictureLabels = (categories: readonly Category[]): PictureLabel[] | undefined =>
  categories.some(hasPictures)
    ? categories.flatMap(({ items }) => items.map(({ name, picture }) => ({ name, picture })))
    : undefined;

/** Sets the picture of each item to the result of `getPicture`. `undefined` removes it. */
export const mapPictures = (
  puzzle: DeductionPuzzle,
  getPicture: (item: Item) => string | undefined,
): DeductionPuzzle => ({
  ...puzzle,
  categories: puzzle.categories.map((category) => ({
    ...category,
    items: category.items.map((item) => ({ ...item, picture: getPicture(item) })),
  })),
});
