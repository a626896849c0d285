import type { Narration } from '../../../core/explanation';
import { OPERATOR_SIGNS } from '../clue';
import { getMinValue } from '../masks';
import type { BlockStepMessages } from '../messages';
import type { BlockPuzzle } from '../model';
import { PhraseFormatter, formatSignedNumber } from './phrase-formatter';
import { replaySteps } from './replay';
import { CandidateGrid } from './candidate-grid';
import { getTargetCell, type Conflict, type Reason, type Step } from './step';

export function formatConflict(
  conflict: Conflict,
  grid: CandidateGrid,
  messages: BlockStepMessages,
): string {
  const formatter = new PhraseFormatter(grid, messages);
  switch (conflict.type) {
    case 'noValue': {
      const cellName = formatter.formatCell(conflict.cell);
      const value = grid.values[conflict.cell];
      if (value === 0) return messages.noValue(cellName);
      const line = grid
        .getCellLines(conflict.cell)
        .find(
          (index) => grid.lines[index].filter((cell) => grid.values[cell] === value).length > 1,
        );
      return line === undefined
        ? messages.ruledOut(cellName, value)
        : messages.duplicate(formatter.formatLines(line), value);
    }
    case 'noPlace':
      return messages.noPlace(formatter.formatLines(conflict.line), conflict.value);
    case 'wrongTotal': {
      const blockValues = grid.puzzle.blocks[conflict.block].cells.map((cellName) =>
        String(grid.values[cellName]),
      );
      return messages.wrongTotal(
        formatter.formatClue(conflict.block),
        messages.joinWithAnd(blockValues),
      );
    }
  }
}

function formatOperatorStep(
  { equation, operator }: Extract<Reason, { type: 'operator' }>,
  grid: CandidateGrid,
  messages: BlockStepMessages,
): string {
  const formatter = new PhraseFormatter(grid, messages);
  const [block] = equation.blocks;
  const { cells, clue } = grid.blocks[block];
  const value = String(clue?.value);
  return messages.operator(
    formatter.formatClue(block),
    formatter.formatCell(cells[0]),
    value,
    formatter.formatOperators(cells.length, operator),
    value + OPERATOR_SIGNS[operator],
  );
}

