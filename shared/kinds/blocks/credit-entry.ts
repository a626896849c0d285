import { GRADES } from '../../core/explanation';
import type { Task } from '../../core/task';
import type { RuleCredit } from '../drill-contract';
import type { Cell } from './model';
import type { CandidateGrid } from './reasoning/candidate-grid';
import { pruneSteps } from './reasoning/prune';
import { getRulesUpToGrade, Reasoner } from './reasoning/reasoner';
import { RULE_NAMES, type InferenceFilter, type Step } from './reasoning/step';

/** Returns the steps that `cell` depends on, or `undefined` if `reasoner` stalls before filling it. */
function* deriveCell(reasoner: Reasoner, cell: Cell): Task<Step[] | undefined> {
  const initialGrid = reasoner.grid.copy();
  const steps: Step[] = [];
  while (reasoner.grid.values[cell] === 0) {
    const step = reasoner.applyNextStep();
    if (!step) return undefined;
    steps.push(step);
    yield;
  }
  return pruneSteps(initialGrid, steps, ({ entry }) => entry?.cell === cell);
}

/**
 * Returns the hardest rule in the simplest derivation of the empty `cell` from `grid`. A derivation
 * of a lower grade is simpler; within a grade, one that fills no other cell.
 */
export function* creditEntry(
  grid: CandidateGrid,
  cell: Cell,
): Task<Pick<RuleCredit, 'rule' | 'skippedEntryCount'>> {
  const fillsNoOtherCell: InferenceFilter = ({ entry }) => !entry || entry.cell === cell;
  for (const grade of GRADES) {
    const rules = getRulesUpToGrade(grade);
    const steps =
      (yield* deriveCell(new Reasoner(grid.copy(), rules, fillsNoOtherCell), cell)) ??
      (yield* deriveCell(new Reasoner(grid.copy(), rules), cell));
    if (!steps) continue;
    const ranks = steps.map((step) => RULE_NAMES.findIndex((rule) => rule === step.rule));
    return {
      rule: RULE_NAMES[Math.max(...ranks)],
      skippedEntryCount: steps.filter((step) => !fillsNoOtherCell(step)).length,
    };
  }
  return { rule: 'guess', skippedEntryCount: 0 };
}
