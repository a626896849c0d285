// Orders a theme's mysteries and titles for one batch.
import { range } from '../../../core/lists';
import { toShuffled, type Random } from '../../../core/random';
import { stripReadings } from '../../../text/furigana';
import type { Category, Mystery } from '../model';
import { isOneToOne } from '../multiplicity';
import { listSoughtCategories, namesSoughtItem } from '../story/reveal';
import type { ClueType } from './options';
import type { GeneratorPlan } from './plan';

/** A mystery under one of its titles. */
export interface Plot extends Omit<Mystery, 'titles'> {
  readonly title: string;
}

export const isOrdered = ({ arrangement }: Category): boolean => arrangement === 'ordered';

export const isOrderClueType = (type: ClueType): boolean => type === 'order' || type === 'distance';

export const hasSharedCategory = ({ type = 'matching' }: GeneratorPlan): boolean =>
  type !== 'matching';

/** Whether the clue types of `plan` call for an ordered category, and its source has one. */
export const needsOrderedCategory = ({ source, clueTypes }: GeneratorPlan): boolean =>
  source.categories.some(isOrdered) && clueTypes.some(isOrderClueType);

/**
 * Returns every answerable plot that fits the size of `plan`. Consecutive ones have different
 * mysteries where there are several, so a batch that takes them in turn repeats itself late.
 */
export function listPlots(plan: GeneratorPlan, random: Random): Plot[] {
  const { source, categoryCount } = plan;
  if (categoryCount === 2 && hasSharedCategory(plan)) return [];
  const categoryIds = listSoughtCategories(source)
    .filter(isOneToOne)
    .filter((category) => categoryCount > 2 || isOrdered(category) || !needsOrderedCategory(plan))
    .map(({ id }) => id);
  const plotsByMystery = toShuffled(source.mysteries ?? [], random)
    .filter(({ category }) => categoryIds.includes(category))
    .filter((mystery) => namesSoughtItem(mystery, source.story))
    .map(({ titles, ...mystery }) =>
      toShuffled(titles.length > 0 ? titles : [source.title], random).map((title) => ({
        ...mystery,
        title,
      })),
    );
  return range(Math.max(0, ...plotsByMystery.map(({ length }) => length))).flatMap((round) =>
    plotsByMystery.flatMap((plots) => plots.at(round) ?? []),
  );
}

/** A generated title has the spacing and the furigana of its reading level. */
const normalizeTitle = (title: string): string => stripReadings(title).replace(/\s/g, '');

/** Returns `plots` with those whose title is in `usedTitles` moved to the end. */
export function deferUsedPlots(plots: readonly Plot[], usedTitles: readonly string[]): Plot[] {
  const normalizedTitles = new Set(usedTitles.map(normalizeTitle));
  const isUsed = ({ title }: Plot): boolean => normalizedTitles.has(normalizeTitle(title));
  return [...plots.filter((plot) => !isUsed(plot)), ...plots.filter(isUsed)];
}
