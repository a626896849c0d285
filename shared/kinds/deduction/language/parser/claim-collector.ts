// Turns the statements and assumptions of one interpretation into a card's claims.
import { uniqueBy } from '../../../../core/lists';
import {
  createItemSet,
  createUnion,
  type Category,
  type Claim,
  type Id,
  type Statement,
} from '../../model';
import { isOneToOne } from '../../multiplicity';
import { getReferences } from '../../references';
import { isConstantStatement } from './constant-statements';
import { Refusal } from './refusal';
import {
  conjoinStatements,
  createMembership,
  listConjuncts,
  mergeMemberships,
} from './statement-builders';
import { getStatementKey } from './statement-key';

/** Returns the two items that `statement` says belong to one individual. */
function findPair(statement: Statement): [Id, Id] | undefined {
  if (statement.type !== 'is' || statement.negated) return undefined;
  const { subject, target } = statement;
  return subject.type === 'item' && target.type === 'item' ? [subject.id, target.id] : undefined;
}

/** Joins neighbouring denials about one item, as in `Ana is not {cat, dog}`. */
function mergeDenials(statements: readonly Statement[]): Statement[] {
  const merged: Statement[] = [];
  for (const statement of statements) {
    const denial = merged.length > 0 && mergeMemberships([...merged.slice(-1), statement], true);
    if (denial) merged.pop();
    merged.push(denial || statement);
  }
  return merged;
}

export class ClaimCollector {
  private readonly facts: Statement[] = [];
  private readonly assumptions: Statement[] = [];

  constructor(private readonly categoriesByItem: ReadonlyMap<Id, Category>) {}

  addFact(statement: Statement): void {
    this.facts.push(...listConjuncts(statement));
  }

  addAssumption(statement: Statement): void {
    this.assumptions.push(...listConjuncts(statement));
  }

  /** Assumes that `items` belong to different individuals, unless their categories ensure it. */
  assumeDifferent(items: readonly Id[]): void {
    const categories = items.map((item) => this.categoriesByItem.get(item));
    const isRepeated = new Set(items).size < items.length;
    if (isRepeated || categories.includes(undefined) || new Set(categories).size < 2) return;
    this.addAssumption(
      items.length === 2
        ? createMembership(items[0], [items[1]], true)
        : { type: 'different', items: createUnion(items.map(createItemSet)) },
    );
  }

  /** Returns the result of `run`, and discards the assumptions that it adds. */
  withoutAssumptions<T>(run: () => T): T {
    const assumptionCount = this.assumptions.length;
    const result = run();
    this.assumptions.length = assumptionCount;
    return result;
  }

  getAssumptions(): readonly Statement[] {
    return this.assumptions;
  }

  getClaims(): Claim[] {
    const facts = uniqueBy(this.facts, getStatementKey);
    this.refuseContradiction(facts);
    this.refuseVacuousDifference(facts);
    const assumptions = uniqueBy([...facts, ...this.assumptions], getStatementKey).slice(
      facts.length,
    );
    if (isConstantStatement(conjoinStatements([...facts, ...assumptions]), this.categoriesByItem))
      throw new Refusal('words');
    return [
      ...mergeDenials(facts).map((statement) => ({ statement, assumed: false })),
      ...mergeDenials(assumptions).map((statement) => ({ statement, assumed: true })),
    ];
  }

  /** Where items are shared, a parse that says only that two names differ has lost what they differ in. */
  private refuseVacuousDifference(facts: readonly Statement[]): void {
    const isVacuous = (fact: Statement): boolean => {
      const isDifference =
        fact.type === 'different' ||
        (fact.type === 'is' && fact.negated && fact.subject.type === 'item');
      const categories = new Set(getReferences(fact).map((id) => this.categoriesByItem.get(id)));
      return isDifference && categories.size === 1 && !categories.has(undefined);
    };
    const hasSharedItems = ![...this.categoriesByItem.values()].every(isOneToOne);
    if (hasSharedItems && facts.some(isVacuous)) throw new Refusal('words');
  }

  /** A parse that gives one individual two items of a category has misread a verb or a list. */
  private refuseContradiction(facts: readonly Statement[]): void {
    const itemsByMember = new Map<Id, ReadonlySet<Id>>();
    for (const pair of facts.map(findPair)) {
      if (!pair) continue;
      const items = new Set(pair.flatMap((item) => [...(itemsByMember.get(item) ?? [item])]));
      const categories = new Set([...items].map((item) => this.categoriesByItem.get(item)));
      if (items.size < 2 || categories.size < items.size) throw new Refusal('words');
      for (const item of items) itemsByMember.set(item, items);
    }
  }
}
