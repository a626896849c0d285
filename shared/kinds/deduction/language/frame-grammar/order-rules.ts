// The rules for the predicates and clauses about scales and ordered categories.
import { memoize } from '../../../../core/memoize';
import { listMeasures, type Category, type IndividualSet, type Statement } from '../../model';
import { matchAny } from '../parser/combinators';
import type { ClueIndex } from './clue-index';
import { compileLengths, repeatSlot, type GrammarContext } from './grammar-context';
import { isCategory, MeasureTexts } from './measure-texts';
import { createAllButOne, OrderPredicateCompiler, type Predication } from './order-predicates';
import type { Production, TextRule } from './productions';
import type { PredicateForm, PredicateForms, SetRules } from './set-rules';
export const BOUND_RELATIONS = ['=', '<', '<=', '>', '>='] as const;

export class OrderRules {
  /** A set with any quantifier that a comparison gives it, such as `both`. */
  readonly quantifiedSet: TextRule<IndividualSet>;
  readonly predicate: TextRule<Predication>;
  readonly pluralPredicate: TextRule<Predication>;
  readonly attribute: TextRule<Predication>;
  readonly clause: TextRule<Statement>;
  private readonly texts: MeasureTexts;

  constructor(
    private readonly context: GrammarContext,
    private readonly sets: SetRules,
  ) {
    this.texts = new MeasureTexts(context);
    const measures = listMeasures(context.lexicon.declarations);
    const compileList = memoize((length: number) =>
      context.compileFrame(
        repeatSlot(sets.part, length),
        (parts, frames) => frames.compareWith('', parts),
        (parts): IndividualSet => ({ type: 'union', parts }),
      ),
    );
    this.quantifiedSet = matchAny(
      sets.set,
      context.defineNonterminal((clue) => compileLengths(clue, compileList)),
    );
    const objects = [
      ...context.compileFrame(
        [],
        (_, frames) => frames.everyoneElse,
        () => createAllButOne,
      ),
      ...context.compileFrame(
        [this.quantifiedSet],
        ([set]) => set,
        ([set]) =>
          () =>
            set,
      ),
    ];
    const compiler = new OrderPredicateCompiler(
      context,
      sets,
      this.texts,
      context.defineNonterminal(() => objects),
    );

    const compileMeasure = memoize((index: number) => compiler.compileMeasure(measures[index]));
    const compileGaps = memoize((index: number, amount: number) =>
      compiler.compileGaps(measures[index], amount),
    );
    const listPredicates = (clue: ClueIndex): PredicateForms<Predication>[] =>
      measures.flatMap((measure, index) => [
        ...compileMeasure(index),
        ...this.texts.findAmounts(measure, clue).flatMap((amount) => compileGaps(index, amount)),
      ]);
    const defineForm = (form: PredicateForm): TextRule<Predication> =>
      context.defineNonterminal((clue) => listPredicates(clue).flatMap((forms) => forms(form)));
    this.predicate = defineForm('finite');
    this.pluralPredicate = defineForm('plural');
    this.attribute = defineForm('attribute');

    const orderedCategories = measures.filter(isCategory);
    const betweenClauses = orderedCategories.flatMap(({ id }) =>
      context.compileFrame(
        repeatSlot(sets.individual, 3),
        ([first, middle, last], frames) =>
          frames.between(
            middle,
            context.lexicon.messages.listAll([first, last]),
            context.lexicon.getCategoryNoun(id),
          ),
        (items): Statement => ({ type: 'between', category: id, items }),
      ),
    );
    const compileDistances = memoize((index: number, amount: number) =>
      this.compileDistances(orderedCategories[index], amount),
    );
    this.clause = context.defineNonterminal((clue) => [
      ...betweenClauses,
      ...orderedCategories.flatMap((category, index) =>
        this.texts.findAmounts(category, clue).flatMap((amount) => compileDistances(index, amount)),
      ),
    ]);
  }

  private compileDistances(category: Category, amount: number): Production<Statement>[] {
    const { context, sets } = this;
    return BOUND_RELATIONS.flatMap((relation) =>
      this.texts.listPhrases(category.id, 'apart').flatMap((phrase) =>
        [...new Set(this.texts.listAmountTexts({ relation, amount }, category, phrase))].flatMap(
          (text) =>
            context.compileFrame(
              [sets.individual, sets.individual],
              (subjects, frames) => frames.relate(subjects, context.pickers[0].fill(phrase, text)),
              (items): Statement => ({
                type: 'distance',
                category: category.id,
                items,
                relation,
                amount,
              }),
            ),
        ),
      ),
    );
  }
}
