// The properties of an ordered category that have words of their own, such as “next” and “oldest”.
import type { Category, Id } from '../model';
import { isOneToOne } from '../multiplicity';
import { getAxis } from '../values/axis';

/** Returns the difference between adjacent values of `category`, if it is constant. */
export function findStep(category: Category): number | undefined {
  if (category.arrangement === 'category') return undefined;
  const { scaledValues, denominator } = getAxis(category);
  const sortedValues = scaledValues.toSorted((a, b) => a - b);
  const [step, ...otherSteps] = sortedValues
    .slice(1)
    .map((value, index) => value - sortedValues[index]);
  return otherSteps.every((otherStep) => otherStep === step) ? step / denominator : undefined;
}

/** Returns the items with the greatest and the least value, if each belongs to one individual. */
export function findExtremeItems(category: Category): { most: Id; least: Id } | undefined {
  if (category.arrangement !== 'ordered' || !isOneToOne(category)) return undefined;
  const { values } = getAxis(category);
  const getItem = (value: number): Id => category.items[values.indexOf(value)].id;
  return { most: getItem(Math.max(...values)), least: getItem(Math.min(...values)) };
}
