// Finds the unknown links that a puzzle's story or its other clues support.
import { uniqueBy } from '../../../../core/lists';
import type { Category, Declarations } from '../../model';
import type { LinkLexicon } from '../parser/clue-language';
import { CLUE_LANGUAGES } from '../parser/clue-languages';
import { listCandidates, type Link, type Reading } from '../parser/reading';
import { detectLanguage } from '../sentences';
import type { ParsedClue } from './parse-clues';
import { createMentionCounter } from './splitter/mentions';
import { splitSentences } from './splitter/sentences';
import { findSpeaker } from './splitter/testimony';

const CLAUSE_BOUNDARY = /[,;、]|\sand\s/;

/** Matches a clause about only part of the individuals, whose noun does not describe them all. */
const PARTITIVE =
  /\b(?:some|several|only|not all|(?:one|two|three|four|half|most) (?:of|is|was|are|were))\b|何人か|一部|[のる]うち|も(?:い[るたま]|おり)/i;

export const listUnknownLinks = (readings: readonly Reading[]): Link[] =>
  readings.flatMap(({ unknownLinks }) => unknownLinks);

/** Whether a clause of `story` has the word of `link`, and is not about another category alone. */
function isInStory(
  { word, id, role }: Link,
  story: string,
  categories: readonly Category[],
  lexicon: LinkLexicon,
): boolean {
  return splitSentences(story)
    .flatMap((sentence) => sentence.split(CLAUSE_BOUNDARY))
    .filter((clause) => lexicon.includesWord(clause, word))
    .filter((clause) => role !== 'domain' || !PARTITIVE.test(clause))
    .some((clause) => {
      const namedCategories = categories
        .slice(1)
        .filter(({ name }) => createMentionCounter([name])(clause) > 0);
      return (
        namedCategories.length === 0 ||
        categories.some(
          (category) =>
            category.id === id &&
            (namedCategories.includes(category) || category.arrangement !== 'category'),
        )
      );
    });
}

/** Whether `story` describes the measure of `link`, by its name or its items, only in sentences without the word. */
function isDescribedOtherwise(
  { word, id }: Link,
  story: string,
  categories: readonly Category[],
  lexicon: LinkLexicon,
): boolean {
  const countMentions = createMentionCounter(
    categories
      .filter((category) => category.id === id)
      .flatMap((category) => [category, ...category.items].map(({ name }) => name)),
  );
  const sentences = splitSentences(story).filter((sentence) => countMentions(sentence) > 0);
  return (
    sentences.length > 0 && !sentences.some((sentence) => lexicon.includesWord(sentence, word))
  );
}

/** Whether `story` has the verb of `link`, which is to a measure, only beside another measure's items. */
function isOfOtherMeasure(
  { word, id, role }: Link,
  story: string,
  categories: readonly Category[],
  lexicon: LinkLexicon,
): boolean {
  const measures = categories.filter(({ arrangement }) => arrangement !== 'category');
  if (role !== 'verb' || measures.every((measure) => measure.id !== id)) return false;
  const namedMeasures = splitSentences(story)
    .filter((sentence) => lexicon.includesWord(sentence, word))
    .flatMap((sentence) =>
      measures.filter(({ items }) => createMentionCounter(items.map(({ name }) => name))(sentence)),
    );
  return namedMeasures.length > 0 && namedMeasures.every((measure) => measure.id !== id);
}

/** Returns the words by which `story` specifies what the categories of `declarations` are about. */
export function findStoryLinks(declarations: Declarations, story: string): Link[] {
  const lexicon = CLUE_LANGUAGES[detectLanguage(story, declarations)].linkLexicon;
  return declarations.categories.slice(1).flatMap(({ id, name }) => {
    const word = lexicon.findStoryRelation?.(story, name);
    return word === undefined ? [] : { word, id };
  });
}

/** Whether `texts` have exactly one testimony by each individual, so that statements count speakers. */
function isOneTestimonyEach(texts: readonly string[], categories: readonly Category[]): boolean {
  const speakers = texts.flatMap((text) => findSpeaker(text) ?? []);
  return categories.some(
    ({ items }) =>
      items.length === speakers.length && items.every(({ name }) => speakers.includes(name)),
  );
}

/** Returns the unknown links of `clues`, parsed from `texts`, that `story` or another clue supports. */
export function findSupportedLinks(
  declarations: Declarations,
  story: string,
  texts: readonly string[],
  clues: readonly ParsedClue[],
): Link[] {
  const linksByClue = clues.map((clue) => listUnknownLinks(listCandidates(clue)));
  const supportedLinks: Link[] = [];
  for (const link of uniqueBy(linksByClue.flat(), ({ word, id }) => `${id} ${word}`)) {
    const lexicon = CLUE_LANGUAGES[detectLanguage(link.word, declarations)].linkLexicon;
    const isSameLink = ({ word, id, categoryId }: Link): boolean =>
      id === link.id &&
      (link.categoryId === undefined
        ? lexicon.includesWord(word, link.word)
        : categoryId === link.categoryId);
    if (link.doubt === 'contrary' || supportedLinks.some(isSameLink)) continue;
    if (isOfOtherMeasure(link, story, declarations.categories, lexicon)) continue;
    if (link.isCriterion && isDescribedOtherwise(link, story, declarations.categories, lexicon))
      continue;
    // A possession that another clue names is one of the things that the puzzle is about.
    const clueCount =
      link.role === 'bearer' && link.categoryId === undefined
        ? texts.filter((text) => lexicon.includesWord(text, link.word)).length
        : linksByClue.filter((links) => links.some(isSameLink)).length;
    const isSupported =
      link.role === 'testimony'
        ? isOneTestimonyEach(texts, declarations.categories)
        : (clueCount > 1 && link.role !== 'domain' && !link.isCriterion) ||
          isInStory(link, story, declarations.categories, lexicon);
    if (isSupported) supportedLinks.push(link);
  }
  return supportedLinks;
}
