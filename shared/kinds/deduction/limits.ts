export const MAX_CATEGORIES = 12;
export const MAX_ITEMS = 30;
export const MAX_GROUPS = 200;
export const MAX_TRAITS = 100;
export const MAX_SCALES = 30;
export const MAX_CARDS = 2000;
export const MAX_STATEMENTS = 5000;

export const MAX_PROSE_CLUES = 200;
export const MAX_PROSE_LINES = 1000;

/** Only duplicates can make a list longer, and a list of groups would multiply them. */
export const MAX_LIST_LENGTH = MAX_CATEGORIES * MAX_ITEMS;

export const MAX_NESTING = 40;
export const MAX_COUNTED_STATEMENTS = 200;

/** With these, any sum of factors times values is exact in a double. */
export const MAX_VALUE_DIGITS = 9;
export const MAX_FACTOR_DIGITS = 5;
export const MAX_CONSTANT_DIGITS = 12;
export const MAX_TERMS = 40;

/** The maximum number of distinct partial sums in one comparison. Each is a solver node. */
export const MAX_PARTIAL_SUMS = 20_000;

/** The maximum number of partial sums over all of a puzzle's comparisons. */
export const MAX_PUZZLE_PARTIAL_SUMS = 200_000;

/** The limit at which the live check stops counting solutions. */
export const MAX_COUNTED_SOLUTIONS = 1000;

/** The funnel's counts are exact up to 9!. */
export const MAX_FUNNEL_COUNT = 362_880n;
