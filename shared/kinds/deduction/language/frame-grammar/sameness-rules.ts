// The rules for the statement that two individuals have, or do not have, the same item.
import { memoize } from '../../../../core/memoize';
import type { Id, Statement } from '../../model';
import { describeSameness } from '../renderer/sameness';
import type { GrammarContext } from './grammar-context';
import type { Predication } from './order-predicates';
import { createMarker, type TextRule } from './productions';
import { compilePredicates, type SetRules } from './set-rules';

const KEYS = ['is', 'not'] as const;

export function createSamenessRules(
  context: GrammarContext,
  sets: SetRules,
): { predicate: TextRule<Predication>; clause: TextRule<Statement> } {
  const { lexicon } = context;
  function createSameness(
    category: Id,
    items: readonly Id[],
    key: 'is' | 'not',
  ): Statement | undefined {
    const part: Statement = { type: 'same', category, items };
    if (key === 'is') return part;
    return items.some((item) => lexicon.isShared(item)) ? undefined : { type: 'not', part };
  }
  const compileCategory = memoize((category: Id) => {
    const { pair, relative } = describeSameness(category, lexicon);
    const predicates = KEYS.flatMap((key) =>
      compilePredicates(
        context,
        [context.pickers[0].fill(relative[key], createMarker(0))],
        [sets.individual],
        ([other]): Predication =>
          (subject) => {
            const item = sets.findItem(subject);
            return item === undefined ? undefined : createSameness(category, [item, other], key);
          },
      )('finite'),
    );
    const clauses = KEYS.flatMap((key) =>
      context.compileFrame(
        [sets.individual, sets.individual],
        (subjects, frames) => frames.relate(subjects, pair[key]),
        (items) => createSameness(category, items, key),
      ),
    );
    return { predicates, clauses };
  });
  const { categories } = lexicon.declarations;
  return {
    predicate: context.defineNonterminal(() =>
      categories.flatMap(({ id }) => compileCategory(id).predicates),
    ),
    clause: context.defineNonterminal(() =>
      categories.flatMap(({ id }) => compileCategory(id).clauses),
    ),
  };
}
