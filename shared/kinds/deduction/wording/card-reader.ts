// Reads card texts with the clue parser, and caches the results for as long as the declarations last.
import type { Result } from '../../../core/result';
import { weakenPairings } from '../language/pairings';
import { ClueParser } from '../language/parser/clue-parser';
import {
  listCandidates,
  type Mention,
  type Reading,
  type UnreadClue,
} from '../language/parser/reading';
import { tagSharedItems } from '../language/parser/shared-items';
import { getStatementKey } from '../language/parser/statement-key';
import { MAX_CARDS } from '../limits';
import type { Claim, Declarations, Statement } from '../model';
import { getConjuncts } from '../references';
import { removeOrderPhrases } from './plain-declarations';

/** An edit has a state before and after, and a handout or a book has a few puzzles in turn. */
const MAX_READER_COUNT = 4;

/** Every keystroke adds a text. */
const MAX_TEXT_COUNT = 2 * MAX_CARDS;

/** Returns `statement` as conjuncts that each pair one subject with one denied target. */
function splitStatement(statement: Statement): Statement[] {
  return getConjuncts(statement).flatMap((conjunct) => {
    if (conjunct.type !== 'is') return conjunct;
    const { subject, negated, target } = conjunct;
    if (subject.type === 'union')
      return subject.parts.flatMap((part) => splitStatement({ ...conjunct, subject: part }));
    if (negated && target.type === 'union')
      return target.parts.flatMap((part) => splitStatement({ ...conjunct, target: part }));
    return conjunct;
  });
}

const listKeys = (claims: readonly Claim[]): string[] =>
  claims.flatMap(({ statement }) => splitStatement(statement).map(getStatementKey));

/** Whether `claims` has every statement of `subset`, up to order, orientation and grouping. */
export function includesClaims(claims: readonly Claim[], subset: readonly Claim[]): boolean {
  const keys = new Set(listKeys(claims));
  return listKeys(subset).every((key) => keys.has(key));
}

export const getStatedClaims = (claims: readonly Claim[]): Claim[] =>
  claims.filter(({ assumed }) => !assumed);

/**
 * Whether `claims` are those of `reading`, apart from assumed ones that are left out. This needs no
 * solver, so `false` does not prove that they differ in meaning.
 */
export function matchesReading(
  claims: readonly Claim[],
  reading: Reading,
  { categories }: Declarations,
): boolean {
  const [cardClaims, textClaims] = tagSharedItems(
    [weakenPairings(claims, categories), reading.claims],
    categories,
  );
  return (
    cardClaims.length > 0 &&
    includesClaims(getStatedClaims(cardClaims), getStatedClaims(textClaims)) &&
    includesClaims(textClaims, cardClaims)
  );
}

export class CardReader {
  /** For showing a reading. It is kept here so that its lexicon is built only once. */
  readonly plainDeclarations: Declarations;
  private readonly parser: ClueParser;
  private readonly results = new Map<string, Result<Reading[], UnreadClue>>();
  private readonly mentionsByText = new Map<string, Mention[]>();

  constructor(private readonly declarations: Declarations) {
    this.plainDeclarations = removeOrderPhrases(declarations);
    this.parser = new ClueParser(declarations);
  }

  read(text: string): Result<Reading[], UnreadClue> {
    const result = this.results.get(text) ?? this.parser.parse(text);
    if (this.results.size >= MAX_TEXT_COUNT) this.results.clear();
    this.results.set(text, result);
    return result;
  }

  findMentions(text: string): Mention[] {
    const mentions = this.mentionsByText.get(text) ?? this.parser.findMentions(text);
    if (this.mentionsByText.size >= MAX_TEXT_COUNT) this.mentionsByText.clear();
    this.mentionsByText.set(text, mentions);
    return mentions;
  }

  /** Returns the readings of `text`, or none if it is unread. */
  listReadings(text: string): readonly Reading[] {
    const result = this.read(text);
    return result.ok ? result.value : [];
  }

  /** Returns the reading of `text` that `claims` match, if there is one. Such claims confirm its links. */
  findReading(text: string, claims: readonly Claim[]): Reading | undefined {
    return listCandidates(this.read(text)).find((reading) =>
      matchesReading(claims, reading, this.declarations),
    );
  }
}

/** In order of use, the most recent last. */
const readersByKey = new Map<string, CardReader>();

/** Returns the reader for `declarations`. Equal declarations give the same instance. */
export function getCardReader({ categories, groups, traits, scales }: Declarations): CardReader {
  const declarations = { categories, groups, traits, scales };
  const key = JSON.stringify(declarations);
  const reader = readersByKey.get(key) ?? new CardReader(declarations);
  readersByKey.delete(key);
  readersByKey.set(key, reader);
  const [oldestKey] = readersByKey.keys();
  if (readersByKey.size > MAX_READER_COUNT) readersByKey.delete(oldestKey);
  return reader;
}
