import { OPERATORS, type BlockPuzzle, type Operator } from '../model';
import { listUsedOperators } from '../used-operators';

/** The usual choices of operators, by id. */
export const OPERATOR_PRESETS: Readonly<
  Record<string, { readonly operators: Operator[]; readonly hideOperators?: boolean }>
> = {
  sums: { operators: ['+'] },
  additive: { operators: ['+', '-'] },
  multiplicative: { operators: ['*', '/'] },
  all: { operators: [...OPERATORS] },
  hidden: { operators: [...OPERATORS], hideOperators: true },
};

/** Returns the id of the first preset that allows every clue of `puzzle`. Only `hidden` allows `?`. */
export function findOperatorPreset({ blocks }: BlockPuzzle): string {
  const usedOperators = listUsedOperators(blocks);
  const [id = 'hidden'] =
    Object.entries(OPERATOR_PRESETS).find(([, { operators }]) =>
      usedOperators.every((used) => operators.some((operator) => operator === used)),
    ) ?? [];
  return id;
}
