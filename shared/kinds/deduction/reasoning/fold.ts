// Turns a streamlined trail into the steps that are shown. A mark that a card gives outright is not
// a step: it is folded into the first step that needs it.
import { groupBy } from '../../../core/lists';
import type { Literal } from '../../../sat/literal';
import type { Mark } from '../marks';
import { getNameCategoryIndex } from '../story/reveal';
import type { MarkTrail, TrailEntry } from './mark-trail';
import type { GivenMark, Step } from './step';
import { isRoutine } from './streamline';
import {
  createStep,
  expandDeadEnd,
  findMissingEntries,
  isApplied,
  resolveCopies,
  type AppliedEntry,
} from './trace';

/** Returns a ○ of an earlier application than that of `entry` that crosses out `cross`, or else `cross`. */
function toTakingMatch(trail: MarkTrail, cross: Literal, entry: TrailEntry): Literal {
  const { literalIndex } = trail;
  const items = literalIndex.getPairItems(cross);
  const matches = items.flatMap((item, side) => {
    const partner = trail.getPartner(item, literalIndex.getCategory(items[1 - side]));
    return partner < 0 || literalIndex.isShared(item)
      ? []
      : literalIndex.getPairLiteral(item, partner);
  });
  const nameCategory = getNameCategoryIndex(literalIndex.declarations);
  const isEarlier = (match: Literal): boolean => {
    const index = trail.getIndex(match);
    if (index < 0 || index >= trail.getIndex(entry.literal)) return false;
    const { application } = trail.getEntry(index);
    // A reader sees a copied ○ only in the row of a name.
    return application
      ? application !== entry.application
      : literalIndex
          .getPairItems(match)
          .some((item) => literalIndex.getCategory(item) === nameCategory);
  };
  return matches.find(isEarlier) ?? cross;
}

/** Returns the premises of `entry`. A × that no card gives outright is replaced by any ○ that crosses it out. */
function listNeededPremises(trail: MarkTrail, entry: TrailEntry): readonly Literal[] {
  const { literalIndex } = trail;
  const isDerivedCross = (literal: Literal): boolean =>
    trail.getIndex(literal) >= 0 &&
    literalIndex.getMarkType(literal) === 'pair' &&
    !literalIndex.isMatch(literal) &&
    !isRoutine(trail.getEntry(trail.getIndex(literal)), literalIndex);
  if (!entry.application) return entry.premises;
  return entry.premises.map((premise) =>
    isDerivedCross(premise) ? toTakingMatch(trail, premise, entry) : premise,
  );
}

/** Returns the entries of `trail` that rules have made and that `goals` need, in trail order. */
function listNeededEntries(trail: MarkTrail, goals: readonly Literal[]): AppliedEntry[] {
  const neededLiterals = new Set(goals);
  const indices: number[] = [];
  for (const literal of neededLiterals) {
    const index = trail.getIndex(literal);
    if (index < 0) continue;
    indices.push(index);
    for (const premise of listNeededPremises(trail, trail.getEntry(index)))
      neededLiterals.add(premise);
  }
  return indices
    .sort((a, b) => a - b)
    .map((index) => trail.getEntry(index))
    .filter(isApplied);
}

class StepFolder {
  readonly steps: Step[] = [];

  /**
   * @param table The marks that `steps` have made so far.
   * @param givenMatches The routine ○s that the goals depend on.
   */
  constructor(
    private readonly trail: MarkTrail,
    private readonly table: MarkTrail,
    private readonly givenMatches: readonly AppliedEntry[],
  ) {}

  addStep(entries: readonly AppliedEntry[]): void {
    const { trail, table } = this;
    const premises = entries.flatMap((entry) => listNeededPremises(trail, entry));
    const step = createStep(entries[0].application, entries, trail.literalIndex);
    this.writeStep(step, findMissingEntries(trail, table, premises));
  }

  /** Adds a step for those of `goals` that still lack a routine mark. */
  addCopyStep(goals: readonly Literal[]): void {
    const { trail, table } = this;
    const missingGoals = goals.filter((goal) => !table.isKnown(goal));
    if (missingGoals.length === 0) return;
    const premises = resolveCopies(trail, missingGoals, (literal) => table.isKnown(literal)).filter(
      (literal) => !missingGoals.includes(literal),
    );
    const step = createStep(
      { rule: 'card', reason: { type: 'copy' } },
      missingGoals.map((literal) => ({ literal, premises })),
      trail.literalIndex,
    );
    this.writeStep(step, findMissingEntries(trail, table, missingGoals));
  }

