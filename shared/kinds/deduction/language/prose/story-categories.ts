// Takes the lists within a story as its categories, if the document declares none.
import { catchParseError } from '../../../../core/parse-error';
import { finish } from '../../../../core/task';
import { normalizeIdentifier } from '../../../../text/names';
import { collectReferences } from '../../references';
import { listCandidates, type Reading } from '../parser/reading';
import { detectProseLanguage, inferCategoryName } from './category-name';
import type { DraftList, ProseDraft } from './draft';
import { inferMeasures } from './infer-measures';
import { moveNamesFirst } from './naming-category';
import { parseClues } from './parse-clues';
import { createMentionCounter } from './splitter/mentions';
import type { StoryList } from './story-lists/find-lists';

type ProseText = Pick<ProseDraft, 'title' | 'intro' | 'clues'>;

const NUMBERED_NAME_PREFIXES = { en: 'Category', ja: 'カテゴリー' };

/** Returns `lists` with distinct names, and with the names of the individuals first. */
function nameCategories(lists: readonly StoryList[], prose: ProseText): DraftList[] {
  const categories: DraftList[] = [];
  for (const { name, items } of moveNamesFirst(lists)) {
    const preferredName = name || inferCategoryName({ ...prose, categories }, items);
    const isFree = categories.every((category) => category.name !== preferredName);
    const numberedName = `${NUMBERED_NAME_PREFIXES[detectProseLanguage(prose)]} ${categories.length + 1}`;
    categories.push({ name: preferredName && isFree ? preferredName : numberedName, items });
  }
  return categories;
}

/** Whether each of `unmentionedLists`, which are among `categories`, is in every reading of some clue. */
function areReadInClues(
  unmentionedLists: readonly DraftList[],
  categories: readonly DraftList[],
  prose: ProseText,
): boolean {
  if (unmentionedLists.length === 0) return true;
  const result = catchParseError(() => finish(inferMeasures({ ...prose, categories, groups: [] })));
  if (!result.ok) return false;
  const texts = prose.clues.map(({ text }) => text);
  const readingsByClue = finish(parseClues(result.value, texts)).map(listCandidates);
  return unmentionedLists.every((list) => {
    const category =
      result.value.categories[categories.findIndex(({ items }) => items === list.items)];
    const ids = new Set([category, ...category.items].map(({ id }) => id));
    const refersToList = ({ claims }: Reading): boolean =>
      collectReferences(claims).some((id) => ids.has(id));
    return readingsByClue.some((readings) => readings.length > 0 && readings.every(refersToList));
  });
}

/**
 * Returns the lists that form a grid, if they are certain, share no item, and are each used by a
 * clue. Otherwise the author must choose, and no list is returned. A list of another length that no
 * clue mentions is part of the narrative.
 */
export function selectStoryCategories(lists: readonly StoryList[], prose: ProseText): DraftList[] {
  const clueText = prose.clues.map(({ text }) => text).join('\n');
  const mentionedLists = lists.filter(({ items }) => createMentionCounter(items)(clueText) > 0);
  const grid = lists.filter(({ items }) => items.length === mentionedLists.at(0)?.items.length);
  const unmentionedLists = grid.filter((list) => !mentionedLists.includes(list));
  const itemKeys = grid.flatMap(({ items }) => items.map(normalizeIdentifier));
  const isGrid =
    grid.length >= 2 &&
    mentionedLists.every((list) => grid.includes(list)) &&
    grid.every(({ isCertain }) => isCertain) &&
    new Set(itemKeys).size === itemKeys.length;
  if (!isGrid) return [];
  const categories = nameCategories(grid, prose);
  return areReadInClues(unmentionedLists, categories, prose) ? categories : [];
}
