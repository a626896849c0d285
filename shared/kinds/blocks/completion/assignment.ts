// The state of the local search: a Latin square and an operator for each block of a drawing.
import { pickRandom, type Random } from '../../../core/random';
import { computeClue, hideOperator } from '../clue';
import { applySwap, findCycleSwaps } from '../solver/swap-index';
import { MAX_MIXED_BLOCK_SIZE } from '../generator/options';
import { getGeometry } from '../geometry';
import { copyOperatorVisibility, revealOperator } from '../hidden-operators';
import {
  getBlockIndices,
  getColumn,
  getLines,
  getRow,
  type Block,
  type BlockPuzzle,
  type Cell,
  type ClueOperator,
  type Operator,
  type PuzzleWithSquare,
  type Square,
} from '../model';
import { satisfiesPins } from './sample-square';

export interface Assignment {
  readonly square: Square;
  /** By block index. The operator of a pinned block is unused. */
  readonly operators: readonly Operator[];
}

/** Exchanges two values along the cycle through `startCell`, which keeps `square` Latin. */
function swapValues(square: Square, startCell: Cell, otherValue: number, size: number): Square {
  const valueSum = square[startCell] + otherValue;
  const cycle = new Set([startCell]);
  for (const cell of cycle) {
    for (const peer of getGeometry(size).peers[cell])
      if (square[peer] + square[cell] === valueSum) cycle.add(peer);
  }
  return square.map((value, cell) => (cycle.has(cell) ? valueSum - value : value));
}

/** Applies a random cycle swap of two rows, two columns or two values that changes `cell`. */
function swapAtCell(square: Square, cell: Cell, size: number, random: Random): Square {
  const pickOtherIndex = (index: number): number => (index + 1 + random(size - 1)) % size;
  const axis = pickRandom(['row', 'column', 'value'] as const, random);
  if (axis === 'value') return swapValues(square, cell, pickOtherIndex(square[cell] - 1) + 1, size);
  const lines = getLines(size).slice(axis === 'row' ? 0 : size);
  const index = axis === 'row' ? getRow(cell, size) : getColumn(cell, size);
  const swaps = findCycleSwaps(square, lines[index], lines[pickOtherIndex(index)]);
  return applySwap(square, swaps.filter((swap) => swap.includes(cell))[0]);
}

/** The assignments of `drawing` that satisfy its pins, and the moves between them. */
export class AssignmentSpace {
  private readonly blockIndices: readonly number[];

  constructor(
    readonly drawing: BlockPuzzle,
    private readonly allowedOperators: readonly Operator[],
    private readonly random: Random,
  ) {
    this.blockIndices = getBlockIndices(drawing);
  }

  /** Returns an assignment on `square` that uses each of `preferredOperators` where it is allowed. */
  createAssignment(
    square: Square,
    preferredOperators: readonly (ClueOperator | undefined)[] = [],
  ): Assignment {
    const operators = this.drawing.blocks.map((block, index) => {
      const options = this.listOperators(block, square);
      return (
        options.find((operator) => operator === preferredOperators[index]) ??
        pickRandom(options, this.random)
      );
    });
    return { square, operators };
  }

  /** Returns an assignment on `square` that keeps each allowed operator of the drawing. */
  createAssignmentFromClues(square: Square): Assignment {
    const operators = this.drawing.blocks.map((block) => revealOperator(block, square)?.operator);
    return this.createAssignment(square, operators);
  }

  /**
   * Returns `assignment` with another value in `cell` or another operator in its block, or
   * `undefined` if the randomly chosen move violates a pin.
   */
  proposeMove({ square, operators }: Assignment, cell: Cell): Assignment | undefined {
    const { drawing, random } = this;
    const index = this.blockIndices[cell];
    const otherOperators = this.listOperators(drawing.blocks[index], square).filter(
      (operator) => operator !== operators[index],
    );
    if (otherOperators.length > 0 && random(2) === 0)
      return { square, operators: operators.with(index, pickRandom(otherOperators, random)) };
    const swappedSquare = swapAtCell(square, cell, drawing.size, random);
    return satisfiesPins(drawing, swappedSquare)
      ? this.createAssignment(swappedSquare, operators)
      : undefined;
  }

  toPuzzle({ square, operators }: Assignment): PuzzleWithSquare {
    const { drawing } = this;
    const blocks = drawing.blocks.map((block, index) => {
      // A pinned `?` may stand for another operator on `square` than the stored one.
      const clue = block.pinned
        ? revealOperator(block, square)
        : computeClue(operators[index], block.cells, square);
      if (!block.clue && drawing.hidesOperators)
        return { ...block, clue: hideOperator(clue, block.cells.length) };
      return { ...block, clue: copyOperatorVisibility(block, clue) };
    });
    return { ...drawing, blocks, square };
  }

  /**
   * Returns the allowed operators that apply to `block` on `square`, or `+` if none does. A large
   * block has a product only if it cannot have a sum, or if the author gave it one.
   */
  private listOperators({ cells, clue, pinned }: Block, square: Square): readonly Operator[] {
    if (pinned || cells.length === 1) return ['+'];
    const allowsProduct =
      cells.length <= MAX_MIXED_BLOCK_SIZE ||
      clue?.operator === '*' ||
      !this.allowedOperators.includes('+');
    const operators = this.allowedOperators.filter((operator) =>
      operator === '*' ? allowsProduct : computeClue(operator, cells, square),
    );
    return operators.length > 0 ? operators : ['+'];
  }
}
