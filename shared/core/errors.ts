// Every way in which input can be invalid. Each table maps an error code to the details that its
// message needs, and each language's catalog implements the table as `ErrorMessages`.
import type { Grade } from './explanation';
import { err, type Err } from './result';

/** What a deduction puzzle must have for some rule to apply. */
export type RuleFeature =
  | 'repeatedItems'
  | 'manyRepeatedItems'
  | 'trait'
  | 'scale'
  | 'thirdCategory';

/** The text at the error's location, or `undefined` at the end of the line. */
export type FoundText = string | undefined;

/** The known name that is closest to a misspelled one, or `undefined` if none is close. */
export type Suggestion = string | undefined;

export type BinaryFormat = 'zip' | 'office' | 'pdf' | 'image' | 'unknown';

export type NonPuzzleFormat = 'svg' | 'html' | 'xml' | 'rtf' | 'json' | 'code' | 'log';

/** An element of a deduction puzzle whose count is limited. `listed` is an item of one list. */
type LimitedElement = 'card' | 'statement' | 'group' | 'trait' | 'scale' | 'listed';

/** Errors in a file as a whole: its encoding, its size and its JSON. */
export interface FileErrorDetails {
  notUnicode: [];
  unmarkedUtf16: [];
  binaryFile: [format: BinaryFormat];
  notPuzzle: [format: NonPuzzleFormat];
  unrecognizedText: [];
  zeroedBytes: [];
  invalidBytes: [];
  replacementCharacter: [];
  truncatedFile: [];
  emptyFile: [];
  errorCell: [value: string];
  tooManyPuzzles: [max: number];
  fileTooLarge: [maxMegabytes: number];
  textTooLong: [max: number];
  lineTooLong: [max: number];
  tooManyLines: [max: number];
  categoriesNotListed: [listedCount: number];
  tooManyValues: [max: number];
  notProject: [];
  invalidJson: [found: string];
  missingJsonField: [field: string];
  invalidJsonField: [field: string, value: string, choices: string | null];
  repeatedId: [id: string];
  newerProject: [version: number];
}

/** Syntax errors that every text format shares. */
export interface SyntaxErrorDetails {
  repeatedField: [key: string];
  expectedInteger: [found: FoundText];
  numberTooLong: [maxDigits: number];
}

/** Errors in block puzzles, other programs' formats for them, and their generator options. */
export interface BlockErrorDetails {
  noGrid: [];
  rowLength: [length: number, size: number];
  rowCount: [rowCount: number, size: number];
  boardSize: [min: number, max: number];
  disconnectedBlock: [label: string];
  badClueEntry: [found: string];
  badClue: [found: string];
  clueNeedsTwoCells: [clue: string, cellCount: number];
  unknownBlock: [label: string, suggestion: Suggestion];
  repeatedClue: [label: string];
  labelCaseClash: [first: string, second: string];
  missingClue: [label: string];
  squareValue: [found: string, size: number];
  squareLength: [length: number, size: number];
  repeatInRow: [value: number, row: number];
  repeatInColumn: [value: number, column: number];
  badPinnedValue: [found: string, size: number];
  badStoredOperator: [found: string];
  badShadingMark: [found: string];
  shadingLength: [length: number, size: number];
  noOperators: [];
  needsSingles: [size: number, maxBlockSize: number];
  differencesNeedSingles: [];
  centerNeedsLargerBlock: [size: number, minBlockSize: number, maxBlockSize: number];
  onlySingles: [];
  tooLargeForMaximal: [max: number];
  tooSmallForRule: [minSize: number, size: number];
  ruleNeedsHiddenOperators: [];
  ruleNeedsSingles: [];
  patternIncluded: [narrow: string, wide: string];
  noFirstStep: [];
  badOperatorsField: [actual: string | undefined];
  badCage: [actual: FoundText];
  badCellName: [actual: string];
  cellOutOfRange: [cellName: string, size: number];
  repeatedCell: [cellName: string];
  uncoveredCell: [cellName: string, size: number];
  disconnectedCage: [cellName: string, firstCellName: string];
  badClueLine: [actual: string];
  missingClueLine: [label: string];
  badKeenId: [];
  keenSeed: [];
  keenWalls: [size: number];
  keenExportSize: [minSize: number, maxSize: number, size: number];
  keenExportMissingClue: [row: number, column: number];
  keenExportHiddenOperator: [row: number, column: number];
  keenExportLargeClue: [row: number, column: number, clue: string, maxClue: number];
  keenClues: [clueCount: number, blockCount: number];
}

