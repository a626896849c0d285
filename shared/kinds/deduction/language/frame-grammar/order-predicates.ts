// Compiles the predicates that compare their subject on one scale or ordered category.
import { MIRRORED_RELATIONS, NEGATED_RELATIONS } from '../../../../core/relation';
import { fromOffsetComparison } from '../../comparisons';
import type { Declaration, Id, IndividualSet, Statement } from '../../model';
import { isOverruled } from '../parser/order-senses';
import { PLACEHOLDER } from '../phrase-rules';
import { MULTIPLE_FACTORS } from '../renderer/orders';
import { findStep } from '../value-order';
import type { GrammarContext } from './grammar-context';
import {
  DIRECTIONS,
  isCategory,
  type Direction,
  type Gap,
  type MeasureTexts,
} from './measure-texts';
import { COMPLEX_SUFFIX, createMarker, type TextRule } from './productions';
import { compilePredicates, EVERYONE, type PredicateForms, type SetRules } from './set-rules';

/** Returns what a predicate says of `subject`, or `undefined` if it cannot have that subject. */
export type Predication = (subject: IndividualSet) => Statement | undefined;

/** Returns those of `phrases` that still run in `direction` once the author has said which way a word runs. */
const dropOverruled = (
  measure: Declaration,
  direction: Direction,
  phrases: readonly string[],
): string[] => phrases.filter((phrase) => !isOverruled(measure, phrase, direction));

function createOrdering(
  measure: Declaration,
  [left, right]: readonly [IndividualSet, IndividualSet],
  direction: Direction,
  { relation, amount }: Gap = { relation: '>', amount: 0 },
  isNegated = false,
): Statement | undefined {
  const directedRelation = direction === 'less' ? MIRRORED_RELATIONS[relation] : relation;
  if (!isCategory(measure)) {
    const rankRelation = direction === 'more' ? '>' : '<';
    return isNegated
      ? undefined
      : { type: 'rank', scale: measure.id, left, relation: rankRelation, right };
  }
  const isPair = left.type === 'item' && right.type === 'item';
  const finalRelation = isNegated
    ? isPair && NEGATED_RELATIONS[directedRelation]
    : directedRelation;
  if (!finalRelation) return undefined;
  const gap = direction === 'more' ? amount : 0 - amount;
  return fromOffsetComparison({ category: measure.id, left, relation: finalRelation, right, gap });
}

export const createAllButOne = (without: IndividualSet): IndividualSet => ({
  type: 'except',
  base: EVERYONE,
  without,
});

export class OrderPredicateCompiler {
  /** @param object The rule for the object of a comparison, as a function of its subject. */
  constructor(
    private readonly context: GrammarContext,
    private readonly sets: SetRules,
    private readonly texts: MeasureTexts,
    private readonly object: TextRule<(subject: IndividualSet) => IndividualSet>,
  ) {}

  /** Returns the forms of `phrases` followed by an object, which `build` relates to a subject. */
  private compileComparison(
    phrases: readonly string[],
    build: (
      sides: readonly [IndividualSet, IndividualSet],
      isNegated: boolean,
    ) => Statement | undefined,
  ): PredicateForms<Predication>[] {
    const { frames } = this.context;
    const texts = [...new Set(phrases)].flatMap((phrase) =>
      ['', COMPLEX_SUFFIX].map((suffix) =>
        frames.compareWith(phrase, [createMarker(0) + suffix]).replace(COMPLEX_SUFFIX, ''),
      ),
    );
    return [false, true].map((isNegated) =>
      compilePredicates(
        this.context,
        isNegated ? texts.map((text) => frames.negate(text)) : texts,
        [this.object],
        ([getObject]): Predication =>
          (subject) =>
            build([subject, getObject(subject)], isNegated),
      ),
    );
  }

  private compileDistance(
    phrases: readonly string[],
    category: Id,
    amount: number,
  ): PredicateForms<Predication>[] {
    return this.compileComparison(phrases, (sides, isNegated) => {
      const items = sides.flatMap((side) =>
        isNegated && side.type !== 'item' ? [] : (this.sets.findItem(side) ?? []),
      );
      const relation = isNegated ? '!=' : '=';
      return items.length === 2
        ? { type: 'distance', category, items, relation, amount }
        : undefined;
    });
  }

