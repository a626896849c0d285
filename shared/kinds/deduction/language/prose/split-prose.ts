// Splits a pasted document into a title, a story, categories, clues and a question.
import {
  catchParseError,
  START_LOCATION,
  throwParseError,
  type ParseResult,
  type SourceLocation,
} from '../../../../core/parse-error';
import { splitNonEmptyLines } from '../../../../text/lines';
import { normalizeIdentifier } from '../../../../text/names';
import { MAX_PROSE_LENGTH } from '../../../../text/prose';
import { MAX_CATEGORIES, MAX_PROSE_CLUES, MAX_PROSE_LINES } from '../../limits';
import type { DraftCategory, DraftList, ProseDraft } from './draft';
import { findLiarDraft } from './liar-draft';
import { hasProperNames, moveNamesFirst } from './naming-category';
import { findDeclaredLists } from './splitter/categories';
import type { Roles } from './splitter/clue-evidence';
import { completeList, findTeams } from './splitter/counted-lists';
import { isFalseClueRule } from './splitter/false-clues';
import { splitNotes, splitRunInFields, splitTitle } from './splitter/outline';
import { readLines, removeLines } from './splitter/lines';
import { markLines } from './splitter/markers';
import { breaksOneEachRule } from './splitter/one-each-rule';
import { readPassages, type Passage } from './splitter/passages';
import { assignRoles } from './splitter/roles';
import { isQuestion, joinTexts, removeSentence, splitSentences } from './splitter/sentences';
import { findStoryGroups } from './splitter/story-groups';
import { selectStoryCategories } from './story-categories';
import { findStoryLists, type StoryList } from './story-lists/find-lists';

/** Keeps the numbers of a list, such as the options of a question. */
const joinPassages = (passages: readonly Passage[]): string =>
  joinTexts(
    passages.map(({ marker, prefix, text }) =>
      marker?.ordinal && passages.length > 1 ? prefix + text : text,
    ),
  );

/** If no question follows the clues, takes the questions that end the story. */
function separateQuestion({ story, questions }: Roles): { intro: string; question: string } {
  const intro = joinPassages(story);
  if (questions.length > 0) return { intro, question: joinPassages(questions) };
  const sentences = splitSentences(intro);
  const questionStart = sentences.findLastIndex((sentence) => !isQuestion(sentence)) + 1;
  return {
    intro: joinTexts(sentences.slice(0, questionStart)),
    question: joinTexts(sentences.slice(questionStart)),
  };
}

const getItemsKey = ({ items }: DraftList): string =>
  items.map(normalizeIdentifier).sort().join('\n');

/** Returns the enumerations in `story` that could be added to `categories`. */
function suggestCategories(
  story: string,
  categories: readonly DraftList[],
  clueText: string,
): StoryList[] {
  const teams = categories.length === 0 ? findTeams(story) : undefined;
  const enumerations = [
    ...findStoryLists(story, clueText),
    ...(teams ? [{ ...teams, isCertain: true }] : []),
  ].filter(({ items }) => categories.every((category) => category.items.length === items.length));
  const categoryKeys = new Set(categories.map(getItemsKey));
  // The surnames `Baker, Cook, Smith` are not the jobs `baker, cook, smith`.
  const keys = enumerations.map((list) => `${getItemsKey(list)} ${hasProperNames(list)}`);
  return enumerations
    .filter(
      (list, index) => keys.indexOf(keys[index]) === index && !categoryKeys.has(getItemsKey(list)),
    )
    .slice(0, MAX_CATEGORIES);
}

/** Drops the groups whose names are taken, which a puzzle cannot have. */
function selectGroups(groups: readonly DraftList[], categories: readonly DraftList[]): DraftList[] {
  const names = groups.map(({ name }) => normalizeIdentifier(name));
  const itemNames = new Set(categories.flatMap(({ items }) => items.map(normalizeIdentifier)));
  return groups.filter(
    (_, index) => names.indexOf(names[index]) === index && !itemNames.has(names[index]),
  );
}

