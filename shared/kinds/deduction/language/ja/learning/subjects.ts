// Decides whether the words of a clue are about its individuals, or about something that they have.
import { escapePattern } from '../../../../../text/escape-pattern';
import type { Category, Id } from '../../../model';
import type { ReadClue } from '../../learning/phrases';
import type { Lexicon } from '../../lexicon';
import { TITLES } from '../titles';
import { listReferences } from './contexts';
import { isNameItem, listExamples, type Example } from './examples';
import { findHeadNoun, isPerson } from './templates';

/** Matches a subject that something has or does, as in Aの家は and Aが買ったのは. */
const OTHER_SUBJECT = /の[^の、]{1,6}[はが]|のは/;

/** Matches the words after a name that make it a subject or a speaker. */
const SUBJECT_MARKER = new RegExp(`^(?:${TITLES})?[はがも「（]`);

/** Returns a pattern, for the `u` flag, for a noun that denotes one of the individuals of `lexicon`. */
export const createHeadPattern = ({ noun }: Lexicon): string =>
  String.raw`(?:${noun.isPerson ? 'お客さん|人物?|[者子客]|' : ''}${escapePattern(noun.singular)})(?![ァ-ー\p{sc=Han}])`;

const createSubjectPattern = (lexicon: Lexicon): RegExp =>
  new RegExp(`(?<=[ぁ-ん] ?)${createHeadPattern(lexicon)}[はが]`, 'gu');

/** Whether the individuals are named by their owners, as 葵さんの本 is. */
export const hasOwners = (lexicon: Lexicon): boolean =>
  !!lexicon.nameCategory &&
  !lexicon.noun.isPerson &&
  lexicon.getPhrases(lexicon.nameCategory.id, 'who')[0].endsWith(lexicon.noun.singular);

/** Whether the noun phrase `example` denotes an individual, and not something that one has. */
export function isIndividual({ id, text, template = '' }: Example, lexicon: Lexicon): boolean {
  if (!isNameItem(id, lexicon)) return isPerson(text) === lexicon.noun.isPerson;
  if (hasOwners(lexicon)) return template.endsWith(lexicon.noun.singular);
  const head = findHeadNoun(template);
  return head === '' || head === lexicon.noun.singular || isPerson(head);
}

/** Whether a name or a noun for an individual is a subject in `clue`. */
export function hasIndividualSubject({ text, reading }: ReadClue, lexicon: Lexicon): boolean {
  // An item may be all of its individual's description, as 看護師 is.
  const isDescription = (id: Id): boolean =>
    isNameItem(id, lexicon) || lexicon.describeIndividual(id) === lexicon.getName(id);
  return (
    createSubjectPattern(lexicon).test(text) ||
    reading.mentions.some(
      ({ id, end }) =>
        lexicon.isItem(id) && isDescription(id) && SUBJECT_MARKER.test(text.slice(end)),
    )
  );
}

/** Whether `clue` has no subject and no noun phrase that denotes anything but an individual. */
export function isAboutIndividuals(clue: ReadClue, lexicon: Lexicon): boolean {
  const { singular, isPerson: arePeople } = lexicon.noun;
  const ownText = hasOwners(lexicon) ? clue.text.replaceAll(`の${singular}`, '') : clue.text;
  return (
    !OTHER_SUBJECT.test(
      arePeople ? ownText.replace(createSubjectPattern(lexicon), '、') : ownText,
    ) &&
    listExamples(clue, lexicon).every(
      (example) => example.key !== 'who' || isIndividual(example, lexicon),
    )
  );
}

/** Returns those of `clues` that are about `category`, and whose subject is an individual. */
export function selectOwnClues(
  { id, items }: Category,
  lexicon: Lexicon,
  clues: readonly ReadClue[],
): ReadClue[] {
  const ownIds = [id, ...items.map((item) => item.id)];
  return clues.filter(
    (clue) =>
      listReferences(clue).some((reference) => ownIds.includes(reference)) &&
      hasIndividualSubject(clue, lexicon) &&
      isAboutIndividuals(clue, lexicon),
  );
}
