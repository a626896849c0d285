// Interprets the noun phrases that name no item: “everyone who…”, “the person next to Ana”.
import {
  createItemSet,
  createUnion,
  type Category,
  type Id,
  type IndividualSet,
  type Statement,
} from '../../model';
import { simplifyIntervalCount } from './interval-count';
import type { Individual, NounPhrase, Predicate, Quantified } from './logical-form';
import { simplifyOffsetCount } from './offset-count';
import { Refusal } from './refusal';
import {
  conjoinStatements,
  countTrue,
  createMembership,
  disjoinStatements,
  distributeStatement,
  findTargetSet,
  isItemSet,
  listConjuncts,
  negateStatement,
  TRUE,
} from './statement-builders';

/** A statement as a function of the item that identifies its subject. */
export type Property = (item: Id) => Statement;

/** The services of the clause interpreter that this module needs. */
export interface QuantifierContext {
  readonly categories: readonly Category[];
  applyPredicate(predicate: Predicate, item: Id): Statement;
  quantifyPhrase(phrase: NounPhrase, property: Property, subject?: Id): Statement;
  identifyIndividual(phrase: NounPhrase): Id;
  assumeDifferent(phrases: readonly NounPhrase[]): void;
  /** Whether `individual`, which may fit several by a shared item, is read as every one of them. */
  isGeneric(individual: Individual): boolean;
  /** Returns an id that stands for any individual. It is negative, unlike every item's. */
  createVariable(): Id;
  /** Returns the negation of the result of `run`. */
  denyStatement(run: () => Statement): Statement;
  /** Returns the result of `run`, which the clue does not assert by itself. */
  embedStatement(run: () => Statement): Statement;
  /** Returns the result of `build` for each individual in turn. */
  expandCases(build: Property): Statement[];
}

/** Returns `description` such that “the person on Ana's team” is not Ana. */
const excludeReferent = (description: Predicate): Predicate =>
  description.type === 'same' ? { ...description, excludesOther: true } : description;

/** Returns the statement that `property` holds of an individual who fits `description`. */
export function quantifyDescription(
  context: QuantifierContext,
  individual: Individual,
  property: Property,
): Statement {
  const { aside, isIndefinite } = individual;
  if (aside) throw new Refusal('words');
  const description = excludeReferent(individual.description);
  const applyDescription: Property = (item) => context.applyPredicate(description, item);
  const variable = context.createVariable();
  const conjuncts = listConjuncts(property(variable));
  // “The person next to Ana has the cat” is “whoever has the cat is next to Ana”.
  // “Someone next to Ana has no cat” does not deny that the cat's owner is next to her.
  for (const negated of isIndefinite ? [false] : [false, true]) {
    const sets = conjuncts.map((conjunct) => findTargetSet(conjunct, variable, negated));
    const parts = sets.flatMap((set) => (set?.type === 'union' ? set.parts : set));
    if ((!negated && sets.length > 1) || !parts.every(isItemSet)) continue;
    const buildDisjunction = (): Statement =>
      disjoinStatements(parts.map(({ id }) => applyDescription(id)));
    return negated ? context.denyStatement(buildDisjunction) : buildDisjunction();
  }
  if (context.isGeneric(individual))
    return quantifyMembers(
      context,
      { type: 'quantified', quantifier: 'every', restriction: description },
      property,
    );
  return disjoinStatements(
    context.expandCases((item) => conjoinStatements([applyDescription(item), property(item)])),
  );
}

/** Returns the quantified statement as one about a set, if the format has such a form. */
function quantifyOverSet(
  context: QuantifierContext,
  { quantifier, restriction }: Quantified,
  excludedItems: readonly Id[],
  property: Property,
): Statement | undefined {
  const variable = context.createVariable();
  const condition =
    restriction && context.embedStatement(() => context.applyPredicate(restriction, variable));
  const body = context.embedStatement(() => property(variable));
  const excludeItems = (base: IndividualSet): IndividualSet =>
    excludedItems.length > 0
      ? { type: 'except', base, without: createUnion(excludedItems.map(createItemSet)) }
      : base;
  const base = condition
    ? findTargetSet(condition, variable, false)
    : ({ type: 'everyone' } as const);
  const statement = base && distributeStatement(body, variable, excludeItems(base));
  if (typeof quantifier === 'object')
    return statement?.type === 'is' ? { type: 'count', ...quantifier, of: statement } : undefined;
  if (statement || !condition) return statement;
  // “Nobody with the trait has a cat” is “whoever has a cat lacks the trait”.
  const deniedSet = findTargetSet(body, variable, true);
  return (
    deniedSet && distributeStatement(negateStatement(condition), variable, excludeItems(deniedSet))
  );
}

/** Returns the statement that `property` holds of every, no, or a bounded number of individuals. */
export function quantifyMembers(
  context: QuantifierContext,
  phrase: Quantified,
  property: Property,
  subject?: Id,
): Statement {
  const { quantifier, among, restriction, except = [], excludesSubject } = phrase;
  const applyProperty: Property = (item) =>
    quantifier === 'no' ? context.denyStatement(() => property(item)) : property(item);
  const combineParts = (parts: readonly Statement[]): Statement =>
    typeof quantifier === 'string' ? conjoinStatements(parts) : countTrue(quantifier, parts);
  if (among) {
    context.assumeDifferent(among);
    const quantifyPart = (part: NounPhrase): Statement =>
      context.quantifyPhrase(part, applyProperty, subject);
    return combineParts(
      among.map((part) =>
        typeof quantifier === 'string'
          ? quantifyPart(part)
          : context.embedStatement(() => quantifyPart(part)),
      ),
    );
  }

  const excludedItems = except.map((part) => context.identifyIndividual(part));
  // “Ana beat everyone but Bo” does not compare Ana with herself, and denies that she beat Bo.
  const isUniversalObject = subject !== undefined && quantifier === 'every' && !restriction;
  const deniedItems = isUniversalObject ? [...excludedItems] : [];
  if (excludesSubject || isUniversalObject) {
    if (subject === undefined || subject < 0) throw new Refusal('words');
    excludedItems.push(subject);
  }
  function buildCase(item: Id): Statement {
    const guard = conjoinStatements([
      restriction ? context.applyPredicate(restriction, item) : TRUE,
      excludedItems.length > 0 ? createMembership(item, excludedItems, true) : TRUE,
    ]);
    const isConditional = typeof quantifier === 'string' && listConjuncts(guard).length > 0;
    return isConditional
      ? { type: 'if', parts: [guard, applyProperty(item)] }
      : conjoinStatements([guard, applyProperty(item)]);
  }
  const statement =
    quantifyOverSet(context, phrase, excludedItems, applyProperty) ??
    [simplifyIntervalCount, simplifyOffsetCount].reduce(
      (count, simplify) => simplify(count, context.categories),
      combineParts(context.expandCases(buildCase)),
    );
  return conjoinStatements([
    statement,
    ...deniedItems.map((item) => context.denyStatement(() => property(item))),
  ]);
}
