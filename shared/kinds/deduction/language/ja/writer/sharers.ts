import { groupBy } from '../../../../../core/lists';
import {
  createItemSet,
  createItemUnion,
  getListedItems,
  type Id,
  type Statement,
} from '../../../model';
import { getReferences } from '../../../references';
import { mergeSources, type Fact } from '../../explanation/argument';
import { isMatchRow } from '../../explanation/statement-row';
import type { Lexicon } from '../../lexicon';
import type { Clause } from './clause';

/** Returns the shared item that `statement` gives to the individuals that it lists, if it does. */
export function findSharedItem(statement: Statement, lexicon: Lexicon): Id | undefined {
  if (statement.type !== 'is' || statement.negated) return undefined;
  const { subject, target } = statement;
  const isShared = target.type === 'item' && lexicon.isShared(target.id);
  return isShared && getListedItems(subject, []) ? target.id : undefined;
}

/** Merges the `facts` that give one shared item to different individuals: AもBもうそつきだ. */
export function mergeSharers(facts: readonly Fact[], lexicon: Lexicon): Fact[] {
  const groups = groupBy(
    facts,
    (fact) => (fact.verdict ? undefined : findSharedItem(fact.statement, lexicon)) ?? fact,
  );
  return [...groups].map(([key, group]) => {
    if (typeof key === 'object' || group.length === 1) return group[0];
    const subjects = group.flatMap(({ statement }) =>
      getReferences(statement).filter((id) => id !== key),
    );
    return {
      ...group[0],
      ...mergeSources(group),
      isSupposed: group.some(({ isSupposed }) => isSupposed),
      statement: {
        type: 'is',
        subject: createItemUnion(subjects),
        negated: false,
        target: createItemSet(key),
      },
    };
  });
}

/** Whether `clause` gives a role that only one individual has, who is then asked for: 犯人はAだ. */
export const isSoleRole = ({ row }: Clause, lexicon: Lexicon): boolean =>
  isMatchRow(row) &&
  !lexicon.isShared(row.options[0]) &&
  lexicon.getCategory(row.options[0]).items.some(({ id }) => lexicon.isShared(id));
