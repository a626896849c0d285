// Lists Japanese noun phrases so that their boundaries stay clear.
import type { ReadingLevel } from '../../model';

/** Whether `nounPhrase` has a relative clause, which could be taken to include the noun before it. */
export const hasModifier = (nounPhrase: string): boolean =>
  /を|[^ぁ-ん][がに]|[がに][^ぁ-ん]/.test(nounPhrase);

/** Whether `nounPhrase` needs a comma after the particle か before it. */
const needsLeadingComma = (nounPhrase: string): boolean =>
  hasModifier(nounPhrase) || /^[ぁ-ん]/.test(nounPhrase);

/** Lists `items`. A comma keeps the second of two from running into the first, or from including it. */
export function joinWithAnd(items: readonly string[]): string {
  if (items.length !== 2) return items.join('、');
  const [first, second] = items;
  // A comma between two names would split the pair.
  const needsComma =
    (/.の.|[人子]$/.test(first) || hasModifier(first) ? /^[ぁ-ん]/ : /^(こ?と|う)/).test(second) ||
    (hasModifier(second) && !hasModifier(first));
  return items.join(needsComma ? 'と、' : 'と');
}

/** Returns the text between `nounPhrases` that each end in a particle. */
export function getSeparator(nounPhrases: readonly string[], level: ReadingLevel): string {
  if (level === 'child') return ' ';
  return nounPhrases.slice(1).some(needsLeadingComma) ? '、' : '';
}