  /** Returns a routine ○ that the table lacks, for an individual whom `step` has just matched. */
  private findLinkedMatch({ conclusions }: Step): AppliedEntry | undefined {
    const { table } = this;
    const { literalIndex } = table;
    const matchedItems = conclusions.flatMap((mark) =>
      mark.type === 'pair' && mark.holds ? literalIndex.getItem(mark.a) : [],
    );
    return this.givenMatches.find(
      ({ literal }) =>
        !table.isKnown(literal) &&
        [literalIndex.getLeftItem(literal), literalIndex.getRightItem(literal)].some((item) =>
          matchedItems.some((other) => table.isKnown(literalIndex.getPairLiteral(item, other))),
        ),
    );
  }

  /** Makes `marks` on the table. Returns the marks that it propagates from them. */
  private writeMarks(marks: readonly Mark[]): Mark[] {
    const { table } = this;
    const { literalIndex } = table;
    const start = table.length;
    const literals = marks.map((mark) => literalIndex.toLiteral(mark));
    table.assume(literals);
    return table
      .getLiteralsFrom(start)
      .filter((literal) => !literals.includes(literal))
      .map((literal) => literalIndex.toExactMark(literal));
  }

  private toGivenMarks(entries: readonly AppliedEntry[]): GivenMark[] {
    return entries.flatMap(({ literal, application: { reason }, claim }) =>
      'card' in reason
        ? {
            mark: this.trail.literalIndex.toMark(literal),
            card: reason.card,
            isAssumed: !!claim?.assumed,
          }
        : [],
    );
  }

  /** Appends the guess and the consequences that a `deadEnd` step closes. */
  private writeBranch(step: Step, givenMarks: readonly GivenMark[]): void {
    const start = this.table.length;
    for (const [index, branchStep] of expandDeadEnd(step).slice(0, -1).entries()) {
      const branchMarks = index === 0 ? givenMarks : [];
      const propagatedMarks = this.writeMarks([
        ...branchMarks.map(({ mark }) => mark),
        ...branchStep.conclusions,
      ]);
      this.steps.push({ ...branchStep, givenMarks: branchMarks, propagatedMarks });
    }
    this.table.backtrack(start);
  }

  /** Makes the marks of `givenEntries` and `step` on the table, and appends `step`. */
  private writeStep(step: Step, givenEntries: readonly AppliedEntry[]): void {
    const givenMarks = this.toGivenMarks(givenEntries);
    this.writeBranch(step, givenMarks.slice());
    const propagatedMarks = this.writeMarks([
      ...givenMarks.map(({ mark }) => mark),
      ...step.conclusions,
    ]);
    for (let entry = this.findLinkedMatch(step); entry; entry = this.findLinkedMatch(step)) {
      const [givenMark] = this.toGivenMarks([entry]);
      givenMarks.push({ ...givenMark, isCorollary: true });
      propagatedMarks.push(...this.writeMarks([givenMark.mark]));
    }
    this.steps.push({ ...step, givenMarks, propagatedMarks });
  }
}

/**
 * Returns the steps that lead from `table`, which they modify, to marks of `trail`.
 *
 * @param goalGroups The marks to derive. Those of a group that need no rule share one last step.
 */
export function foldSteps(
  trail: MarkTrail,
  table: MarkTrail,
  goalGroups: readonly (readonly Literal[])[],
): Step[] {
  const entries = listNeededEntries(trail, goalGroups.flat());
  const givenMatches = entries.filter(
    (entry) => isRoutine(entry, trail.literalIndex) && trail.literalIndex.isMatch(entry.literal),
  );
  const folder = new StepFolder(trail, table, givenMatches);
  const derivedEntries = entries.filter((entry) => !isRoutine(entry, trail.literalIndex));
  for (const stepEntries of groupBy(derivedEntries, ({ application }) => application).values())
    folder.addStep(stepEntries);
  for (const goals of goalGroups) folder.addCopyStep(goals);
  return folder.steps;
}
