import { checkCards, solveDeduction } from '#shared/kinds/deduction/check';
import { MAX_COUNTED_SOLUTIONS } from '#shared/kinds/deduction/limits';
import type { Assignment, DeductionPuzzle } from '#shared/kinds/deduction/model';
import { shuffleItems } from '#shared/kinds/deduction/shuffle-items';
import { StatementPrinter } from '#shared/kinds/deduction/format/statement-printer';
import { findHeldCards, findUnfinishedCards } from '#shared/kinds/deduction/wording/status';
import { TextDeriver } from '#shared/kinds/deduction/wording/text-deriver';
import { DIAGONAL_MESSAGE } from '../errors';
import { runWithProgress } from '../terminal/progress';
import type { CommandOutput, OutputOptions } from '../puzzles';

const toCardNumbers = (cardIndices: readonly number[] = []): number[] =>
  cardIndices.map((card) => card + 1);

const formatSolutionCount = (count: number): string =>
  `${count}${count >= MAX_COUNTED_SOLUTIONS ? ' or more' : ''} solutions`;

interface StatementCheck {
  readonly fields: object;
  readonly lines: string[];
  /** Absent unless it is the only one. */
  readonly solution?: Assignment;
}

function checkStatements(puzzle: DeductionPuzzle): StatementCheck {
  const {
    verdict,
    count,
    solutions,
    spare,
    trimmed,
    conflict,
    reliances = [],
  } = runWithProgress(checkCards(puzzle));
  const printer = new StatementPrinter(puzzle);
  const assumptions = reliances.map(({ card, claim, count: countWithoutClaim }) => ({
    clue: card + 1,
    statement: printer.printStatement(puzzle.cards[card].claims[claim].statement),
    count_without: countWithoutClaim,
  }));
  // Counting to the limit plus one distinguishes a count equal to the limit from a larger one.
  const countWithoutAssumptions = runWithProgress(
    solveDeduction({ ...puzzle, useAssumptions: false }, MAX_COUNTED_SOLUTIONS + 1),
  ).count;
  const fields = {
    verdict,
    count,
    redundant: toCardNumbers(spare),
    minimal: toCardNumbers(trimmed),
    conflict: toCardNumbers(conflict),
    diagonal: verdict === 'unique' && shuffleItems(puzzle, solutions[0]) !== undefined,
    assumptions,
    count_without_assumptions:
      countWithoutAssumptions > MAX_COUNTED_SOLUTIONS ? null : countWithoutAssumptions,
  };

  if (verdict === 'none')
    return { fields, lines: [`No solution. These clues conflict: ${fields.conflict.join(', ')}`] };
  if (verdict === 'multiple') return { fields, lines: [`${formatSolutionCount(count)}.`] };
  const lines = [
    'Exactly one solution.',
    fields.redundant.length === 0
      ? 'Every clue is needed.'
      : `Any one of these clues can go: ${fields.redundant.join(', ')}. These are enough: ${fields.minimal.join(', ')}`,
    fields.diagonal ? DIAGONAL_MESSAGE : '',
    ...assumptions.map(
      ({ clue, statement, count_without: countWithoutClaim }) =>
        `Clue ${clue} assumes “${statement}”: ${countWithoutClaim === 1 ? 'not needed' : `${formatSolutionCount(countWithoutClaim)} without it`}.`,
    ),
    assumptions.length > 0 && countWithoutAssumptions > 1
      ? `With no assumption at all: ${formatSolutionCount(Math.min(countWithoutAssumptions, MAX_COUNTED_SOLUTIONS))}.`
      : '',
  ];
  return { fields, lines, solution: solutions[0] };
}

/** Returns the rows of the printed answer that `solution` contradicts, or null if either is missing. */
async function comparePrintedAnswer(
  puzzle: DeductionPuzzle,
  solution: Assignment | undefined,
): Promise<(readonly string[])[] | null> {
  if (!solution || puzzle.closingComments.length === 0) return null;
  const { findDifferingRows, readPrintedAnswer } =
    await import('#shared/kinds/deduction/review/printed-answer');
  const rows = readPrintedAnswer(puzzle, puzzle.closingComments);
  if (rows.length === 0) return null;
  return findDifferingRows(puzzle.categories, solution, rows).map(({ names }) => names);
}

interface Mismatch {
  readonly clue: number;
  readonly text: string;
  readonly reading: readonly string[];
}

async function describeMismatches(puzzle: DeductionPuzzle): Promise<Mismatch[]> {
  // Loading the clue parser takes longer than checking a generated puzzle, which needs none.
  if (!new TextDeriver(puzzle).hasAuthoredCard()) return [];
  const { findMismatches } = await import('#shared/kinds/deduction/wording/mismatch');
  const printer = new StatementPrinter(puzzle);
  return runWithProgress(findMismatches(puzzle)).map(({ card, claims }) => ({
    clue: card + 1,
    text: puzzle.cards[card].text,
    reading: claims.map((claim) => printer.printClaim(claim)),
  }));
}

interface WordingFields {
  readonly unfinished: readonly number[];
  readonly unconfirmed: readonly (string | number)[];
  readonly mismatched: readonly Mismatch[];
  readonly answer_differences: readonly (readonly string[])[] | null;
}

const checkTexts = async (
  puzzle: DeductionPuzzle,
  solution: Assignment | undefined,
): Promise<WordingFields> => ({
  unfinished: toCardNumbers(findUnfinishedCards(puzzle)),
  unconfirmed: [...(puzzle.unconfirmedFields ?? []), ...toCardNumbers(findHeldCards(puzzle))],
  mismatched: await describeMismatches(puzzle),
  answer_differences: await comparePrintedAnswer(puzzle, solution),
});

async function* streamWordingLines(
  puzzle: DeductionPuzzle,
  solution: Assignment | undefined,
): AsyncGenerator<string> {
  const {
    unfinished,
    unconfirmed,
    mismatched,
    answer_differences: differingRows,
  } = await checkTexts(puzzle, solution);
  if (differingRows?.length === 0) yield 'The solution agrees with the printed answer.';
  for (const names of differingRows ?? [])
    yield `The solution differs from the printed answer, which has ${names.join(' – ')}.`;
  for (const { clue, text, reading } of mismatched)
    yield `Clue ${clue} does not match its statements: “${text}” reads as “${reading.join('; ')}”.`;
  if (unfinished.length > 0) yield `These clues have no statement yet: ${unfinished.join(', ')}`;
  if (unconfirmed.length > 0)
    yield `The wording of these needs confirming: ${unconfirmed.join(', ')}`;
}

/** Without `json`, the verdict is printed before the clue parser is loaded. */
export async function checkDeductionPuzzle(
  puzzle: DeductionPuzzle,
  { json }: OutputOptions,
): Promise<CommandOutput> {
  const { fields, lines, solution } = checkStatements(puzzle);
  return {
    fields: { ...fields, ...(json && (await checkTexts(puzzle, solution))) },
    lines,
    streamedLines: streamWordingLines(puzzle, solution),
  };
}
