import { ClueParser } from '../language/parser/clue-parser';
import { listCandidates } from '../language/parser/reading';
import type { Category, Declarations } from '../model';
import { findOccurrences } from '../wording/name-occurrences';

/**
 * Returns the unordered categories that would each give `text` a reading or a proposal if they were
 * ordered. If `text` names any of them, returns only those.
 */
export function findOrderRepairs(declarations: Declarations, text: string): Category[] {
  const { categories } = declarations;
  const repairs = categories.filter((category, index) => {
    if (category.arrangement !== 'category') return false;
    const orderedCategories = categories.with(index, { ...category, arrangement: 'ordered' });
    const parser = new ClueParser({ ...declarations, categories: orderedCategories });
    return listCandidates(parser.parse(text)).length > 0;
  });
  const namedRepairs = repairs.filter(({ name }) => findOccurrences(text, name, []).length > 0);
  return namedRepairs.length > 0 ? namedRepairs : repairs;
}
