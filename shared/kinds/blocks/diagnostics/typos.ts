// A model of the mistakes that people make when they copy a clue.
import { distance } from 'fastest-levenshtein';
import { range } from '../../../core/lists';
import type { Clue } from '../model';

/** Each cost stands for the negative logarithm of a mistake's probability, so costs add. */
const COSTS = {
  similarOperator: 1,
  otherOperator: 2,
  offByOne: 2,
  transposition: 2,
  /** For each digit that is replaced, inserted or deleted. */
  digitEdit: 3,
};

/** The pairs of operators whose signs look alike. */
const SIMILAR_OPERATORS = ['+*', '+/', '-/'];

const listTranspositions = (digits: string): string[] =>
  range(digits.length - 1).map(
    (i) => digits.slice(0, i) + digits[i + 1] + digits[i] + digits.slice(i + 2),
  );

function getValueCost(typedValue: bigint, intendedValue: bigint): number {
  const typedDigits = String(typedValue);
  const intendedDigits = String(intendedValue);
  if (typedValue === intendedValue) return 0;
  if ((typedValue - intendedValue) ** 2n === 1n) return COSTS.offByOne;
  if (listTranspositions(typedDigits).includes(intendedDigits)) return COSTS.transposition;
  return COSTS.digitEdit * distance(typedDigits, intendedDigits);
}

function getOperatorCost({ operator: first }: Clue, { operator: second }: Clue): number {
  if (first === second) return 0;
  const areSimilar = SIMILAR_OPERATORS.some(
    (pair) => pair.includes(first) && pair.includes(second),
  );
  return areSimilar ? COSTS.similarOperator : COSTS.otherOperator;
}

/** Returns a cost that is lower the more likely `typedClue` is a typo for `intendedClue`. */
export const getTypoCost = (typedClue: Clue, intendedClue: Clue): number =>
  getValueCost(typedClue.value, intendedClue.value) + getOperatorCost(typedClue, intendedClue);
