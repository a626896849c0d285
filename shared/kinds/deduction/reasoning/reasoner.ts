import { GRADES, type RuleGrade } from '../../../core/explanation';
import type { Claim } from '../model';
import type { CompiledFormula } from './compile';
import type { Formula } from './formula';
import {
  acceptAll,
  findTraitExclusions,
  findCarryOver,
  findTransitiveOrders,
  findLastCandidate,
  type GridRule,
} from './grid-rules';
import { FormulaEvaluator } from './formula-evaluator';
import type { ItemIndex } from './item-table';
import { findNakedSubset } from './naked-subset';
import { findFilledItem, findHolderExclusions, findLastHolders } from './shared-item-rules';
import { RULES, type Rule } from './step';
import type { Inference, RuleApplication, MarkTrail } from './mark-trail';

interface CompiledCard extends CompiledFormula {
  /** The conjuncts of `formula`, if inferences are to name their claims. */
  readonly parts?: readonly { readonly claim: Claim; readonly formula: Formula }[];
}

/** The compiled cards by index, with `undefined` for a disabled card. */
export type CompiledCards = readonly (CompiledCard | undefined)[];

/** A rule, with the trail's clock when it last scanned each item or card. */
interface RuleScan {
  readonly rule: Rule;
  /** `undefined` for a rule that evaluates cards. */
  readonly gridRule: GridRule | undefined;
  /** The items that `gridRule` examines. */
  readonly items: readonly ItemIndex[];
  readonly scannedAt: number[];
}

export const isRuleAllowed = (rule: Rule, grade: RuleGrade): boolean =>
  GRADES.indexOf(RULES[rule].grade) <= GRADES.indexOf(grade);

function inferFromCard(evaluator: FormulaEvaluator, { formula, parts }: CompiledCard): Inference[] {
  if (!parts) return evaluator.inferMarks(formula);
  const inferences: Inference[] = [];
  for (const part of parts)
    for (const { literal, premises, cases } of evaluator.inferMarks(part.formula))
      inferences.push({ literal, premises, cases, claim: part.claim });
  return inferences;
}

/** Applies the rules that need no hypothesis to a trail, always trying the simplest first. */
export class Reasoner {
  private readonly scans: readonly RuleScan[];
  private readonly cardScan: RuleScan;
  /** All cards before this index have been evaluated at least once. */
  private nextUnreadCard = 0;

  constructor(
    readonly trail: MarkTrail,
    private readonly cards: CompiledCards,
    grade: RuleGrade,
  ) {
    const { items: allItems, individualItems, sharedItems } = trail.literalIndex;
    const createScan = (rule: Rule, gridRule?: GridRule, items = individualItems): RuleScan => ({
      rule,
      gridRule,
      items,
      scannedAt: (gridRule ? items : cards).map(() => 0),
    });
    this.cardScan = createScan('cardAgain');
    this.scans = [
      createScan('lastFew', findLastHolders, sharedItems),
      createScan('lastOne', findLastCandidate),
      createScan('filled', findFilledItem, sharedItems),
      this.cardScan,
      createScan('trait', findTraitExclusions),
      createScan('trait', findHolderExclusions, sharedItems),
      createScan('chain', findTransitiveOrders),
      createScan('carryOver', findCarryOver, allItems),
      createScan('eitherOr'),
      createScan('pairs', findNakedSubset),
    ].filter(({ rule }) => isRuleAllowed(rule, grade));
  }

  /** Records that no rule applies to the current trail, so that only later changes are scanned. */
  markAllScanned(): void {
    this.nextUnreadCard = this.cards.length;
    for (const { scannedAt } of this.scans) scannedAt.fill(this.trail.clock);
  }

  /** Makes every rule scan every item and card again. */
  resetScans(): void {
    for (const { scannedAt } of this.scans) scannedAt.fill(0);
  }

  /**
   * Applies the simplest applicable rule. Returns `false` if there is none, or after a conflict.
   */
  applyNextRule(): boolean {
    const application = this.trail.conflict ? undefined : this.findApplication();
    if (application) this.trail.apply(application);
    return application !== undefined;
  }

  /**
   * Returns every application of `rule`, which must be one that uses no hypothesis.
   *
   * @param isSkipped Selects the items that a grid rule does not examine.
   */
  listApplications(rule: Rule, isSkipped?: (item: ItemIndex) => boolean): RuleApplication[] {
    const applications: RuleApplication[] = [];
    if (rule === 'card' || rule === 'cardAgain' || rule === 'eitherOr') {
      for (let card = 0; card < this.cards.length; card++) {
        const application = this.evaluateCard(rule, card);
        if (application) applications.push({ ...application, rule });
      }
      return applications;
    }
    const collectAndReject = (application: RuleApplication): boolean => {
      applications.push(application);
      return false;
    };
    for (const { gridRule, items } of this.scans.filter((scan) => scan.rule === rule))
      for (const item of items)
        if (!isSkipped?.(item)) gridRule?.(this.trail, item, collectAndReject);
    return applications;
  }

  /** Like `listApplications`, but omits those that repeat another for an alias of its item. */
  listDistinctApplications(rule: Rule): RuleApplication[] {
    return this.listApplications(rule, (item) => this.trail.hasEarlierAlias(item));
  }

  private findApplication(): RuleApplication | undefined {
    while (this.nextUnreadCard < this.cards.length) {
      const cardIndex = this.nextUnreadCard;
      this.nextUnreadCard++;
      const application = this.scanCard(this.cardScan, cardIndex);
      if (application) return application;
    }
    for (const scan of this.scans) {
      const application = scan.gridRule
        ? this.scanItems(scan.gridRule, scan)
        : this.scanCards(scan);
      if (application) return application;
    }
    return undefined;
  }

  private scanItems(rule: GridRule, { items, scannedAt }: RuleScan): RuleApplication | undefined {
    const { trail } = this;
    const { changedAt } = trail;
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (changedAt[item] <= scannedAt[index]) continue;
      const application = trail.hasEarlierAlias(item) ? undefined : rule(trail, item, acceptAll);
      if (application) return application;
      scannedAt[index] = trail.clock;
    }
    return undefined;
  }

  private scanCards(scan: RuleScan): RuleApplication | undefined {
    const { trail, cards } = this;
    for (let card = 0; card < cards.length; card++) {
      const compiledCard = cards[card];
      if (!compiledCard || !trail.hasChanged(compiledCard.items, scan.scannedAt[card])) continue;
      const application = this.scanCard(scan, card);
      if (application) return application;
    }
    return undefined;
  }

  private scanCard(scan: RuleScan, card: number): RuleApplication | undefined {
    scan.scannedAt[card] = this.trail.clock;
    return this.evaluateCard(scan.rule, card);
  }

  private evaluateCard(cardRule: Rule, card: number): RuleApplication | undefined {
    const { trail } = this;
    const compiledCard = this.cards[card];
    const usesCaseAnalysis = cardRule === 'eitherOr';
    const inferences =
      compiledCard && inferFromCard(new FormulaEvaluator(trail, usesCaseAnalysis), compiledCard);
    if (!inferences?.length) return undefined;
    const rule = usesCaseAnalysis ? 'eitherOr' : 'card';
    return { rule, reason: { type: rule, card }, inferences };
  }
}
