// What the phrase learners of both languages share.
import { findMinBy, groupBy } from '../../../../core/lists';
import type { Category, Declaration, Declarations, Id, WordingKey } from '../../model';
import type { Lexicon } from '../lexicon';
import type { Reading } from '../parser/reading';

export interface ReadClue {
  readonly text: string;
  readonly reading: Reading;
}

export interface Phrase {
  /** The declaration or item that the phrase belongs to. */
  readonly id: Id;
  readonly key: WordingKey;
  readonly text: string;
}

/** Returns the phrases that `clues` and `story` use, and that suit any of the puzzle's individuals. */
export type PhraseLearner = (
  lexicon: Lexicon,
  clues: readonly ReadClue[],
  story: string,
) => Phrase[];

/** Returns the first of the `values` whose key is the most frequent. */
export const findMostFrequent = <T>(
  values: readonly T[],
  getKey: (value: T) => string = String,
): T | undefined => findMinBy(groupBy(values, getKey).values(), (group) => -group.length)?.[0];

/** Returns `declarations` with those of `phrases` whose key they lack. */
export function addPhrases<T extends Declarations>(declarations: T, phrases: readonly Phrase[]): T {
  function update<D extends Declaration>(declaration: D): D {
    const entries = phrases
      .filter(({ id }) => id === declaration.id)
      .map(({ key, text }) => [key, text] as const);
    if (entries.length === 0) return declaration;
    return { ...declaration, wording: { ...Object.fromEntries(entries), ...declaration.wording } };
  }
  const { categories, groups, traits, scales } = declarations;
  return {
    ...declarations,
    categories: categories.map((category) =>
      update({ ...category, items: category.items.map(update) }),
    ),
    groups: groups.map(update),
    traits: traits.map(update),
    scales: scales.map(update),
  };
}

/** Whether the author has worded the individuals or the items of any of `categories`. */
export const hasAuthoredPhrases = (categories: readonly Category[]): boolean =>
  categories.some(({ wording }) =>
    (['is', 'who', 'person', 'thing'] as const).some((key) => wording?.[key]),
  );
