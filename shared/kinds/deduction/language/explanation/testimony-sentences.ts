// The sentences for a step that reads what a speaker says, who may be lying.
import type { Mark } from '../../marks';
import { getListedItems, type Id } from '../../model';
import { getCitation, type Citation, type Step } from '../../reasoning/step';
import { getReferences } from '../../references';
import {
  createRoleMembership,
  findRoles,
  findTestimony,
  type RoleCondition,
  type Roles,
  type Testimony,
} from '../../testimony';
import type { Fact } from './argument';
import { recallPremises, type CardReason } from './card-premises';
import type { Discourse } from './discourse';
import {
  createCountFact,
  createFact,
  createFacts,
  findSharedComplement,
  getOtherItem,
  listPairItems,
  withoutCitations,
} from './facts';
import { recallMarks } from './premises';
import { createPairing, isMatch } from './reader-model';
import { findRow } from './statement-row';

/** Matches the predicate of a role that says no more than that a statement is true or false. */
const LITERAL_ROLE = /lying|telling the truth|(ついて|言って) ?いる/;

const listRoleItems = ({ target }: RoleCondition): readonly Id[] =>
  target.type === 'trait' ? [] : (getListedItems(target, []) ?? []);

/** Returns whether `mark` gives `speaker` a role of `condition` or denies it, if it does either. */
function matchRole(mark: Mark, speaker: Id, condition: RoleCondition): boolean | undefined {
  const { target, negated } = condition;
  if (mark.type === 'order') return undefined;
  if (mark.type === 'trait') {
    const isOfRole = mark.item === speaker && target.type === 'trait' && target.id === mark.trait;
    return isOfRole ? mark.holds !== negated : undefined;
  }
  const items = listRoleItems(condition);
  const isOfRole =
    items.includes(getOtherItem(mark, speaker)) && [mark.a, mark.b].includes(speaker);
  return isOfRole && (mark.holds || items.length === 1) ? mark.holds : undefined;
}

/** Returns whether `mark` makes `speaker` truthful or lying, if it does either. */
function findVeracity(mark: Mark, speaker: Id, roles: Roles): boolean | undefined {
  const [isTruthful, isLying] = [roles.truthful, roles.lying].map((condition) =>
    matchRole(mark, speaker, condition),
  );
  if (isTruthful || isLying) return isTruthful === true;
  return roles.unconstrained || (isTruthful ?? isLying) === undefined
    ? undefined
    : isLying === false;
}

const listRoleIds = (roles: Roles): Id[] => [
  roles.id,
  ...listRoleItems(roles.truthful),
  ...listRoleItems(roles.lying),
];

/** Whether the content of `testimony` speaks of roles. */
const mentionsRoles = ({ content }: Testimony, roles: Roles): boolean =>
  getReferences(content).some((id) => listRoleIds(roles).includes(id));

/** Whether `content` may need the role of its own `speaker` to have the truth value `isTrue`. */
function dependsOnOwnRole(testimony: Testimony, isTrue: boolean, roles: Roles): boolean {
  const { speaker, content } = testimony;
  // One false part falsifies a conjunction.
  if (!isTrue && (content.type === 'is' || content.type === 'and')) return false;
  const roleIds = listRoleIds(roles);
  const subjects = getReferences(content).filter((id) => !roleIds.includes(id));
  // A statement that names nobody is about everyone.
  return mentionsRoles(testimony, roles) && (subjects.length === 0 || subjects.includes(speaker));
}

class TestimonyPlanner {
  private readonly by: Citation;
  /** Whether a role needs no sentence about the truth of the statement. */
  private readonly isLiteral: boolean;

  constructor(
    private readonly discourse: Discourse,
    private readonly step: Step,
    private readonly reason: CardReason,
    private readonly testimony: Testimony,
    private readonly roles: Roles,
  ) {
    this.by = getCitation(reason);
    this.isLiteral =
      !roles.unconstrained &&
      roles.lying.target.type !== 'trait' &&
      [roles.truthful, roles.lying]
        .flatMap(listRoleItems)
        .every((item) => LITERAL_ROLE.test(discourse.lexicon.describePhrase(item, 'is')));
  }

