// Finds the words of a comparison that nothing relates to its measure. The resolver returns the best
// measure, which may be merely the only one: “bought before” need not be about the year of making.
import { uniqueBy } from '../../../../core/lists';
import type { LinkLexicon } from './clue-language';
import { hasTopic, isComparison, type LinkUse, type Target } from './link-targets';
import type { LinkWord, OrderPredicate } from './logical-form';
import { isNamedBy, listCueWords, type MeasureQuery, type Resolution } from './measure';
import { classifyWords } from './measure-kinds';
import { TURN_NAME } from './measure-words';
import { findStoredSign } from './order-senses';
import { findFit, type Dimension } from './order-words';
import type { Doubt, Link } from './reading';
import type { WordListKey } from './topics';

/** One order predicate, with the measure that was chosen for it. */
export interface ComparisonUse {
  readonly predicate: OrderPredicate;
  readonly query: MeasureQuery;
  readonly resolution: Resolution;
}

/** What the words of a comparison are checked against. */
interface MeasureScope {
  readonly lexicon: LinkLexicon;
  /** The measure of the comparison. */
  readonly target: Target;
  readonly otherTargets: readonly Target[];
  /** Every skipped word of the reading. */
  readonly uses: readonly LinkUse[];
}

/** The dimensions whose words name a property, and so fit another kind of measure only figuratively. */
const PROPERTY_DIMENSIONS: readonly Dimension[] = ['age', 'size', 'length', 'depth', 'distance'];

/** The dimensions whose words leave it to a verb or a noun to say what is compared. */
const OPEN_DIMENSIONS: readonly Dimension[] = ['time', 'sequence', 'quantity', 'length'];

const SUCCESSION_DIMENSIONS: readonly Dimension[] = ['time', 'sequence'];

const listDimensions = ({ query: { direction } }: ComparisonUse): readonly Dimension[] =>
  typeof direction === 'object' ? direction.dimensions : [];

const hasDimension = (use: ComparisonUse, candidates: readonly Dimension[]): boolean =>
  listDimensions(use).some((dimension) => candidates.includes(dimension));

/** Returns the dimensions of the comparison word that usually mean the kind of its measure. */
const listUsualDimensions = (use: ComparisonUse): Dimension[] =>
  listDimensions(use).filter(
    (dimension) => findFit(dimension, use.resolution.measure.kind)?.isUsual,
  );

/** Whether `use` may compare how long a state has lasted, although its measure is a length. */
const mayBeTenure = (use: ComparisonUse): boolean =>
  hasDimension(use, ['tenure']) && use.resolution.measure.kind === 'length';

/** Whether a word of `use` is in the name or the unit of its measure. */
function namesMeasure(use: ComparisonUse): boolean {
  const { cues, direction, amount } = use.query;
  const { measure } = use.resolution;
  const words = listCueWords(cues);
  // “Later” names `Minutes late`, whereas 年上 only shares a character with 入居年.
  if (typeof direction === 'object' && !hasDimension(use, ['age'])) words.push(direction.text);
  // “Two episodes later” identifies its sequence, whereas any event can be two days later.
  if (amount?.unit && measure.kind === 'order') words.push(amount.unit);
  return cues.measure !== undefined || words.some((word) => isNamedBy(measure, word));
}

/** Returns the comparison word if it names another property than its measure, as “older” does for a year. */
function findFigurativeWord(use: ComparisonUse, lexicon: LinkLexicon): LinkWord | undefined {
  const { direction, amount, cues } = use.query;
  const { measure } = use.resolution;
  if (typeof direction !== 'object' || findStoredSign(measure.declaration, direction))
    return undefined;
  if (!hasDimension(use, PROPERTY_DIMENSIONS) || listUsualDimensions(use).length > 0)
    return undefined;
  const cueWords = listCueWords(cues);
  // A year gives the age of a thing, such as “Ana's clock”, and seldom that of a person.
  const isLiteral = hasDimension(use, ['age'])
    ? cueWords.some((text) => text !== '人' && !lexicon.isNeutral({ text, role: 'head' }))
    : amount?.unit !== undefined ||
      measure.kind === 'height' ||
      cueWords.some((word) => classifyWords(word) === measure.kind);
  return isLiteral ? undefined : { text: direction.text, role: 'comparative' };
}

