// Learns the phrases of ordered categories and scales. One verb gives all the phrases of a measure.
import { joinWords } from '../../../../../text/english-lists';
import type { Category } from '../../../model';
import type { Shape } from '../../phrase-rules';
import { findMostFrequent, type Phrase } from '../../learning/phrases';
import { getTimePreposition, isNumbering } from '../categories';
import { isGenericPredicate } from '../default-phrases';
import { createWordSet } from '../grammar/vocabulary/patterns';
import { findLemma, UNDATABLE_VERB } from '../grammar/vocabulary/verbs';
import { findBestUses, isCopula, isHaveVerb } from './learning-context';
import { listPossessionPhrases } from './possessions';
import { completeComparison, getLastWord, type MeasureUsage } from './measure-usage';
import { listQuantityPhrases } from './quantities';

const TEMPORAL_PHRASE = /^(before|after|(earlier|later) than)$/;
const SPATIAL_PHRASE = /^(above|below|behind)$|(of|from)$/;

/** Verbs that take a place, as in `sits in seat 2`. */
const LOCATIVE_VERBS = createWordSet('sit seat live stand park moor hang stay house shelve lie');

const PERIODS: Partial<Record<Shape, string>> = { clock: 'day', weekday: 'week', month: 'year' };

export class MeasureLearner {
  constructor(private readonly usage: MeasureUsage) {}

  listCategoryPhrases(category: Category): Phrase[] {
    const phraseContext = this.usage.context.lexicon.getContext(category.id);
    const preposition = getTimePreposition(phraseContext);
    const phrases = preposition
      ? this.listTimePhrases(category, preposition)
      : phraseContext.shape === 'ordinal' ||
          (isNumbering(phraseContext) && !this.usage.isCounted(category))
        ? this.listPositionPhrases(category, phraseContext.shape === 'ordinal')
        : listQuantityPhrases(this.usage, category);
    if (phrases.every(({ key }) => key !== 'is'))
      phrases.push(...this.listLabelledPhrases(category));
    const nounPhrases = this.listNounPhrases(category);
    // A noun phrase alone would replace “is {} long” by “is the {} bridge”.
    // A comparison alone could differ from it in tense.
    const keepsDefault =
      (nounPhrases.length > 0 ||
        (phrases.length > 0 && /^(is|was) /.test(this.usage.defaultPredicate))) &&
      !isGenericPredicate(this.usage.defaultPredicate) &&
      phrases.every(({ key }) => key !== 'is');
    return [
      ...phrases,
      ...nounPhrases,
      ...this.listNeighbourPhrases(category),
      ...(keepsDefault ? [this.usage.createPhrase('is', this.usage.defaultPredicate)] : []),
    ];
  }

  /** Returns the best verb that comes before a time or a position, or before a word of order. */
  private findVerb(category: Category, isSuitable: (verb: string) => boolean): string | undefined {
    // The object in “each caught a different train” is the heading, and so the verb needs one.
    const storyGroups = this.usage.context.listStoryGroups(category);
    const itemGroups = this.usage
      .listItemGroups(category)
      .filter(({ preposition }) => /^(in|on|at|)$/.test(preposition))
      .filter((group) => group.preposition !== '' || !storyGroups.includes(group));
    // A verb before an item counts twice, because most sentences will use it so.
    const groups = [
      ...itemGroups,
      ...itemGroups,
      ...this.usage.comparisons.flatMap(({ group, phrase }) =>
        group?.verb &&
        this.usage.context.describesIndividual(group) &&
        /^(in|by|)$/.test(group.preposition) &&
        (!phrase.endsWith(' than') || TEMPORAL_PHRASE.test(phrase))
          ? { ...group, verb: joinWords(group.verb, group.preposition) }
          : [],
      ),
    ].filter(({ verb }) => !isCopula(verb) && !isHaveVerb(verb) && isSuitable(verb));
    return findBestUses(
      groups.map((group) => ({ group })),
      ({ group }) => group.verb,
    )?.[0].group.verb;
  }

  /** Returns `verb` with the author's most frequent word of order that matches `pattern`. */
  private findDirection(verb: string, pattern: RegExp): Phrase | undefined {
    const uses = this.usage.comparisons.filter(
      ({ phrase, direction }) => direction && pattern.test(phrase),
    );
    const words = findMostFrequent(uses.map(({ phrase }) => phrase));
    const direction = uses.find(({ phrase }) => phrase === words)?.direction;
    return words && direction
      ? this.usage.createPhrase(direction, `${verb} ${completeComparison(words)}`)
      : undefined;
  }

  /** Returns `verb` with the direction in which the story says that the numbers run. */
  private findStatedDirection(verb: string): Phrase | undefined {
    for (const [senseKey, key] of [
      ['rising', 'more'],
      ['falling', 'less'],
    ] as const) {
      const word = this.usage.context.lexicon
        .getCustomPhrases(this.usage.measure.id, senseKey)
        .find((candidate) =>
          /^(left|right|east|west|north|south|above|below|behind)$/.test(candidate),
        );
      const words = word && (SPATIAL_PHRASE.test(word) ? word : `${word} of`);
      if (words) return this.usage.createPhrase(key, `${verb} ${completeComparison(words)}`);
    }
    return undefined;
  }

