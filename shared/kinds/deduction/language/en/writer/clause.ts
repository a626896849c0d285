// A fact of an explanation as an English clause, and the forms of its predicate.
import type { Citation } from '../../../reasoning/step';
import { joinWithAnd } from '../../../../../text/english-lists';
import { getListedItems, type Id } from '../../../model';
import { getReferences } from '../../../references';
import type { Fact, Sources } from '../../explanation/argument';
import { findRow, isMatchRow, type Row } from '../../explanation/statement-row';
import type { SentenceRenderer } from '../../renderer/sentence-renderer';
import { addModal, toPluralConditional } from '../inflection';
import { joinIndividuals } from '../label-lists';

/** Matches the rest of a subject and the predicate. The subject may be a possessive, as in “Ana’s sport”. */
const AFTER_INDIVIDUAL = /^(’s? .+?(?= (?:is|was) ))? (?!and |or )(.+)/;

/** After “and so”, these verbs would read as “likewise”, so they are made modal. */
const MODAL_FORMS: readonly (readonly [RegExp, string])[] = [
  [/^is not /, 'cannot be '],
  [/^was not /, 'cannot have been '],
  [/^does not (?!want|like|love)/, 'cannot '],
  [/^would not /, 'could not '],
  [/^is (?!neither)/, 'must be '],
  [/^was (?!neither)/, 'must have been '],
  [/^has (?!neither|not |been )/, 'must have '],
];

/** A fact in words. If it has no single subject, `predicate` is all of it. */
export interface Clause {
  readonly subject?: string;
  readonly predicate: string;
  /** The sources in brackets, after a space, or else ''. */
  readonly citation: string;
  /** The noun phrases of the individuals that the clause names, in its order. */
  readonly individuals: readonly string[];
  readonly row?: Row;
  /** The items of a subject that lists several, and the words that list them. */
  readonly members?: { readonly items: readonly Id[]; readonly phrase: string };
  /** The items of the subject, if the statement is a membership that lists them. */
  readonly subjectItems: readonly Id[];
  /** Equal for clauses that give or deny the same items or trait. */
  readonly targetKey?: string;
  readonly isNegative: boolean;
  /** Whether it is in the conditional mood. */
  readonly isSupposed: boolean;
}

/** A noun phrase of more words than this is not said twice in a row. */
const MAX_REPEATED_WORDS = 3;

export const isLong = (phrase: string): boolean => phrase.split(' ').length > MAX_REPEATED_WORDS;

export const hasList = (text: string): boolean =>
  /,(?!\d)| (n?or|and) /.test(text.replace(/\(.*?\)/g, ''));

/** The fewest consecutive numbers that are written as a range. */
const MIN_RANGE_LENGTH = 4;

export function formatNumbers(noun: string, numbers: readonly (number | string)[]): string {
  const isRange =
    numbers.length >= MIN_RANGE_LENGTH &&
    numbers.every((number, index) => Number(number) === Number(numbers[0]) + index);
  const list = isRange ? `${numbers[0]} to ${numbers.at(-1)}` : joinWithAnd(numbers.map(String));
  return `${noun}${numbers.length > 1 ? 's' : ''} ${list}`;
}

export const nameClue = ({ card }: Citation): string => `clue ${card + 1}`;

/** Returns the words that name `by` as a source, before a comma. */
export const nameSource = (by: Citation): string =>
  by.isAssumed ? `${nameClue(by)}, as we read it` : nameClue(by);

/** Returns the words before what the clue `by` says. With `isKey`, they announce it as the key. */
export const introduceClue = (by: Citation, isKey = false): string =>
  isKey ? `the key is ${nameClue(by)}:` : `by ${nameSource(by)},`;

/** Returns `sources` in brackets, after a space, or else ''. */
export function formatSources({ citations, steps }: Sources, isBrief: boolean): string {
  const numbers = citations.map(({ card }) => card + 1);
  if (numbers.length + steps.length === 0) return '';
  const isAssumed = !isBrief && citations.some((citation) => citation.isAssumed);
  const prefix = isAssumed ? 'implied by ' : '';
  const sources = [
    ...(numbers.length > 0 ? [prefix + formatNumbers('clue', numbers)] : []),
    ...(steps.length > 0 ? [formatNumbers('step', steps)] : []),
  ];
  return ` (${sources.join(isAssumed || sources.some(hasList) ? '; ' : ' and ')})`;
}

