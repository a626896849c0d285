// Edits of the phrases with which a puzzle's sentences are written.
import type { Lexicon } from './language/lexicon';
import { createNameReplacer } from './language/name-replacer';
import { PLACEHOLDER } from './language/phrase-rules';
import { isItemKey } from './language/phrase-table';
import type { Declaration, DeductionPuzzle, Id, WordingKey } from './model';

/** Sets the phrase `key` of the declaration or item `id`. An empty `phrase` restores the default. */
export function setPhrase(
  puzzle: DeductionPuzzle,
  id: Id,
  key: WordingKey,
  phrase: string,
): DeductionPuzzle {
  const applyPhrase = <T extends Declaration>(declaration: T): T =>
    declaration.id === id
      ? { ...declaration, wording: { ...declaration.wording, [key]: phrase || undefined } }
      : declaration;
  return {
    ...puzzle,
    categories: puzzle.categories.map((category) =>
      category.items.some((item) => item.id === id)
        ? { ...category, items: category.items.map(applyPhrase) }
        : applyPhrase(category),
    ),
    groups: puzzle.groups.map(applyPhrase),
    traits: puzzle.traits.map(applyPhrase),
    scales: puzzle.scales.map(applyPhrase),
  };
}

/** Makes `noun` the only noun for the individuals, and stores it with the category `categoryId`. */
export function setIndividualNoun(
  puzzle: DeductionPuzzle,
  categoryId: Id,
  key: 'person' | 'thing',
  noun: string,
): DeductionPuzzle {
  const clearedPuzzle = puzzle.categories.reduce(
    (result, { id }) => setPhrase(setPhrase(result, id, 'person', ''), id, 'thing', ''),
    puzzle,
  );
  return setPhrase(clearedPuzzle, categoryId, key, noun);
}

/** Strips a leading name and a final period, since an author may type a whole `sentence`. */
function extractPredicate(sentence: string, { nameCategory }: Lexicon): string {
  const subject = nameCategory?.items
    .flatMap(({ name }) => [`${name} `, `${name}は`, `${name}さんは`])
    .find((prefix) => sentence.startsWith(prefix));
  return sentence.slice(subject?.length).replace(/^、|[.。]$/g, '');
}

/**
 * Converts the typed `sentence` to the phrase `key` of `id`. A missing placeholder replaces an
 * item's name or, in a category's phrase, is added beside the text.
 */
export function toPhrase(lexicon: Lexicon, id: Id, key: WordingKey, sentence: string): string {
  const { phraseRules } = lexicon.messages;
  const category = lexicon.declarations.categories.find((candidate) => candidate.id === id);
  const phrase = key === 'is' || key === 'not' ? extractPredicate(sentence, lexicon) : sentence;
  if (PLACEHOLDER.test(phrase)) return phrase;
  if (key === 'between') return phraseRules.addPlaceholder(phrase);
  if (!category || !isItemKey(key)) return phrase;
  const replaceNames = createNameReplacer(new Map(category.items.map(({ name }) => [name, '{}'])));
  const template = replaceNames(phrase);
  return PLACEHOLDER.test(template) ? template : phraseRules.addPlaceholder(phrase);
}
