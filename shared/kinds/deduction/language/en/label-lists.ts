// Lists the labels of items, saying once the noun that they share.
import { joinWithAnd } from '../../../../text/english-lists';
import type { Id } from '../../model';
import type { Lexicon } from '../lexicon';
import { pluralizeNoun, pluralizePredicate, singularizeNoun } from './inflection';
import { findPossession, PARTICIPLE, sharePossession } from './predicates';

const toPlural = (noun: string): string => pluralizeNoun(singularizeNoun(noun));

/** Each pattern captures a shared `noun` and a `part` that differs, which its frame then lists. */
const LIST_FORMS: readonly (readonly [RegExp, (list: string, noun: string) => string])[] = [
  [/^the (?<part>.+) (?<noun>[a-z]+)$/, (list, noun) => `the ${list} ${toPlural(noun)}`],
  [/^an? (?<noun>.+) of (?<part>[\d.,]+)$/, (list, noun) => `${toPlural(noun)} of ${list}`],
  [/^(?<noun>[a-z]+) (?<part>\d+)$/, (list, noun) => `${toPlural(noun)} ${list}`],
  [/^(?<part>[\d.,]+|\w+(?= place)) (?<noun>[a-z]+)$/, (list, noun) => `${list} ${noun}`],
];

/** Returns the label of `item`, if it reads as a thing that can be left over. */
export function findLabel(item: Id, lexicon: Lexicon): string | undefined {
  const label = lexicon.describeItem(item);
  const predicate = lexicon.describePhrase(item, 'is');
  const noun = label.replace(/^the /, '');
  const isRole =
    [`is ${label}`, `was ${label}`].includes(predicate) ||
    predicate.includes(`${label}’s`) ||
    /( as an?| by the|^travel\w+ by|^belong(s|ed) to) \S+$/.test(predicate);
  const isPosition = /^\w+ \d|place$/.test(label);
  return !isRole && !label.endsWith(' ago') && (isPosition || predicate.includes(` ${noun}`))
    ? label
    : undefined;
}

/** Whether `label` is a count or an age, which “leaves 4 shells for Ana” would seem to share out. */
export const isQuantity = (label: string): boolean =>
  /^(an? .+ of \d+|(age|score|mark) \d+|\d{1,3}|\d+ [a-z]+s)$/.test(label);

/** Returns the name `item`, without the noun after its possessive if it has one: “Ana’s”. */
export function describeName(item: Id, lexicon: Lexicon): string {
  const name = lexicon.describeIndividual(item);
  return name.replace(`’s ${findPossession([name])}`, '’s');
}

/** Joins `labels` with “and”: `the red and blue doors`, `rows 1 and 2`, `first and third place`. */
export function joinLabels(labels: readonly string[]): string {
  if (labels.length === 1) return labels[0];
  for (const [pattern, frame] of LIST_FORMS) {
    const matches = labels
      .map((label) => pattern.exec(label)?.groups)
      .filter((groups) => groups !== undefined);
    if (matches.length === labels.length && new Set(matches.map(({ noun }) => noun)).size === 1)
      return frame(joinWithAnd(matches.map(({ part }) => part)), matches[0].noun);
  }
  return joinWithAnd(sharePossession(labels, pluralizeNoun));
}

/** Matches a description, and captures its noun and the words between that and its item. */
const DESCRIPTION = new RegExp(
  `^the ([a-z]+) ((?:(?:who|that) (?!is |was )[a-z]+ |${PARTICIPLE} )?(?:(?:in|on|at|from|with|of|to|for|by) )?)`,
);

/** Returns `modifier` for a plural noun: `who grow ` for `who grows `. */
const pluralizeModifier = (modifier: string): string =>
  modifier.replace(/(?<=^(?:who|that) ).+/, (verb) => pluralizePredicate(verb) ?? verb);

/** Joins the individuals of `items`, with a noun that they share said once: `the pupils in rows 1 and 2`. */
export function joinIndividuals(items: readonly Id[], lexicon: Lexicon): string {
  const { singular, plural } = lexicon.noun;
  const phrases = items.map((item) => lexicon.describeIndividual(item));
  if (new Set(items.map((item) => lexicon.getCategory(item))).size > 1) return joinWithAnd(phrases);
  const [prefix = '', head, modifier] = DESCRIPTION.exec(phrases[0]) ?? [];
  if (modifier && items.length > 1 && phrases.every((phrase) => phrase.startsWith(prefix))) {
    const labels = phrases.map((phrase) => phrase.slice(prefix.length));
    return `the ${head === singular ? plural : pluralizeNoun(head)} ${pluralizeModifier(modifier)}${joinLabels(labels)}`;
  }
  const possessions = phrases.map((phrase) => /^(the \S+)’s (\w+)$/.exec(phrase) ?? []);
  const [[, , noun]] = possessions;
  return noun && possessions.every((match) => match[2] === noun)
    ? `the ${pluralizeNoun(noun)} of ${joinWithAnd(possessions.map((match) => match[1]))}`
    : joinWithAnd(phrases);
}

export const joinItems = (items: readonly Id[], lexicon: Lexicon): string =>
  joinLabels(items.map((item) => lexicon.describeItem(item)));

/** Returns `items` with the names first, so that none reads as part of a description. */
export const sortNamesFirst = (items: readonly Id[], lexicon: Lexicon): Id[] =>
  items.toSorted((a, b) => Number(lexicon.isName(b)) - Number(lexicon.isName(a)));
