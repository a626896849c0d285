// Turns the lists of a draft into declarations, under the rules of the `.logic` format.
import {
  catchParseError,
  propagateParseError,
  START_LOCATION,
  throwParseError,
} from '../../../../core/parse-error';
import { err } from '../../../../core/result';
import { normalizeIdentifier } from '../../../../text/names';
import { parsePuzzle } from '../../format/parse';
import { getCategoryKeyword } from '../../format/print';
import { quoteText } from '../../format/statement-printer';
import type { Arrangement, DeductionPuzzle } from '../../model';
import type { DraftCategory, DraftList } from './draft';

export interface ArrangedList extends DraftCategory {
  readonly arrangement: Arrangement;
}

const quoteName = (name: string): string => quoteText(name.replace(/\s+/g, ' '));

const printList = (keyword: string, { name, items }: DraftList): string =>
  `${keyword} ${quoteName(name)}: ${items.map(quoteName).join(', ')}`;

function printCategory(category: ArrangedList, index: number): string {
  const keyword = getCategoryKeyword(category);
  if (!category.isAttribute || index === 0) return printList(keyword, category);
  return printList(keyword === 'category' ? 'attribute' : `${keyword} attribute`, category);
}

const printItemPhrase = ({ name, items, firstItemPhrase }: DraftCategory): string[] =>
  firstItemPhrase && items.length > 0
    ? [`item ${quoteName(name)}.${quoteName(items[0])} (is ${quoteName(firstItemPhrase)})`]
    : [];

/** A group survives an edit of the categories only while each member is exactly one item. */
function isValidGroup({ name, items }: DraftList, categories: readonly DraftList[]): boolean {
  const itemKeys = categories.flatMap((category) => [
    ...new Set(category.items.map(normalizeIdentifier)),
  ]);
  const countItems = (itemName: string): number =>
    itemKeys.filter((key) => key === normalizeIdentifier(itemName)).length;
  return countItems(name) === 0 && items.every((item) => countItems(item) === 1);
}

/** Returns a puzzle with no cards. Throws a parse error at the line of the list that is invalid. */
export function declareLists(
  categories: readonly ArrangedList[],
  allGroups: readonly DraftList[],
): DeductionPuzzle {
  if (categories.length < 2)
    throwParseError(START_LOCATION, 'categoriesNotListed', categories.length);
  const groups = allGroups.filter((group) => isValidGroup(group, categories));
  const lines = [
    ...categories.map(printCategory),
    ...groups.map((group) => printList('group', group)),
    ...categories.flatMap(printItemPhrase),
  ];
  const result = catchParseError(() => parsePuzzle(lines.join('\n')));
  if (result.ok) return result.value;
  const line = [...categories, ...groups].at(result.error.line - 1)?.line ?? 1;
  return propagateParseError(err({ ...result.error, line, column: 1 }));
}

/** Whether the values of `category` are valid for `arrangement`: distinct and, on a circle, evenly spaced. */
export const canArrange = ({ items }: DraftList, arrangement: Arrangement): boolean =>
  catchParseError(() =>
    declareLists(
      [
        { name: 'a', items: [...new Set(items)], arrangement },
        { name: 'b', items: [...new Set(items)], arrangement: 'category' },
      ],
      [],
    ),
  ).ok;
