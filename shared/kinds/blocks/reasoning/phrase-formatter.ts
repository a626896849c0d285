import { groupBy, range, sum } from '../../../core/lists';
import { findOperator, formatClue, getApplicableOperators } from '../clue';
import { VALUE_COUNT, listValues, type Mask } from '../masks';
import type { BlockStepMessages } from '../messages';
import { getColumn, getRow, type Cell, type Operator } from '../model';
import type { CandidateGrid } from './candidate-grid';
import type { Line, Elimination, Equation } from './step';

/** Above these limits, cells are given as a count and terms as their sum. */
const MAX_NAMED_CELLS = 6;
const MAX_TERMS = 6;

export const formatSignedNumber = (number: number): string => String(number).replace('-', '−');

/** Formats `a + b − c`, where the first `addedCount` terms are added. */
function formatSum(terms: readonly (string | number)[], addedCount = terms.length): string {
  return terms
    .map((term, i) => (i === 0 ? term : `${i < addedCount ? '+' : '−'} ${term}`))
    .join(' ');
}

/** Formats `numbers` as one term of a sum, or as no term if there are none. */
function formatTerm(numbers: readonly number[]): string[] {
  if (numbers.length === 0) return [];
  const isListed = numbers.length > 1 && numbers.length <= MAX_TERMS;
  return [isListed ? `(${formatSum(numbers)})` : String(sum(numbers))];
}

/** Formats the parts of a step's text for one state of the grid. */
export class PhraseFormatter {
  constructor(
    private readonly grid: CandidateGrid,
    private readonly messages: BlockStepMessages,
  ) {}

  formatCell(cell: Cell): string {
    return this.messages.cell(
      getRow(cell, this.grid.size) + 1,
      getColumn(cell, this.grid.size) + 1,
    );
  }

  formatCells(cells: readonly Cell[]): string {
    return this.messages.joinWithAnd(cells.map((cell) => this.formatCell(cell)));
  }

  /** `lines` must be all rows or all columns. */
  formatLines(...lines: readonly Line[]): string {
    const { size } = this.grid;
    const numbers = lines.map((line) => (line % size) + 1);
    const firstNumber = numbers[0];
    const lastNumber = numbers[numbers.length - 1];
    const isConsecutive = lines.length > 1 && lastNumber - firstNumber === lines.length - 1;
    const label = isConsecutive
      ? `${firstNumber}–${lastNumber}`
      : this.messages.joinWithAnd(numbers.map(String));
    return this.messages[lines[0] < size ? 'row' : 'column'](label, lines.length > 1);
  }

  formatClue(blockIndex: number): string {
    const { puzzle, blocks } = this.grid;
    return formatClue(puzzle, blocks[blockIndex]);
  }

  /** Formats the operators that apply to `cellCount` cells, except `omittedOperator`. */
  formatOperators(cellCount: number, omittedOperator?: Operator): string {
    return this.messages.joinOperators(
      getApplicableOperators(cellCount).filter((operator) => operator !== omittedOperator),
    );
  }

  formatAllValues(values: Mask): string {
    return this.messages.joinWithAnd(listValues(values).map(String));
  }

  formatAnyValue(values: Mask): string {
    return this.messages.joinWithOr(listValues(values).map(String));
  }

  /**
   * States the eliminated values or, if `preferShorter` and that is shorter, the remaining ones.
   */
  formatConclusion(eliminations: readonly Elimination[], preferShorter = false): string {
    const statements = eliminations.map(({ cell, values }) => {
      const remainingValues = this.grid.candidates[cell] & ~values;
      const shouldListRemaining =
        preferShorter &&
        remainingValues !== 0 &&
        VALUE_COUNT[remainingValues] <= VALUE_COUNT[values] + 1;
      return {
        cell,
        verb: shouldListRemaining ? ('is' as const) : ('isNot' as const),
        values: shouldListRemaining ? remainingValues : values,
      };
    });
    const groups = groupBy(statements, ({ verb, values }) => `${verb} ${values}`);
    return this.messages.joinConclusions(
      [...groups.values()].map((group) =>
        this.messages[group[0].verb](
          this.formatCells(group.map(({ cell }) => cell)),
          this.formatAnyValue(group[0].values),
        ),
      ),
    );
  }

  /** Formats the assignment `values` of an equation as an arithmetic expression. */
  formatAssignment(equation: Equation, values: readonly number[]): string {
    const { addedCount, target } = equation;
    const operator =
      equation.operator === '?'
        ? findOperator(BigInt(target), range(values.length), values)
        : equation.operator;
    if (operator === '+') return formatSum(values, addedCount);
    if (operator === '*') return values.join(' × ');
    return values.toSorted((a, b) => b - a).join(operator === '-' ? ' − ' : ' ÷ ');
  }

  /** Formats a sum or product clue reduced by its block's filled cells, with the result. */
  formatRemainder({ operator, blocks, knownInside, target }: Equation): string {
    const clue = String(this.grid.puzzle.blocks[blocks[0]].clue?.value);
    if (knownInside.length === 0) return clue;
    const knownValues = knownInside.map((cell) => this.grid.values[cell]);
    const expression =
      operator === '+'
        ? formatSum([clue, ...formatTerm(knownValues)], 1)
        : [clue, ...knownValues].join(' ÷ ');
    return Number.isNaN(target) ? expression : `${expression} = ${formatSignedNumber(target)}`;
  }

  /** Formats `equation` with the derivation of its target. */
  formatPremise(equation: Equation): string {
    const { operator, cells, addedCount, target, lines, blocks } = equation;
    const { messages } = this;
    const cellNames = cells.map((cell) => this.formatCell(cell));
    if (lines.length > 0) return this.formatBandPremise(equation, formatSum(cellNames, addedCount));
    if (operator === '-') return messages.differ(messages.joinWithAnd(cellNames), target);
    if (operator === '/') return messages.divide(messages.joinWithAnd(cellNames), target);
    const clue = this.formatClue(blocks[0]);
    if (operator === '?')
      return messages.needsByAnyOperator(
        clue,
        this.formatCells(cells),
        target,
        this.formatOperators(cells.length),
      );
    const remainder = this.formatRemainder(equation);
    if (cells.length > MAX_NAMED_CELLS) return messages.needsOfMany(clue, cells.length, remainder);
    return messages.needs(
      clue,
      `${cellNames.join(operator === '+' ? ' + ' : ' × ')} = ${remainder}`,
    );
  }

  private formatBandPremise(
    { cells, target, lines, blocks, knownInside, knownOutside }: Equation,
    unknowns: string,
  ): string {
    const { grid } = this;
    const bandTotal = (lines.length * grid.size * (grid.size + 1)) / 2;
    const clues = blocks.map((blockIndex) => Number(grid.puzzle.blocks[blockIndex].clue?.value));
    const formatValues = (filledCells: readonly Cell[]): string[] =>
      formatTerm(filledCells.map((cell) => grid.values[cell]));
    const sides = [
      [String(bandTotal), ...formatValues(knownOutside)],
      [...formatTerm(clues), ...formatValues(knownInside)],
    ];
    // If all unknowns lie outside the band, they equal the blocks' sum minus the band's total.
    const [addedTerms, subtractedTerms] = lines.some((line) => grid.isInLine(cells[0], line))
      ? sides
      : sides.reverse();
    const expression = formatSum([...addedTerms, ...subtractedTerms], addedTerms.length);
    const result =
      subtractedTerms.length > 0 ? `${expression} = ${formatSignedNumber(target)}` : expression;
    return this.messages.leaves(this.formatLines(...lines), bandTotal, `${unknowns} = ${result}`);
  }
}
