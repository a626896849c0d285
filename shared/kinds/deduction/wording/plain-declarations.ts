import { ORDER_WORDING_KEYS, type Declaration, type Declarations } from '../model';

const ORDER_KEYS = new Set<string>(ORDER_WORDING_KEYS);

/**
 * Returns `declarations` without the order phrases of its categories. A sentence then says which way
 * a comparison runs, where a phrase such as `sits behind` would only repeat the word in doubt.
 */
export function removeOrderPhrases(declarations: Declarations): Declarations {
  const removePhrases = <T extends Declaration>(declaration: T): T => ({
    ...declaration,
    wording: Object.fromEntries(
      Object.entries(declaration.wording ?? {}).filter(([key]) => !ORDER_KEYS.has(key)),
    ),
  });
  return {
    ...declarations,
    categories: declarations.categories.map(removePhrases),
    readingLevel: undefined,
  };
}
