// Finds the phrases for the values and the comparisons of an ordered category.
import type { Category } from '../../../model';
import { getAxis } from '../../../values/axis';
import { findMostFrequent, type Phrase } from '../../learning/phrases';
import type { Lexicon } from '../../lexicon';
import { classifyWords } from '../../parser/measure-kinds';
import { CLASS_HEADING } from '../headings';
import { toSimplePast } from '../inflection';
import { areTimes, getDefaultPhrases, TIME_SHAPES } from '../default-phrases';
import { createSpeller, type Speller } from '../spelling';
import type { Evidence } from './contexts';
import { listExamples } from './examples';
import { listCommonNounPhrases, listItemNounPhrases } from './labels';
import { hasOwners, selectOwnClues } from './subjects';
import { restoreTense, toComparison } from './templates';
import { listPossessedNouns } from './things';
import { listEventPhrases, shareLabelVerb } from './times';
import { findEventVerb, findItemPredicate, findNounPredicate } from './verbs';

/** Returns `phrase` with the past for 〜ている if `category` holds times, where that tells of an event. */
const toEventTense = (phrase: string, category: Category): string =>
  TIME_SHAPES.includes(getAxis(category).notation) || category.name.startsWith('到着')
    ? toSimplePast(phrase)
    : phrase;

/** For each measure of a thing, the adjectives for a greater and a lesser value. */
const THING_ADJECTIVES: readonly (readonly [RegExp, string, string])[] = [
  [/^(値段|ねだん|価格)/, '高い', '安い'],
  [/^標高/, '高い', '低い'],
  [/^重さ/, '重い', '軽い'],
  [/^(長さ|(上映|演奏|再生)時間|ページ数)/, '長い', '短い'],
  [/^大きさ/, '大きい', '小さい'],
];

export class MeasureLearner {
  private readonly spell: Speller;

  /** @param lexicon Has the phrases of the names and of the unordered categories. */
  constructor(
    private readonly lexicon: Lexicon,
    private readonly evidence: Evidence,
  ) {
    this.spell = createSpeller(lexicon.level);
  }

  listPhrases(category: Category): Phrase[] {
    const { lexicon, evidence } = this;
    const comparisons = this.listComparisons(category);
    return [
      ...this.listPredicates(category, comparisons),
      ...(comparisons.length > 0 ? [] : this.listDirectionPhrases(category)),
      ...listCommonNounPhrases(category, listItemNounPhrases(category, lexicon, evidence)),
    ];
  }

  /** Returns `comparisons` and the predicate of a value, or else the phrases of any other evidence. */
  private listPredicates(category: Category, comparisons: readonly Phrase[]): readonly Phrase[] {
    const { lexicon, evidence } = this;
    const phrases = [
      ...this.listValuePhrases(category),
      ...comparisons,
      ...this.listPossessionPhrases(category, comparisons.length > 0),
    ];
    const hasAuthorPredicate = (['is', 'more', 'less'] as const).some(
      (key) => lexicon.getCustomPhrases(category.id, key).length > 0,
    );
    if (hasAuthorPredicate) return phrases;
    if (!areTimes(lexicon.getContext(category.id)))
      return phrases.length > 0 ? phrases : this.listAmountPhrases(category);
    return shareLabelVerb(
      category,
      phrases.length > 0 ? phrases : listEventPhrases(category, lexicon, evidence),
      lexicon,
    );
  }

  /** Returns the predicate that the clues have for a value of `category`, such as {}に来た. */
  private listValuePhrases(category: Category): Phrase[] {
    const { lexicon } = this;
    const { clues, story } = this.evidence;
    const predicate = !hasOwners(lexicon) && findItemPredicate(category, lexicon, this.evidence);
    const { shape } = lexicon.getContext(category.id);
    // 月曜日を担当する is longer than any other way to give a time.
    if (!predicate || (predicate.includes('を') && TIME_SHAPES.includes(shape))) return [];
    const text = restoreTense(predicate, [story, ...clues.map((clue) => clue.text)]);
    return [{ id: category.id, key: 'is', text }];
  }

