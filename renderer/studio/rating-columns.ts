import { getDifficulty, type GradedPuzzle } from '#shared/print/difficulty';
import { t } from '../ui/i18n';
import type { Column } from '../ui/data-table';

/** Returns the grade and effort columns. Grades sort by difficulty, not by name. */
export const createRatingColumns = (): Column<GradedPuzzle>[] => [
  {
    heading: t().reasoning.grade,
    value: (row) => row.grade && getDifficulty(row),
    text: ({ grade }) => grade && t().reasoning.grades[grade],
  },
  { heading: t().reasoning.effort, value: ({ effort }) => effort },
];
