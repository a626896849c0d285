/** Twice a variable's number, plus one if it is negated. Variable 0 is always true. */
export type Literal = number;

/** A disjunction of literals. */
export type Clause = Literal[];

export const TRUE: Literal = 0;
export const FALSE: Literal = 1;

export const negateLiteral = (literal: Literal): Literal => literal ^ 1;
export const getVariable = (literal: Literal): number => literal >> 1;
export const isNegated = (literal: Literal): boolean => (literal & 1) === 1;
