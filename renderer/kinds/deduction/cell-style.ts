import { range } from '#shared/core/lists';
import { memoize } from '#shared/core/memoize';
import {
  getMarkState,
  getPairKey,
  type CrossTable,
  type Mark,
} from '#shared/kinds/deduction/marks';
import type { Category } from '#shared/kinds/deduction/model';
import { getAddedMarks, type Step } from '#shared/kinds/deduction/reasoning/step';

export const HIGHLIGHTS = ['used', 'made', 'followed', 'wrong'] as const;

/** The appearance of a marked cell of the cross table. `holds` is true for ○ and false for ×. */
export interface CellStyle {
  readonly holds: boolean;
  /** The cell's role in the current step, or `wrong` for a player's mistake. */
  readonly highlight?: (typeof HIGHLIGHTS)[number];
  /** Whether the mark depends on a hypothesis. */
  readonly isHypothetical?: boolean;
  /** Whether this × was added automatically for a player's ○. */
  readonly isImplied?: boolean;
}

/** A cell of the cross table, as the category and item indices of its row and column. */
export interface CellAddress {
  readonly rowCategory: number;
  readonly rowItem: number;
  readonly columnCategory: number;
  readonly columnItem: number;
}

/** Returns the styles of one row of one grid, with `undefined` for an unmarked cell. */
export type GetRowStyles = (
  rowCategory: number,
  rowItem: number,
  columnCategory: number,
) => readonly (CellStyle | undefined)[];

/** Equal rows are one instance, so that a row that an edit leaves unchanged is not drawn again. */
const getCandidateStyles = memoize((itemCount: number, candidates: number | undefined) =>
  range(itemCount).map((item) => {
    const holds = candidates === undefined ? undefined : getMarkState(candidates, item);
    return holds === undefined ? undefined : { holds };
  }),
);

export function createTableStyles(
  categories: readonly Category[],
  table: CrossTable | undefined,
): GetRowStyles {
  return (rowCategory, rowItem, columnCategory) =>
    getCandidateStyles(
      categories[columnCategory].items.length,
      table?.[rowCategory][rowItem][columnCategory],
    );
}

/** Returns the hypothesis of a `suppose` step and the marks derived from it, otherwise `[]`. */
function getHypotheticalMarks({ reason }: Step): Mark[] {
  return reason.type === 'suppose'
    ? [
        reason.refutation.hypothesis,
        ...reason.refutation.steps.flatMap(({ conclusions }) => conclusions),
      ]
    : [];
}

const getGivenMarks = ({ givenMarks }: Step): Mark[] => givenMarks.map(({ mark }) => mark);

/** Returns the steps before `index` whose marks still apply, which excludes refuted hypotheses. */
export function getActiveSteps(steps: readonly Step[], index: number): Step[] {
  const lastProvedIndex = steps.findLastIndex((step, i) => i < index && !step.supposed);
  return steps.filter((step, i) => i < index && (!step.supposed || i > lastProvedIndex));
}

export function createStepStyles(
  categories: readonly Category[],
  initialMarks: readonly Mark[],
  steps: readonly Step[],
  index: number,
  hidesConclusions: boolean,
): GetRowStyles {
  const stylesByPair = new Map<number, CellStyle>();
  const setStyles = (marks: readonly Mark[], style: Omit<CellStyle, 'holds'>): void => {
    for (const mark of marks)
      if (mark.type === 'pair')
        stylesByPair.set(getPairKey(mark.a, mark.b), { holds: mark.holds, ...style });
  };
  setStyles(initialMarks, {});
  for (const activeStep of getActiveSteps(steps, index)) {
    setStyles(getAddedMarks(activeStep), { isHypothetical: activeStep.supposed });
    setStyles(getGivenMarks(activeStep), {});
  }

  const step = index >= 0 ? steps.at(index) : undefined;
  if (step && hidesConclusions) {
    // The other premises are derived in this step, and are hidden with its conclusions.
    const markedPremises = step.premises.filter(
      (mark) => mark.type === 'pair' && stylesByPair.has(getPairKey(mark.a, mark.b)),
    );
    setStyles(markedPremises, { isHypothetical: step.supposed, highlight: 'used' });
  } else if (step) {
    const { supposed: isHypothetical } = step;
    setStyles(getHypotheticalMarks(step), { isHypothetical: true, highlight: 'followed' });
    setStyles(step.propagatedMarks, { isHypothetical, highlight: 'followed' });
    setStyles(getGivenMarks(step), { highlight: 'used' });
    setStyles(step.premises, { isHypothetical, highlight: 'used' });
    setStyles(step.conclusions, { isHypothetical, highlight: 'made' });
  }
  return (rowCategory, rowItem, columnCategory) =>
    categories[columnCategory].items.map(({ id }) =>
      stylesByPair.get(getPairKey(categories[rowCategory].items[rowItem].id, id)),
    );
}
