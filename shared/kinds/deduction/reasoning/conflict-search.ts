// Finds a shortest refutation by exhaustive search. A probe applies the simplest rule first, and so
// may reach a conflict in more steps than are needed.
import type { RuleGrade } from '../../../core/explanation';
import type { Task } from '../../../core/task';
import { FALSE, type Literal } from '../../../sat/literal';
import { flatMap } from '../flat-map';
import type { Conflict, MarkTrail, RuleApplication } from './mark-trail';
import { isRuleAllowed, Reasoner, type CompiledCards } from './reasoner';
import { DIRECT_RULES, type Rule } from './step';

/** Whether `lastApplication` only notices `conflict`: a row has no option left, or a card is false. */
export const isConflictItself = (
  lastApplication: RuleApplication | undefined,
  conflict: Conflict,
): boolean =>
  conflict.literal === FALSE || (lastApplication !== undefined && 'card' in lastApplication.reason);

/** A necessary condition for `isConflictItself`, which needs no propagation. */
const canBeConflict = ({ reason, inferences }: RuleApplication): boolean =>
  'card' in reason || inferences.some(({ literal }) => literal === FALSE);

export class ConflictSearch {
  private readonly reasoner: Reasoner;
  private readonly rules: readonly Rule[];
  private readonly endingRules: readonly Rule[];

  /** @param grade The grade of the rules by which the consequences of a hypothesis are drawn. */
  constructor(
    private readonly trail: MarkTrail,
    cards: CompiledCards,
    grade: RuleGrade,
  ) {
    this.reasoner = new Reasoner(trail, cards, grade);
    this.rules = DIRECT_RULES.filter((rule) => rule !== 'card' && isRuleAllowed(rule, grade));
    // This costly rule only makes ×s, so it is never the conflict itself.
    this.endingRules = this.rules.filter((rule) => rule !== 'carryOver');
  }

  /**
   * Returns the fewest applications that lead from `hypothesis` to a conflict, if there are at most
   * `maxLength` besides a last one that is the conflict itself.
   */
  *findApplications(hypothesis: Literal, maxLength: number): Task<RuleApplication[] | undefined> {
    const { trail } = this;
    const start = trail.length;
    trail.assume([hypothesis]);
    let applications: RuleApplication[] | undefined;
    for (let length = 0; length <= maxLength && !applications; length++)
      applications = yield* this.searchDepthFirst(length, start, new Map());
    trail.backtrack(start);
    return applications;
  }

  /** @param searchedLengths The greatest `maxLength` tried for each set of marks from `start` on. */
  private *searchDepthFirst(
    maxLength: number,
    start: number,
    searchedLengths: Map<string, number>,
  ): Task<RuleApplication[] | undefined> {
    const { trail } = this;
    if (maxLength === 0) return this.findEnding(this.listPossibleEndings());
    const key = trail.getLiteralsFrom(start).sort().join();
    if ((searchedLengths.get(key) ?? -1) >= maxLength) return undefined;
    searchedLengths.set(key, maxLength);
    yield;

    const applications = this.listApplications(this.rules);
    // `bisectApplications` cannot restore the ○s that the cases of an `eitherOr` omit.
    if (maxLength === 1 && !this.rules.includes('eitherOr'))
      return this.bisectApplications(applications);
    const ownLength = trail.length;
    for (const application of applications) {
      trail.apply(application);
      let laterApplications: RuleApplication[] | undefined;
      if (trail.conflict) laterApplications = [];
      else if (trail.length > ownLength)
        laterApplications = yield* this.searchDepthFirst(maxLength - 1, start, searchedLengths);
      trail.backtrack(ownLength);
      if (laterApplications) return [application, ...laterApplications];
    }
    return undefined;
  }

  /**
   * Returns the first of `applications` after which `findEnding` succeeds, followed by that ending.
   * One test of all `applications` together usually excludes each of them.
   */
  private bisectApplications(applications: RuleApplication[]): RuleApplication[] | undefined {
    const { trail } = this;
    const start = trail.length;
    for (const application of applications) trail.apply(application);
    const possibleEndings = this.listPossibleEndings();
    // More marks never remove an ending, except that a card omits the ○ of a row with one candidate.
    if (applications.length > 1)
      for (const application of this.listApplications(['lastOne'])) trail.apply(application);
    const ending = this.findEnding(possibleEndings);
    trail.backtrack(start);
    if (!ending) return undefined;
    if (applications.length <= 1) return [...applications, ...ending];
    const middle = applications.length >> 1;
    return (
      this.bisectApplications(applications.slice(0, middle)) ??
      this.bisectApplications(applications.slice(middle))
    );
  }

  /** Returns the first of `possibleEndings` that is the conflict itself, or none if the trail has a conflict. */
  private findEnding(possibleEndings: readonly RuleApplication[]): RuleApplication[] | undefined {
    const { trail } = this;
    if (trail.conflict) return [];
    const start = trail.length;
    const ending = possibleEndings.find((application) => {
      trail.apply(application);
      const isEnding = trail.conflict && isConflictItself(application, trail.conflict);
      trail.backtrack(start);
      return isEnding;
    });
    return ending && [ending];
  }

  private listPossibleEndings(): RuleApplication[] {
    return this.listApplications(this.endingRules).filter(canBeConflict);
  }

  private listApplications(rules: readonly Rule[]): RuleApplication[] {
    if (this.trail.conflict) return [];
    return flatMap(rules, (rule) => this.reasoner.listDistinctApplications(rule));
  }
}
