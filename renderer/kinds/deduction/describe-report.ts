// The verdict bar of a deduction puzzle: its line, and the repair that it offers.
import type { DeductionReport } from '#shared/kinds/deduction/check';
import { enableOnlyCards } from '#shared/kinds/deduction/edit';
import { MAX_COUNTED_SOLUTIONS } from '#shared/kinds/deduction/limits';
import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
import { shuffleItems } from '#shared/kinds/deduction/shuffle-items';
import type { WordingReport } from '#shared/kinds/deduction/wording/check-wording';
import {
  findHeldCards,
  findUnfinishedCards,
  isUnfinished,
} from '#shared/kinds/deduction/wording/status';
import { t } from '../../ui/i18n';
import type { Repair, VerdictLine } from '../contract';

/** A part of the detail, which is omitted unless it is a string. */
type Fact = string | false | undefined;

const joinFacts = (facts: readonly Fact[]): string => facts.filter(Boolean).join(' · ');

export const toCardNumbers = (indices: readonly number[]): string[] =>
  indices.map((index) => String(index + 1));

const shuffleIfDiagonal = (
  { verdict, solutions }: DeductionReport,
  puzzle: DeductionPuzzle,
): DeductionPuzzle | undefined =>
  verdict === 'unique' ? shuffleItems(puzzle, solutions[0]) : undefined;

/** @param confirmations Follow the number of solutions, which completes the headline. */
function describeReportDetail(
  report: DeductionReport,
  puzzle: DeductionPuzzle,
  confirmations: readonly Fact[] = [],
): string {
  const { cards } = puzzle;
  const { verdict, count, counted, conflict, rating } = report;
  const spareCount = report.spare?.length ?? 0;
  const messages = t().deduction;
  if (verdict === 'none')
    return joinFacts([...confirmations, conflict && messages.conflict(toCardNumbers(conflict))]);
  return joinFacts([
    counted && messages.solutions(count, count >= MAX_COUNTED_SOLUTIONS),
    ...confirmations,
    messages.cardsOn(cards.filter(({ enabled }) => enabled).length, cards.length),
    spareCount > 0 && messages.spareCount(spareCount),
    rating && t().reasoning.grades[rating.grade],
    shuffleIfDiagonal(report, puzzle) && messages.onDiagonal,
  ]);
}

const findMismatchedCards = (
  { mismatches = [] }: WordingReport,
  { cards }: DeductionPuzzle,
): number[] => mismatches.filter((index) => cards[index].enabled);

/** Whether `puzzle` has words that must not reach readers as they are. */
const needsRewording = (report: WordingReport, puzzle: DeductionPuzzle): boolean =>
  isUnfinished(puzzle) || findMismatchedCards(report, puzzle).length > 0;

export const describeConflict = ({ conflict }: DeductionReport): string | undefined =>
  conflict && t().deductionReview.verdict.conflict(conflict.map((index) => index + 1));

/** Says what follows from the clues that are read, when others are not. */
export function describePartialReport(report: DeductionReport): string | undefined {
  const { verdict, count, counted } = report;
  const messages = t().deductionReview.verdict;
  if (verdict === 'none') return describeConflict(report);
  return messages.partial[verdict](counted ? count : undefined, count >= MAX_COUNTED_SOLUTIONS);
}

/**
 * `report` covers the statements only. So while a card is unfinished or differs from its words,
 * that fact is the headline.
 */
export function describeReport(report: WordingReport, puzzle: DeductionPuzzle): VerdictLine {
  const { verdict } = report;
  const messages = t().deduction.wording;
  const unfinishedCards = findUnfinishedCards(puzzle);
  const mismatchedCards = findMismatchedCards(report, puzzle);
  const heldCount = findHeldCards(puzzle).length;
  const storyFactCount = report.storyFacts?.length ?? 0;
  const confirmations = [
    storyFactCount > 0 && messages.storyFactCount(storyFactCount),
    puzzle.unconfirmedFields && messages.storyToConfirm,
    heldCount > 0 && messages.heldCount(heldCount),
  ];
  if (mismatchedCards.length > 0)
    return {
      verdict: 'unfinished',
      headline: messages.mismatchCount(mismatchedCards.length),
      detail: joinFacts([
        messages.noVerdict(toCardNumbers(mismatchedCards)),
        unfinishedCards.length > 0 && messages.unfinishedCount(unfinishedCards.length),
        ...confirmations,
      ]),
    };
  if (unfinishedCards.length > 0)
    return {
      verdict: 'unfinished',
      headline: messages.unfinishedCount(unfinishedCards.length),
      detail: joinFacts([
        messages.notCounted(toCardNumbers(unfinishedCards)),
        ...confirmations,
        verdict === 'none' ? describeReportDetail(report, puzzle) : describePartialReport(report),
      ]),
    };
  return {
    verdict: verdict === 'unique' && isUnfinished(puzzle) ? 'unfinished' : verdict,
    headline: t().studio.verdicts[verdict],
    detail: describeReportDetail(report, puzzle, confirmations),
  };
}

export function suggestRepair(
  report: WordingReport,
  puzzle: DeductionPuzzle,
): Repair<'deduction'> | undefined {
  if (needsRewording(report, puzzle)) return undefined;
  const { spare, trimmed } = report;
  const shuffledPuzzle = shuffleIfDiagonal(report, puzzle);
  if (shuffledPuzzle) return { label: t().deduction.mixUp, puzzle: shuffledPuzzle };
  return spare?.length && trimmed
    ? { label: t().deduction.trim(trimmed.length), puzzle: enableOnlyCards(puzzle, trimmed) }
    : undefined;
}
