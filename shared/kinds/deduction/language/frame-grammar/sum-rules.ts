// The rules for comparisons between sums of values.
import { memoize } from '../../../../core/memoize';
import { MAX_FACTOR_DIGITS } from '../../limits';
import { createItemSet, type Id, type Statement, type Term } from '../../model';
import { matchRepeated, matchSequence } from '../parser/combinators';
import { renderTerm } from '../renderer/sums';
import { compileLengths, repeatSlot, type GrammarContext } from './grammar-context';
import { BOUND_RELATIONS } from './order-rules';
import { canonicalize, type Production, type TextRule } from './productions';
import { EVERYONE, type SetRules } from './set-rules';

const isValidFactor = (factor: number): boolean =>
  Number.isInteger(factor) && Math.abs(factor) < 10 ** MAX_FACTOR_DIGITS;

/** Returns the rule for an equation, an inequality or a total. */
export function createSumRule(context: GrammarContext, sets: SetRules): TextRule<Statement> {
  const { lexicon, pickers } = context;
  const categories = lexicon.declarations.categories.filter(
    ({ arrangement }) => arrangement !== 'category',
  );
  const findCategories = (text: string): Id[] =>
    categories
      .map(({ id }) => id)
      .filter((id) => text.includes(canonicalize(lexicon.getCategoryNoun(id)).slice(0, -1)));

  /** Returns the productions for `factor` as a constant, and as the multiplier of a value. */
  const compileTerms = memoize(
    (category: Id, factor: number, isFirst: boolean): Production<Term>[] => [
      ...[undefined, pickers[0].getCategory(category)].flatMap((unitCategory) =>
        context.compileFrame(
          [],
          (_, frames) => frames.term(renderTerm({ factor }, unitCategory, pickers[0]), isFirst),
          () => ({ factor }),
        ),
      ),
      ...(isValidFactor(factor) ? [false, true] : []).flatMap((isEach) => {
        const term = renderTerm(
          { factor, value: { category, of: EVERYONE } },
          undefined,
          pickers[0],
        );
        return context.compileFrame(
          [sets.nestedSet],
          ([owner], frames) => frames.term({ ...term, owner, isEach }, isFirst),
          ([of]) =>
            isEach || of.type === 'item' ? { factor, value: { category, of } } : undefined,
        );
      }),
    ],
  );
  const defineTerm = (isFirst: boolean): TextRule<Term> =>
    context.defineNonterminal(({ text, numbers }) =>
      findCategories(text).flatMap((category) =>
        [...new Set([1, 2, ...numbers].flatMap((value) => [value, 0 - value]))].flatMap((factor) =>
          compileTerms(category, factor, isFirst),
        ),
      ),
    );
  const firstTerm = defineTerm(true);
  const sum: TextRule<Term[]> = matchSequence(
    [firstTerm, matchRepeated(defineTerm(false))],
    ([first, rest]: readonly [Term, readonly Term[]]) => [first, ...rest],
  );

  const equations = [...BOUND_RELATIONS, '!=' as const].flatMap((relation) =>
    context.compileFrame(
      [sum, sum],
      ([leftText, rightText], frames) => frames.equation([leftText], relation, [rightText]),
      ([left, right]): Statement | undefined =>
        [...left, ...right].some(({ value }) => value)
          ? { type: 'compare', left, relation, right }
          : undefined,
    ),
  );
  const compileTotals = memoize((category: Id, length: number) =>
    context.compileFrame(
      [firstTerm, ...repeatSlot(sets.individual, length)],
      ([total, ...owners], frames) =>
        frames.total(lexicon.getCategoryNoun(category), owners, total),
      ([total, ...owners]): Statement => ({
        type: 'compare',
        left: owners.map((item) => ({ factor: 1, value: { category, of: createItemSet(item) } })),
        relation: '=',
        right: [total],
      }),
    ),
  );
  return context.defineNonterminal((clue) =>
    findCategories(clue.text).flatMap((category, index) => [
      ...(index === 0 ? equations : []),
      ...compileLengths(clue, (length) => compileTotals(category, length)),
    ]),
  );
}
