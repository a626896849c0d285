// Decides which steps after the key a short solution leaves to one sentence for the rest of the grid.
import type { Id } from '../../model';
import { getCitedCards, type Step } from '../../reasoning/step';
import type { Finding } from './argument';
import { involves } from './facts';
import { makesMatch } from './key-step';
import { countArgued, listFindings, mergeFindingCitations, type StepText } from './passages';
import { isMatch } from './reader-model';

/** The most clues that one finding, or the sentence for the rest of the grid, cites. */
export const MAX_CITED_CARDS = 8;

/** The last findings only repeat the answer, so they are left out while they need this few clues. */
const MAX_REST_CARDS = 1;

const isTrial = ({ basis }: Finding): boolean => basis === 'trial';

const isHard = ({ basis }: Finding): boolean => basis === 'trial' || basis === 'combination';

export const countRefutations = (steps: readonly Step[]): number =>
  steps.filter(({ reason }) => 'refutation' in reason).length;

/** Returns `steps` up to the first ○ after which the rest needs no hypothesis and at most `maxCardCount` clues. */
export function listHardSteps(steps: readonly Step[], maxCardCount: number): Step[] {
  const lastHardIndex = steps.findLastIndex((_, index) => {
    const rest = steps.slice(index);
    return countRefutations(rest) > 0 || new Set(rest.flatMap(getCitedCards)).size > maxCardCount;
  });
  if (lastHardIndex < 0) return [];
  const matchIndex = steps.findIndex((step, index) => index >= lastHardIndex && makesMatch(step));
  return steps.slice(0, matchIndex + 1);
}

/** Returns the first of `steps` that makes a ○ on `sought`, if it applies a card. */
export function findSoughtCardStep(
  steps: readonly Step[],
  sought: Id | undefined,
): Step | undefined {
  if (sought === undefined) return undefined;
  const step = steps.find(({ conclusions }) =>
    conclusions.some((mark) => isMatch(mark) && involves({ mark }, sought)),
  );
  return step && 'card' in step.reason ? step : undefined;
}

/** The steps that end a solution. */
export class Ending {
  /** @param texts What could be said for each of `steps`, as far as they have been planned. */
  constructor(
    private readonly steps: readonly Step[],
    private readonly texts: readonly StepText[],
    private readonly sought: Id | undefined,
  ) {}

  /** Whether every step has been planned. */
  get isComplete(): boolean {
    return this.texts.length === this.steps.length;
  }

  /** Whether the findings from the index `start` need no hypothesis and at most `maxCardCount` clues. */
  isPlainFrom(start: number, maxCardCount = MAX_CITED_CARDS): boolean {
    const findings = listFindings(this.texts.slice(start));
    return (
      this.isComplete &&
      !findings.some(isTrial) &&
      mergeFindingCitations(findings).length <= maxCardCount
    );
  }

  /**
   * Returns the index of the first text that need not be told, or else the number of texts.
   *
   * @param hasGrid Whether there is a grid for one sentence to fill in.
   */
  findRestStart(hasGrid: boolean): number {
    const arguedCount = countArgued(this.texts);
    const hasOneRefutation = countRefutations(this.steps.slice(arguedCount)) === 1;
    const start = this.texts.findIndex(
      ({ findings }, index) =>
        index >= arguedCount &&
        ((hasGrid && this.canSummarizeFrom(index)) || (hasOneRefutation && findings.some(isTrial))),
    );
    return start < 0 ? this.texts.length : start;
  }

  private canSummarizeFrom(start: number): boolean {
    const { texts } = this;
    const hasReachedHardFinding = listFindings(texts.slice(0, start + 1)).some(isHard);
    const isLast = listFindings(texts.slice(start + 1)).length === 0;
    if (hasReachedHardFinding || isLast) return this.isPlainFrom(start);
    // The reveal would repeat a finding on `sought` that ends the route.
    return this.isPlainFrom(start, MAX_REST_CARDS + Number(this.findsSought(texts[start])));
  }

  private findsSought({ findings }: StepText): boolean {
    const { sought } = this;
    return (
      sought !== undefined &&
      findings.some(({ marks }) => marks.some((mark) => involves(mark, sought)))
    );
  }
}
