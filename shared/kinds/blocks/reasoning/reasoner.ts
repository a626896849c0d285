import { GRADES, type RuleGrade } from '../../../core/explanation';
import { PATTERNS } from '../../../core/patterns';
import type { Task } from '../../../core/task';
import type { BlockPuzzle, Cell } from '../model';
import { buildWatchLists, Worklist } from './worklist';
import { CandidateGrid } from './candidate-grid';
import { listUnits, MATCHERS, type Matcher, type Scope } from './matchers';
import { RULE_NAMES, RULES, type InferenceFilter, type Rule, type Step } from './step';

const ACCEPT_ALL: InferenceFilter = () => true;

/** These read no candidates, so an elimination cannot make them match. */
const PATTERN_RULES: readonly Rule[] = PATTERNS;

export function getRulesUpToGrade(grade: RuleGrade): Rule[] {
  const rank = GRADES.indexOf(grade);
  return RULE_NAMES.filter((rule) => GRADES.indexOf(RULES[rule].grade) <= rank);
}

/** A matcher, with the worklist of units that it has yet to scan. */
interface MatcherState {
  readonly rule: Rule;
  readonly matcher: Matcher;
  /** Created lazily, because the harder rules often never run. */
  worklist: Worklist | undefined;
  /** The grid's log of the changes that can affect `matcher`. */
  readonly changedCells: readonly Cell[];
  /** The number of entries of `changedCells` that have been added to `worklist`. */
  processedChangeCount: number;
}

/** Applies `rules` to `grid`, always trying them in the given order. `accept` filters their inferences. */
export class Reasoner {
  private readonly matcherStates: MatcherState[];
  private readonly watchListsByScope = new Map<Scope, { count: number; byCell: Int32Array }>();

  constructor(
    readonly grid: CandidateGrid,
    rules: readonly Rule[],
    private readonly accept = ACCEPT_ALL,
  ) {
    this.matcherStates = rules.flatMap((rule) =>
      MATCHERS[rule].map((matcher) => ({
        rule,
        matcher,
        worklist: undefined,
        changedCells: PATTERN_RULES.includes(rule) ? grid.assignedCells : grid.changedCells,
        processedChangeCount: 0,
      })),
    );
  }

  /** Applies the first rule that matches. Returns its step, or `undefined` if none matches. */
  applyNextStep(): (Step & { rule: Rule }) | undefined {
    const { grid } = this;
    if (grid.emptyCount === 0) return undefined;
    for (const state of this.matcherStates) {
      state.worklist ??= this.createWorklist(state.matcher.scope);
      const { worklist, changedCells } = state;
      for (; state.processedChangeCount < changedCells.length; state.processedChangeCount++)
        worklist.enqueueWatchers(changedCells[state.processedChangeCount]);
      for (let scopeIndex = worklist.dequeue(); scopeIndex >= 0; scopeIndex = worklist.dequeue()) {
        const inference = state.matcher.match(grid, scopeIndex, this.accept);
        if (!inference || !this.accept(inference)) continue;
        worklist.enqueue(scopeIndex);
        grid.apply(inference);
        const { reason, premises, premiseValues, entry, eliminations, deducedOperator } = inference;
        return {
          rule: state.rule,
          supposed: false,
          reason,
          premises,
          premiseValues,
          entry,
          eliminations,
          deducedOperator,
        };
      }
    }
    return undefined;
  }

  private createWorklist(scope: Scope): Worklist {
    let watchLists = this.watchListsByScope.get(scope);
    if (!watchLists) {
      const watchers = listUnits(this.grid, scope);
      watchLists = {
        count: watchers.length,
        byCell: buildWatchLists(watchers, this.grid.values.length),
      };
      this.watchListsByScope.set(scope, watchLists);
    }
    return new Worklist(watchLists.count, watchLists.byCell);
  }
}

/** Applies `rules` to the solvable `puzzle` until none matches, and returns the resulting grid. */
export function* applyRulesToFixpoint(
  puzzle: BlockPuzzle,
  rules: readonly Rule[],
): Task<CandidateGrid> {
  yield;
  const reasoner = new Reasoner(new CandidateGrid(puzzle), rules);
  for (let step = reasoner.applyNextStep(); step; step = reasoner.applyNextStep()) {
    // Easy steps are too fast to need a yield.
    if (RULES[step.rule].grade !== 'easy') yield;
  }
  return reasoner.grid;
}

/** Whether `rules` fill every cell of the solvable `puzzle`, which proves it unique. */
export function* isSolvableByRules(puzzle: BlockPuzzle, rules: readonly Rule[]): Task<boolean> {
  return (yield* applyRulesToFixpoint(puzzle, rules)).emptyCount === 0;
}
