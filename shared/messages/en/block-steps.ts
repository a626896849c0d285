import type { Operator } from '../../kinds/blocks/model';
import type { BlockStepMessages } from '../../kinds/blocks/messages';
import { capitalize } from '../../text/capitalize';
import { joinWithAnd, joinWithOr } from '../../text/english-lists';

const OPERATION_NAMES: Readonly<Record<Operator, string>> = {
  '+': 'adding',
  '-': 'subtracting',
  '*': 'multiplying',
  '/': 'dividing',
};

/** Formats `premise` and `inference` as two sentences. */
const formatArgument = (premise: string, inference: string): string =>
  `${capitalize(premise)}. ${capitalize(inference)}.`;

export const blockSteps: BlockStepMessages = {
  rules: {
    P1: 'P1: a block of one cell',
    P2: 'P2: last in its block',
    P3: 'P3: last in its line',
    P4: 'P4: what the line leaves',
    P5: 'P5: last of its value',
    candidates: 'Last candidate',
    hiddenSingle: 'Hidden single',
    operator: 'Hidden operator',
    combinations: 'Combinations',
    pair: 'Pair',
    locked: 'Locked value',
    minMax: 'Least and most',
    band: 'Band sum',
    subset: 'Triple or quad',
    manyCombinations: 'Many combinations',
    parity: 'Odd and even',
    bandMinMax: 'Least and most in a band',
    bandCombinations: 'Combinations in a band',
    xWing: 'X-wing',
    fish: 'Larger fish',
    chain: 'Forcing chain',
    longBand: 'Long band sum',
    bandLocked: 'Value locked by a band',
    required: 'Required value',
    clash: 'Clashing totals',
    longClash: 'Long clashing totals',
    guess: 'Guess',
    case: 'Next case',
    deadEnd: 'Dead end',
  },
  pupilRules: {
    P1: 'A block of one cell',
    P2: 'Last in its block',
    P3: 'Last in its line',
    P4: 'What the line leaves',
    P5: 'Last of its value',
    guess: 'Splitting into cases',
  },
  summaries: {
    P1: 'If a block has only one cell, that cell holds the block’s clue.',
    P2: 'If only one cell of a block is empty, the clue tells you its number.',
    P3: 'If only one cell of a row or column is empty, it takes the missing number.',
    P4: 'Start from a line’s total, and take away the parts that you know. What is left goes in the last cell.',
    P5: 'If a number is missing from only one row and one column, it goes where they cross.',
    candidates: 'If only one number can still go in a cell, write it in.',
    hiddenSingle: 'If a number fits in only one cell of a row or column, it goes there.',
    operator: 'A clue with ? hides its sign. Find the only sign that can still make its number.',
    combinations:
      'List the few ways to make a clue. Strike out the numbers that none of them uses.',
    pair: 'Two cells of a line share two values, so no other cell there has them.',
    locked: 'A block always puts some value in one line, so the rest of that line cannot have it.',
    minMax: 'Find the least or the most that the rest of a block can make. That limits a cell.',
    band: 'The total of neighbouring lines, less their blocks, leaves one or two cells.',
    subset: 'Three or four cells of a line share as many values.',
    manyCombinations: 'No way to make a large block uses some value in some cell.',
    parity: 'The rest of a sum is odd or even, which settles the same for the last cell.',
    bandMinMax:
      'Of the cells that a band leaves, find the least or the most that all but one can make. That limits the last.',
    bandCombinations: 'A band leaves three cells, which can make their total in only a few ways.',
    xWing: 'In two lines, a value is confined to the same two crossing lines.',
    fish: 'In three lines, a value is confined to the same three crossing lines.',
    chain: 'Along cells of two candidates, one end or the other must hold a value.',
    longBand: 'A band leaves up to six cells, and no way to fill them uses some value.',
    bandLocked: 'The cells left by a band always put some value in one line.',
    required: 'A value has no other place in a line, so a total must use it.',
    clash: 'With some value in a cell, two short totals cannot both be made.',
    longClash: 'With some value in a cell, two totals of up to six cells cannot both be made.',
    guess: 'When no rule applies, suppose a candidate and follow it to a dead end.',
  },

  joinWithAnd,
  joinWithOr,
  joinOperators: (operators) => joinWithOr(operators.map((operator) => OPERATION_NAMES[operator])),
  cell: (row, column) => `R${row}C${column}`,
  row: (number, several) => `${several ? 'rows' : 'row'} ${number}`,
  column: (number, several) => `${several ? 'columns' : 'column'} ${number}`,

  // Conclusions.
  is: (cells, values) => `${cells} must be ${values}`,
  isNot: (cells, values) => `${cells} cannot be ${values}`,
  joinConclusions: (conclusions) => conclusions.join('; '),

  // Premises.
  needs: (clue, equation) => `the ${clue} block needs ${equation}`,
  needsOfMany: (clue, cells, total) =>
    `the ${cells} empty cells of the ${clue} block must add up to ${total}`,
  needsByAnyOperator: (clue, cells, value, operators) =>
    `the “${clue}” block needs ${cells} to make ${value} by ${operators}`,
  differ: (cells, difference) => `${cells} differ by ${difference}`,
  divide: (cells, ratio) => `one of ${cells} is ${ratio} times the other`,
  leaves: (lines, total, equation) =>
    `the total of ${lines} is ${total}, and allowing for blocks and filled cells leaves ${equation}`,

  // Complete steps.
  given: (cell, value) => `${cell} is a block by itself, so it is ${value}.`,
  lastInBlock: (cell, clue, calculation, value) =>
    `${cell} is the last empty cell of the ${clue} block, and only ${value} fits: ${calculation}.`,
  lastInLine: (cell, line, value) =>
    `${cell} is the last empty cell of ${line}, which lacks only ${value}.`,
  leftOver: (premise) => `${capitalize(premise)}.`,
  lastOfValue: (cell, value) =>
    `Every other row and column has its ${value}, so the last one goes in ${cell}.`,
  lastCandidate: (cell, value) =>
    `Every other value has been ruled out of ${cell}, so it is ${value}.`,
  onlyPlace: (cell, line, value) => `${cell} is the only place left for ${value} in ${line}.`,
  operator: (clue, cell, value, excludedOperators, deducedClue) =>
    `No numbers that fit the “${clue}” block at ${cell} make ${value} by ${excludedOperators}. So its clue is ${deducedClue}.`,
  listed: (premise, assignments, byOrder, conclusion) =>
    formatArgument(
      premise,
      assignments.length === 0
        ? 'their candidates cannot do that'
        : `only ${joinWithAnd(assignments)} ${assignments.length > 1 ? 'fit' : 'fits'} the candidates, ${byOrder ? 'and in any order that the cells can take,' : 'so'} ${conclusion}`,
    ),
  tried: (premise, cell, values, conclusion) =>
    formatArgument(
      premise,
      `with ${values} in ${cell}, the other cells’ candidates cannot make up the rest, so ${conclusion}`,
    ),
  locked: (premise, values, line, conclusion) =>
    formatArgument(premise, `every way of doing that puts ${values} in ${line}, so ${conclusion}`),
  required: (premise, value, line, conclusion) =>
    formatArgument(
      premise,
      `the ${value} of ${line} has no place but these cells, and in the ways that use it ${conclusion}`,
    ),
  clash: (premise, other, cell, values, conclusion) =>
    formatArgument(
      `${premise}; also, ${other}`,
      `with ${values} in ${cell}, every way of meeting the first leaves no way to meet the second, so ${conclusion}`,
    ),
  limit: (isLowerBound, amount) => `at ${isLowerBound ? 'least' : 'most'} ${amount}`,
  bound: (premise, cell, others, cellBound) =>
    formatArgument(premise, `without ${cell} they make ${others}, so ${cell} is ${cellBound}`),
  parity: (premise, cell, othersOdd, pairs, odd) =>
    formatArgument(
      premise,
      `going by their candidates${pairs.length > 0 ? ` and the clues ${joinWithAnd(pairs)}` : ''}, the others come to an ${othersOdd ? 'odd' : 'even'} number, so ${cell} is ${odd ? 'odd' : 'even'}`,
    ),
  naked: (cells, values, line, conclusion) =>
    `${cells} use up the ${values} of ${line}. So ${conclusion}.`,
  hidden: (cells, values, line) =>
    `In ${line}, ${values} can go only in ${cells}, so those cells hold nothing else.`,
  fish: (value, lines, crossing, conclusion) =>
    `In ${lines}, ${value} can go only in ${crossing}. That uses up those lines’ ${value}s, so ${conclusion}.`,
  link: (cell, value) => `${cell} is ${value}`,
  chain: (first, last, value, links, conclusion) =>
    `If ${first} is not ${value}, then ${links.join(', so ')}. Either way ${first} or ${last} is ${value}, so ${conclusion}.`,

  guess: (cell, options, value) =>
    `No rule applies, so take cases: ${cell} is ${options}. Suppose that it is ${value}.`,
  nextCase: (cell, value) => `Now suppose that ${cell} is ${value}.`,
  searched: (cell, options, value) =>
    `No rule applies, so take cases: ${cell} is ${options}. Only ${value} survives, though ruling out the rest takes further splits, too many to show.`,
  deadEnd: (conflict, cell, value) => `But then ${conflict}. So ${cell} is not ${value} after all.`,
  noValue: (cell) => `no value is left for ${cell}`,
  ruledOut: (cell, value) => `${cell} has ${value}, which was ruled out there`,
  duplicate: (line, value) => `${line} has ${value} twice`,
  noPlace: (line, value) => `${line} has no place for ${value}`,
  wrongTotal: (clue, values) => `the ${clue} block holds ${values}`,
};