function validateCounts({ categories, clues }: Pick<ProseDraft, 'categories' | 'clues'>): void {
  const getLocation = ({ line = 1 }: { line?: number }): SourceLocation => ({ line, column: 1 });
  if (categories.length > MAX_CATEGORIES)
    throwParseError(getLocation(categories[MAX_CATEGORIES]), 'tooManyCategories', MAX_CATEGORIES);
  if (clues.length > MAX_PROSE_CLUES)
    throwParseError(getLocation(clues[MAX_PROSE_CLUES]), 'tooMany', 'card', MAX_PROSE_CLUES);
}

/** Returns `categories` with the names first, and with what `story` says of teams and shared items. */
function completeCategories(categories: readonly DraftList[], story: string): DraftCategory[] {
  const [names, ...others] = moveNamesFirst(categories);
  if (categories.length === 0) return [];
  const size = names.items.length;
  const completedLists = others.map((list) => completeList(list, size, story, others.length === 1));
  const teams = findTeams(story);
  const hasRepeats = completedLists.some(({ items }) => new Set(items).size < items.length);
  return [
    names,
    ...completedLists,
    ...(teams?.items.length === size && !hasRepeats ? [teams] : []),
  ];
}

/** Returns the sentences of `story` that a grid of `knownLists` cannot express. */
function findUnsupportedRules(story: string, knownLists: readonly DraftList[]): string[] {
  const lists = completeCategories(knownLists, story)
    .slice(1)
    .map((list) => ({
      ...list,
      isOneToOne: !list.isAttribute && new Set(list.items).size === list.items.length,
    }));
  return [...new Set(splitSentences(story))].filter(
    (sentence) => isFalseClueRule(sentence) || breaksOneEachRule(sentence, lists),
  );
}

function createDraft(text: string): ProseDraft {
  if (splitNonEmptyLines(text, MAX_PROSE_LENGTH).length > MAX_PROSE_LINES)
    throwParseError(START_LOCATION, 'tooManyLines', MAX_PROSE_LINES);
  const { puzzleLines, notes } = splitNotes(markLines(readLines(text).flatMap(splitRunInFields)));
  if (puzzleLines.length > MAX_PROSE_LINES)
    throwParseError(START_LOCATION, 'tooManyLines', MAX_PROSE_LINES);
  const { title, bodyLines } = splitTitle(puzzleLines);
  const liarDraft = findLiarDraft(bodyLines);
  if (liarDraft) {
    validateCounts(liarDraft);
    return { title, ...liarDraft, suggestions: [], groups: [], senses: [], notes };
  }
  const {
    categories: declaredCategories,
    groups,
    remarks,
    lines: listLines,
  } = findDeclaredLists(bodyLines);
  validateCounts({ categories: declaredCategories, clues: [] });

  const passages = readPassages(removeLines(bodyLines, listLines));
  const knownLists =
    declaredCategories.length > 0
      ? declaredCategories
      : suggestCategories(joinPassages(passages.filter(({ marker }) => !marker)), [], '');
  const roles = assignRoles(passages, knownLists, declaredCategories.at(0)?.line);
  validateCounts({ categories: [], clues: roles.clues });

  const { intro: wholeIntro, question } = separateQuestion(roles);
  // As an unread clue, a rule that the grid cannot express withholds a verdict that ignores it.
  const unsupportedRules = findUnsupportedRules(wholeIntro, knownLists);
  const intro = unsupportedRules.reduce(removeSentence, wholeIntro);
  const clues = [
    ...roles.clues.map((clue) => ({ text: clue.text, line: clue.line })),
    ...unsupportedRules.map((rule) => ({ text: rule })),
  ];
  const story = joinTexts([wholeIntro, question]);
  const clueText = clues.map((clue) => clue.text).join('\n');
  const categories =
    declaredCategories.length > 0
      ? declaredCategories
      : selectStoryCategories(suggestCategories(story, [], clueText), { title, intro, clues });
  const storyGroups = categories.flatMap((category) => findStoryGroups(intro, category));
  return {
    title,
    intro: joinTexts([intro, ...remarks]),
    question,
    categories: completeCategories(categories, joinTexts([intro, ...remarks])),
    suggestions: suggestCategories(story, categories, clueText).map(({ name, items }) => ({
      name,
      items,
    })),
    groups: selectGroups([...groups, ...storyGroups], categories),
    clues,
    senses: [],
    notes,
  };
}

/** Fails only if `text` exceeds a size limit. */
export const splitProse = (text: string): ParseResult<ProseDraft> =>
  catchParseError(() => createDraft(text));
