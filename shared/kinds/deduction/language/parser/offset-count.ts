// Turns “someone is directly right of A”, a count over every individual, into the positions of A.
import { findOffsetComparison } from '../../comparisons';
import type { Category, Statement } from '../../model';
import { isOneToOne } from '../../multiplicity';
import { getAxis } from '../../values/axis';
import { sumExactly } from '../../values/exact';
import { selectPositions } from './order-statements';
import { TRUE } from './statement-builders';

/** Returns `statement` as a set of positions if it says that someone is at a fixed offset from an item. */
export function simplifyOffsetCount(
  statement: Statement,
  categories: readonly Category[],
): Statement {
  if (statement.type !== 'some' || statement.relation !== '>=' || statement.amount !== 1)
    return statement;
  const offsets = statement.parts.map(findOffsetComparison);
  const [first] = offsets;
  const category = categories.find(({ id }) => id === first?.category);
  if (first?.right.type !== 'item' || !category || !isOneToOne(category)) return statement;
  const origin = first.right.id;
  const isEveryone = categories[0].items.every(({ id }, index) => {
    const offset = offsets[index];
    return (
      offset?.category === category.id &&
      offset.relation === '=' &&
      offset.gap === first.gap &&
      offset.left.type === 'item' &&
      offset.left.id === id &&
      offset.right.type === 'item' &&
      offset.right.id === origin
    );
  });
  if (!isEveryone) return statement;
  if (category.arrangement === 'circular') return TRUE;
  const { values } = getAxis(category);
  return selectPositions(origin, category, (value) =>
    values.includes(sumExactly([value, first.gap])),
  );
}