/** Errors in deduction puzzles, their deals and their generator options. */
export interface DeductionErrorDetails {
  strayLine: [suggestion: Suggestion];
  cardText: [];
  unclosedQuote: [closer: string];
  unexpected: [found: string];
  expectedWord: [word: string, found: FoundText];
  expectedName: [found: FoundText];
  expectedRelation: [found: FoundText];
  unknownPhrase: [found: string, suggestion: Suggestion];
  unknownPicture: [found: string, suggestion: Suggestion];
  noClueTypes: [];
  gradeTooHigh: [];
  gradeNeedsScale: [];
  gradeNeedsClueTypes: [];
  /** `closestGrade` is `null` if the puzzles were discarded as too easy before they were rated. */
  gradeNotReached: [closestGrade: Grade | null];
  ruleNotNeeded: [];
  cluesInsufficient: [];
  onlyTraitClues: [];
  speakerCount: [min: number, max: number];
  liarCount: [];
  liarGrade: [];
  ruleGrade: [];
  ruleNeedsGrid: [];
  ruleNeedsFeature: [feature: RuleFeature];
  themeTooSmall: [categoryCount: number, itemCount: number];
  themeTooAdvanced: [readingLevels: readonly string[]];
  sizeToGenerate: [
    minCategories: number,
    maxCategories: number,
    minItems: number,
    maxItems: number,
  ];
  notUnique: [];
  tooFewCards: [cardCount: number, playerCount: number];
  noDeal: [playerCount: number];
  dealUndecided: [playerCount: number];
  expectedItem: [name: string];
  expectedCategory: [name: string];
  expectedList: [];
  unknownName: [name: string, suggestion: Suggestion];
  nameNeedsQuotes: [name: string];
  repeatedName: [name: string];
  ambiguousItem: [name: string, categories: readonly string[]];
  traitAsSet: [name: string];
  notOrdered: [name: string];
  scaleHasNoValues: [name: string];
  unevenCircle: [name: string];
  sharedItem: [name: string];
  sumOfSets: [];
  sumTooLarge: [];
  sumsTooLarge: [];
  repeatedValue: [first: string, second: string];
  tooManyDecimals: [maxPlaces: number];
  expectedAmount: [found: FoundText];
  amountUnit: [amount: string, category: string, item: string];
  outlierItem: [item: string, category: string];
  hashInName: [name: string];
  tooMany: [element: LimitedElement, max: number];
  unevenLists: [leftLength: number, rightLength: number];
  eitherNeedsBrackets: [];
  tooDeep: [max: number];
  tooManyStatements: [max: number];
  tooFewCategories: [];
  tooManyCategories: [max: number];
  tooManyItems: [max: number];
  unevenCategory: [name: string, size: number, first: string, firstSize: number];
}

/** Errors in numbers puzzles, typed expressions and generator options. */
export interface NumberErrorDetails {
  unknownField: [keys: readonly string[], suggestion: Suggestion];
  unknownChoice: [choices: readonly string[], found: string];
  unknownSign: [found: string];
  noSigns: [];
  missingSign: [found: string];
  unopenedBracket: [];
  expressionTooLong: [];
  badTile: [found: string];
  tooManyTiles: [max: number];
  tooFewTiles: [drawCount: number, tileCount: number];
  badTargets: [max: number];
  fractionsForbidden: [];
  divisionForbidden: [];
  strategyNeedsOperator: [operator: string, inverseOperator: string];
  targetsTooLarge: [drawSize: number, firstTarget: number];
  noNumbers: [];
  noTarget: [];
  tooManyNumbers: [max: number];
  negativeNumber: [found: string];
  zeroInCountdown: [];
  ambiguousSpace: [found: string];
  ambiguousComma: [found: string];
  ambiguousDecimalComma: [found: string];
}

/** Reasons why a generator returns fewer puzzles than requested. */
export interface BatchErrorDetails {
  noneFound: [trialCount: number];
  noOthers: [foundCount: number];
  noMorePuzzles: [foundCount: number];
}

export type ErrorDetails = FileErrorDetails &
  SyntaxErrorDetails &
  BlockErrorDetails &
  DeductionErrorDetails &
  NumberErrorDetails &
  BatchErrorDetails;

export type ErrorCode = keyof ErrorDetails;

/** An error code with its details. */
export type InputError = {
  [Code in ErrorCode]: { readonly code: Code; readonly details: ErrorDetails[Code] };
}[ErrorCode];

/** A function for each code in `Table`, which formats its details as a message. */
export type ErrorMessages<Table extends Record<keyof Table, unknown[]> = ErrorDetails> = {
  readonly [Code in keyof Table]: (...details: Table[Code]) => string;
};

/** Returns a failed result whose error has `code` and `details`. */
export function failWith<Code extends ErrorCode>(
  code: Code,
  ...details: ErrorDetails[Code]
): Err<InputError> {
  return err({ code, details } as InputError);
}
