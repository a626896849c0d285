import { range } from '../../core/lists';
import { getColumn, getLines, getRow, type Cell } from './model';

/** Precomputed row and column relations between cells, for the inner loops. */
export class Geometry {
  /** Every row, then every column. */
  readonly lines: readonly (readonly Cell[])[];
  /** For each cell, a bit for its row and a bit for its column. */
  readonly lineMasks: readonly number[];
  /** For each cell, the other cells of its row and column. */
  readonly peers: readonly (readonly Cell[])[];

  constructor(size: number) {
    const cells = range(size * size);
    this.lines = getLines(size);
    this.lineMasks = cells.map(
      (cell) => (1 << getRow(cell, size)) | (1 << (size + getColumn(cell, size))),
    );
    this.peers = cells.map((cell) =>
      cells.filter((otherCell) => otherCell !== cell && this.hasCommonLine(cell, otherCell)),
    );
  }

  hasCommonLine(a: Cell, b: Cell): boolean {
    return (this.lineMasks[a] & this.lineMasks[b]) !== 0;
  }
}

const geometryCache: Geometry[] = [];

export function getGeometry(size: number): Geometry {
  geometryCache[size] ??= new Geometry(size);
  return geometryCache[size];
}
