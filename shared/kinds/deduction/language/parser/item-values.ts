// Finds the items that a clue names by value and not by label: `5 dollars` for `$5.00`.
import type { Category, Id } from '../../model';
import { parsePoint } from '../../values/amount';
import { getAxis } from '../../values/axis';
import type { Amount } from './logical-form';
import { convertAmount } from './units';

function findItems(
  categories: readonly Category[],
  getValue: (category: Category) => number | undefined,
): Id[] {
  return categories.flatMap((category) => {
    const index = getAxis(category).values.indexOf(getValue(category) ?? NaN);
    return index < 0 ? [] : category.items[index].id;
  });
}

/** Returns the numeric items that equal `amount`. A bare number may match in several categories. */
export const findItemsByAmount = (categories: readonly Category[], amount: Amount): Id[] =>
  findItems(categories, (category) =>
    ['number', 'ordinal'].includes(getAxis(category).notation)
      ? convertAmount(amount, category)
      : undefined,
  );

/** Returns the items at the time, date, weekday or month that `text` spells, such as `11時半`. */
export const findItemsByPoint = (categories: readonly Category[], text: string): Id[] =>
  findItems(categories, (category) => parsePoint(text, category));
