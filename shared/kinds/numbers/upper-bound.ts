// Upper bounds on the magnitude of the values that some numbers can produce.
import type { Rules } from './rules';

/** Keeps a bound above the exact value despite floating-point rounding. */
const MARGIN = 1.001;

/** Returns the bound for no numbers. It is infinite if `rules` allow fractions. */
export const getInitialUpperBound = (rules: Rules): number => (rules.fractions ? Infinity : MARGIN);

/** Returns the bound for the numbers of `upperBound` and one more of `magnitude`. */
export const extendUpperBound = (upperBound: number, magnitude: number, rules: Rules): number =>
  rules.operators.includes('*')
    ? upperBound * Math.max(magnitude, 2)
    : upperBound + magnitude * MARGIN;
