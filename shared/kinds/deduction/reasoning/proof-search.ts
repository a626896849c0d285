// Finds the derivation that takes a reader the least effort to check.
import { countBits } from '../../../core/bits';
import { findMinBy, groupBy, sum } from '../../../core/lists';
import { FALSE, TRUE, type Literal } from '../../../sat/literal';
import { flatMap } from '../flat-map';
import { getNameCategoryIndex } from '../story/reveal';
import { FormulaEvaluator } from './formula-evaluator';
import type { Inference, MarkTrail, RuleApplication } from './mark-trail';
import { listMarkedTerms } from './merge-applications';
import { Reasoner, type CompiledCards } from './reasoner';
import { isRelational, RULES, type Reason, type Rule } from './step';
import { isApplied, resolveCopies, tracePremises } from './trace';

/** The rules that are searched with the cards at every turn, since each has few applications. */
const PLAIN_RULES = ['lastFew', 'lastOne', 'filled', 'trait', 'chain'] as const;

/** What it costs to check a premise, in the units of a rule's effort. */
const PREMISE_COSTS = {
  /** The step before has concluded it. */
  recent: 0.5,
  /** A ○, or a mark that a clue or a step has given. */
  direct: 1.5,
  /** A × for an option that another has, which an elimination need not mention. */
  taken: 0.1,
  /** The same where it must be mentioned. */
  mentioned: 2.5,
  /** A mark that is copied from another row, for each ○ through which it passes. */
  copied: 4,
  /** A × in a row whose ○ could be made first. */
  outdated: 12,
};

/** What it adds to the cost of a ○ that it names nobody. */
const UNNAMED_COST = 4;

/** What each option adds to the cost of a row that is stated by its options. */
const LISTED_OPTION_COST = 0.1;

/** The least that a `carryOver` costs, with a premise for each of three options. */
const MIN_CARRY_OVER_COST = RULES.carryOver.effort + 3 * PREMISE_COSTS.direct;

/** An application that the trail allows, with the cost of its first inference and all that it needs. */
interface Offer {
  readonly application: RuleApplication;
  readonly cost: number;
}

const getCost = ({ cost }: Offer): number => cost;

/** Searches breadth first from the current state of `trail`, and leaves the marks that it makes there. */
export class ProofSearch {
  private readonly start: number;
  private readonly reasoner: Reasoner;
  private readonly nameCategory: number;
  /** The cost of each application that has been offered or traced, without that of its premises' own. */
  private readonly costs = new WeakMap<RuleApplication, number>();
  /** The cost of each premise since the trail last changed, outside an elimination. */
  private readonly premiseCosts = new Map<Literal, number>();

  /** @param recentStart The index of the first mark that the last step has made. */
  constructor(
    private readonly trail: MarkTrail,
    private readonly cards: CompiledCards,
    private readonly rules: readonly Rule[],
    private readonly recentStart: number,
  ) {
    this.start = trail.length;
    this.reasoner = new Reasoner(trail, cards, 'medium');
    this.nameCategory = getNameCategoryIndex(trail.literalIndex.declarations);
  }

  /** Returns the cheapest application that gives a ○, after making the ×s that it may need. */
  findMatch(): RuleApplication | undefined {
    const { literalIndex } = this.trail;
    this.premiseCosts.clear();
    const isMatch = ({ application }: Offer): boolean =>
      literalIndex.isMatch(application.inferences[0].literal);
    let best: Offer | undefined;
    const getMaxCost = (): number => (best?.cost ?? Infinity) - RULES.lastOne.effort;
    /** Keeps the cheapest ○ of `offers`, and makes the ×s that cost less. Returns whether there are any. */
    const takeOffers = (offers: readonly Offer[]): boolean => {
      best = findMinBy([...(best ? [best] : []), ...offers.filter(isMatch)], getCost);
      const crossOffers = offers.filter((offer) => !isMatch(offer) && offer.cost < getMaxCost());
      this.applyOffers(crossOffers);
      return crossOffers.length > 0;
    };
    // A grid has hundreds of `carryOver` applications, so they are listed last, and only if one can pay.
    while (
      takeOffers(this.listPlainOffers()) ||
      (getMaxCost() > MIN_CARRY_OVER_COST &&
        takeOffers(this.listGridOffers('carryOver', getMaxCost()))) ||
      (!best && this.rules.includes('eitherOr') && takeOffers(this.listCardOffers(true)))
    );
    return best?.application;
  }

