// Finds the mentions in a sentence that only list the items of a category.
import { groupAdjacent } from '../../../../../core/lists';
import type { Category, Id } from '../../../model';
import type { Mention } from '../../parser/reading';

/** The text between two items of a list: a separator, with at most a noun, a title or a determiner. */
const LIST_GAP = /^(?:[^\s,]{0,4}| \w+)(?:,|,? (?:and|or|&) |[・とや/]) ?(?:[\w.]+ ){0,2}\S?$/;
const RANGE_GAP = /^\S{0,3}? ?(?:to|through|[-–~〜]|から) ?(?:the )?$/;

/** Returns those of `mentions` that list all the items of a category in `text`, or give its range. */
export function findEnumeratedMentions(
  text: string,
  mentions: readonly Mention[],
  categoriesByItem: ReadonlyMap<Id, Category>,
): Mention[] {
  const getGap = (left: Mention, right: Mention): string => text.slice(left.end, right.start);
  const runs = groupAdjacent(
    mentions,
    (run, mention, index) =>
      categoriesByItem.get(run[0].id) === categoriesByItem.get(mention.id) &&
      [LIST_GAP, RANGE_GAP].some((pattern) => pattern.test(getGap(mentions[index - 1], mention))),
  );
  function isEnumeration(run: readonly Mention[]): boolean {
    const category = categoriesByItem.get(run[0].id);
    if (!category) return false;
    const { items, arrangement } = category;
    const hasItem = (item: { id: Id }): boolean => run.some(({ id }) => id === item.id);
    const followsBetween = text.endsWith('between ', run[0].start);
    const isRange =
      run.length === 2 &&
      (RANGE_GAP.test(getGap(run[0], run[1])) || (followsBetween && arrangement !== 'category'));
    return (isRange ? [items[0], items[items.length - 1]] : items).every(hasItem);
  }
  return runs.filter(isEnumeration).flat();
}