  private listTimePhrases(category: Category, preposition: string): Phrase[] {
    const verb = this.findVerb(category, (candidate) => !UNDATABLE_VERB.test(candidate));
    if (!verb) {
      const hasOwnVerb = !isGenericPredicate(this.usage.defaultPredicate);
      return hasOwnVerb ? [] : listPossessionPhrases(category, this.usage.context);
    }
    const { lexicon } = this.usage.context;
    const timeCount = lexicon.declarations.categories.filter(({ id }) =>
      getTimePreposition(lexicon.getContext(id)),
    ).length;
    // “After” alone would not say whether the day or the hour is later.
    const period = timeCount > 1 && PERIODS[lexicon.getContext(category.id).shape];
    const comparison = period
      ? this.usage.createPhrase('more', `${verb} {} later in the ${period} than`)
      : (this.findDirection(verb, TEMPORAL_PHRASE) ??
        this.usage.createPhrase('more', `${verb} {} after`));
    const link = / (scheduled|booked)$/.test(verb)
      ? preposition.replace(/^\w+/, 'for')
      : preposition;
    return [this.usage.createPhrase('is', `${verb} ${link} {}`), comparison];
  }

  private listPositionPhrases(category: Category, isOrdinal: boolean): Phrase[] {
    const { context, defaultPredicate, heading } = this.usage;
    if (heading === context.lexicon.noun.singular && !isOrdinal) {
      const direction =
        this.findDirection(context.is, SPATIAL_PHRASE) ?? this.findStatedDirection(context.is);
      return [
        this.usage.createPhrase('is', `${context.is} number {}`),
        this.usage.createPhrase('who', `${heading} {}`),
        ...(direction ? [direction] : []),
      ];
    }
    const isLocative = (verb: string): boolean =>
      findLemma(LOCATIVE_VERBS, getLastWord(verb)) !== undefined;
    const isSequence =
      this.usage.comparisons.some(({ phrase }) => TEMPORAL_PHRASE.test(phrase)) ||
      (isOrdinal && !defaultPredicate.includes(' the {} '));
    const verb = this.findVerb(category, (candidate) =>
      isSequence ? !/^(took|takes|won|wins)$| \w+ing$/.test(candidate) : isLocative(candidate),
    );
    const comparisonVerb = verb ?? context.is;
    const comparison =
      this.findDirection(comparisonVerb, SPATIAL_PHRASE) ??
      this.findStatedDirection(comparisonVerb) ??
      (verb && isSequence ? this.findDirection(verb, TEMPORAL_PHRASE) : undefined);
    if (isOrdinal && /\b(in (a )?line|lined? up|queu(e|ing))/.test(context.evidence.story))
      return [
        this.usage.createPhrase('is', `${context.is} {} in line`),
        ...(comparison ? [comparison] : []),
      ];
    const defaultLocation = /^(?:is|was) ((?:in|on|at) .+)/.exec(defaultPredicate)?.[1];
    const location = defaultLocation ?? this.findLocation(category);
    const isRank = isOrdinal && isSequence && !!verb && !/^(sits|sat|stands|stood)$/.test(verb);
    const complement = isRank ? '{}' : location;
    return [
      ...(complement && (verb ?? !defaultLocation)
        ? [this.usage.createPhrase('is', `${comparisonVerb} ${complement}`)]
        : []),
      ...(comparison ? [comparison] : []),
    ];
  }

  /** Returns `in episode {}`, if the author puts an individual or a thing in a numbered place. */
  private findLocation({ id }: Category): string | undefined {
    const preposition = findMostFrequent(
      (this.usage.context.evidence.mentions.get(id) ?? []).flatMap(({ prefix, group }) =>
        prefix && group && /^(in|on|at)$/.test(group.preposition) ? group.preposition : [],
      ),
    );
    return preposition && `${preposition} ${this.usage.heading} {}`;
  }

  /** Returns `takes size {}`, if the author has a verb before an item with its heading and the default has none. */
  private listLabelledPhrases({ id }: Category): Phrase[] {
    const { context, heading } = this.usage;
    if (!/^ha[sd] /.test(this.usage.defaultPredicate)) return [];
    const uses = (context.evidence.mentions.get(id) ?? []).flatMap(({ group, prefix, article }) =>
      prefix.toLowerCase() === heading &&
      !article &&
      group?.verb &&
      context.describesIndividual(group)
        ? { group }
        : [],
    );
    const group = findBestUses(uses, (use) => use.group.verb)?.[0].group;
    if (!group) return [];
    return [
      this.usage.createPhrase(
        'is',
        joinWords(context.alignTense(group.verb), group.preposition, heading, '{}'),
      ),
    ];
  }

  /** Returns `is next to`, if the author says so of consecutive numbered places. */
  private listNeighbourPhrases({ id }: Category): Phrase[] {
    const { context, comparisons } = this.usage;
    const phraseContext = context.lexicon.getContext(id);
    const isUsed = comparisons.some(
      ({ phrase, group }) => phrase === 'next' && isCopula(group?.verb ?? ''),
    );
    return isUsed && phraseContext.isConsecutive && isNumbering(phraseContext)
      ? [this.usage.createPhrase('next', `${context.is} next to`)]
      : [];
  }

  /** Returns `the {} ferry`, if the author names an individual so. */
  private listNounPhrases({ id }: Category): Phrase[] {
    const { lexicon, evidence } = this.usage.context;
    const text = `the {} ${lexicon.noun.singular}`;
    const isUsed = evidence.mentions
      .get(id)
      ?.some(({ head, isVerbatim }) => isVerbatim && head === lexicon.noun.singular);
    return isUsed ? [this.usage.createPhrase('who', text)] : [];
  }
}
