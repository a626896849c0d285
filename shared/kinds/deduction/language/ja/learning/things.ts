// Decides whether a puzzle is about things that the named individuals have, as 葵さんの本 is.
import { groupBy } from '../../../../../core/lists';
import { escapePattern } from '../../../../../text/escape-pattern';
import { hasOrder, type Category } from '../../../model';
import { getReferences } from '../../../references';
import { hasAuthoredPhrases, type Phrase, type ReadClue } from '../../learning/phrases';
import type { Lexicon } from '../../lexicon';
import { areTimes, inferNoun } from '../default-phrases';
import { ORIGIN_YEAR, THING_MEASURE } from '../headings';
import { areColors } from '../phrase-rules';
import { createSpeller } from '../spelling';
import { listContexts, selectContexts, type MentionContext } from './contexts';
import { isNameItem } from './examples';
import { findItemPredicate, findNounPredicate } from './verbs';

const NOUN = '([^、。はがをにのとで{}]{1,5}?)(?=[はがをにのとでもだ、。]|より|から|$)';

/** Matches the words after a name, and captures what it has: の本, が買った本, and 家 in 青木家. */
const POSSESSED_NOUN = new RegExp(
  `^(?:(?:[がの][^、。はをにと{}]{1,6}?(?:[たる]|んだ)(?![ぁ-ん])|(?:から)?の)${NOUN}|(家))`,
);

/** Matches a noun that relates individuals or stands for any other noun. */
const RELATIONAL_NOUN =
  /[前後次右左隣間上下倍差翌係\p{Nd}]|先$|^(あと|となり|すぐ|ほう|方|もの|こと|うち|担当|番|どちら|いずれ)/u;

/** Matches the words after an item that give it to a person. */
const PERSONAL_USE = /^(を|[^、。はが{}]{0,10}?[人者子客](?![ァ-ー\p{sc=Han}]))/u;

/** Matches the heading of items that are kinds of thing, and so can stand for one. */
const KIND_HEADING = /^(品|品物|作品|ジャンル|種類|しゅるい|中身|.種|器|愛称|題名|題材|モチーフ)$/;

/** Matches the heading of a property that only a thing has. */
const THING_PROPERTY = /^((.+の)?(色|いろ)|柄|もよう|模様|行き?先)$/;

/** Matches the heading of something that only a person has. */
const PERSONAL_HEADING = /^(年齢|年れい|とし|身長|体重|学年|所属|部署|出身地?|職業|趣味)$/;

/** The fewest uses that make a noun that of the individuals. The story's count of them is worth two. */
const MIN_USE_COUNT = 3;

/** Returns the nouns for things that the names possess, most frequent first. */
export function listPossessedNouns(
  contexts: readonly MentionContext[],
  { nameCategory, noun }: Lexicon,
): string[] {
  const nouns = (nameCategory ? selectContexts(contexts, nameCategory) : [])
    .flatMap(({ rest }) => POSSESSED_NOUN.exec(rest)?.slice(1).find(Boolean) ?? [])
    .filter(
      (word) => word !== noun.singular && !RELATIONAL_NOUN.test(word) && !inferNoun(word).isPerson,
    );
  return [...groupBy(nouns, String)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([word]) => word);
}

const hasColors = ({ items }: Category): boolean => areColors(items.map(({ name }) => name));

/** The evidence for and against `noun` as that of the individuals. */
export class ThingCandidate {
  /** Matches the words after a mention that modifies the noun. */
  private readonly modifierPattern: RegExp;

  constructor(
    readonly noun: string,
    private readonly lexicon: Lexicon,
    private readonly contexts: readonly MentionContext[],
  ) {
    this.modifierPattern = new RegExp(`^[^、。はがを{}]{0,8}の${escapePattern(noun)}`);
  }

  private get categories(): Category[] {
    const { declarations, nameCategory } = this.lexicon;
    return declarations.categories.filter((category) => category !== nameCategory);
  }

  /** Whether `clues` and `story` use the noun often, and give it the values of every category. */
  isSupported(clues: readonly ReadClue[], story: string): boolean {
    const { noun, categories, contexts, modifierPattern } = this;
    const countPattern = new RegExp(
      `[\\p{Nd}三四五六七八九][^、。人]の[^、。を]{0,3}${escapePattern(noun)}`,
      'u',
    );
    const useCount =
      contexts.filter(({ rest }) => modifierPattern.test(rest) || rest.startsWith(noun)).length +
      (countPattern.test(story) ? 2 : 0);
    const isMeasured =
      categories.some(({ name }) => THING_MEASURE.test(name) || name === '高さ') &&
      categories.some((category) => this.isKind(category));
    const measures = categories.filter(hasOrder);
    // In Aの得点 the noun is only the name of a measure, and in 出張先 a part of a heading.
    const isHeading =
      categories.some(
        ({ name }) => name !== noun && name.startsWith(noun) && !THING_PROPERTY.test(name),
      ) ||
      measures.some(
        ({ id, name }) =>
          name === noun &&
          (measures.length === categories.length || areTimes(this.lexicon.getContext(id))),
      );
    // In Aのくつばこは1番だ the value is that of another thing.
    const hasOtherBearer = listPossessedNouns(contexts, this.lexicon).some(
      (word) =>
        word !== noun && measures.some(({ name }) => name === word && !THING_MEASURE.test(name)),
    );
    return (
      !hasOtherBearer &&
      (isMeasured || useCount >= MIN_USE_COUNT) &&
      !isHeading &&
      !this.hasPersonVerbs(clues, story) &&
      measures.length > 0 &&
      !categories.some(({ name }) => PERSONAL_HEADING.test(name)) &&
      categories.every((category) =>
        category.arrangement === 'category'
          ? this.hasLabels(category)
          : this.hasMeasure(category, clues),
      )
    );
  }

