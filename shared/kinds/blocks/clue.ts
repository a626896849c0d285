import { hasThousandsSeparators } from '../../text/number-syntax';
import { normalizeCharacters } from '../../text/lines';
import {
  catchParseError,
  throwParseError,
  START_LOCATION,
  type SourceLocation,
  type ParseResult,
} from '../../core/parse-error';
import {
  OPERATORS,
  type Block,
  type BlockPuzzle,
  type Cell,
  type Clue,
  type ClueOperator,
  type Operator,
  type Square,
} from './model';

/** The product of a whole 12×12 board has 105 digits. */
const MAX_DIGITS = 120;

export const OPERATORS_BY_SYMBOL: Readonly<Record<string, Operator>> = {
  '': '+',
  '+': '+',
  '-': '-',
  '*': '*',
  '×': '*',
  x: '*',
  '/': '/',
  '÷': '/',
};

export const OPERATOR_SIGNS: Readonly<Record<ClueOperator, string>> = {
  '+': '+',
  '-': '−',
  '*': '×',
  '/': '÷',
  '?': '?',
};

/** Returns the operators that apply to a block of `cellCount` cells. */
export const getApplicableOperators = (cellCount: number): readonly Operator[] =>
  cellCount === 2 ? OPERATORS : ['+', '*'];

/** Returns the operator of a clue that is written as a bare number. */
export const getDefaultOperator = ({
  hidesOperators,
}: Pick<BlockPuzzle, 'hidesOperators'>): ClueOperator => (hidesOperators ? '?' : '+');

/** Returns `clue` with a hidden operator, unless its block has one cell and so no operation. */
export const hideOperator = (clue: Clue | null, cellCount: number): Clue | null =>
  clue && cellCount > 1 ? { ...clue, operator: '?' } : clue;

/** Like `hideOperator`, but stores the operator, so that `revealOperator` can restore it. */
export const hideOperatorReversibly = (clue: Clue | null, cellCount: number): Clue | null =>
  clue && cellCount > 1 && clue.operator !== '?'
    ? { operator: '?', value: clue.value, storedOperator: clue.operator }
    : clue;

/** Returns the clue with `operator` that `cells` satisfy in `square`, or `null` if none exists. */
export function computeClue(
  operator: Operator,
  cells: readonly Cell[],
  square: ArrayLike<number>,
): Clue | null {
  if (operator === '+')
    return { operator, value: BigInt(cells.reduce((total, cell) => total + square[cell], 0)) };
  if (operator === '*')
    return { operator, value: cells.reduce((product, cell) => product * BigInt(square[cell]), 1n) };
  if (cells.length !== 2) return null;
  const minValue = Math.min(square[cells[0]], square[cells[1]]);
  const maxValue = Math.max(square[cells[0]], square[cells[1]]);
  if (operator === '-') return { operator, value: BigInt(maxValue - minValue) };
  return maxValue % minValue === 0 ? { operator, value: BigInt(maxValue / minValue) } : null;
}

/** Like `computeClue`, but returns the sum if `operator` does not apply to the values. */
export const computeClueOrSum = (
  operator: Operator,
  cells: readonly Cell[],
  square: Square,
): Clue | null => computeClue(operator, cells, square) ?? computeClue('+', cells, square);

/** Returns the first operator that gives `value` from the values of `cells` in `square`. */
export const findOperator = (
  value: bigint,
  cells: readonly Cell[],
  square: ArrayLike<number>,
): Operator | undefined =>
  OPERATORS.find((operator) => computeClue(operator, cells, square)?.value === value);

export function satisfiesClue(
  clue: Clue | null,
  cells: readonly Cell[],
  square: ArrayLike<number>,
): boolean {
  if (clue?.operator === '?') return findOperator(clue.value, cells, square) !== undefined;
  return !clue || computeClue(clue.operator, cells, square)?.value === clue.value;
}

export const satisfiesAllClues = ({ blocks }: BlockPuzzle, square: Square): boolean =>
  blocks.every(({ clue, cells }) => satisfiesClue(clue, cells, square));

/**
 * Reads `12`, `12×`, `12?` or `?` as the clue of a block of `cellCount` cells.
 *
 * @param defaultOperator The operator of a bare number.
 */
export function readClue(
  text: string,
  cellCount: number,
  location: SourceLocation,
  defaultOperator: ClueOperator = '+',
): Clue | null {
  const normalizedText = normalizeCharacters(text)
    .trim()
    .toLowerCase()
    .replace(/[—ー]$/, '-')
    .replace(/^[\d,]+/, (number) =>
      hasThousandsSeparators(number) ? number.replaceAll(',', '') : number,
    );
  if (normalizedText === '?') return null;
  const [, digits, symbol] =
    /^(\d+)\s*([-+*/×÷x?]?)$/.exec(normalizedText) ??
    throwParseError(location, 'badClue', text.trim());
  if (digits.length > MAX_DIGITS) throwParseError(location, 'numberTooLong', MAX_DIGITS);
  const isHidden = (symbol || defaultOperator) === '?';
  if (isHidden) return hideOperator({ operator: '+', value: BigInt(digits) }, cellCount);
  const operator = OPERATORS_BY_SYMBOL[symbol];
  if ((operator === '-' || operator === '/') && cellCount !== 2) {
    throwParseError(location, 'clueNeedsTwoCells', text.trim(), cellCount);
  }
  return { operator, value: BigInt(digits) };
}

export function parseClue(
  text: string,
  cellCount: number,
  defaultOperator?: ClueOperator,
): ParseResult<Clue | null> {
  return catchParseError(() => readClue(text, cellCount, START_LOCATION, defaultOperator));
}

/** Returns `clue` in the syntax of the file format, in which `defaultOperator` is omitted. */
export function serializeClue(clue: Clue | null, defaultOperator: ClueOperator = '+'): string {
  return clue ? `${clue.value}${clue.operator === defaultOperator ? '' : clue.operator}` : '?';
}

/** Returns the `label=clue` entry of `block` in the file of `puzzle`. */
export const formatClueEntry = (puzzle: BlockPuzzle, { label, cells, clue }: Block): string =>
  `${label}=${serializeClue(clue, cells.length > 1 ? getDefaultOperator(puzzle) : '+')}`;

/** Whether every clue of a puzzle is a sum, and so is drawn as a bare number. */
export const isSumBoard = ({ blocks, hidesOperators }: BlockPuzzle): boolean =>
  !hidesOperators && blocks.every(({ clue }) => !clue || clue.operator === '+');

/**
 * Returns the clue of `block` as it is drawn on the board of `puzzle`. A sum has its `+` only if
 * the board has other operators too, and never on a single cell, where nothing is added. A hidden
 * operator is always drawn as `?`, so a bare number is always a sum.
 */
export function formatClue(puzzle: BlockPuzzle, { cells, clue }: Block): string {
  if (!clue) return '?';
  const hasSign = clue.operator !== '+' || (cells.length > 1 && !isSumBoard(puzzle));
  return `${clue.value}${hasSign ? OPERATOR_SIGNS[clue.operator] : ''}`;
}

/** Returns a key that is equal for blocks with the same cells and clue. */
export const getBlockKey = ({ cells, clue }: Block): string =>
  `${cells.join()}=${serializeClue(clue)}`;

/** Returns a key that is equal for puzzles with the same blocks and clues, whatever else differs. */
export const getClueKey = ({ blocks }: BlockPuzzle): string => blocks.map(getBlockKey).join(' ');
