import type { Id } from '../../model';
import type { Lexicon } from '../lexicon';
import type { Fact } from './argument';
import { findRow } from './statement-row';

const getListKey = (item: Id, options: readonly Id[]): string => `${item} ${options.join()}`;

/** The lists of the options of a row that an explanation has given. */
export class OptionLists {
  private readonly lastListsByRow = new Map<string, Fact>();
  private readonly firstStepsByList = new Map<string, number>();

  constructor(private readonly lexicon: Lexicon) {}

  /**
   * Records `fact`, if it is such a list.
   *
   * @param step The number of its step, unless clues alone give it.
   */
  add(fact: Fact, step: number | undefined): void {
    const row = findRow(fact.statement, this.lexicon);
    if (!row || row.negated || row.options.length < 2) return;
    this.lastListsByRow.set(this.getRowKey(row.item, row.options[0]), fact);
    const key = getListKey(row.item, row.options);
    if (step !== undefined && !this.firstStepsByList.has(key)) this.firstStepsByList.set(key, step);
  }

  /** Returns the last fact that has listed the options of `item` in the category of `option`. */
  findLast(item: Id, option: Id): Fact | undefined {
    return this.lastListsByRow.get(this.getRowKey(item, option));
  }

  /** Returns the number of the first step that has derived that `item` has one of `options`. */
  findStep(item: Id, options: readonly Id[]): number | undefined {
    return this.firstStepsByList.get(getListKey(item, options));
  }

  private getRowKey(item: Id, option: Id): string {
    return `${item} ${this.lexicon.getCategory(option).id}`;
  }
}
