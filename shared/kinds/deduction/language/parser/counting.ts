// Builds the clause that says how many individuals fit a description.
import { range } from '../../../../core/lists';
import { evaluateRelation } from '../../../../core/relation';
import type { Bound } from '../../model';
import { createPredication } from './form-builders';
import type { Clause, Predicate } from './logical-form';

/** A count above this is not turned into a list of places. */
const MAX_PLACE_COUNT = 20;

/** Returns the count as a distance or a place, if `description` is “between A and B” or “before A”. */
function countPlaces(description: Predicate, { relation, amount }: Bound): Clause | undefined {
  if (description.type === 'between') {
    const { ends, cues } = description;
    const gap = { relation, stepCount: amount + 1 };
    return createPredication(ends[0], { type: 'distance', from: ends[1], gap, cues });
  }
  if (description.type !== 'compare' || description.gap || amount > MAX_PLACE_COUNT)
    return undefined;
  const { than, direction, cues, includesEqual } = description;
  if (than.type !== 'individual' || (includesEqual && amount > 0)) return undefined;
  const isOpenEnded = evaluateRelation(Infinity, relation, amount);
  const parts = range(amount + 1)
    .filter((count) => evaluateRelation(count, relation, amount) !== isOpenEnded)
    .map((count): Predicate => ({
      type: 'extreme',
      direction,
      rank: count + 1,
      cues,
      allowsTies: !includesEqual,
    }));
  const connective = isOpenEnded ? 'nor' : 'or';
  return parts.length > 0
    ? createPredication(than, { type: 'coordination', connective, parts })
    : undefined;
}

/** Returns the clause that the number of individuals who fit `description` is within `bound`. */
export function countIndividuals(description: Predicate, bound: Bound): Clause {
  const quantifier = bound.relation === '=' && bound.amount === 0 ? 'no' : bound;
  const isConjunction = description.type === 'coordination' && description.connective === 'and';
  if (!isConjunction) {
    return (
      countPlaces(description, bound) ??
      createPredication({ type: 'quantified', quantifier }, description)
    );
  }
  const [restriction, ...parts] = description.parts;
  return createPredication(
    { type: 'quantified', quantifier, restriction },
    { ...description, parts },
  );
}