/** Returns the words that say what `use` compares, unless its comparison word or its unit does. */
function listCriteria(use: ComparisonUse, lexicon: LinkLexicon): LinkWord[] {
  const { type, linkWords = [] } = use.predicate;
  const { amount, cues } = use.query;
  const { contextWords = [], measureWords = [] } = cues;
  const isSpecific = listUsualDimensions(use).some(
    (dimension) => !OPEN_DIMENSIONS.includes(dimension),
  );
  // A unit identifies a quantity, but not which event a time dates.
  if (isSpecific || (amount?.unit && !hasDimension(use, SUCCESSION_DIMENSIONS))) return [];
  const bearers = hasDimension(use, ['length'])
    ? linkWords.filter(({ role, item }) => role === 'bearer' && item === undefined)
    : [];
  // A grammar may give a verb, or the complement of `be` or `have`, only as a cue.
  const hasVerb = linkWords.some(({ role }) => role === 'verb');
  const cueWords = hasVerb ? [] : contextWords.map((text): LinkWord => ({ text, role: 'head' }));
  const isState =
    (cues.extent === 'time' && contextWords.length === 0) ||
    (type === 'compare' && mayBeTenure(use) && bearers.length === 0);
  // Being “at the berth” is no other event, whereas being “on board” is.
  const complements = measureWords.filter(
    (word) => !contextWords.includes(word) && classifyWords(word) !== 'position',
  );
  const events = [
    ...[...linkWords, ...cueWords].filter((word) => lexicon.isEvent(word)).map(({ text }) => text),
    ...(isState && !hasVerb ? complements : []),
  ];
  return [...events.map((text): LinkWord => ({ text, role: 'verb' })), ...bearers];
}

/** Whether `word` is usual for the kind of the measure, whose name specifies no other event. */
function isUsualCriterion(word: LinkWord, use: ComparisonUse, scope: MeasureScope): boolean {
  const { lexicon, target, otherTargets, uses } = scope;
  if (word.role === 'verb' && mayBeTenure(use)) return lexicon.isUsual(word, ['length']);
  if (lexicon.isNeutral(word) || lexicon.isNonPresent(word) || TURN_NAME.test(target.name))
    return true;
  const isCategoryNoun =
    word.role === 'bearer' &&
    otherTargets.some(({ name }) => lexicon.includesWord(name, word.text));
  // In “keeps the dog next door”, the verb belongs to its item.
  const isItemVerb =
    listDimensions(use).length === 0 &&
    uses.some((other) => other.word.text === word.text && !isComparison(other.context));
  if (isCategoryNoun || isItemVerb) return true;
  // Whoever was born earlier is older, whatever the month.
  const isAboutAge =
    classifyWords(word.text) === 'birth' && otherTargets.some((other) => hasTopic(other, ['age']));
  const isOtherEvent =
    target.topics.join() === 'time' &&
    lexicon.findEventDoubt(word, target.name, target.ownText) !== undefined;
  if (isAboutAge || isOtherEvent) return false;
  const topics: WordListKey[] = [...target.topics];
  // Ordinals may number a queue or a result.
  if (target.isOrdinal) topics.push('row', 'rank');
  // A verb of getting applies to any amount, whereas it has a time and a duration of its own.
  if (!hasDimension(use, [...SUCCESSION_DIMENSIONS, 'length'])) topics.push('any');
  return lexicon.isUsual(word, topics);
}

/** A word is `contrary` if it differs from the event in the measure's name, or is in that of another measure. */
function classifyDoubt(word: LinkWord, { lexicon, target, otherTargets }: MeasureScope): Doubt {
  const namesOtherMeasure = otherTargets.some(
    ({ isMeasure, name }) => isMeasure && lexicon.includesWord(name, word.text),
  );
  return namesOtherMeasure || lexicon.isContrary(word, target.name, '') ? 'contrary' : 'unknown';
}

/** Returns a link for each word that may make `use` about something other than its measure. */
export function findMeasureLinks(
  use: ComparisonUse,
  lexicon: LinkLexicon,
  targets: readonly Target[],
  uses: readonly LinkUse[],
): Link[] {
  const target = targets.find(({ id }) => id === use.resolution.measure.declaration.id);
  // A doubtful direction gives two readings, of which each names the measure.
  if (!target || use.resolution.isDoubtful || namesMeasure(use)) return [];
  const scope = {
    lexicon,
    target,
    otherTargets: targets.filter((other) => other !== target),
    uses,
  };
  const figurativeWord = findFigurativeWord(use, lexicon);
  const words = figurativeWord
    ? [figurativeWord]
    : listCriteria(use, lexicon).filter((word) => !isUsualCriterion(word, use, scope));
  return words
    .filter(({ text }) => !lexicon.includesWord(target.ownText, text))
    .map((word) => ({
      word: word.text,
      id: target.id,
      role: word.role,
      doubt: classifyDoubt(word, scope),
      isCriterion: true,
    }));
}

/** Returns one link for each word. A word in both lists has the doubt from `otherLinks`, unless it is `contrary`. */
export function mergeLinks(measureLinks: readonly Link[], otherLinks: readonly Link[]): Link[] {
  const mergedLinks = measureLinks.map((link) =>
    link.doubt === 'contrary'
      ? link
      : { ...link, ...otherLinks.find(({ word }) => word === link.word) },
  );
  return uniqueBy([...mergedLinks, ...otherLinks], ({ word }) => word);
}
