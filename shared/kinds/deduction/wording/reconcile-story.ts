// Keeps a puzzle's title, introduction, question and reveal true across any edit.
import { getItemCount } from '../item-counts';
import {
  splitAlternatives,
  STORY_FIELDS,
  type Category,
  type Declaration,
  type DeductionPuzzle,
  type StoryField,
} from '../model';
import { hasPlaceholder } from '../story/placeholders';
import { findSoughtItem } from '../story/reveal';
import { parseNumerals } from '../values/numerals';
import { requestStoryConfirmation } from './edit';
import { findOccurrences } from './name-occurrences';
import { TextDeriver } from './text-deriver';

/** Whether `story` may count or list the individuals of `before`, and `after` has a different count. */
function hasStaleSize(story: string, before: DeductionPuzzle, after: DeductionPuzzle): boolean {
  const size = before.categories[0].items.length;
  if (size === after.categories[0].items.length) return false;
  return (
    parseNumerals(story).some(({ notation, value }) => notation === 'number' && value === size) ||
    before.categories.some(({ items }) => items.every(({ name }) => story.includes(name)))
  );
}

/** Whether a category has changed how often its items are used, other than for a new number of rows. */
function hasNewMultiplicity(before: DeductionPuzzle, after: DeductionPuzzle): boolean {
  const hasSameSize = before.categories[0].items.length === after.categories[0].items.length;
  const getKey = ({ isAttribute, items }: Category): string =>
    isAttribute ? 'attribute' : String(hasSameSize ? items.map(getItemCount).sort() : []);
  return after.categories.some((category) => {
    const predecessor = before.categories.find(({ name }) => name === category.name);
    return predecessor !== undefined && getKey(predecessor) !== getKey(category);
  });
}

/** Returns the name and the plain phrases of `declaration`, which its `about` sentence presumes. */
const getSubjectKey = ({ name, wording }: Declaration): string =>
  JSON.stringify([
    name,
    splitAlternatives(wording?.is).at(0),
    splitAlternatives(wording?.more).at(0),
  ]);

/** Whether a declaration has kept its `about` sentence while its name or its meaning has changed. */
function hasStaleAbout(before: DeductionPuzzle, after: DeductionPuzzle): boolean {
  const [previousDeclarations, declarations] = [before, after].map(
    ({ categories, traits, scales }) =>
      [...categories, ...traits, ...scales].filter(({ about }) => about),
  );
  return declarations.some((declaration) => {
    const predecessors = previousDeclarations.filter(({ about }) => about === declaration.about);
    return (
      predecessors.length > 0 &&
      !predecessors.map(getSubjectKey).includes(getSubjectKey(declaration))
    );
  });
}

/** Returns the fields that may still point to the item that `before` sought, if `after` seeks another. */
function findFieldsOfOldSought(
  before: DeductionPuzzle,
  after: DeductionPuzzle,
  isIntroDerived: boolean,
): StoryField[] {
  const [previousItem, item] = [before, after].map(findSoughtItem);
  if (!previousItem) return [];
  const hasSameCategory =
    item !== undefined &&
    (item.categoryIndex === previousItem.categoryIndex ||
      after.categories[item.categoryIndex].name ===
        before.categories[previousItem.categoryIndex].name);
  if (hasSameCategory && item.name === previousItem.name) return [];
  // The evidence is worded for one category, and the question cannot be answered without it.
  if (!hasSameCategory && hasPlaceholder(after.story ?? '', '')) return ['intro', 'question'];
  // An author who only drops the reveal has not changed what the question asks.
  if (!item) return [];
  return STORY_FIELDS.filter(
    (field) =>
      !(field === 'intro' && isIntroDerived) &&
      after[field] === before[field] &&
      findOccurrences(after[field], previousItem.name, [item.name]).length > 0,
  );
}

/**
 * Returns `after` with a derived introduction derived again, and with any other part of its story
 * that the edit from `before` may have invalidated marked as unconfirmed.
 *
 * @param hasRemovedName Whether a text may mention a name that is in `before` but not `after`.
 */
export function reconcileStory(
  before: DeductionPuzzle,
  after: DeductionPuzzle,
  hasRemovedName: (text: string) => boolean,
): DeductionPuzzle {
  const language =
    after.intro === before.intro ? new TextDeriver(before).findIntroLanguage() : undefined;
  const intro = language ? new TextDeriver(after).deriveIntro(language) : after.intro;

  function isDoubtful(field: StoryField): boolean {
    if (field === 'intro' && language)
      return (
        after.story !== undefined &&
        (hasRemovedName(intro) || hasStaleAbout(before, after) || hasNewMultiplicity(before, after))
      );
    return (
      after[field] === before[field] &&
      (hasRemovedName(after[field]) ||
        (field === 'intro' && after.intro !== '' && hasNewMultiplicity(before, after)) ||
        (field !== 'title' && hasStaleSize(after[field], before, after)))
    );
  }
  return requestStoryConfirmation({ ...after, intro }, [
    ...STORY_FIELDS.filter(isDoubtful),
    ...findFieldsOfOldSought(before, after, language !== undefined),
  ]);
}