  /** Says the step, unless it is to be worded as any other card's. Returns whether it has. */
  plan(): boolean {
    const { premises, conclusions } = this.step;
    const role = premises.find((mark) => this.findVeracity(mark) !== undefined);
    const hasCases = (this.reason.cases?.length ?? 0) > 0;
    if (conclusions.length === 0) {
      if (role && !hasCases) this.planConflict(role);
      return role !== undefined && !hasCases;
    }
    if (role) {
      this.planCountedRole(role);
      const isFalse = this.findVeracity(role) === false;
      if (isFalse) this.planFalseStatement(role);
      return isFalse;
    }
    const isTrue = this.findVeracity(conclusions[0]);
    if (isTrue === undefined || conclusions.length > 1) return this.planBranches();
    if (hasCases || premises.length === 0) this.planReductio(isTrue);
    else this.planVerdict(premises, isTrue, this.discourse.conclude(conclusions));
    return true;
  }

  private findVeracity(mark: Mark): boolean | undefined {
    return findVeracity(mark, this.testimony.speaker, this.roles);
  }

  /** Derives `role`, the speaker's, if it only follows from another's having the one other role. */
  private planCountedRole(role: Mark): void {
    const { discourse } = this;
    const { model, lexicon } = discourse;
    const { links, source } = model.findSupport(role);
    const item = links
      .flatMap(({ mark }) => listPairItems(mark))
      .find((id) => lexicon.getCategory(id).id === this.roles.id);
    if (source || item === undefined || links.length > 1 || !isMatch(role) || model.isLink(role))
      return;
    const matches = links.filter(({ mark }) => !discourse.isRecent(mark));
    discourse.say({
      type: 'filled',
      item,
      reasons: createFacts(
        matches.map((match) => discourse.trimSources(match)),
        lexicon,
      ),
      results: discourse.conclude([role]),
    });
  }

  private createVerdict(isTrue: boolean): Fact {
    const { speaker, content } = this.testimony;
    return {
      ...createFact(isTrue ? content : { type: 'not', part: content }),
      citations: [this.by],
      isSupposed: this.discourse.isSupposing,
      verdict: { speaker, isTrue },
    };
  }

  /** Says that `premises` make the statement true or false, which gives the speaker `roleFacts`. */
  private planVerdict(
    premises: readonly Mark[],
    isTrue: boolean,
    roleFacts: readonly Fact[],
  ): void {
    const { discourse, isLiteral } = this;
    const results = isLiteral
      ? roleFacts.map((fact) => ({ ...fact, citations: [this.by] }))
      : [this.createVerdict(isTrue)];
    discourse.say({
      type: 'inference',
      ...recallPremises(discourse, premises, this.reason),
      results,
    });
    if (!isLiteral && roleFacts.length > 0)
      discourse.say({ type: 'inference', reasons: [], isCorollary: true, results: roleFacts });
  }

  /** Says that the statement has the truth value that `role`, the speaker's, forbids. */
  private planConflict(role: Mark): void {
    const { discourse, testimony, roles } = this;
    const { lexicon, model } = discourse;
    const isTrue = !this.findVeracity(role);
    const { premises } = this.step;
    const needsRole = premises.length === 1 || dependsOnOwnRole(testimony, isTrue, roles);
    const oppositeRole = isTrue ? roles.truthful : roles.lying;
    const [oppositeItem] = listRoleItems(oppositeRole);
    // With no source, `role` follows from another individual having the only other role.
    const isCounted =
      !model.findSupport(role).source && this.isLiteral && !lexicon.isShared(oppositeItem);
    const reasons = isCounted
      ? [createCountFact([oppositeItem], lexicon)]
      : createFacts(recallMarks(discourse, [role]), lexicon);
    const roleFact = {
      ...createFact(createRoleMembership(testimony.speaker, oppositeRole)),
      isSupposed: true,
    };
    this.planVerdict(
      premises.filter((premise) => premise !== role || needsRole),
      isTrue,
      this.isLiteral ? [roleFact] : [],
    );
    discourse.say({ type: 'conflict', reasons, isTrue: this.isLiteral ? undefined : isTrue });
  }

  /** Draws the conclusions from the statement of a speaker whom `role` makes a liar. */
  private planFalseStatement(role: Mark): void {
    const { discourse, step } = this;
    const otherPremises = step.premises.filter((premise) => premise !== role);
    // The verdict comes between the premises and the sentence before, so none goes without saying.
    const reasons = createFacts(recallMarks(discourse, otherPremises), discourse.lexicon);
    const verdict = this.createVerdict(false);
    const results = discourse.conclude(step.conclusions);
    // Other premises apply to what the statement denies, so that is said first.
    const row = reasons.length > 0 ? findRow(this.testimony.content, discourse.lexicon) : undefined;
    const denials =
      row?.negated === false ? row.options.map((id) => createPairing(row.item, id, false)) : [];
    const isFresh = discourse.isFresh(role);
    if (isFresh && denials.length === 0)
      return discourse.say({ type: 'inference', reasons: [...reasons, verdict], results });
    if (!isFresh) {
      const roleFacts = createFacts(recallMarks(discourse, [role]), discourse.lexicon);
      discourse.say({ type: 'inference', reasons: roleFacts, results: [verdict] });
    }
    if (denials.length > 0)
      discourse.say({
        type: 'inference',
        reasons: isFresh ? [verdict] : [],
        results: discourse.conclude(denials),
      });
    discourse.say({ type: 'inference', reasons, isContinued: true, results });
  }

