import { range } from '../../core/lists';
import { isIndex, type StoredMove } from '../../core/play';
import type { GameRules } from '../contract';
import { getApplicableOperators } from './clue';
import { findOperators, getCombinationKey } from './combinations';
import { hasHiddenOperator } from './hidden-operators';
import { getFullMask, type Mask } from './masks';
import type { BlockMessages } from './messages';
import { OPERATORS, type Block, type BlockPuzzle, type Cell, type Operator } from './model';
import { listUsedOperators } from './used-operators';

export interface BlockPosition {
  /** 0 for an empty cell. */
  readonly values: readonly number[];
  readonly pencilMarks: readonly Mask[];
  /**
   * For each cell, whether its marks were filled in as its candidates, so that a missing value has
   * been struck out. Marks that were written one by one may be unfinished.
   */
  readonly hasCandidates: readonly boolean[];
  /** See `getCombinationKey`. */
  readonly struckCombinations: readonly string[];
  /** 0 for no color. */
  readonly colors: readonly number[];
  /** The operators noted for hidden ones, by block index. */
  readonly notedOperators: Readonly<Partial<Record<number, Operator>>>;
}

/** Colors are numbered from 1. */
export const COLOR_COUNT = 4;

const MULTI_CELL_MOVE_TYPES = ['values', 'pencils', 'candidates', 'color'] as const;

/**
 * `value` writes `value` in `cell`, and `pencil` toggles it as a pencil mark. 0 erases the value, or
 * all the marks.
 */
type SingleCellMove =
  | { readonly type: 'value'; readonly cell: Cell; readonly value: number }
  | { readonly type: 'pencil'; readonly cell: Cell; readonly value: number };

/**
 * - `values`: as `value`, in each of `cells`.
 * - `pencils`: removes the mark `value` if all of `cells` have it, and otherwise adds it to all.
 * - `candidates`: makes the mask `value` the candidates of each of `cells`.
 * - `color`: gives `cells` the color `value`. 0 removes their color.
 */
interface MultiCellMove {
  readonly type: (typeof MULTI_CELL_MOVE_TYPES)[number];
  readonly cells: readonly Cell[];
  readonly value: number;
}

/** Strikes out the combination `values` of the block at index `block`, or restores it. */
interface CombinationMove {
  readonly type: 'combination';
  readonly block: number;
  readonly values: readonly number[];
}

/** Notes `operator` for the hidden one of the block at index `block`, or erases the note. */
interface OperatorMove {
  readonly type: 'operator';
  readonly block: number;
  readonly operator?: Operator;
}

export type BlockMove = SingleCellMove | MultiCellMove | CombinationMove | OperatorMove;

export const createValueMove = (cell: Cell, value: number): BlockMove => ({
  type: 'value',
  cell,
  value,
});

export const createPencilMove = (cell: Cell, value: number): BlockMove => ({
  type: 'pencil',
  cell,
  value,
});

export const createOperatorMove = (block: number, operator: Operator | undefined): BlockMove => ({
  type: 'operator',
  block,
  operator,
});

/** Returns the operators that `block` may hide: none if its operator is shown. */
export const getPossibleOperators = (block: Block): readonly Operator[] =>
  hasHiddenOperator(block) ? getApplicableOperators(block.cells.length) : [];

export const getMoveCells = (move: SingleCellMove | MultiCellMove): readonly Cell[] =>
  'cell' in move ? [move.cell] : move.cells;

function parseOperatorMove([block, symbol]: StoredMove): BlockMove | undefined {
  const operator = OPERATORS.find((candidate) => candidate === symbol);
  if (typeof block !== 'number' || (!operator && symbol !== '?')) return undefined;
  return createOperatorMove(block, operator);
}

function parseMove([tag, ...operands]: StoredMove): BlockMove | undefined {
  if (tag === 'operator') return parseOperatorMove(operands);
  if (operands.length < 2 || !operands.every((operand) => typeof operand === 'number'))
    return undefined;
  const [first, ...rest] = operands;
  if (tag === 'value' || tag === 'pencil') return { type: tag, cell: first, value: rest[0] };
  if (tag === 'combination') return { type: tag, block: first, values: rest };
  const type = MULTI_CELL_MOVE_TYPES.find((candidate) => candidate === tag);
  return type && { type, cells: rest, value: first };
}