  /** Applies the cheapest application until a conflict, at most `maxCount` times. Returns the cost. */
  findConflict(maxCount: number): number {
    const { trail } = this;
    for (let count = 0; count < maxCount && !trail.conflict; count++) {
      const offer = this.findCheapestOffer();
      if (!offer) break;
      this.applyOffers([offer]);
    }
    const { conflict } = trail;
    if (!conflict) return Infinity;
    const applications = new Set([
      ...this.traceApplications(conflict.premises),
      conflict.application,
    ]);
    return sum(
      [...applications].map((application) =>
        application ? this.measureApplication(application) : 0,
      ),
    );
  }

  /** Returns the applications of the search on which `literals` depend, in order. */
  traceApplications(literals: readonly Literal[]): RuleApplication[] {
    const { entries } = tracePremises(this.trail, literals, this.start);
    return [...new Set(entries.filter(isApplied).map(({ application }) => application))];
  }

  /** Returns the cheapest offer that is itself a conflict, or else the cheapest of all. */
  private findCheapestOffer(): Offer | undefined {
    const offers = this.listPlainOffers();
    const conflicts = offers.filter(
      ({ application }) => application.inferences[0].literal === FALSE,
    );
    if (conflicts.length > 0) return findMinBy(conflicts, getCost);
    const maxCost = findMinBy(offers, getCost)?.cost;
    return findMinBy([...offers, ...this.listGridOffers('carryOver', maxCost)], getCost);
  }

  private applyOffers(offers: readonly Offer[]): void {
    for (const { application } of offers.toSorted((a, b) => a.cost - b.cost))
      this.trail.apply(application);
    this.premiseCosts.clear();
  }

  private listPlainOffers(): Offer[] {
    return [
      ...PLAIN_RULES.flatMap((rule) => this.listGridOffers(rule)),
      ...this.listCardOffers(false),
    ];
  }

  /** @param maxCost Offers that cost at least this may be omitted. */
  private listGridOffers(rule: Rule, maxCost = Infinity): Offer[] {
    if (!this.rules.includes(rule) || RULES[rule].effort >= maxCost) return [];
    const applications = this.reasoner.listApplications(rule);
    return flatMap(applications, (application) => this.createOffers(application, maxCost));
  }

  private listCardOffers(usesCases: boolean): Offer[] {
    const type = usesCases ? 'eitherOr' : 'card';
    const allowsPremises = this.rules.includes('cardAgain');
    return this.cards.flatMap((compiledCard, card) =>
      (this.rules.length > 0 ? (compiledCard?.parts ?? []) : []).flatMap(({ claim, formula }) => {
        const inferences = new FormulaEvaluator(this.trail, usesCases)
          .inferMarks(formula)
          .filter(({ premises }) => allowsPremises || premises.every((premise) => premise === TRUE))
          .map((inference) => ({ ...inference, claim }));
        return this.createOffers({ rule: type, reason: { type, card }, inferences });
      }),
    );
  }

  /** Splits `application` into parts whose inferences have the same premises, cases and compared row. */
  private createOffers(application: RuleApplication, maxCost = Infinity): Offer[] {
    const { rule, reason } = application;
    const offers: Offer[] = [];
    for (const inferences of this.groupInferences(application.inferences)) {
      const part = { rule, reason, inferences };
      let cost = this.computeCost(part);
      if (cost >= maxCost) continue;
      this.costs.set(part, cost);
      for (const ancestor of this.traceApplications(inferences[0].premises))
        cost += this.measureApplication(ancestor);
      offers.push({ application: part, cost });
    }
    return offers;
  }

  private groupInferences(inferences: readonly Inference[]): Iterable<readonly Inference[]> {
    if (inferences.length === 1) return [inferences];
    const { literalIndex } = this.trail;
    return groupBy(inferences, (inference) => {
      const { literal, premises, cases } = inference;
      const isMatch = literalIndex.isMatch(literal);
      const isRowSplit =
        !isMatch &&
        !cases &&
        literal !== FALSE &&
        inference.claim &&
        isRelational(inference.claim.statement);
      const terms = isRowSplit ? listMarkedTerms(inference, this.trail) : [];
      return `${isMatch} ${premises.join()} ${cases?.join(';')} ${terms.join()}`;
    }).values();
  }

