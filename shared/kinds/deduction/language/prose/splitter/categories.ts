// Decides which of a document's lists are categories, which are groups, and which are neither.
import { findMinBy, groupBy, sum } from '../../../../../core/lists';
import { normalizeIdentifier } from '../../../../../text/names';
import { MAX_CATEGORIES } from '../../../limits';
import type { DraftList } from '../draft';
import { allowsAnyCount } from './counted-lists';
import type { ProseLine } from './lines';
import { findListBlocks, type ListBlock } from './list-blocks';
import { createMentionCounter } from './mentions';
import { countWords, isLabel } from './sentences';

export interface DeclaredLists {
  readonly categories: readonly DraftList[];
  readonly groups: readonly DraftList[];
  /** The remarks on categories, as sentences of the story. */
  readonly remarks: readonly string[];
  /** The lines that the lists occupy. */
  readonly lines: ReadonlySet<ProseLine>;
}

type SizedBlock = ListBlock & DraftList;

/** Labels that are more often remarks on a puzzle than its categories. */
const METADATA_LABEL =
  /^(notes?|n\.?b\.?|tips?|source|by|author|difficulty|level|tags|keywords|example|注意?|出典|作|難易度|例)$/i;

/** Each candidate is searched for in the whole document. Later lists stay text. */
const MAX_CANDIDATE_COUNT = 100;

/** The share of a doubtful list's items that the rest of the document must mention. */
const MIN_MENTIONED_SHARE = 0.2;

/** Returns the number of items that most lists can have. Pairs, which occur by chance, count less. A likelier split breaks a tie. */
function findCommonSize(blocks: readonly ListBlock[]): number | undefined {
  const votes = blocks.flatMap(({ alternatives, isExplicit }) =>
    alternatives.map(({ length }, rank) => ({
      length,
      weight: (isExplicit ? 2 : 1) * Math.min(length, 3) - rank / 100,
    })),
  );
  const tallies = groupBy(votes, ({ length }) => length);
  return findMinBy(tallies, ([, tally]) => -sum(tally.map(({ weight }) => weight)))?.[0];
}

function countSharedItems({ items }: DraftList, other: DraftList): number {
  const keys = new Set(other.items.map(normalizeIdentifier));
  return items.filter((item) => keys.has(normalizeIdentifier(item))).length;
}

/** Whether `list` names some, but not all, of the items of one of `categories`. */
export const isSubsetOfCategory = (list: DraftList, categories: readonly DraftList[]): boolean =>
  categories.some(
    (category) =>
      list.items.length < category.items.length &&
      countSharedItems(list, category) === list.items.length,
  );

/** Splits `Ana (girl), Bo (boy), Cy (boy)` into a category and its groups. */
function extractGroups(category: DraftList): { category: DraftList; groups: DraftList[] } {
  const matches = category.items.flatMap((item) => {
    const match = /^(.+?)\s*[(（]([^()（）]+)[)）]$/.exec(item);
    return match ? { item: match[1], groupName: match[2] } : [];
  });
  const members = groupBy(matches, ({ groupName }) => groupName);
  const items = matches.map(({ item }) => item);
  if (new Set(items).size < category.items.length || members.size === items.length)
    return { category, groups: [] };
  return {
    category: { ...category, items },
    groups: [...members].map(([name, group]) => ({
      name,
      items: group.map(({ item }) => item),
      line: category.line,
    })),
  };
}

/** Drops testimony, as `Ana: red, not blue`, and lists that mix the items of earlier ones. */
function dropClues(blocks: readonly SizedBlock[], size: number | undefined): SizedBlock[] {
  const fullBlocks = blocks.filter(({ items }) => items.length === size).slice(0, MAX_CATEGORIES);
  const itemKeys = new Set(fullBlocks.flatMap(({ items }) => items.map(normalizeIdentifier)));
  const counters = fullBlocks.map(({ items }) =>
    createMentionCounter(items.filter((item) => !/\p{Nd}/u.test(item))),
  );
  return blocks.filter((block) => {
    const key = normalizeIdentifier(block.name);
    const isTestimony = itemKeys.has(key) && !block.items.map(normalizeIdentifier).includes(key);
    const earlierCounters = counters.filter(
      (_, index) => fullBlocks[index].lines[0].number < block.lines[0].number,
    );
    const isMixed =
      block.items.every((item) => earlierCounters.some((count) => count(item) > 0)) &&
      !earlierCounters.some((count) => block.items.every(count));
    return !isTestimony && !isMixed;
  });
}

