// Parses a player's typed working, in which a step may use the result of an earlier one.
import { err, ok, type Result } from '../../../core/result';
import { normalizeCharacters } from '../../../text/lines';
import { isOperation } from '../expression';
import type { NumbersPuzzle } from '../model';
import { numbersRules, type NumbersPosition, type Tile } from '../play';
import { applyOperator, compareValues, fromInteger, type Value } from '../value';
import { removeLeadingMinus, type MinusViolation, type TypedExpression } from './leading-minus';
import { parseTypedExpression } from './parse';
import type { PartialExpression } from './partial-expression';
import { toExpression, validateExpression } from './validate';

export type WorkingError =
  /** `tree` is incomplete, or has an operation that the rules forbid. */
  | { readonly code: 'invalidTree'; readonly tree: PartialExpression }
  | { readonly code: 'leadingMinus'; readonly violation: MinusViolation }
  /** No free tile has the value `number`. */
  | { readonly code: 'notInGame' | 'usedTwice'; readonly number: bigint }
  | { readonly code: 'wrongResult'; readonly statedResult: string };

/** The text on one side of an `=`. */
interface Side {
  readonly text: string;
  readonly typed: TypedExpression;
}

/** A semicolon, a comma that groups no thousands, or a space after a stated result. */
const EQUATION_SEPARATOR = /[;、。]|,(?!\d{3}(?!\d))|(?<==\s*-?[\d/]+)\s+(?=[\d(])/;

/** Returns the sides of each equation of `text`, with a leading result moved after its expression. */
function splitEquations(text: string): Side[][] {
  return normalizeCharacters(text)
    .split(EQUATION_SEPARATOR)
    .map((equation) => equation.replace(/(?<![\s.!?=])[\s.!?=]+$/, ''))
    .filter((equation) => equation.trim() !== '')
    .map((equation) => {
      const sides = equation.split('=').map((sideText) => {
        const result = parseTypedExpression(sideText);
        return { text: sideText.trim(), typed: result.ok ? result.value : null };
      });
      const [first, second, ...rest] = sides;
      const startsWithResult =
        sides.length > 1 && isLiteral(first.typed) && !isLiteral(second.typed);
      return startsWithResult ? [second, first, ...rest] : sides;
    });
}

/** Returns `undefined` if `typed` is incomplete or divides by zero. */
function evaluateTyped(typed: TypedExpression): Value | undefined {
  if (typed === null) return undefined;
  if (typeof typed === 'bigint') return fromInteger(typed);
  const { operator, left, right } =
    'negated' in typed ? { operator: '-' as const, left: 0n, right: typed.negated } : typed;
  const [leftValue, rightValue] = [left, right].map(evaluateTyped);
  if (leftValue === undefined || rightValue === undefined) return undefined;
  return operator === '/' && rightValue === 0
    ? undefined
    : applyOperator(operator, leftValue, rightValue);
}

/** Returns whether `typed` spells one value, as `3`, `-3` and `5/4` do and `8/4` does not. */
function isLiteral(typed: TypedExpression): boolean {
  if (typeof typed !== 'object' || typed === null) return typed !== null;
  if ('negated' in typed) return isLiteral(typed.negated);
  const { operator, left, right } = typed;
  return (
    operator === '/' && [left, right].every(isLiteral) && typeof evaluateTyped(typed) === 'object'
  );
}

function hasValue(typed: TypedExpression, value: Value): boolean {
  const typedValue = evaluateTyped(typed);
  return typedValue !== undefined && compareValues(typedValue, value) === 0;
}

/** Returns whether `typed` has an operation whose leftmost operand spells `value`. */
function continuesFrom(typed: TypedExpression, value: Value): boolean {
  if (typeof typed !== 'object' || typed === null || 'negated' in typed) return false;
  return (isLiteral(typed.left) && hasValue(typed.left, value)) || continuesFrom(typed.left, value);
}

const isCombined = ({ expression }: Tile): boolean => isOperation(expression);

/** Applies the steps of a working to `tiles`. */
class WorkingEvaluator {
  /** The tile that the previous step made. */
  lastTile: Tile | undefined;

  constructor(
    private readonly puzzle: NumbersPuzzle,
    public tiles: NumbersPosition,
  ) {}

  applyEquation([first, ...otherSides]: readonly Side[]): WorkingError | undefined {
    let error = this.applyStep(first.typed);
    for (const side of otherSides) error ??= this.applySide(side);
    return error;
  }

  /** `side` continues from the last result, as in `1 + 2 = 3 + 4`, or else must equal it. */
  private applySide({ text, typed }: Side): WorkingError | undefined {
    const value = this.lastTile?.expression.value;
    if (value === undefined || evaluateTyped(typed) === undefined)
      return { code: 'invalidTree', tree: null };
    if (continuesFrom(typed, value)) return this.applyStep(typed);
    if (hasValue(typed, value)) return undefined;
    const leadingNumber = isLiteral(typed) ? undefined : /^-?\d+/.exec(text)?.[0];
    return { code: 'wrongResult', statedResult: leadingNumber ?? text };
  }

  private applyStep(typed: TypedExpression): WorkingError | undefined {
    const usedTiles: Tile[] = [];
    const missingNumbers: bigint[] = [];
    const substitutedTree = this.substituteTiles(typed, usedTiles, missingNumbers);
    const treeResult = removeLeadingMinus(substitutedTree, this.puzzle.rules);
    if (!treeResult.ok) return { code: 'leadingMinus', violation: treeResult.error };
    if (missingNumbers.length > 0) {
      const [number] = missingNumbers;
      const isKnown =
        this.puzzle.numbers.includes(number) ||
        usedTiles.some(({ expression }) => hasValue(number, expression.value));
      return { code: isKnown ? 'usedTwice' : 'notInGame', number };
    }
    const tree = treeResult.value;
    const { root, nodes } = validateExpression(tree, this.puzzle);
    const expression = toExpression(root);
    if (!expression || nodes.some(({ violation }) => violation))
      return { code: 'invalidTree', tree };
    this.lastTile = { tree, expression };
    const firstIndex = this.tiles.findIndex((tile) => usedTiles.includes(tile));
    this.tiles = this.tiles
      .with(firstIndex, this.lastTile)
      .filter((tile) => !usedTiles.includes(tile));
    return undefined;
  }

  /** Prefers a tile that keeps a required order, then the last result, then any other result. */
  private findFreeTile(literal: TypedExpression, usedTiles: readonly Tile[]): Tile | undefined {
    const isCandidate = (tile: Tile): boolean =>
      !usedTiles.includes(tile) && hasValue(literal, tile.expression.value);
    const lastUsedIndex = this.tiles.findLastIndex((tile) => usedTiles.includes(tile));
    const keepsOrder = this.puzzle.rules.inOrder && lastUsedIndex >= 0;
    const nextTiles = keepsOrder ? this.tiles.slice(lastUsedIndex + 1) : [];
    const resultTiles = [this.lastTile ?? [], this.tiles.filter(isCombined)].flat();
    return [...nextTiles, ...resultTiles, ...this.tiles].find(isCandidate);
  }

  /** Replaces each literal of `typed` with the tree of a free tile. */
  private substituteTiles(
    typed: TypedExpression,
    usedTiles: Tile[],
    missingNumbers: bigint[],
  ): TypedExpression {
    if (typed === null) return null;
    const tile = isLiteral(typed) && this.findFreeTile(typed, usedTiles);
    if (tile) {
      usedTiles.push(tile);
      return tile.tree;
    }
    if (typeof typed === 'bigint') {
      missingNumbers.push(typed);
      return typed;
    }
    const substitute = (operand: TypedExpression): TypedExpression =>
      this.substituteTiles(operand, usedTiles, missingNumbers);
    return 'negated' in typed
      ? { negated: substitute(typed.negated) }
      : { ...typed, left: substitute(typed.left), right: substitute(typed.right) };
  }
}

function evaluateWorking(
  equations: readonly Side[][],
  puzzle: NumbersPuzzle,
  tiles: NumbersPosition,
): Result<PartialExpression[], WorkingError> {
  if (equations.length === 0) return err({ code: 'invalidTree', tree: null });
  const evaluator = new WorkingEvaluator(puzzle, tiles);
  for (const equation of equations) {
    const error = evaluator.applyEquation(equation);
    if (error) return err(error);
  }
  const resultTiles = evaluator.tiles.filter(
    (tile) => isCombined(tile) || tile === evaluator.lastTile,
  );
  return ok(resultTiles.map(({ tree }) => tree));
}

/**
 * Returns the trees of the combined tiles after the working `text`. It continues from `tiles`, unless
 * it needs a number that one of them has already consumed, and then it starts from the beginning.
 */
export function parseWorking(
  text: string,
  puzzle: NumbersPuzzle,
  tiles: NumbersPosition,
): Result<PartialExpression[], WorkingError> {
  const equations = splitEquations(text);
  const result = evaluateWorking(equations, puzzle, tiles);
  const needsRestart =
    !result.ok && result.error.code === 'usedTwice' && puzzle.numbers.includes(result.error.number);
  return needsRestart
    ? evaluateWorking(equations, puzzle, numbersRules.createPosition(puzzle))
    : result;
}