  private measureApplication(application: RuleApplication): number {
    const cost = this.costs.get(application) ?? this.computeCost(application);
    this.costs.set(application, cost);
    return cost;
  }

  private computeCost({ rule, reason, inferences: [inference] }: RuleApplication): number {
    const premises = [...new Set(inference.premises)].filter((premise) => premise !== TRUE);
    const effortRule = rule === 'card' && premises.length > 0 ? 'cardAgain' : rule;
    const effort =
      effortRule === 'guess' || effortRule === 'deadEnd' ? 0 : RULES[effortRule].effort;
    const row =
      reason.type === 'lastOne' ? this.trail.literalIndex.getItem(reason.item) : undefined;
    return (
      effort +
      sum(premises.map((premise) => this.measurePremise(premise, row))) +
      (this.isUnnamedMatch(inference) ? UNNAMED_COST : 0) +
      (reason.type === 'carryOver' ? this.measureList(reason) : 0)
    );
  }

  /** Of the two rows of a `carryOver`, the one with fewer options is listed, or else the one that is no name's. */
  private measureList({ items, candidates }: Extract<Reason, { items: unknown }>): number {
    const { literalIndex } = this.trail;
    const isName = literalIndex.getCategory(literalIndex.getItem(items[0])) === this.nameCategory;
    return LISTED_OPTION_COST * (candidates.length + Number(isName) / 2);
  }

  /** Whether the × `cross` is in a row that has one option left, and no ○ yet. */
  private isInDecidedRow(cross: Literal): boolean {
    const { trail } = this;
    return trail.literalIndex.getPairItems(cross).some((item, side, items) => {
      const category = trail.literalIndex.getCategory(items[1 - side]);
      return (
        countBits(trail.getCandidates(item, category)) === 1 && trail.getPartner(item, category) < 0
      );
    });
  }

  private hasName(pair: Literal): boolean {
    const { literalIndex } = this.trail;
    return literalIndex
      .getPairItems(pair)
      .some((item) => literalIndex.getCategory(item) === this.nameCategory);
  }

  private isUnnamedMatch({ literal }: Inference): boolean {
    return literal !== FALSE && this.trail.literalIndex.isMatch(literal) && !this.hasName(literal);
  }

  /** @param row For an elimination: the item whose options it examines. */
  private measurePremise(premise: Literal, row: number | undefined): number {
    if (row !== undefined) return this.computePremiseCost(premise, row);
    const cost = this.premiseCosts.get(premise) ?? this.computePremiseCost(premise, row);
    this.premiseCosts.set(premise, cost);
    return cost;
  }

  private computePremiseCost(premise: Literal, row: number | undefined): number {
    const { trail } = this;
    const { literalIndex } = trail;
    const index = trail.getIndex(premise);
    const isDirect = (literal: Literal): boolean =>
      trail.getEntry(trail.getIndex(literal)).application !== undefined;
    if (literalIndex.getMarkType(premise) === 'pair' && !literalIndex.isMatch(premise)) {
      if (row === undefined && this.isInDecidedRow(premise)) return PREMISE_COSTS.outdated;
      const items = literalIndex.getPairItems(premise);
      const takingMatch = items
        .flatMap((option, side) => {
          const partner = trail.getPartner(option, literalIndex.getCategory(items[1 - side]));
          return option !== row && partner >= 0 ? literalIndex.getPairLiteral(option, partner) : [];
        })
        .at(0);
      if (takingMatch !== undefined) {
        const isVisible = this.hasName(takingMatch) || isDirect(takingMatch);
        if (!isVisible) return PREMISE_COSTS.copied;
        return row === undefined ? PREMISE_COSTS.mentioned : PREMISE_COSTS.taken;
      }
    }
    if (!isDirect(premise) && !literalIndex.isMatch(premise)) {
      const sources = resolveCopies(trail, [premise], (literal) => literalIndex.isMatch(literal));
      return PREMISE_COSTS.copied * Math.max(sources.length - 1, 1);
    }
    return index >= this.recentStart ? PREMISE_COSTS.recent : PREMISE_COSTS.direct;
  }
}