  /** Returns the most frequent comparison of individuals by `category`, in each direction. */
  private listComparisons(category: Category): Phrase[] {
    const { lexicon } = this;
    const { id } = category;
    const examples = selectOwnClues(category, lexicon, this.evidence.clues).flatMap((clue) =>
      listExamples(clue, lexicon),
    );
    return (['more', 'less'] as const).flatMap((key) => {
      const text = findMostFrequent(
        examples
          .filter((example) => example.id === id && example.key === key)
          .flatMap(({ template = '' }) => toComparison(template) ?? []),
      );
      return text ? { id, key, text: toEventTense(text, category) } : [];
    });
  }

  /** Returns phrases such as {}の山に登った, if `category` measures something that people have. */
  private listPossessionPhrases({ id, name }: Category, hasOwnComparison: boolean): Phrase[] {
    const { lexicon, spell } = this;
    const { clues, contexts, story } = this.evidence;
    const [, more, less] = THING_ADJECTIVES.find(([pattern]) => pattern.test(name)) ?? [];
    const { precedingName, hasDistinctItems } = lexicon.getContext(id);
    const bearer = lexicon.declarations.categories.find(
      (category) => category.name === precedingName,
    );
    const noun =
      (bearer && !CLASS_HEADING.test(bearer.name) ? bearer.name : undefined) ??
      listPossessedNouns(contexts, lexicon).find((word) => !classifyWords(word));
    if (!more || !less || !noun || !lexicon.noun.isPerson || !hasDistinctItems) return [];
    const predicate = bearer
      ? lexicon.getPhrases(bearer.id, 'is')[0]
      : findNounPredicate(
          noun,
          story,
          clues.map(({ text }) => text),
        );
    const verb = /^\{\}([をに][^をに]+)$/.exec(predicate ?? '')?.[1];
    if (!verb) return [];
    // The heading もらったもの already has the verb.
    const object = noun.replace(verb.slice(1).trim(), '').trim() || noun;
    const valuePhrase: Phrase = { id, key: 'is', text: spell`{}の ${object}${verb}` };
    if (hasOwnComparison) return [valuePhrase];
    return [
      valuePhrase,
      { id, key: 'more', text: spell`より {} ${more} ${object}${verb}` },
      { id, key: 'less', text: spell`より {} ${less} ${object}${verb}` },
    ];
  }

  /** Returns the phrases that make a comparison have a direction such as 右 only if the clues do. */
  private listDirectionPhrases({ id, wording }: Category): Phrase[] {
    const senses = this.evidence.clues
      .flatMap(({ reading }) => reading.senses)
      .filter(({ measure }) => measure === id);
    const sense = senses.find(({ word }) => /^[右左東西南北]$/.test(word));
    const storedWord = wording?.rising ?? wording?.falling;
    if (storedWord === undefined)
      return sense
        ? [{ id, key: sense.direction === 'more' ? 'rising' : 'falling', text: sense.word }]
        : [];
    // The story may lay out from top to bottom what the clues order by time.
    const isTemporal = senses.length > 0 && senses.every(({ word }) => /^[前後先]$/.test(word));
    const { more, less } = getDefaultPhrases(this.lexicon.getContext(id));
    return isTemporal && more?.includes('後') && less && /^[上下右左]$/.test(storedWord)
      ? [
          { id, key: 'more', text: more },
          { id, key: 'less', text: less },
        ]
      : [];
  }

  private listAmountPhrases(category: Category): Phrase[] {
    const { spell } = this;
    const { id, name } = category;
    const verb =
      getAxis(category).sample?.suffix &&
      findEventVerb(category, '多く|おおく|たくさん', this.lexicon, this.evidence);
    if (verb) return [{ id, key: 'more', text: spell`より {} 多く ${verb}` }];
    const spending =
      /^(金額|お金|額)$/.test(name) && /(?:使|支?払)った(?=お?金)/.exec(this.evidence.story);
    if (spending)
      return [
        { id, key: 'is', text: spell`{}を ${spending[0]}` },
        { id, key: 'more', text: spell`より ${spending[0]} ${name}が {} 多い` },
      ];
    // The clues may have a more exact noun than the heading, such as 通勤時間 for 時間.
    const pattern = new RegExp(`\\p{sc=Han}{2}${name}`, 'gu');
    const noun =
      /^(時間|距離)$/.test(name) &&
      findMostFrequent(this.evidence.clues.flatMap(({ text }) => text.match(pattern) ?? []));
    if (!noun) return [];
    return [
      { id, key: 'is', text: spell`${noun}が {}である` },
      { id, key: 'more', text: spell`より ${noun}が {} 長い` },
    ];
  }
}
