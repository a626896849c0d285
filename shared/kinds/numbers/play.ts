import { isIndex } from '../../core/play';
import type { GameRules } from '../contract';
import {
  isSolution,
  validateExpression,
  toExpression,
  type Validation,
} from './partial-expression/validate';
import {
  formatPartialExpression,
  type PartialExpression,
} from './partial-expression/partial-expression';
import { removeLeadingMinus } from './partial-expression/leading-minus';
import { parseTypedExpression } from './partial-expression/parse';
import { OPERATOR_SYMBOLS, type Expression } from './expression';
import type { NumberMessages } from './messages';
import type { NumbersPuzzle } from './model';
import { formatValue, fromInteger, OPERATORS, type Operator } from './value';

/** One of the puzzle's numbers, or an expression that combines several. */
export interface Tile {
  readonly tree: PartialExpression;
  readonly expression: Expression;
}

/** The current tiles, ordered by the index of their first number. */
export type NumbersPosition = readonly Tile[];

export type NumbersMove =
  /** Combines the tiles at the indices `left` and `right` into one. */
  | {
      readonly type: 'join';
      readonly left: number;
      readonly operator: Operator;
      readonly right: number;
    }
  /** Resets the position, with one tile for each expression of `text`, separated by `;`. */
  | { readonly type: 'type'; readonly text: string };

export const createJoinMove = (left: number, operator: Operator, right: number): NumbersMove => ({
  type: 'join',
  left,
  operator,
  right,
});

export const createTypeMove = (text: string): NumbersMove => ({ type: 'type', text });

/** Returns the move after which `trees` are the only combined tiles. */
export const createWorkingMove = (trees: readonly PartialExpression[]): NumbersMove =>
  createTypeMove(trees.map((tree) => formatPartialExpression(tree, 'exact')).join('; '));

const createNumberTile = (number: bigint): Tile => ({
  tree: number,
  expression: { value: fromInteger(number) },
});

/** Returns a tile for `tree`, or `undefined` if it is incomplete or violates a rule. */
function createTileIfValid(tree: PartialExpression, { root, nodes }: Validation): Tile | undefined {
  const expression = toExpression(root);
  return expression && nodes.every(({ violation }) => !violation)
    ? { tree, expression }
    : undefined;
}

function parseTile(puzzle: NumbersPuzzle, text: string): Tile | undefined {
  const parseResult = parseTypedExpression(text);
  if (!parseResult.ok) return undefined;
  const treeResult = removeLeadingMinus(parseResult.value, puzzle.rules);
  if (!treeResult.ok) return undefined;
  return createTileIfValid(treeResult.value, validateExpression(treeResult.value, puzzle));
}

/** Stands for a number that another tile has consumed. No typed number equals it. */
const CONSUMED_NUMBER = -1n;

function applyTypedExpressions(puzzle: NumbersPuzzle, text: string): NumbersPosition | undefined {
  let { numbers } = puzzle;
  const tilesByIndex = new Map<number, Tile>();
  for (const expressionText of text.split(';')) {
    const remainingPuzzle = { ...puzzle, numbers };
    const tile = parseTile(remainingPuzzle, expressionText);
    if (!tile) return undefined;
    const { unusedIndices } = validateExpression(tile.tree, remainingPuzzle);
    const firstUsedIndex = numbers.findIndex((_, index) => !unusedIndices.includes(index));
    tilesByIndex.set(firstUsedIndex, tile);
    numbers = numbers.map((number, index) =>
      unusedIndices.includes(index) ? number : CONSUMED_NUMBER,
    );
  }
  return numbers.flatMap(
    (number, index) =>
      tilesByIndex.get(index) ?? (number === CONSUMED_NUMBER ? [] : createNumberTile(number)),
  );
}

export const findSolvedTile = (puzzle: NumbersPuzzle, tiles: NumbersPosition): Tile | undefined =>
  tiles.find(({ tree }) => isSolution(validateExpression(tree, puzzle), puzzle));

export const numbersRules: GameRules<NumbersPuzzle, NumbersPosition, NumbersMove, NumberMessages> =
  {
    stripAuthorData: (puzzle) => ({ ...puzzle, comments: [] }),

    getPuzzleText: ({ rules, target }, { play }) => ({
      story: [],
      rules: play.numbers.rules(
        formatValue(target),
        rules.operators.map((operator) => OPERATOR_SYMBOLS[operator]).join(' '),
        rules,
      ),
      clues: [],
    }),

    createPosition: ({ numbers }) => numbers.map(createNumberTile),

    isComplete: (_, tiles) => tiles.length === 1,

    applyMove(puzzle, tiles, move) {
      if (move.type === 'type') return applyTypedExpressions(puzzle, move.text);
      const { left, operator, right } = move;
      if (left === right) return undefined;
      if (!isIndex(left, tiles.length) || !isIndex(right, tiles.length)) return undefined;
      const tree = { operator, left: tiles[left].tree, right: tiles[right].tree };
      const tile = createTileIfValid(tree, validateExpression(tree, puzzle));
      return tile && tiles.with(Math.min(left, right), tile).toSpliced(Math.max(left, right), 1);
    },

    parseMove([tag, ...operands]) {
      if (tag === 'type') return createTypeMove(String(operands[0]));
      const [left, operatorSymbol, right] = operands;
      const operator = OPERATORS.find((candidate) => candidate === operatorSymbol);
      if (tag !== 'join' || typeof left !== 'number' || typeof right !== 'number') return undefined;
      return operator && createJoinMove(left, operator, right);
    },

    serializeMove: (move) =>
      move.type === 'type' ? ['type', move.text] : ['join', move.left, move.operator, move.right],
  };
