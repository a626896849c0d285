import { toOffsetComparison } from '../../comparisons';
import type { IndividualSet, ReadingLevel, Statement } from '../../model';

/** Whether `set` is a list of at most `maxLength` items. */
const isShortList = (set: IndividualSet, maxLength: number): boolean =>
  set.type === 'item' ||
  (set.type === 'union' &&
    set.parts.length <= maxLength &&
    set.parts.every(({ type }) => type === 'item'));

/** Whether `statement` has a sentence that is short and simple enough for readers at `level`. */
export function isSuitable(statement: Statement, level: ReadingLevel): boolean {
  if (level === 'adult') return true;
  switch (statement.type) {
    case 'is': {
      const { subject, target } = statement;
      if (level === 'junior') return true;
      if (target.type === 'trait') return isShortList(subject, 2);
      return isShortList(subject, 1) && isShortList(target, 2);
    }
    case 'rank':
    case 'same':
      return true;
    case 'not':
      return statement.part.type === 'same';
    case 'compare':
      return toOffsetComparison(statement) !== undefined;
    case 'different':
    case 'are':
    case 'distance':
    case 'between':
    case 'count':
      return level === 'junior';
    case 'either':
      return level === 'junior' && statement.parts.every(({ type }) => type === 'is');
    default:
      return false;
  }
}