  private compileMultiple(category: Id, factor: number): PredicateForms<Predication>[] {
    const phrases = this.texts
      .listPhrases(category, 'more')
      .flatMap((phrase) => this.context.frames.multiply?.(phrase, factor) ?? []);
    return this.compileComparison(phrases, ([larger, smaller], isNegated) =>
      isNegated
        ? undefined
        : {
            type: 'compare',
            left: [{ factor: 1, value: { category, of: larger } }],
            relation: '=',
            right: [{ factor, value: { category, of: smaller } }],
          },
    );
  }

  /** Returns the predicates of `measure` that have no amount. */
  compileMeasure(measure: Declaration): PredicateForms<Predication>[] {
    const { context } = this;
    const { lexicon, pickers } = context;
    const { id } = measure;
    const isCircular = isCategory(measure) && measure.arrangement === 'circular';
    const listLinearPhrases = (key: Direction | 'between'): string[] =>
      isCircular
        ? [lexicon.getFallbackPhrase(id, key)].filter(Boolean)
        : this.texts.listPhrases(id, key);
    const comparisons = DIRECTIONS.flatMap((direction) =>
      this.compileComparison(
        dropOverruled(measure, direction, listLinearPhrases(direction)).map((phrase) =>
          pickers[0].fill(phrase),
        ),
        (sides, isNegated) => createOrdering(measure, sides, direction, undefined, isNegated),
      ),
    );
    const superlatives = DIRECTIONS.map((direction) =>
      compilePredicates(
        context,
        isCategory(measure) && !isCircular
          ? []
          : dropOverruled(
              measure,
              direction,
              lexicon.getPhrases(id, direction === 'more' ? 'most' : 'least'),
            ),
        [],
        (): Predication => (subject) =>
          createOrdering(measure, [subject, createAllButOne(subject)], direction),
      ),
    );
    if (!isCategory(measure)) return [...comparisons, ...superlatives];

    const ends = lexicon.messages.listAll([createMarker(0), createMarker(1)]);
    const between = compilePredicates(
      context,
      listLinearPhrases('between').map((phrase) => pickers[0].fill(phrase, ends)),
      [this.sets.individual, this.sets.individual],
      ([first, last]): Predication =>
        (middle) =>
          middle.type === 'item'
            ? { type: 'between', category: id, items: [first, middle.id, last] }
            : undefined,
    );
    const multiples = MULTIPLE_FACTORS.flatMap((factor) => this.compileMultiple(id, factor));
    const step = findStep(measure);
    if (!step) return [...comparisons, between, ...multiples];
    const adjacencies = DIRECTIONS.flatMap((direction) =>
      this.compileComparison(
        dropOverruled(
          measure,
          direction,
          lexicon.getPhrases(id, direction === 'more' ? 'after' : 'before'),
        ),
        (sides, isNegated) =>
          createOrdering(measure, sides, direction, { relation: '=', amount: step }, isNegated),
      ),
    );
    return [
      ...comparisons,
      between,
      ...multiples,
      ...adjacencies,
      ...this.compileDistance(lexicon.getPhrases(id, 'next'), id, step),
    ];
  }

  /** Returns the predicates that compare by `amount` in `measure`. */
  compileGaps(measure: Declaration, amount: number): PredicateForms<Predication>[] {
    if (!isCategory(measure)) return [];
    const { frames, pickers } = this.context;
    const [morePhrases, lessPhrases] = DIRECTIONS.map((direction) =>
      dropOverruled(measure, direction, this.texts.listPhrases(measure.id, direction)).filter(
        (phrase) => PLACEHOLDER.test(phrase),
      ),
    );
    const relations =
      measure.arrangement === 'circular' ? (['='] as const) : (['=', '>', '>='] as const);
    const comparisons = DIRECTIONS.flatMap((direction) =>
      relations.flatMap((relation) => {
        const gap = { relation, amount };
        const phrases = (direction === 'more' ? morePhrases : lessPhrases).flatMap((phrase) =>
          this.texts
            .listAmountTexts(gap, measure, phrase)
            .map((text) => pickers[0].fill(phrase, text)),
        );
        return this.compileComparison(phrases, (sides, isNegated) =>
          createOrdering(measure, sides, direction, gap, isNegated),
        );
      }),
    );
    const eitherWayPhrases = morePhrases.flatMap((more) => {
      const [text] = this.texts.listAmountTexts({ relation: '=', amount }, measure, more);
      return lessPhrases.flatMap((less) => frames.eitherWay(more, less, text) ?? []);
    });
    return [...comparisons, ...this.compileDistance(eitherWayPhrases, measure.id, amount)];
  }
}
