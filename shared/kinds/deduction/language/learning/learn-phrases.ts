// Gives a puzzle the phrases that its author's clues use, so that it is explained in its own words.
import { LANGUAGES, type Language } from '../../../../core/language';
import { groupBy } from '../../../../core/lists';
import {
  listDeclarations,
  type Declaration,
  type Declarations,
  type Id,
  type WordingKey,
} from '../../model';
import { isOneToOne } from '../../multiplicity';
import { findRoles } from '../../testimony';
import { getCardReader } from '../../wording/card-reader';
import { listEnglishPhrases } from '../en/learning/english-phrases';
import { listJapanesePhrases } from '../ja/learning/japanese-phrases';
import { Lexicon } from '../lexicon';
import { listCandidates } from '../parser/reading';
import { getClaimsKey } from '../parser/statement-key';
import { SENTENCE_MESSAGES } from '../sentences';
import { addPhrases, type Phrase, type PhraseLearner, type ReadClue } from './phrases';

const PHRASE_LEARNERS: Readonly<Record<Language, PhraseLearner>> = {
  en: listEnglishPhrases,
  ja: listJapanesePhrases,
};

function keepsReadings(declarations: Declarations, clues: readonly ReadClue[]): boolean {
  // The editor reads the same texts again once it has the phrases.
  const reader = getCardReader(declarations);
  return clues.every(({ text, reading }) =>
    listCandidates(reader.read(text)).some(
      ({ claims }) => getClaimsKey(claims) === getClaimsKey(reading.claims),
    ),
  );
}

/** Keys that describe one thing between them, so that an author's phrase for one settles the others. */
const RELATED_KEYS: readonly (readonly WordingKey[])[] = [
  ['is', 'not'],
  ['more', 'less'],
  ['person', 'thing'],
];

/** Drops `phrase` if it is for a role, or names one holder of a shared item, or else makes it indefinite. */
function adaptToSharing(phrase: Phrase, { declarations, messages }: Lexicon): Phrase[] {
  const { id, key, text } = phrase;
  const category = declarations.categories.find((candidate) =>
    [candidate, ...candidate.items].some((owner) => owner.id === id),
  );
  if ((category?.id ?? id) === findRoles(declarations)?.id) return [];
  if (!category || isOneToOne(category)) return [phrase];
  return key === 'who' ? [] : [{ ...phrase, text: messages.sharedItemRules.toIndefinite(text) }];
}

/** Returns the phrases of `clues` and `story` for the keys that `declarations` has no phrase for. */
function listNewPhrases(
  lexicon: Lexicon,
  learner: PhraseLearner,
  clues: readonly ReadClue[],
  story: string,
): Phrase[] {
  const owners: Declaration[] = listDeclarations(lexicon.declarations);
  return learner(lexicon, clues, story)
    .flatMap((phrase) => adaptToSharing(phrase, lexicon))
    .filter(({ id, key }) => {
      const wording = owners.find((owner) => owner.id === id)?.wording;
      return (RELATED_KEYS.find((keys) => keys.includes(key)) ?? [key]).every(
        (relatedKey) => !wording?.[relatedKey],
      );
    });
}

/** Returns the phrase that fixes the noun that `lexicon` has for the individuals. */
const createNounPhrase = (id: Id, { noun }: Lexicon): Phrase => ({
  id,
  key: noun.isPerson ? 'person' : 'thing',
  text: `${noun.singular}|${noun.plural}`,
});

/**
 * Returns `declarations` with the phrases that `clues` and `story` use for it. No phrase is replaced,
 * and no clue changes its reading. Returns `declarations` itself if it learns nothing.
 */
export function learnPhrases<T extends Declarations>(
  declarations: T,
  clues: readonly ReadClue[],
  story = '',
): T {
  const listOwnClues = (language: Language): ReadClue[] =>
    clues.filter(({ text }) => SENTENCE_MESSAGES[language].isNative(text));
  const language = LANGUAGES.find((candidate) => listOwnClues(candidate).length * 2 > clues.length);
  if (!language) return declarations;
  const createLexicon = (basis: Declarations): Lexicon =>
    new Lexicon(basis, SENTENCE_MESSAGES[language]);
  const listPhrases = (basis: Declarations): Phrase[] =>
    listNewPhrases(createLexicon(basis), PHRASE_LEARNERS[language], listOwnClues(language), story);
  const preservesReadings = (basis: T, phrases: readonly Phrase[]): boolean =>
    keepsReadings(addPhrases(basis, phrases), clues);

  const phrases = listPhrases(declarations);
  if (phrases.length === 0) return declarations;
  if (preservesReadings(declarations, phrases)) return addPhrases(declarations, phrases);

  // The other phrases presuppose a new noun for the individuals, so without it they are learned again.
  const nounId = phrases.find(({ key }) => key === 'person' || key === 'thing')?.id;
  const isNounRejected =
    nounId !== undefined &&
    !preservesReadings(
      declarations,
      phrases.filter(({ id }) => id === nounId),
    );
  const candidates = isNounRejected
    ? listPhrases(addPhrases(declarations, [createNounPhrase(nounId, createLexicon(declarations))]))
    : phrases;
  // Only the declarations whose phrases change a reading go without.
  return [...groupBy(candidates, ({ id }) => id).values()].reduce(
    (accepted, group) =>
      preservesReadings(accepted, group) ? addPhrases(accepted, group) : accepted,
    declarations,
  );
}
