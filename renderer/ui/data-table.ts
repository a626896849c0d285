type CellValue = string | number | undefined;

export interface Column<Row> {
  readonly heading: string;
  /** Returns the sort key of `row`, which is also displayed unless `text` is given. */
  readonly value: (row: Row) => CellValue;
  readonly text?: (row: Row) => CellValue;
  readonly tone?: (row: Row) => 'good' | 'doubt' | 'bad' | undefined;
}

export interface Sorting {
  readonly column: number;
  readonly descending: boolean;
}

export const naturalCollator = new Intl.Collator(undefined, { numeric: true });

/** Returns `rows` in the order `sorting`. Rows with no value come last in either direction. */
export function sortRows<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  sorting: Sorting | undefined,
): readonly Row[] {
  if (!sorting) return rows;
  const { value } = columns[sorting.column];
  return rows.toSorted((rowA, rowB) => {
    const valueA = value(rowA);
    const valueB = value(rowB);
    if (valueA === undefined || valueB === undefined)
      return Number(valueA === undefined) - Number(valueB === undefined);
    const order =
      typeof valueA === 'number'
        ? valueA - Number(valueB)
        : naturalCollator.compare(valueA, String(valueB));
    return sorting.descending ? -order : order;
  });
}