/** @param citation The sources of `fact`, as `formatSources` returns them. */
export function createClause(fact: Fact, citation: string, renderer: SentenceRenderer): Clause {
  const { lexicon } = renderer;
  const { statement, verdict, isSupposed } = fact;
  const inflect = (predicate: string): string =>
    isSupposed ? addModal(predicate, 'would') : predicate;
  if (verdict)
    return {
      subject: `${lexicon.describeIndividual(verdict.speaker)}’s statement${citation}`,
      predicate: inflect(`is ${verdict.isTrue}`),
      citation: '',
      individuals: [],
      subjectItems: [],
      isNegative: false,
      isSupposed,
    };
  // A clause that starts with its subject can share it.
  const text = renderer.renderClause(statement).replace(/^(in [\w ]+), (.+ between .+)/, '$2 $1');
  const individuals = getReferences(statement)
    .filter((id) => lexicon.isItem(id))
    .map((item) => lexicon.describeIndividual(item))
    .filter((phrase) => text.includes(phrase))
    .sort((a, b) => text.indexOf(a) - text.indexOf(b) || b.length - a.length);
  const individual = individuals.find((phrase) => text.startsWith(phrase)) ?? '';
  const isListed = individuals.some((phrase) => text.startsWith(`${individual}, ${phrase}`));
  const match = individual && !isListed && AFTER_INDIVIDUAL.exec(text.slice(individual.length));
  const row = findRow(statement, lexicon);
  const items = (statement.type === 'is' && getListedItems(statement.subject, [])) || [];
  const listPhrase = joinWithAnd(items.map((item) => lexicon.describeIndividual(item)));
  const isList = items.length > 1 && text.startsWith(listPhrase);
  const phrase = isList ? joinIndividuals(items, lexicon) : '';
  const rest = isList ? text.slice(listPhrase.length) : text;
  const wholeText = phrase + (isSupposed ? toPluralConditional(rest) : rest);
  // The renderer may make the target the subject.
  const hasTarget =
    statement.type === 'is' &&
    (!match ||
      (!match.at(1) && row !== undefined && lexicon.describeIndividual(row.item) === individual) ||
      statement.target.type === 'trait' ||
      statement.target.type === 'group');
  return {
    subject: match ? individual + (match.at(1) ?? '') : undefined,
    predicate: match ? inflect(match[2]) : wholeText,
    members: isList ? { items, phrase } : undefined,
    citation,
    individuals,
    subjectItems: items,
    row,
    targetKey: hasTarget ? JSON.stringify(statement.target) : undefined,
    isNegative: statement.type === 'is' && statement.negated,
    isSupposed,
  };
}

/** Whether `clause` gives its subject one item. */
export const isMatchClause = ({ row }: Clause): boolean => isMatchRow(row);

/** Removes from each of `clauses` a citation that the next one repeats. */
export const omitRepeatedCitations = (clauses: readonly Clause[]): Clause[] =>
  clauses.map((clause, index) =>
    clauses.at(index + 1)?.citation === clause.citation ? { ...clause, citation: '' } : clause,
  );

/** Returns `clause` with `modal` before its verb, if it is affirmative and has no modal yet. */
export function withModal(clause: Clause, modal: string): Clause {
  const { subject, predicate, isNegative, isSupposed } = clause;
  return subject === undefined || isNegative || isSupposed || predicate.startsWith('can ')
    ? clause
    : { ...clause, predicate: addModal(predicate, modal) };
}

export const insertTherefore = (predicate: string): string =>
  `therefore ${predicate}`.replace(/^therefore (is|was|would|must) /, '$1 therefore ');

/** Returns `predicate` as the consequence of a predicate of the same subject. */
export function toConsequence(predicate: string): string {
  const modal = MODAL_FORMS.reduce(
    (text, [pattern, verb]) => text.replace(pattern, verb),
    predicate,
  );
  return /^(is|was|does|did|can|has|had|would) | neither /.test(modal)
    ? `and ${insertTherefore(predicate)}`
    : `and so ${modal}`;
}

/** Lowers the capital of `sentence`, unless it starts with a name. */
export const decapitalize = (sentence: string): string =>
  sentence.replace(
    /^(The|That|This|These|With|By|Since|It|We|Neither|Both|Only|Exactly|Either|Every\w*|Nobody)\b/,
    (word) => word.toLowerCase(),
  );

/** Returns the denial `clause` as one more after another. */
export const addEither = (clause: Clause): Clause =>
  clause.predicate.includes(' neither ')
    ? clause
    : { ...clause, predicate: `${clause.predicate} either` };
