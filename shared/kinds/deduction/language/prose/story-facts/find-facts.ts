// Finds the sentences of a story or a question that may constrain the solution. A sentence is ruled
// out only if it is accounted for: it lists items, states the one-each rule, merely asks, or has
// neither an item nor a word of logic. Only the author knows whether any other is a clue.
import { uniqueBy } from '../../../../../core/lists';
import type { Task } from '../../../../../core/task';
import { capitalize } from '../../../../../text/capitalize';
import { normalizeCharacters } from '../../../../../text/lines';
import { mapItemCategories, type Category, type DeductionPuzzle, type Id } from '../../../model';
import { isOneToOne } from '../../../multiplicity';
import { getReferences } from '../../../references';
import { spellNumber } from '../../en/frames';
import type { ClueParser } from '../../parser/clue-parser';
import { listCandidates, type Mention } from '../../parser/reading';
import type { FactEvidence, StoryFact } from '../draft';
import { breaksOneEachRule } from '../splitter/one-each-rule';
import { removeSentence, splitSentences } from '../splitter/sentences';
import { removeRoleDefinitions } from '../splitter/testimony';
import { findEnumeratedMentions } from './enumerations';
import { mayConstrain } from './logic-words';
import { countUnknowns, splitQuestion, splitRequest } from './requests';

const NOTE_MARKER =
  /^(?:(?:note|hint|n\.?b\.?|p\.?s\.?) ?:|(?:note|remember) that\b|[※*①-⑩]|\(\w\)|(?:注|ヒント)[:：]|(?:ただし|なお)[、，])\s*/i;

/** Marks enumerations that are paired by index. */
const PAIRING_MARKER = /(?<!\bnot\b.{0,40})\b(?:respectively|in that order)\b|それぞれ順に/i;

type SentenceParser = Pick<ClueParser, 'parse' | 'findMentions'>;

class SentenceClassifier {
  private readonly categoriesByItem: ReadonlyMap<Id, Category>;

  constructor(
    private readonly categories: readonly Category[],
    private readonly parser: SentenceParser,
  ) {
    this.categoriesByItem = mapItemCategories(categories);
  }

  /** Returns `undefined` if `sentence` is accounted for. */
  findFact(sentence: string): StoryFact | undefined {
    const text = capitalize(sentence.replace(NOTE_MARKER, ''));
    const { statement, request } = splitRequest(text);
    const evidence =
      statement === '' ? undefined : this.classifyStatement(removeRoleDefinitions(statement));
    if (evidence) return { sentence, clueText: statement, evidence };
    return this.hasPresupposition(request)
      ? { sentence, clueText: text, evidence: 'unaccounted' }
      : undefined;
  }

  private classifyStatement(statement: string): FactEvidence | undefined {
    const lists = this.categories.slice(1).map((category) => ({
      name: category.name,
      items: category.items.map(({ name }) => name),
      isOneToOne: isOneToOne(category),
    }));
    if (breaksOneEachRule(statement, lists)) return 'rule';
    const { ids, hasEnumeration, remainder } = this.removeEnumerations(statement);
    const isRelation = hasEnumeration
      ? PAIRING_MARKER.test(statement) || this.pairsNameWithItem(ids)
      : ids.length > 0 && this.relatesCategories(statement, ids);
    if (isRelation) return 'relation';
    return ids.length > 0 || mayConstrain(remainder, this.categories, hasEnumeration)
      ? 'unaccounted'
      : undefined;
  }

  /** Whether `request` relates more items than it asks about, as “What did Ann, the vet, drink?” does. */
  private hasPresupposition(request: string): boolean {
    if (request === '') return false;
    return this.countCategories(this.removeEnumerations(request).ids) > countUnknowns(request);
  }

  /** Returns `text` without the items that it enumerates, and the ids of its other mentions. */
  private removeEnumerations(text: string): {
    ids: Id[];
    hasEnumeration: boolean;
    remainder: string;
  } {
    const normalizedText = normalizeCharacters(text);
    const mentions = this.parser.findMentions(text).toSorted((a, b) => a.start - b.start);
    const enumerated = findEnumeratedMentions(normalizedText, mentions, this.categoriesByItem);
    const removeMention = (result: string, { start, end }: Mention): string =>
      `${result.slice(0, start)} ${result.slice(end)}`;
    // The “five” of “five friends” is not the item `5`.
    const sizeWord = spellNumber(this.categories[0].items.length);
    const isSize = ({ start, end }: Mention): boolean =>
      normalizedText.slice(start, end).toLowerCase() === sizeWord ||
      normalizedText.startsWith('建て', end);
    return {
      ids: mentions
        .filter((mention) => !enumerated.includes(mention) && !isSize(mention))
        .map(({ id }) => id),
      hasEnumeration: enumerated.length > 0,
      remainder: enumerated.reduceRight(removeMention, normalizedText),
    };
  }

  private relatesCategories(statement: string, ids: readonly Id[]): boolean {
    const readings = listCandidates(this.parser.parse(statement));
    if (readings.length === 0) return this.pairsNameWithItem(ids);
    return readings.some(({ claims }) =>
      claims.some(
        (claim) => !claim.assumed && this.countCategories(getReferences(claim.statement)) > 1,
      ),
    );
  }

  private pairsNameWithItem(ids: readonly Id[]): boolean {
    const hasName = ids.some((id) => this.categoriesByItem.get(id) === this.categories[0]);
    return hasName && this.countCategories(ids) > 1;
  }

  private countCategories(ids: readonly Id[]): number {
    return uniqueBy(ids, (id) => this.categoriesByItem.get(id)).length;
  }
}

/** Returns the sentences of the introduction and the question that are not accounted for. */
export function* findPossibleFacts(
  { intro, question, categories }: Pick<DeductionPuzzle, 'intro' | 'question' | 'categories'>,
  parser: SentenceParser,
): Task<StoryFact[]> {
  const classifier = new SentenceClassifier(categories, parser);
  const facts: StoryFact[] = [];
  for (const sentence of new Set([...splitSentences(intro), ...splitQuestion(question)])) {
    const fact = classifier.findFact(sentence);
    if (fact) facts.push(fact);
    yield;
  }
  return facts;
}

/** Returns `text` without the sentence of `fact`, unless that sentence also asks something. */
export const removeFact = (text: string, { sentence }: StoryFact): string =>
  splitRequest(sentence).request === '' ? removeSentence(text, sentence) : text;
