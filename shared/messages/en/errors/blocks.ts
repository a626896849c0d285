import type { BlockErrorDetails, ErrorMessages } from '../../../core/errors';
import { formatCount } from '../format-count';
import { describeFound, quote, suggestName } from './fragments';

export const blockErrors: ErrorMessages<BlockErrorDetails> = {
  noGrid: () => 'There is no square of block labels, such as “a a b” on each row.',
  rowLength: (actual, size) =>
    `This row has ${formatCount(actual, 'label')}, but the others have ${size}.`,
  rowCount: (rows, size) =>
    `The board must be square, but it has ${formatCount(rows, 'row')} of ${formatCount(size, 'label')}.`,
  boardSize: (min, max) => `The board must be from ${min}×${min} to ${max}×${max}.`,
  disconnectedBlock: (label) =>
    `Block ${quote(label)} is disconnected: this cell is not joined edge to edge with its first part.`,
  badClueEntry: (actual) => `Expected a clue such as “a=7”, ${describeFound(actual)}`,
  badClue: (actual) =>
    `${quote(actual)} is not a clue. Write a whole number, then +, -, * or / if you like, or ? to hide the operator. “?” alone is no clue.`,
  clueNeedsTwoCells: (clue, cells) =>
    `The clue ${quote(clue)} needs a block of two cells, but this block has ${cells}.`,
  unknownBlock: (label, suggestion) =>
    `There is no block ${quote(label)} on the board.${suggestName(suggestion)}`,
  repeatedClue: (label) => `Block ${quote(label)} has two clues.`,
  labelCaseClash: (first, second) =>
    `${quote(first)} and ${quote(second)} are one label, because letter case makes no difference. Give each block a label of its own.`,
  missingClue: (label) =>
    `Block ${quote(label)} has no clue. Write ${quote(`${label}=?`)} for none.`,
  squareValue: (actual, size) => `Expected a value from 1 to ${size}, ${describeFound(actual)}`,
  squareLength: (actual, size) =>
    `A ${size}×${size} square needs ${size * size} values, but this has ${actual}.`,
  repeatInRow: (value, row) => `Row ${row} of the square has ${value} twice.`,
  repeatInColumn: (value, column) => `Column ${column} of the square has ${value} twice.`,
  badPinnedValue: (actual, size) =>
    `Expected a pinned value such as “r1c2=1”, with each number from 1 to ${size}, ${describeFound(actual)}`,
  badStoredOperator: (actual) =>
    `Expected a block and its hidden operator, such as “a=*”, ${describeFound(actual)}`,
  badShadingMark: (actual) =>
    `Expected “x” for a shaded cell or “.” for a plain one, ${describeFound(actual)}`,
  shadingLength: (actual, size) =>
    `The shading of a ${size}×${size} board needs ${size * size} marks, but this has ${actual}. Write “x” for a shaded cell and “.” for a plain one.`,
  noOperators: () => 'Choose at least one operator.',
  needsSingles: (size, largest) =>
    `Blocks of at most ${formatCount(largest, 'cell')} cannot cover a ${size}×${size} board without a single cell.`,
  differencesNeedSingles: () =>
    'A board of differences alone always has a second solution. Allow single cells, or another operator.',
  centerNeedsLargerBlock: (size, minBlockSize, maxBlockSize) =>
    `With this symmetry, the middle block of a ${size}×${size} board has one cell or at least ${minBlockSize}, but these options limit a block to ${maxBlockSize}. Allow single cells, or choose another symmetry.`,
  onlySingles: () =>
    'A board of single cells is always easy and never maximal. Allow larger blocks.',
  tooLargeForMaximal: (max) =>
    `Proving a puzzle maximal takes too long above ${max}×${max}. Ask only for a unique one, or for a grade.`,
  tooSmallForRule: (minSize, size) =>
    `A ${size}×${size} board is too small for this rule. Choose a size of ${minSize} or more.`,
  ruleNeedsHiddenOperators: () =>
    'This rule deduces a hidden operator, so the operators must be hidden.',
  ruleNeedsSingles: () => 'This rule fills a block of one cell, so single cells must be allowed.',
  patternIncluded: (narrow, wide) =>
    `${wide} fills every cell that ${narrow} does, so no puzzle needs ${narrow} while ${wide} is allowed.`,
  noFirstStep: () =>
    'These patterns cannot fill a first cell. That takes P4, or P1 or P2 with single cells allowed.',
  badOperatorsField: (actual) =>
    `Expected “hidden” or “shown” after “operators:”, ${describeFound(actual)}`,
  badCage: (actual) => `Expected a cage such as “+ 11 A1 B1”, ${describeFound(actual)}`,
  badCellName: (actual) => `Expected a cell such as “A1”, ${describeFound(actual)}`,
  cellOutOfRange: (cellName, size) => `Cell ${quote(cellName)} is outside a ${size}×${size} board.`,
  repeatedCell: (cellName) => `Cell ${quote(cellName)} is listed twice.`,
  uncoveredCell: (cellName, size) =>
    `The list ends here, but cell ${quote(cellName)} of the ${size}×${size} board is in no cage.`,
  disconnectedCage: (cellName, firstCellName) =>
    `This cage is disconnected: ${quote(cellName)} is not joined edge to edge with ${quote(firstCellName)}.`,
  badClueLine: (actual) => `Expected a clue such as “a: 7+”, ${describeFound(actual)}`,
  missingClueLine: (label) =>
    `Block ${quote(label)} has no clue. Add a line such as ${quote(`${label}: 7+`)}.`,
  badKeenId: () => 'Expected a Keen game ID, such as “3:a_3aab_,a3a4a5a6”.',
  keenSeed: () =>
    'This is a random seed, not a puzzle. In Keen, copy the “Specific” game ID instead.',
  keenWalls: (size) => `The walls in this ID do not fit a ${size}×${size} board.`,
  keenExportSize: (minSize, maxSize, size) =>
    `Keen takes boards from ${minSize}×${minSize} to ${maxSize}×${maxSize}, but this one is ${size}×${size}.`,
  keenExportMissingClue: (row, column) =>
    `Keen needs a clue in every block, but the block at row ${row}, column ${column} has none.`,
  keenExportHiddenOperator: (row, column) =>
    `Keen cannot hide an operator, but the block at row ${row}, column ${column} has a hidden one.`,
  keenExportLargeClue: (row, column, clue, maxClue) =>
    `Keen takes clues up to ${maxClue.toLocaleString('en-GB')}, but the block at row ${row}, column ${column} has ${quote(clue)}. Split that block, or give it a smaller clue.`,
  keenClues: (clues, blocks) =>
    `This ID has ${formatCount(clues, 'clue')} for ${formatCount(blocks, 'block')}.`,
};
