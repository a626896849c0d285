// Interprets what a predicate says of one individual, and records the words on which that depends.
import { createItemSet, getListedItems, type Id, type Statement } from '../../model';
import type { InterpreterContext } from './interpreter-context';
import type { OrderPredicate, Possession, Predicate, Sameness } from './logical-form';
import { interpretOrderPredicate } from './order-interpreter';
import { Refusal } from './refusal';
import { resolveSameness } from './sameness';
import {
  conjoinStatements,
  connectStatements,
  createMembership,
  findTargetSet,
  isItemSet,
  TRUE,
} from './statement-builders';
import { refuseRestrictedSuperlative } from './superlatives';

export function interpretPredicate(
  context: InterpreterContext,
  predicate: Predicate,
  item: Id,
): Statement {
  switch (predicate.type) {
    case 'placeholder':
      throw new Refusal('words', predicate.span);
    case 'has':
      return interpretPossession(context, predicate, item);
    case 'is': {
      const { object, linkWords = [] } = predicate;
      // “Ana is the doctor and the cat owner” lists one individual twice.
      if (object.type === 'coordination' && object.connective === 'and') {
        if (context.polarity === 'denied') throw new Refusal('words');
        return conjoinStatements(
          object.parts.map((part) => context.applyPredicate({ ...predicate, object: part }, item)),
        );
      }
      return context.quantifyPhrase(object, (other) => {
        context.evidence.addLinkUses(
          linkWords,
          [other, item],
          context.polarity === 'denied' ? 'denied' : 'identity',
        );
        return createMembership(item, [other]);
      });
    }
    case 'same':
      return interpretSameness(context, predicate, item);
    case 'meets':
      return context.quantifyPhrase(predicate.other, (other) => {
        if (other < 0 || item < 0) throw new Refusal('words');
        context.claims.assumeDifferent([item, other]);
        return TRUE;
      });
    case 'not':
      return context.denyStatement(() => context.applyPredicate(predicate.part, item));
    case 'coordination': {
      const parts = context.interpretParts(predicate, (part) => context.applyPredicate(part, item));
      if (predicate.connective === 'either' && context.polarity === 'asserted') {
        const targets = parts.map((part) => findTargetSet(part, item, false));
        if (targets.every(isItemSet)) context.claims.assumeDifferent(targets.map(({ id }) => id));
      }
      const isRange =
        predicate.connective === 'and' && predicate.parts.every(({ type }) => type === 'compare');
      const range = isRange ? intersectMemberships(context, item, parts) : undefined;
      return range ?? connectStatements(predicate.connective, parts);
    }
    default:
      return interpretOrder(context, predicate, item);
  }
}

/** Returns one statement for `parts`, if each only limits `item` to some items of the same category. */
function intersectMemberships(
  { domain }: InterpreterContext,
  item: Id,
  parts: readonly Statement[],
): Statement | undefined {
  const limits = parts.flatMap((part) => {
    if (part.type !== 'is' || part.target.type === 'trait') return [];
    if (part.subject.type !== 'item' || part.subject.id !== item) return [];
    const ids = getListedItems(part.target, []);
    return ids ? { ids, negated: part.negated } : [];
  });
  const categories = new Set(
    limits.flatMap(({ ids }) => ids.map((id) => domain.categoriesByItem.get(id))),
  );
  const [category] = categories;
  if (limits.length < parts.length || categories.size > 1 || !category) return undefined;
  const commonIds = category.items
    .map(({ id }) => id)
    .filter((id) => limits.every(({ ids, negated }) => ids.includes(id) !== negated));
  return commonIds.length > 0 ? createMembership(item, commonIds) : undefined;
}

function interpretSameness(context: InterpreterContext, predicate: Sameness, item: Id): Statement {
  const { declarations, categoriesByItem } = context.domain;
  const category = resolveSameness(predicate, declarations).id;
  const sameness = context.relateIndividuals(item, predicate.other, (other) => ({
    type: 'same',
    category,
    items: [item, other],
  }));
  if (!predicate.excludesOther) return sameness;
  const difference = context.quantifyPhrase(predicate.other, (other) =>
    other !== item && categoriesByItem.get(item)?.items.some(({ id }) => id === other)
      ? TRUE
      : createMembership(item, [other], true),
  );
  return conjoinStatements([sameness, difference]);
}

function interpretOrder(
  context: InterpreterContext,
  predicate: OrderPredicate,
  item: Id,
): Statement {
  const { evidence } = context;
  refuseRestrictedSuperlative(predicate, (id) => context.isIndividualItem(id));
  const measureIndex = evidence.resolutions.length;
  const bearerIndex = evidence.bearers.length;
  const statement = interpretOrderPredicate(context, item, predicate);
  const { query, resolution } = evidence.resolutions[measureIndex];
  evidence.comparisons.push({ predicate, query, resolution });
  const direction = 'direction' in predicate ? predicate.direction : undefined;
  const word = typeof direction === 'object' ? direction : undefined;
  evidence.addLinkUses(
    [
      ...(predicate.linkWords ?? []),
      ...evidence.listBearerLinks(item, bearerIndex),
      ...(predicate.cues.occasion
        ? [{ text: predicate.cues.occasion, role: 'occasion' } as const]
        : []),
      ...(word?.dimensions.includes('tenure')
        ? [{ text: word.text, role: 'tenure' } as const]
        : []),
    ],
    [resolution.measure.declaration.id],
    word?.dimensions.some((dimension) => ['time', 'sequence'].includes(dimension))
      ? 'succession'
      : 'comparison',
  );
  return statement;
}

function interpretPossession(
  context: InterpreterContext,
  { id, mention, span, linkWords }: Possession,
  item: Id,
): Statement {
  const { evidence } = context;
  const { declarations } = context.domain;
  evidence.addLinkUses(
    [...(linkWords ?? []), ...evidence.listBearerLinks(item)],
    [id, item],
    context.polarity === 'denied' ? 'denied' : 'possession',
  );
  if (mention) evidence.mentions.push({ start: mention.start, end: mention.end, id });
  if (span && context.polarity !== 'embedded')
    evidence.usages.push({
      ...span,
      key: context.polarity === 'denied' ? 'not' : 'is',
      id,
      placeholder: mention,
    });
  if (context.isIndividualItem(id)) return createMembership(item, [id]);
  const type = declarations.traits.some((trait) => trait.id === id) ? 'trait' : 'group';
  return { type: 'is', subject: createItemSet(item), negated: false, target: { type, id } };
}
