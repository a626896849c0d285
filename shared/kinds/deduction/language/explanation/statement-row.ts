// Reads a statement as one row of the cross table.
import { getListedItems, type Id, type Statement } from '../../model';
import type { Lexicon } from '../lexicon';
import type { Fact } from './argument';

/** A statement that `item` has one of `options`, which are in one category, or none of them. */
export interface Row {
  readonly item: Id;
  readonly options: readonly Id[];
  readonly negated: boolean;
}

export function findRow(statement: Statement, lexicon: Lexicon): Row | undefined {
  if (statement.type !== 'is') return undefined;
  const { subject, target, negated } = statement;
  if (subject.type !== 'item' || target.type === 'trait') return undefined;
  const options = getListedItems(target, []) ?? [];
  return lexicon.areInOneCategory(options) ? { item: subject.id, options, negated } : undefined;
}

/** Whether `row` gives its item exactly one option. */
export const isMatchRow = (row: Row | undefined): row is Row =>
  row?.negated === false && row.options.length === 1;

/** Returns the options that `fact` gives or denies, if it states a row. */
export const listRowOptions = (fact: Fact | undefined, lexicon: Lexicon): readonly Id[] =>
  (fact && findRow(fact.statement, lexicon)?.options) ?? [];