  /** Returns the phrases that make an item or a value a predicate of the thing: 葵さんの本は図鑑だ. */
  listPhrases(lexicon: Lexicon): Phrase[] {
    const spell = createSpeller(lexicon.level);
    return this.categories.flatMap((category): Phrase[] => {
      const { id, name, arrangement } = category;
      const predicate: Phrase = { id, key: 'is', text: '{}である' };
      const { shape, hasDistinctItems } = lexicon.getContext(id);
      const hasOwnPredicate = !lexicon.getFallbackPhrase(id, 'is').includes('が');
      const needsHeading =
        !hasDistinctItems || /^(number|rank)$/.test(shape) || /(率|樹齢)$/.test(name);
      if (hasOwnPredicate || needsHeading) return [];
      if (arrangement !== 'category' || this.isKind(category)) return [predicate];
      const isModifier =
        name === this.noun ||
        THING_PROPERTY.test(name) ||
        (!inferNoun(name).isPerson && !hasColors(category) && this.modifiesNoun(category));
      if (!isModifier) return [];
      const nounPhrase: Phrase = { id, key: 'who', text: spell`{}の ${this.noun}` };
      // 塗料の倉庫 is a phrase, but 倉庫は塗料だ is none.
      const isPredicative = name === this.noun || THING_PROPERTY.test(name);
      return isPredicative ? [predicate, nounPhrase] : [nounPhrase];
    });
  }

  /** Whether the author says what people do with the items of every unordered category. */
  private hasPersonVerbs(clues: readonly ReadClue[], story: string): boolean {
    const labels = this.categories.filter(({ arrangement }) => arrangement === 'category');
    const texts = clues.map(({ text }) => text);
    const hasVerb = (category: Category): boolean =>
      findNounPredicate(category.name, story, []) !== undefined ||
      (this.countUses(category, PERSONAL_USE) > 1 &&
        (findItemPredicate(category, this.lexicon, { clues, contexts: this.contexts, story }) ??
          findNounPredicate(category.name, '', texts)) !== undefined);
    // A size such as 高さ, or a year such as 刊行年, would be taken for that of a person.
    const needsThing = this.categories.some(
      ({ name }) => name.endsWith('さ') || ORIGIN_YEAR.test(name),
    );
    return this.lexicon.noun.isPerson && !needsThing && labels.length > 0 && labels.every(hasVerb);
  }

  private countUses(category: Category, pattern: RegExp): number {
    return selectContexts(this.contexts, category).filter(({ rest }) => pattern.test(rest)).length;
  }

  private modifiesNoun(category: Category): boolean {
    return this.countUses(category, new RegExp(`^の${escapePattern(this.noun)}`)) > 0;
  }

  private isKind(category: Category): boolean {
    return (
      (category.name === this.noun || KIND_HEADING.test(category.name)) &&
      category.arrangement === 'category' &&
      !hasColors(category) &&
      !this.modifiesNoun(category)
    );
  }

  private hasLabels(category: Category): boolean {
    const thingCount = this.countUses(category, this.modifierPattern);
    return (
      this.isKind(category) ||
      ((thingCount > 0 || THING_PROPERTY.test(category.name)) &&
        thingCount >= this.countUses(category, PERSONAL_USE))
    );
  }

  private hasMeasure({ id, name, items }: Category, clues: readonly ReadClue[]): boolean {
    if (THING_MEASURE.test(name) || ORIGIN_YEAR.test(name)) return true;
    const ids = [id, ...items.map((item) => item.id)];
    const ownClues = clues.filter(({ reading }) =>
      reading.claims.some(({ statement }) =>
        getReferences(statement).some((reference) => ids.includes(reference)),
      ),
    );
    const hasPersonSubject = (clue: ReadClue): boolean =>
      listContexts(clue).some(({ id: itemId, rest }) =>
        isNameItem(itemId, this.lexicon) ? /^([はも]|より)/.test(rest) : PERSONAL_USE.test(rest),
      );
    return (
      ownClues.some(({ text }) => text.includes(this.noun)) &&
      ownClues.filter(hasPersonSubject).length * 2 < ownClues.length
    );
  }
}

export function findThing(
  lexicon: Lexicon,
  contexts: readonly MentionContext[],
  clues: readonly ReadClue[],
  story: string,
): ThingCandidate | undefined {
  const { declarations, nameCategory } = lexicon;
  if (hasAuthoredPhrases(declarations.categories) || !nameCategory) return undefined;
  return listPossessedNouns(contexts, lexicon)
    .map((noun) => new ThingCandidate(noun, lexicon, contexts))
    .find((candidate) => candidate.isSupported(clues, story));
}
