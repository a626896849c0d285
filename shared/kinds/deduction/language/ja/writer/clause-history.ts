// What the Japanese text has just said, on which the form of the next clause depends.
import type { Id } from '../../../model';
import { isMatchRow, type Row } from '../../explanation/statement-row';
import type { Lexicon } from '../../lexicon';
import type { Clause } from './clause';

export class ClauseHistory {
  /** The clause that was written last, if the next may depend on it. */
  previous: Clause | undefined;
  /** The number of clauses that have been written. */
  clauseCount = 0;
  /** The last clause that gave a shared item to anyone. */
  lastSharing: Clause | undefined;
  /** The row of the clause that was written last, which may be in the step before. */
  previousRow: Row | undefined;
  /** The subjects or the options that the last clause of this paragraph has listed. */
  listedItems: readonly Id[] = [];
  /** The testimony that this paragraph has quoted last. */
  lastSpeech: string | undefined;
  /** Whether the last clause, which may be in the step before, has called an option the remaining one. */
  followsRemainder = false;

  constructor(private readonly lexicon: Lexicon) {}

  /** Makes the next clause state its whole topic. */
  forgetTopic(): void {
    this.listedItems = [];
    this.lastSpeech = undefined;
    this.previous = undefined;
  }

  /** Records that the text has stated `clause` or, if there is none, something that is no clause. */
  recordClause(clause?: Clause): void {
    this.previous = clause;
    this.previousRow = clause?.row;
    this.followsRemainder = false;
    if (clause?.sharedItem !== undefined) this.lastSharing = clause;
  }

  /** Whether `clause` only says again what the clause before has, by the same options or by the others. */
  hasJustStated({ row }: Clause): boolean {
    const { previous } = this;
    if (isMatchRow(row) && isMatchRow(previous?.row) && previous.row.item === row.options[0])
      return previous.row.options[0] === row.item;
    return previous?.row !== undefined && this.repeatsLastRow({ row });
  }

  /** Whether `row` allows the same options as that of the last clause, which may be in the step before. */
  repeatsLastRow({ row }: Pick<Clause, 'row'>): boolean {
    const { lexicon, previousRow } = this;
    if (!row || previousRow?.item !== row.item) return false;
    const category = lexicon.getCategory(row.options[0]);
    const allows = ({ options, negated }: Row, option: Id): boolean =>
      options.includes(option) !== negated;
    return (
      category === lexicon.getCategory(previousRow.options[0]) &&
      category.items.every(({ id }) => allows(previousRow, id) === allows(row, id))
    );
  }

  /** Returns `clauses` without any that the clause before has stated. */
  omitStated(clauses: readonly Clause[]): Clause[] {
    return clauses.filter((clause) => !this.hasJustStated(clause));
  }
}