function formatStep(step: Step, grid: CandidateGrid, messages: BlockStepMessages): string {
  const { rule, reason, entry, eliminations = [] } = step;
  const formatter = new PhraseFormatter(grid, messages);
  const targetCell = getTargetCell(step);
  const cellName = formatter.formatCell(targetCell);
  const eliminatedValues = eliminations.reduce((union, { values }) => union | values, 0);
  const value = entry?.value ?? getMinValue(eliminatedValues);

  switch (reason.type) {
    case 'given':
    case 'lastOfValue':
    case 'lastCandidate':
      return messages[reason.type](cellName, value);
    case 'lastInLine':
    case 'onlyPlace':
      return messages[reason.type](cellName, formatter.formatLines(reason.line), value);
    case 'lastInBlock': {
      const { equation } = reason;
      const blockValues = equation.cells.map((blockCell) => grid.values[blockCell] || value);
      const expression =
        blockValues.length > 1
          ? `${formatter.formatAssignment(equation, blockValues)} = ${equation.target}`
          : formatter.formatRemainder(equation);
      return messages.lastInBlock(
        cellName,
        formatter.formatClue(equation.blocks[0]),
        expression,
        value,
      );
    }
    case 'leftOver':
      return messages.leftOver(formatter.formatPremise(reason.equation));
    case 'listed': {
      const combinations = reason.combinations.map((assignment) =>
        formatter.formatAssignment(reason.equation, assignment),
      );
      const dependsOnOrder = reason.combinations.some((assignment) =>
        assignment.some((usedValue) => eliminatedValues & (1 << usedValue)),
      );
      return messages.listed(
        formatter.formatPremise(reason.equation),
        combinations,
        dependsOnOrder,
        formatter.formatConclusion(eliminations, true),
      );
    }
    case 'operator':
      return formatOperatorStep(reason, grid, messages);
    case 'tried':
      return messages.tried(
        formatter.formatPremise(reason.equation),
        cellName,
        formatter.formatAnyValue(eliminatedValues),
        formatter.formatConclusion(eliminations),
      );
    case 'locked':
      return messages.locked(
        formatter.formatPremise(reason.equation),
        formatter.formatAllValues(eliminatedValues),
        formatter.formatLines(reason.line),
        formatter.formatConclusion(eliminations),
      );
    case 'required':
      return messages.required(
        formatter.formatPremise(reason.equation),
        reason.value,
        formatter.formatLines(reason.line),
        formatter.formatConclusion(eliminations),
      );
    case 'clash':
      return messages.clash(
        formatter.formatPremise(reason.equation),
        formatter.formatPremise(reason.otherEquation),
        cellName,
        formatter.formatAnyValue(eliminatedValues),
        formatter.formatConclusion(eliminations),
      );
    case 'bound': {
      const { equation, othersBound, isMinimum } = reason;
      const isAdded = equation.cells.indexOf(targetCell) < equation.addedCount;
      const [minuend, subtrahend] = isAdded
        ? [equation.target, othersBound]
        : [othersBound, equation.target];
      const expression = `${formatSignedNumber(minuend)} ${subtrahend < 0 ? '+' : '−'} ${Math.abs(subtrahend)} = ${formatSignedNumber(minuend - subtrahend)}`;
      return messages.bound(
        formatter.formatPremise(equation),
        cellName,
        messages.limit(isMinimum, formatSignedNumber(othersBound)),
        messages.limit(isMinimum !== isAdded, expression),
      );
    }
    case 'parity': {
      const pairClues = reason.differenceBlocks.map((blockIndex) =>
        formatter.formatClue(blockIndex),
      );
      return messages.parity(
        formatter.formatPremise(reason.equation),
        cellName,
        reason.areOthersOdd,
        pairClues,
        value % 2 === 0,
      );
    }
    case 'naked':
      return messages.naked(
        formatter.formatCells(reason.cells),
        formatter.formatAllValues(reason.values),
        formatter.formatLines(reason.line),
        formatter.formatConclusion(eliminations),
      );
    case 'hidden':
      return messages.hidden(
        formatter.formatCells(reason.cells),
        formatter.formatAllValues(reason.values),
        formatter.formatLines(reason.line),
      );
    case 'fish':
      return messages.fish(
        value,
        formatter.formatLines(...reason.baseLines),
        formatter.formatLines(...reason.coverLines),
        formatter.formatConclusion(eliminations),
      );
    case 'chain': {
      const cellNames = reason.links.map((link) => formatter.formatCell(link.cell));
      const links = reason.links.map((link, i) => messages.link(cellNames[i], link.value));
      return messages.chain(
        cellNames[0],
        cellNames[cellNames.length - 1],
        value,
        links,
        formatter.formatConclusion(eliminations),
      );
    }
    case 'suppose':
      return rule === 'case'
        ? messages.nextCase(cellName, value)
        : messages.guess(cellName, formatter.formatAnyValue(grid.candidates[targetCell]), value);
    case 'searched':
      return messages.searched(
        cellName,
        formatter.formatAnyValue(grid.candidates[targetCell]),
        value,
      );
    case 'deadEnd':
      return messages.deadEnd(formatConflict(reason.conflict, grid, messages), cellName, value);
  }
}

/** Returns the localized heading and text of each of `steps`, which start from `start`. */
export function narrateSteps(
  puzzle: BlockPuzzle,
  steps: readonly Step[],
  messages: BlockStepMessages,
  start?: readonly number[] | CandidateGrid,
): Narration[] {
  const grids = replaySteps(new CandidateGrid(puzzle, start), steps);
  return steps.map((step, index) => ({
    rule: step.rule,
    supposed: step.supposed,
    heading: messages.rules[step.rule],
    text: formatStep(step, grids[index], messages),
  }));
}
