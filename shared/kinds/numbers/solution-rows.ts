import type { ProgressChunk } from '../../core/job';
import { OPERATORS, type Operator } from './value';

/** The list is sorted in memory, so it stops at this length and is marked incomplete. */
export const MAX_LISTED_SOLUTIONS = 200_000;

/** The lengths at which the studio's list pauses until the user asks for more. */
export const LIST_LIMITS = [500, 20_000, MAX_LISTED_SOLUTIONS] as const;

/** Hands of up to this many numbers skip the first limit, so that most are listed completely. */
const MAX_UNPAGED_NUMBERS = 6;

export const getInitialListLimit = (numberCount: number): number =>
  LIST_LIMITS[numberCount > MAX_UNPAGED_NUMBERS ? 0 : 1];

/** A puzzle's rating uses at most this many solutions. */
export const MAX_RATED_SOLUTIONS = 200;

/** A solution without its tree, so that `MAX_LISTED_SOLUTIONS` rows are cheap to transfer. */
export interface SolutionRow {
  /** The key of its canonical form. A row with the same key and less effort replaces it. */
  readonly key: string;
  /** The ASCII expression with `exact` bracketing. */
  readonly text: string;
  readonly effort: number;
  readonly tileCount: number;
  readonly maxIntermediate: number;
}

export interface SolutionChunk extends ProgressChunk {
  readonly rows: readonly SolutionRow[];
  /** Set in the last chunk: whether every solution has been sent. */
  readonly complete?: boolean;
}

export interface RowFilter {
  /** An operator with no entry is unconstrained. */
  readonly operators: Readonly<Partial<Record<Operator, 'with' | 'without'>>>;
  readonly tileCount?: number;
  readonly maxIntermediate?: number;
}

export function filterRows(
  rows: readonly SolutionRow[],
  filter: RowFilter,
): readonly SolutionRow[] {
  const { operators, tileCount, maxIntermediate = Infinity } = filter;
  const constrainedOperators = OPERATORS.filter((operator) => operators[operator]);
  if (constrainedOperators.length === 0 && tileCount === undefined && maxIntermediate === Infinity)
    return rows;
  return rows.filter(
    (row) =>
      row.maxIntermediate <= maxIntermediate &&
      row.tileCount === (tileCount ?? row.tileCount) &&
      constrainedOperators.every(
        (operator) => row.text.includes(operator) === (operators[operator] === 'with'),
      ),
  );
}

/** Keeps the easiest row for each key, sorted by effort. */
export class SolutionRowStore {
  private readonly rowsByKey = new Map<string, SolutionRow>();
  /** Bucket sort: efforts are small integers, so adding a row never reorders the others. */
  private readonly rowsByEffort = new Map<number, SolutionRow[]>();

  find(key: string): SolutionRow | undefined {
    return this.rowsByKey.get(key);
  }

  add(row: SolutionRow): void {
    const previousRow = this.rowsByKey.get(row.key);
    if (previousRow && previousRow.effort <= row.effort) return;
    const previousBucket = previousRow && this.rowsByEffort.get(previousRow.effort);
    previousBucket?.splice(previousBucket.lastIndexOf(previousRow as SolutionRow), 1);
    this.rowsByKey.set(row.key, row);
    const bucket = this.rowsByEffort.get(row.effort);
    if (bucket) bucket.push(row);
    else this.rowsByEffort.set(row.effort, [row]);
  }

  getSortedRows(): SolutionRow[] {
    const buckets = [...this.rowsByEffort].sort(([a], [b]) => a - b).map(([, rows]) => rows);
    return ([] as SolutionRow[]).concat(...buckets);
  }
}
