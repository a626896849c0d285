import type { Rules } from './rules';

export type StepValueType = 'fractions' | 'negatives';

const SOURCE_OPERATORS = [
  ['fractions', '/'],
  ['negatives', '-'],
] as const;

/** Returns the types of value that the operators of `rules` can make, by whether a step may make them. */
export function classifyStepValues(rules: Rules): Record<'allowed' | 'forbidden', StepValueType[]> {
  const types = SOURCE_OPERATORS.flatMap(([type, operator]) =>
    rules.operators.includes(operator) ? [type] : [],
  );
  return {
    allowed: types.filter((type) => rules[type]),
    forbidden: types.filter((type) => !rules[type]),
  };
}