  private planReductio(isTrue: boolean): void {
    const { discourse, step, testimony, roles, by } = this;
    const { lexicon } = discourse;
    const oppositeRoles = listRoleItems(isTrue ? roles.lying : roles.truthful);
    const isSoleRole =
      !roles.unconstrained &&
      oppositeRoles.length === 1 &&
      !lexicon.isShared(oppositeRoles[0]) &&
      mentionsRoles(testimony, roles);
    discourse.state(recallPremises(discourse, step.premises, this.reason).reasons);
    const results = discourse.conclude(step.conclusions);
    discourse.say({
      type: 'reductio',
      by,
      speaker: testimony.speaker,
      isTrue,
      isSoleRole,
      subjects: [...new Set(getReferences(testimony.content))].filter(
        (id) => id !== testimony.speaker && lexicon.isItem(id) && lexicon.isName(id),
      ),
      results,
    });
  }

  /**
   * Returns the items that only one individual has, where the step relies on that: each of `cases`
   * assigns the item, or it is a role that one case assigns and the step concludes a role.
   */
  private listCountedItems(cases: readonly (readonly Mark[])[]): Id[] {
    const { lexicon } = this.discourse;
    const isRole = (item: Id): boolean => lexicon.getCategory(item).id === this.roles.id;
    const concludesRole = this.step.conclusions.flatMap(listPairItems).some(isRole);
    const itemsByCase = cases.map((marks) => marks.filter(isMatch).flatMap(listPairItems));
    return [...new Set(itemsByCase.flat())].filter(
      (item) =>
        !lexicon.isShared(item) &&
        findSharedComplement(item, lexicon) !== undefined &&
        ((concludesRole && isRole(item)) || itemsByCase.every((items) => items.includes(item))),
    );
  }

  /** Plans a step whose two cases are that the speaker tells the truth and that the speaker lies. */
  private planBranches(): boolean {
    const { discourse, step, reason, testimony, roles, by } = this;
    const { lexicon } = discourse;
    const { cases = [] } = reason;
    if (cases.length !== 2 || roles.unconstrained) return false;
    const veracities = cases.map((marks) =>
      marks.map((mark) => this.findVeracity(mark)).find((veracity) => veracity !== undefined),
    );
    const contents = cases.map((marks) =>
      marks.filter((mark) => this.findVeracity(mark) === undefined),
    );
    const index = contents.findIndex((marks) => marks.length > 0);
    if (index < 0 || veracities[0] === veracities[1] || cases.some(({ length }) => length === 0))
      return false;
    const isTruthful = veracities[index] ?? !veracities[1 - index];
    const branches = [
      contents[index],
      contents[1 - index].length > 0 ? contents[1 - index] : cases[1 - index],
    ];
    const soleItems = this.listCountedItems(cases);
    const role = isTruthful ? roles.truthful : roles.lying;
    discourse.say({
      type: 'cases',
      by,
      condition: createFact(createRoleMembership(testimony.speaker, role)),
      cases: branches.map((marks) => createFacts(withoutCitations(marks), lexicon)),
      reasons: [
        ...createFacts(recallMarks(discourse, step.premises), lexicon),
        ...soleItems.map((item) => createCountFact([item], lexicon)),
      ],
      results: discourse.conclude(step.conclusions),
    });
    return true;
  }
}

/**
 * Plans a step that goes from a speaker's role to the truth of the testimony, or the reverse. Returns
 * `false` if the step is to be worded as any other card's, as it is for a true testimony.
 */
export function planTestimony(discourse: Discourse, step: Step, reason: CardReason): boolean {
  const { declarations } = discourse.lexicon;
  const { claims = [] } = reason;
  const testimony = claims.length === 1 && findTestimony(claims[0].statement, declarations);
  const roles = testimony && findRoles(declarations);
  return (
    !!testimony && !!roles && new TestimonyPlanner(discourse, step, reason, testimony, roles).plan()
  );
}
