// Classifies the effects of a merge, by comparing the library before and after it.
import { groupBy } from '../../core/lists';
import { hasSameText } from '../puzzle-source';
import {
  compareByPosition,
  findItem,
  isLive,
  isPuzzle,
  listItems,
  type Library,
  type LibraryItem,
} from '../library';
import { hasSameBook } from './book';
import { isSuperseded, type Merge } from './merge';

/** What a merge can do to an item, in the order in which the report lists them. */
const CHANGES = ['conflicting', 'updated', 'added', 'restored', 'moved', 'binned'] as const;

/** Why an item of the file can be left out: its local version is newer, or is binned or deleted. */
export const OMISSIONS = ['newerHere', 'removedHere'] as const;

export const OUTCOMES = [...CHANGES, ...OMISSIONS];

export type MergeOutcome = (typeof OUTCOMES)[number];

/** The items with each outcome. An outcome that no item has is absent. */
export type MergeReport = ReadonlyMap<MergeOutcome, readonly LibraryItem[]>;

export const hasChanges = (report: MergeReport): boolean =>
  CHANGES.some((outcome) => report.has(outcome));

export function combineReports(reports: readonly MergeReport[]): MergeReport {
  const entries = OUTCOMES.map(
    (outcome) => [outcome, reports.flatMap((report) => report.get(outcome) ?? [])] as const,
  );
  return new Map(entries.filter(([, items]) => items.length > 0));
}

const getParentId = (item: LibraryItem): string => (isPuzzle(item) ? item.projectId : '');

function hasSameContent(first: LibraryItem, second: LibraryItem): boolean {
  if (isPuzzle(first)) return isPuzzle(second) && hasSameText(first, second);
  return !isPuzzle(second) && first.name === second.name && hasSameBook(first, second);
}

/** Returns the ids of the live items whose index changed, among the siblings that they kept. */
function findReorderedIds(before: Library, after: Library): Set<string> {
  const groupSiblings = (library: Library, otherLibrary: Library): Map<string, LibraryItem[]> => {
    const commonItems = listItems(library).filter((item) => {
      const counterpart = findItem(otherLibrary, item.id);
      const hasSameParent = counterpart && getParentId(counterpart) === getParentId(item);
      return hasSameParent && isLive(library, item.id) && isLive(otherLibrary, item.id);
    });
    return groupBy(commonItems.sort(compareByPosition), getParentId);
  };
  const previousSiblings = groupSiblings(before, after);
  const reorderedItems = [...groupSiblings(after, before)].flatMap(([parentId, items]) =>
    items.filter(({ id }, index) => id !== previousSiblings.get(parentId)?.[index].id),
  );
  return new Set(reorderedItems.map(({ id }) => id));
}

export function createMergeReport(before: Library, merge: Merge): MergeReport {
  const { library: after, incoming, conflictIds, copyIds } = merge;
  const reorderedIds = findReorderedIds(before, after);
  const createdCopyIds = new Set(copyIds.values());

  function classifyChange(item: LibraryItem): MergeOutcome | undefined {
    const { id } = item;
    const previousItem = findItem(before, id);
    if (createdCopyIds.has(id)) return undefined;
    if (copyIds.has(id)) return conflictIds.has(id) ? 'conflicting' : 'restored';
    if (conflictIds.has(id) && isLive(after, id) && !isLive(before, id)) return 'conflicting';
    if (!previousItem) {
      if (!isLive(after, id)) return 'binned';
      return before.tombstones.has(id) ? 'restored' : 'added';
    }
    if (isLive(before, id) !== isLive(after, id)) return isLive(after, id) ? 'restored' : 'binned';
    if (!hasSameContent(previousItem, item)) return conflictIds.has(id) ? 'conflicting' : 'updated';
    if (previousItem.binned !== item.binned) return item.binned ? 'binned' : 'moved';
    const isMoved = getParentId(previousItem) !== getParentId(item) || reorderedIds.has(id);
    return isMoved ? 'moved' : undefined;
  }

  const liveTexts = new Set(
    [...after.puzzles.values()]
      .filter(({ id }) => isLive(after, id))
      .map(({ text, draft }) => draft ?? text),
  );
  function classifyOmission(item: LibraryItem): MergeOutcome | undefined {
    if (!isLive(incoming, item.id)) return undefined;
    if (!isLive(after, item.id)) return 'removedHere';
    const currentPuzzle = after.puzzles.get(item.id);
    if (!currentPuzzle || !isPuzzle(item) || !isSuperseded(item, currentPuzzle)) return undefined;
    return liveTexts.has(item.draft ?? item.text) ? undefined : 'newerHere';
  }

  const entries = [
    ...listItems(after).map((item) => ({ item, outcome: classifyChange(item) })),
    // The user knows an item by its local name.
    ...listItems(incoming).map((item) => ({
      item: findItem(after, item.id) ?? item,
      outcome: classifyOmission(item),
    })),
  ];
  const report = new Map<MergeOutcome, LibraryItem[]>();
  for (const [outcome, group] of groupBy(entries, (entry) => entry.outcome))
    if (outcome)
      report.set(
        outcome,
        Array.from(group, ({ item }) => item),
      );
  return report;
}
