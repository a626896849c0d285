// The messages that block puzzles' code requires. Each language's catalog implements them.
import type { AnswerType } from './drills/answer-type';
import type { ClueOperator, Operator } from './model';
import type { Step, TeachableRuleId } from './reasoning/step';

/** The parts from which a step's text is built. Every `string` parameter is formatted already. */
export interface BlockStepMessages {
  readonly rules: Readonly<Record<Step['rule'], string>>;
  /** The names that differ for pupils, who see no pattern number. */
  readonly pupilRules: Readonly<Partial<Record<Step['rule'], string>>>;
  /** What each rule says, in one sentence. */
  readonly summaries: Readonly<Record<TeachableRuleId, string>>;

  joinWithAnd(items: readonly string[]): string;
  joinWithOr(items: readonly string[]): string;
  joinOperators(operators: readonly Operator[]): string;
  cell(row: number, column: number): string;
  row(numbers: string, isPlural: boolean): string;
  column(numbers: string, isPlural: boolean): string;

  // Conclusions.
  is(cells: string, values: string): string;
  isNot(cells: string, values: string): string;
  joinConclusions(conclusions: readonly string[]): string;

  // Premises.
  needs(clue: string, equation: string): string;
  needsOfMany(clue: string, cellCount: number, total: string): string;
  needsByAnyOperator(clue: string, cells: string, value: number, operators: string): string;
  differ(cells: string, difference: number): string;
  divide(cells: string, ratio: number): string;
  leaves(lines: string, total: number, equation: string): string;

  // Complete steps.
  given(cell: string, value: number): string;
  lastInBlock(cell: string, clue: string, equation: string, value: number): string;
  lastInLine(cell: string, line: string, value: number): string;
  leftOver(premise: string): string;
  lastOfValue(cell: string, value: number): string;
  lastCandidate(cell: string, value: number): string;
  onlyPlace(cell: string, line: string, value: number): string;
  operator(
    clue: string,
    cell: string,
    value: string,
    excludedOperators: string,
    deducedClue: string,
  ): string;
  listed(
    premise: string,
    combinations: readonly string[],
    dependsOnOrder: boolean,
    conclusion: string,
  ): string;
  tried(premise: string, cell: string, values: string, conclusion: string): string;
  locked(premise: string, values: string, line: string, conclusion: string): string;
  required(premise: string, value: number, line: string, conclusion: string): string;
  clash(
    premise: string,
    otherPremise: string,
    cell: string,
    values: string,
    conclusion: string,
  ): string;
  limit(isMinimum: boolean, amount: string): string;
  bound(premise: string, cell: string, othersLimit: string, cellLimit: string): string;
  parity(
    premise: string,
    cell: string,
    areOthersOdd: boolean,
    pairClues: readonly string[],
    isCellOdd: boolean,
  ): string;
  naked(cells: string, values: string, line: string, conclusion: string): string;
  hidden(cells: string, values: string, line: string): string;
  fish(value: number, baseLines: string, coverLines: string, conclusion: string): string;
  link(cell: string, value: number): string;
  chain(
    firstCell: string,
    lastCell: string,
    value: number,
    links: readonly string[],
    conclusion: string,
  ): string;

  // Case splits, and the conflicts that end them.
  guess(cell: string, candidates: string, value: number): string;
  nextCase(cell: string, value: number): string;
  searched(cell: string, candidates: string, value: number): string;
  deadEnd(conflict: string, cell: string, value: number): string;
  noValue(cell: string): string;
  ruledOut(cell: string, value: number): string;
  duplicate(line: string, value: number): string;
  noPlace(line: string, value: number): string;
  wrongTotal(clue: string, values: string): string;
}

/** The sentences of a drill. A `claim` or a `conflict` is a clause, and a `rule` is a name. */
export interface BlockDrillMessages {
  readonly prompts: Readonly<Record<AnswerType, (rule: string) => string>>;
  readonly incomplete: Readonly<Record<AnswerType, string>>;
  readonly claims: {
    value(cell: string, value: number): string;
    strike(cell: string, value: number): string;
    operator(cell: string, sign: string): string;
  };
  joinSentences(sentences: readonly string[]): string;
  /** @param location A cell or a line. */
  alreadyHas(location: string, value: number): string;
  noCandidate(cell: string, value: number): string;
  suppose(claim: string): string;
  conflict(conflict: string): string;
  laterConflict(stepCount: number, conflict: string): string;
  readonly noCompletion: string;
  unproven(claim: string): string;
  otherRule(claim: string, otherRule: string, rule: string): string;
}

/** The part of a catalog that states a block puzzle and its hints. */
export interface BlockMessages {
  readonly blockSteps: BlockStepMessages;
  readonly blockDrills: BlockDrillMessages;
  readonly play: {
    readonly blocks: {
      rules(size: number, operators: readonly ClueOperator[]): string;
      where(row: number, column: number, hasOtherCells: boolean): string;
    };
  };
}

export const getPupilRuleName = (rule: Step['rule'], { blockSteps }: BlockMessages): string =>
  blockSteps.pupilRules[rule] ?? blockSteps.rules[rule];
