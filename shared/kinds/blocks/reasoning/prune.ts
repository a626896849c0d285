import { mapPacked } from '../../../core/lists';
import type { Mask } from '../masks';
import type { Cell } from '../model';
import type { CandidateGrid } from './candidate-grid';
import { getCitedBlocks, type Step } from './step';

/** No value is 0, so in a mask of facts about a cell this bit stands for the cell's being filled. */
const ENTRY_FACT: Mask = 1;

/** Returns the facts about `cell` in `grid` that `step` relies on: its entry, or eliminated values. */
function getRequiredFacts({ values, candidates }: CandidateGrid, step: Step, cell: Cell): Mask {
  const isHypothetical = step.supposed || step.rule === 'deadEnd';
  // For a filled cell only its own value is relevant, and only if that had been eliminated.
  if (values[cell] > 0 && !isHypothetical)
    return ENTRY_FACT | ((1 << values[cell]) & ~candidates[cell]);
  return (step.premiseValues ?? -1) & ~candidates[cell] & ~ENTRY_FACT;
}

/** Returns, for each of `steps`, the required facts about each of its premises. */
function listRequiredFacts(initialGrid: CandidateGrid, steps: readonly Step[]): Mask[][] {
  // A fact that holds only under a hypothesis comes from a hypothetical step, which is always kept.
  const provenGrid = initialGrid.copy();
  return mapPacked(steps, (step) => {
    const facts = mapPacked(step.premises, (cell) => getRequiredFacts(provenGrid, step, cell));
    if (!step.supposed) provenGrid.apply(step);
    return facts;
  });
}

/** The facts that the retained steps require from earlier steps. */
class Requirements {
  private readonly factsByCell: Mask[];
  private readonly operatorBlocks = new Set<number>();

  constructor(private readonly initialGrid: CandidateGrid) {
    this.factsByCell = mapPacked(initialGrid.values, () => 0);
  }

  /** @param facts For each of the premises of `step`. */
  add({ premises, reason }: Step, facts: readonly Mask[]): void {
    const { blocks, candidates } = this.initialGrid;
    for (let i = 0; i < premises.length; i++)
      this.factsByCell[premises[i]] |= facts[i] & (candidates[premises[i]] | ENTRY_FACT);
    for (const block of getCitedBlocks(reason))
      if (blocks[block].clue?.operator === '?') this.operatorBlocks.add(block);
  }

  /** Removes the facts that `step` establishes. Returns whether any of them was required. */
  satisfy({ entry, eliminations = [], deducedOperator }: Step): boolean {
    if (deducedOperator) return this.operatorBlocks.delete(deducedOperator.block);
    let removedFacts = 0;
    for (const { cell, values } of eliminations) removedFacts |= this.removeFacts(cell, values);
    if (entry) {
      removedFacts |= this.removeFacts(entry.cell, ENTRY_FACT);
      const peers = this.initialGrid.geometry.peers[entry.cell];
      for (let i = 0; i < peers.length; i++)
        removedFacts |= this.removeFacts(peers[i], 1 << entry.value);
    }
    return removedFacts !== 0;
  }

  private removeFacts(cell: Cell, facts: Mask): Mask {
    const requiredFacts = this.factsByCell[cell] & facts;
    this.factsByCell[cell] ^= requiredFacts;
    return requiredFacts;
  }
}

/**
 * Backward slicing: drops the steps that no goal step depends on. Rules eliminate every candidate
 * that they can, and most eliminations are never used.
 *
 * @param initialGrid The grid before the first step.
 * @param isGoal Selects the steps that are always kept.
 */
export function pruneSteps(
  initialGrid: CandidateGrid,
  steps: readonly Step[],
  isGoal: (step: Step) => boolean,
): Step[] {
  const factsByStep = listRequiredFacts(initialGrid, steps);
  const requirements = new Requirements(initialGrid);
  const retainedSteps: Step[] = [];
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index];
    // A hypothetical step has requirements but satisfies none.
    if (!step.supposed && !requirements.satisfy(step) && !isGoal(step)) continue;
    retainedSteps.push(step);
    requirements.add(step, factsByStep[index]);
  }
  return retainedSteps.reverse();
}
