import type { ParseError } from '#shared/core/parse-error';
import type { DeductionReport } from '#shared/kinds/deduction/check';
import type { ProseDraft } from '#shared/kinds/deduction/language/prose/draft';
import { MAX_COUNTED_SOLUTIONS } from '#shared/kinds/deduction/limits';
import { findClues, type DraftReading } from '#shared/kinds/deduction/review/clue-states';
import {
  countMissingItems,
  findOverlongCategory,
} from '#shared/kinds/deduction/review/edit-categories';
import { findDifferingRows, type AnswerRow } from '#shared/kinds/deduction/review/printed-answer';
import { describeCause, t } from '../../../ui/i18n';
import type { VerdictLine } from '../../contract';
import { describeConflict, describePartialReport } from '../describe-report';

/** Says what keeps the categories of `draft` from being those of a puzzle. */
export function describeInvalidDraft(draft: ProseDraft, error: ParseError): VerdictLine {
  const messages = t().deductionReview.verdict;
  const { categories } = draft;
  if (categories.length < 2) {
    const detail = categories.length === 0 ? messages.noCategories : messages.oneCategory;
    return { verdict: 'unfinished', headline: messages.needsCategories, detail };
  }
  const overlongCategory = findOverlongCategory(draft);
  const shortages = countMissingItems(draft)
    .flatMap((count, index) =>
      count > 0 ? messages.missingItems(categories[index].name, count) : [],
    )
    .join(' · ');
  const detail = overlongCategory ? messages.extraItem(overlongCategory.name) : shortages;
  return detail
    ? { verdict: 'unfinished', headline: messages.unevenCategories, detail }
    : { verdict: 'error', headline: t().studio.hasMistake, detail: describeCause(error) };
}

/** Returns the verdict of `reading`. An unread clue or an undecided sentence is the headline. */
export function describeReading(
  reading: DraftReading,
  report: DeductionReport,
  answerRows: readonly AnswerRow[],
): VerdictLine {
  const messages = t().deductionReview.verdict;
  const readCount = findClues(reading, 'read').length;
  const openCount = findClues(reading, 'unread').length + findClues(reading, 'ambiguous').length;
  const factCount = reading.result.storyFacts.length;
  if (openCount > 0 || factCount > 0)
    return {
      verdict: 'unfinished',
      headline:
        openCount > 0
          ? messages.unread(openCount, openCount + readCount)
          : t().deductionReview.storyFacts.undecided(factCount),
      detail: readCount > 0 ? describePartialReport(report) : undefined,
    };
  if (readCount === 0) return { verdict: 'unfinished', headline: messages.noClues };

  const { verdict, count, counted, rating } = report;
  const { senses, puzzle } = reading.result;
  const isCompared = verdict === 'unique' && answerRows.length > 0;
  const differingRows = isCompared
    ? findDifferingRows(puzzle.categories, report.solutions[0], answerRows)
    : [];
  if (differingRows.length > 0)
    return {
      verdict: 'unfinished',
      headline: messages.answerDiffers,
      detail: messages.printedRows(differingRows[0].names, differingRows.length),
    };
  const facts = [
    isCompared && messages.answerAgrees,
    describeConflict(report) ?? messages.allRead(readCount),
    counted && t().deduction.solutions(count, count >= MAX_COUNTED_SOLUTIONS),
    rating && t().reasoning.grades[rating.grade],
    ...senses.map(({ word, source }) => source === 'solver' && messages.inferredSense(word)),
    !puzzle.useAssumptions && messages.assumptionsOff,
  ];
  return {
    verdict,
    headline: t().studio.verdicts[verdict],
    detail: facts.filter(Boolean).join(' · '),
  };
}
