// Completes the phrases of one declaration.
import { ITEM_WORDING_KEYS, WORDING_KEYS, type Category, type WordingKey } from '../model';
import { removeRepeatedUnit } from './amounts';
import type { PhraseContext, PhraseRules, Phrases } from './phrase-rules';

/** The alternatives of each phrase. The first is the plain one. */
export type PhraseTable = Partial<Record<WordingKey, readonly string[]>>;

export const isItemKey = (key: WordingKey): boolean =>
  ITEM_WORDING_KEYS.some((itemKey) => itemKey === key);

/**
 * Completes `customTable` by derivation, then with `defaults`, then by derivation from those.
 *
 * @param category The category that the phrases describe, unless they are for a hidden attribute or a group.
 */
export function completeTable(
  customTable: PhraseTable,
  defaults: Phrases,
  rules: PhraseRules,
  context: PhraseContext,
  category: Category | undefined,
): PhraseTable {
  const table = { ...customTable };
  const applyDerivations = (): void => {
    for (const [target, source, derive] of rules.derivations) {
      const phrases = table[source]?.flatMap((phrase) => derive(phrase, context) ?? []) ?? [];
      if (phrases.length > 0) table[target] ??= phrases;
    }
  };
  applyDerivations();
  for (const key of WORDING_KEYS) if (defaults[key]) table[key] ??= [defaults[key]];
  applyDerivations();

  const isUnordered = category?.arrangement === 'category';
  const keys = WORDING_KEYS.filter(
    (key) => table[key] && (isItemKey(key) || !isUnordered || key in customTable),
  );
  const finishPhrase = (phrase: string, key: WordingKey): string =>
    rules.spacePhrase(
      category && isItemKey(key) ? removeRepeatedUnit(phrase, category) : phrase,
      context.level,
    );
  return Object.fromEntries(
    keys.map((key) => [key, table[key]?.map((phrase) => finishPhrase(phrase, key))]),
  );
}
