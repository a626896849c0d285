import { createItemSet, createUnion, type Id, type Statement } from '../../model';
import type { Lexicon } from '../lexicon';
import { simplifyStatement } from './simplify';

interface Pair {
  readonly subject: Id;
  readonly target: Id;
  readonly negated: boolean;
}

/** Returns the two unshared items of `statement`, if it only pairs them or denies that. */
function findPair(statement: Statement, lexicon: Lexicon): Pair | undefined {
  if (statement.type !== 'is') return undefined;
  const { subject, target, negated } = statement;
  if (subject.type !== 'item' || target.type !== 'item') return undefined;
  const isUnshared = ![subject, target].some(({ id }) => lexicon.isShared(id));
  return isUnshared ? { subject: subject.id, target: target.id, negated } : undefined;
}

/**
 * Returns statements that are equivalent to `conjuncts`. If those are two that end in the same item,
 * the result names it once: “Neither Ana nor Bo has the cat”, “The vet has the cat. Ana is not the vet.”
 */
export function avoidRepeatedTarget(
  conjuncts: readonly Statement[],
  lexicon: Lexicon,
): readonly Statement[] {
  const pairs = conjuncts.flatMap((conjunct) => findPair(conjunct, lexicon) ?? []);
  if (conjuncts.length !== 2 || pairs.length !== 2 || pairs[0].target !== pairs[1].target)
    return conjuncts;
  const subjects = pairs.map(({ subject }) => createItemSet(subject));
  const isOneCategory =
    new Set(pairs.map(({ subject }) => lexicon.getCategory(subject))).size === 1;
  const matchIndex = pairs.findIndex(({ negated }) => !negated);
  const denial = { type: 'is', negated: true } as const;
  if (matchIndex < 0 && isOneCategory)
    return [{ ...denial, subject: createUnion(subjects), target: createItemSet(pairs[0].target) }];
  if (matchIndex < 0 || isOneCategory || !pairs[1 - matchIndex].negated) return conjuncts;
  const distinction = {
    ...denial,
    subject: subjects[1 - matchIndex],
    target: subjects[matchIndex],
  };
  return [conjuncts[matchIndex], simplifyStatement(distinction, lexicon)];
}
