// Interprets clauses: predications, connectives, conditions and matchings.
import { createItemSet, createUnion, type IndividualSet, type Statement } from '../../model';
import { isOneToOne } from '../../multiplicity';
import { interpretEquation } from './equation-interpreter';
import type { InterpreterContext } from './interpreter-context';
import type { Clause, NounPhrase, Predicate } from './logical-form';
import type { Property } from './quantifiers';
import { Refusal } from './refusal';
import {
  conjoinStatements,
  connectStatements,
  countTrue,
  createMembership,
  disjoinStatements,
  TRUE,
} from './statement-builders';

export function interpretClause(context: InterpreterContext, clause: Clause): Statement {
  const interpretPart = (part: Clause): Statement =>
    context.embedStatement(() => interpretClause(context, part));
  switch (clause.type) {
    case 'predication':
      return interpretPredication(context, clause);
    case 'different':
      return { type: 'different', items: identifyAll(context, clause.individuals) };
    case 'matching':
      return interpretMatching(context, clause.subjects, clause.predicates);
    case 'equation':
      return interpretEquation(context, clause);
    case 'not':
      return context.denyStatement(() => interpretClause(context, clause.part));
    case 'assumed':
      if (context.polarity === 'asserted')
        context.claims.addAssumption(interpretClause(context, clause.part));
      return TRUE;
    case 'if':
    case 'iff':
      return {
        type: clause.type,
        parts: [interpretPart(clause.parts[0]), interpretPart(clause.parts[1])],
      };
    case 'some':
      return countTrue(clause, clause.parts.map(interpretPart));
    case 'statement':
      return clause.statement;
    case 'coordination':
      return connectStatements(
        clause.connective,
        context.interpretParts(clause, (part) => interpretClause(context, part)),
      );
  }
}

function interpretPredication(
  context: InterpreterContext,
  { subject, predicate, isExclusive }: Extract<Clause, { type: 'predication' }>,
): Statement {
  const property: Property = (item) => context.applyPredicate(predicate, item);
  const isUnique = predicate.type === 'has' && context.isIndividualItem(predicate.id);
  // In “Ana and Rex scored 90”, only one individual has the item, so the two are not assumed to differ.
  if (isUnique && subject.type === 'coordination' && subject.connective === 'and')
    return conjoinStatements(subject.parts.map((part) => context.quantifyPhrase(part, property)));
  const statement = context.quantifyPhrase(subject, property);
  if (!isExclusive || isUnique) return statement;
  const except = subject.type === 'coordination' ? subject.parts : [subject];
  return conjoinStatements([
    statement,
    context.quantifyPhrase({ type: 'quantified', quantifier: 'no', except }, property),
  ]);
}

function interpretMatching(
  context: InterpreterContext,
  subjects: readonly NounPhrase[],
  predicates: readonly Predicate[],
): Statement {
  if (subjects.length !== predicates.length) throw new Refusal('words');
  const left = identifyAll(context, subjects);
  const targets = predicates.map((description) =>
    context.findAnchor({ type: 'individual', description }),
  );
  if (targets.every((item) => item !== undefined))
    return { type: 'are', left, right: createUnion(targets.map(createItemSet)) };
  if (subjects.length !== 2) throw new Refusal('words');
  const items = subjects.map((subject) => context.identifyIndividual(subject));
  const cases = [items, items.toReversed()].map((order) =>
    conjoinStatements(
      order.map((item, index) =>
        context.embedStatement(() => context.applyPredicate(predicates[index], item)),
      ),
    ),
  );
  const isOneCategory =
    new Set(items.map((item) => context.domain.categoriesByItem.get(item))).size === 1;
  const difference = isOneCategory ? TRUE : createMembership(items[0], [items[1]], true);
  // An assumption holds of the whole clue, and so cannot stand inside a condition or a testimony.
  if (context.polarity !== 'asserted' || !context.domain.declarations.categories.every(isOneToOne))
    return conjoinStatements([disjoinStatements(cases), difference]);
  context.claims.addAssumption(difference);
  return disjoinStatements(cases);
}

function identifyAll(context: InterpreterContext, phrases: readonly NounPhrase[]): IndividualSet {
  return createUnion(phrases.map((phrase) => createItemSet(context.identifyIndividual(phrase))));
}