const toDraftList = ({ name, items, line }: DraftList): DraftList => ({ name, items, line });

export function findDeclaredLists(lines: readonly ProseLine[]): DeclaredLists {
  const allBlocks = findListBlocks(lines).map((block) => ({
    ...block,
    isExplicit: block.isExplicit && !METADATA_LABEL.test(block.name),
  }));
  const size = findCommonSize(allBlocks);
  const sizedBlocks = allBlocks.map((block): SizedBlock => ({
    ...block,
    items: block.alternatives.find(({ length }) => length === size) ?? block.alternatives[0],
    line: block.lines[0].number,
  }));
  const blocks = dropClues(sizedBlocks.slice(0, MAX_CANDIDATE_COUNT), size);

  const isNumbered = (block: ListBlock): boolean => block.lines[0].marker?.ordinal !== undefined;
  const categories = blocks.filter(
    (block) =>
      block.isExplicit &&
      block.items.length === size &&
      isNumbered(block) === isNumbered(blocks[0]),
  );
  const groups: SizedBlock[] = [];

  function isMentioned(lists: readonly SizedBlock[]): boolean {
    const listLines = new Set(lists.flatMap((list) => list.lines));
    const otherText = lines.flatMap((line) => (listLines.has(line) ? [] : line.text)).join('\n');
    const items = lists.flatMap((list) => list.items);
    return createMentionCounter(items)(otherText) >= items.length * MIN_MENTIONED_SHARE;
  }

  const mayHaveAttribute = lines.some(({ text }) => allowsAnyCount(text));
  const areListsMentioned = isMentioned(blocks.filter(({ items }) => items.length === size));

  /** Whether `block` adjoins another list of the common size, as categories usually do. */
  function isAmongCategories(block: SizedBlock): boolean {
    const lineBefore = lines[lines.indexOf(block.lines[0]) - 1];
    const lineAfter = lines[lines.indexOf(block.lines[0]) + block.lines.length];
    const neighbors = blocks.filter(
      (other) =>
        other !== block &&
        other.items.length === size &&
        isNumbered(other) === isNumbered(block) &&
        (other.lines === block.lines ||
          other.lines.at(-1) === lineBefore ||
          other.lines[0] === lineAfter),
    );
    return neighbors.length > 0 && areListsMentioned;
  }

  function isCategory(block: SizedBlock): boolean {
    const { items, isExplicit, name } = block;
    if (!items.every(isLabel)) return false;
    if (!isExplicit && items.length !== size) return mayHaveAttribute && isAmongCategories(block);
    if (
      items.length === size &&
      countWords(name) <= 3 &&
      !METADATA_LABEL.test(name) &&
      isAmongCategories(block)
    )
      return true;
    const countKnownItems = createMentionCounter(
      categories.flatMap((category) => category.items).filter((item) => !/\p{Nd}/u.test(item)),
    );
    const isAboutKnownItems = items.filter(countKnownItems).length >= items.length / 2;
    return !isAboutKnownItems && (isExplicit || isMentioned([block]));
  }

  for (const block of blocks.filter((candidate) => !categories.includes(candidate))) {
    if (isSubsetOfCategory(block, categories) && !isNumbered(block)) groups.push(block);
    else if (isCategory(block)) categories.push(block);
  }
  // A table is taken whole.
  const takenLines = new Set([...categories, ...groups].flatMap((block) => block.lines));
  const orderedCategories = sizedBlocks.filter(
    (block) => takenLines.has(block.lines[0]) && !groups.includes(block),
  );
  const extractions = orderedCategories.map(toDraftList).map(extractGroups);
  return {
    categories: extractions.map(({ category }) => category),
    groups: [...extractions.flatMap((extraction) => extraction.groups), ...groups.map(toDraftList)],
    remarks: [...orderedCategories, ...groups].flatMap(({ name, remark }) =>
      remark ? `(${name}: ${remark})` : [],
    ),
    lines: takenLines,
  };
}
