import type { DeductionErrorDetails, ErrorMessages } from '../../../core/errors';
import { truncateText } from '../../truncate';
import { reasoning } from '../reasoning';
import { formatCount } from '../format-count';
import { describeFound, quote, suggestName } from './fragments';

const LIMIT_NOUNS = {
  card: 'cards',
  statement: 'statements',
  group: 'groups',
  trait: 'traits',
  scale: 'scales',
  listed: 'items in one list',
};

export const deductionErrors: ErrorMessages<DeductionErrorDetails> = {
  strayLine: (suggestion) =>
    `This line is not a declaration, and has no “clue” line above it.${suggestName(suggestion) || ' If it is the title, start it with “title:”.'}`,
  cardText: () => 'Put a card’s text in quotes, and its statements on the lines below.',
  unclosedQuote: (closingQuote) => `This quotation has no closing ${closingQuote} on its line.`,
  unexpected: (actual) => `Expected the end of the line, ${describeFound(actual)}`,
  expectedWord: (word, actual) => `Expected ${quote(word)}, ${describeFound(actual)}`,
  expectedName: (actual) => `Expected a name, ${describeFound(actual)}`,
  expectedRelation: (actual) => `Expected <, <=, =, !=, >= or >, ${describeFound(actual)}`,
  unknownPhrase: (actual, suggestion) =>
    `Expected a phrase named is, not, who, more, less or unit, but found ${quote(actual)}.${suggestion ? ` Did you mean ${quote(suggestion)}?` : ''}`,
  unknownPicture: (actual, suggestion) =>
    `There is no picture named ${quote(actual)}.${suggestName(suggestion)}`,
  noClueTypes: () => 'Choose at least one type of clue.',
  sizeToGenerate: (minCategories, maxCategories, minItems, maxItems) =>
    `Puzzles are generated with ${minCategories} to ${maxCategories} categories of ${minItems} to ${maxItems} items.`,
  speakerCount: (min, max) => `A liar puzzle has from ${min} to ${max} speakers.`,
  liarCount: () => 'One speaker can lie, or two, or all but one.',
  liarGrade: () =>
    'Knights and knaves are easy, hard or expert. A puzzle with a culprit is hard if only one speaker lies or only one tells the truth, and otherwise expert.',
  ruleGrade: () => 'A rule decides the grade, so give only one of them.',
  ruleNeedsGrid: () => 'That rule is not used in puzzles about liars. Choose another type.',
  ruleNeedsFeature: (feature) =>
    ({
      repeatedItems: 'That rule needs a puzzle with repeated items.',
      manyRepeatedItems: 'That rule needs a puzzle with repeated items and at least five people.',
      trait: 'That rule needs clues about a trait, or a puzzle with shared items.',
      scale: 'That rule needs order clues about a scale, such as height.',
      thirdCategory: 'That rule needs at least three categories of four items.',
    })[feature],
  gradeTooHigh: () => 'Puzzles for young children are easy or medium.',
  onlyTraitClues: () =>
    'There are too few traits to tell everyone apart, so clues about traits alone cannot give one solution. Add another type of clue.',
  gradeNeedsClueTypes: () =>
    'At this size, “is” and “is not” clues alone are too simple for this grade. Add another type of clue, or choose the easy grade.',
  gradeNotReached: (closestGrade) =>
    closestGrade
      ? `No puzzle of this grade was found: the closest was ${reasoning.grades[closestGrade]}. Choose that grade, a larger size or more types of clue.`
      : 'The puzzles that were found are too easy for this grade. Choose a lower grade, a larger size or more types of clue.',
  ruleNotNeeded: () =>
    'Puzzles of this grade were found, but none needs the chosen rule. Choose a larger size or more types of clue, or require no rule.',
  cluesInsufficient: () =>
    'The chosen types of clue never narrowed a puzzle to one answer at this grade. Add another type of clue.',
  gradeNeedsScale: () =>
    'A medium puzzle of two categories or three items needs order clues about a scale, such as height. Choose another grade, or use a scale.',
  themeTooSmall: (categoryCount, itemCount) =>
    `This theme has only ${categoryCount} categories of ${itemCount} items.`,
  themeTooAdvanced: (readingLevels) =>
    `This theme is written for older readers. Its reading levels are: ${readingLevels.join(', ')}.`,
  notUnique: () => 'Only a puzzle with exactly one solution can be dealt.',
  tooFewCards: (cards, people) => `${formatCount(cards, 'clue')} cannot go round ${people} people.`,
  noDeal: (people) =>
    `No even deal makes all ${people} people needed: too many of the clues are spare. Use smaller teams.`,
  dealUndecided: (people) =>
    `No even deal was found that makes all ${people} people needed, and there may be none. Use smaller teams.`,
  expectedItem: (name) => `A single item must stand here, and ${quote(name)} is not one.`,
  expectedCategory: (name) => `${quote(name)} is a scale, which has no items.`,
  expectedList: () => 'List the items here, as in {a, b}, without “everyone” or “except”.',
  unknownName: (name, suggestion) => `Unknown name ${quote(name)}.${suggestName(suggestion)}`,
  nameNeedsQuotes: (name) =>
    `Put a name with a space or punctuation in quotes, as in "${truncateText(name)}", and commas between names.`,
  repeatedName: (name) => `The name ${quote(name)} is already in use.`,
  ambiguousItem: (name, categories) =>
    `${quote(name)} is in more than one category. Write ${categories.map((category) => quote(`${category}.${name}`)).join(' or ')}.`,
  traitAsSet: (name) => `${quote(name)} is a trait, so it can only follow “is” or “is not”.`,
  notOrdered: (name) => `${quote(name)} has no values. Declare it as “ordered” or “circular”.`,
  scaleHasNoValues: (name) =>
    `${quote(name)} is a ranking without values. Compare it only with itself, by < or >.`,
  unevenCircle: (name) =>
    `The numbers in ${quote(name)} are not evenly spaced, so it is unclear how far it is round the circle.`,
  sharedItem: (name) =>
    `Several individuals can have “${name}”, but this statement needs a single one in its place.`,
  sumOfSets: () => 'In a comparison of three or more values, each must be of a single item.',
  sumTooLarge: () => 'This sum has too many terms or possible totals. Split it into smaller ones.',
  sumsTooLarge: () => 'The sums up to here have too many possible totals between them. Use fewer.',
  repeatedValue: (first, second) => `${quote(first)} and ${quote(second)} have the same value.`,
  tooManyDecimals: (maxPlaces) => `A number can have at most ${maxPlaces} decimal places.`,
  expectedAmount: (actual) => `Expected an amount, such as 2 or 0.5, ${describeFound(actual)}`,
  amountUnit: (amount, category, item) =>
    `${quote(amount)} is not an amount of ${quote(category)}, whose items are like ${quote(item)}. Write a number in their unit.`,
  outlierItem: (item, category) =>
    `${quote(item)} is not clearly a value in the same unit as the other items of ${quote(category)}. Correct it or, to count the items 1, 2, 3… as listed, make the category “ranked”.`,
  hashInName: (name) =>
    `“#” starts a comment, which would cut ${quote(name)} short. If it is a name, put it in quotes. If it is a comment, put a space on each side of the “#”.`,
  tooMany: (limitType, max) => `A puzzle can have at most ${max} ${LIMIT_NOUNS[limitType]}.`,
  unevenLists: (left, right) =>
    `“are” needs lists of the same length, but these have ${left} and ${right} items.`,
  eitherNeedsBrackets: () => '“either” takes one “or”. Add brackets to show what goes together.',
  tooDeep: (max) => `A statement can be nested at most ${max} deep.`,
  tooManyStatements: (max) => `At most ${max} statements can be counted together.`,
  tooFewCategories: () => 'A puzzle needs two categories or more, as in “category Pet: cat, dog”.',
  tooManyCategories: (max) => `A puzzle can have at most ${max} categories.`,
  tooManyItems: (max) => `A category can have at most ${max} items.`,
  unevenCategory: (name, size, first, firstSize) =>
    `${quote(name)} has ${formatCount(size, 'item')}, but ${quote(first)} has ${firstSize}. All must have the same number.`,
};