function serializeMove(move: BlockMove): StoredMove {
  if (move.type === 'operator') return [move.type, move.block, move.operator ?? '?'];
  if (move.type === 'combination') return [move.type, move.block, ...move.values];
  return 'cell' in move
    ? [move.type, move.cell, move.value]
    : [move.type, move.value, ...move.cells];
}

const setCells = <T>(items: readonly T[], cells: readonly Cell[], newItem: T): T[] =>
  items.map((item, cell) => (cells.includes(cell) ? newItem : item));

function applyPencil(
  position: BlockPosition,
  cells: readonly Cell[],
  value: number,
): BlockPosition {
  const { pencilMarks, hasCandidates } = position;
  if (value === 0)
    return {
      ...position,
      pencilMarks: setCells(pencilMarks, cells, 0),
      hasCandidates: setCells(hasCandidates, cells, false),
    };
  const mark = 1 << value;
  const isRemoval = cells.every((cell) => pencilMarks[cell] & mark);
  const updateMarks = (marks: Mask): Mask => (isRemoval ? marks & ~mark : marks | mark);
  return {
    ...position,
    pencilMarks: pencilMarks.map((marks, cell) =>
      cells.includes(cell) ? updateMarks(marks) : marks,
    ),
  };
}

function toggleCombination(
  { size, blocks }: BlockPuzzle,
  position: BlockPosition,
  { block, values }: CombinationMove,
): BlockPosition | undefined {
  if (!isIndex(block, blocks.length) || !values.every((value) => isIndex(value - 1, size)))
    return undefined;
  if (findOperators(blocks[block], values).length === 0) return undefined;
  const key = getCombinationKey(block, values);
  const keys = position.struckCombinations;
  const struckCombinations = keys.includes(key)
    ? keys.filter((other) => other !== key)
    : [...keys, key];
  return { ...position, struckCombinations };
}

function noteOperator(
  { blocks }: BlockPuzzle,
  position: BlockPosition,
  { block, operator }: OperatorMove,
): BlockPosition | undefined {
  if (!isIndex(block, blocks.length)) return undefined;
  if (operator && !getPossibleOperators(blocks[block]).includes(operator)) return undefined;
  return { ...position, notedOperators: { ...position.notedOperators, [block]: operator } };
}

function applyMove(
  puzzle: BlockPuzzle,
  position: BlockPosition,
  move: BlockMove,
): BlockPosition | undefined {
  if (move.type === 'combination') return toggleCombination(puzzle, position, move);
  if (move.type === 'operator') return noteOperator(puzzle, position, move);
  const { size } = puzzle;
  const { value } = move;
  const cells = getMoveCells(move);
  if (cells.length === 0 || !cells.every((cell) => isIndex(cell, size * size))) return undefined;
  switch (move.type) {
    case 'value':
    case 'values':
      if (!isIndex(value, size + 1)) return undefined;
      return { ...position, values: setCells(position.values, cells, value) };
    case 'pencil':
    case 'pencils':
      return isIndex(value, size + 1) ? applyPencil(position, cells, value) : undefined;
    case 'candidates':
      if ((value & getFullMask(size)) !== value) return undefined;
      return {
        ...position,
        pencilMarks: setCells(position.pencilMarks, cells, value),
        hasCandidates: setCells(position.hasCandidates, cells, true),
      };
    case 'color':
      if (!isIndex(value, COLOR_COUNT + 1)) return undefined;
      return { ...position, colors: setCells(position.colors, cells, value) };
  }
}

export const blocksRules: GameRules<BlockPuzzle, BlockPosition, BlockMove, BlockMessages> = {
  stripAuthorData: (puzzle) => ({
    ...puzzle,
    square: null,
    comments: [],
    pinnedValues: undefined,
    blocks: puzzle.blocks.map(({ label, cells, clue }) => ({
      label,
      cells,
      clue: clue && { operator: clue.operator, value: clue.value },
    })),
  }),

  getPuzzleText({ size, blocks }, { play }) {
    return { story: [], rules: play.blocks.rules(size, listUsedOperators(blocks)), clues: [] };
  },

  createPosition: ({ size }) => ({
    values: range(size * size).fill(0),
    pencilMarks: range(size * size).fill(0),
    hasCandidates: range(size * size).map(() => false),
    struckCombinations: [],
    colors: range(size * size).fill(0),
    notedOperators: {},
  }),

  isComplete: (_, { values }) => !values.includes(0),

  applyMove,
  parseMove,
  serializeMove,
};
