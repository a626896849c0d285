// The rules for clauses that contain no other clause.
import { memoize } from '../../../../core/memoize';
import {
  createItemSet,
  createItemUnion,
  createUnion,
  listUnionParts,
  type Id,
  type IndividualSet,
  type Statement,
} from '../../model';
import type { Lexicon } from '../lexicon';
import { mapRule, matchAny } from '../parser/combinators';
import { createMembership } from '../parser/statement-builders';
import { areExclusive, toItems } from '../renderer/simplify';
import { compileLengths, listLengths, repeatSlot, type GrammarContext } from './grammar-context';
import type { Predication } from './order-predicates';
import { BOUND_RELATIONS, type OrderRules } from './order-rules';
import type { Production, TextRule } from './productions';
import { createSamenessRules } from './sameness-rules';
import { EVERYONE, toSet, type Property, type SetRules } from './set-rules';

const toItem = (property: Property): Id | undefined =>
  !property.negated && property.target.type === 'item' ? property.target.id : undefined;

/** “Everyone is not…” has two meanings, so a negated `property` needs listed subjects. */
const toPredication =
  (property: Property, lexicon: Lexicon): Predication =>
  (subject) =>
    property.negated && !toItems(listUnionParts(subject), lexicon)
      ? undefined
      : { type: 'is', subject, ...property };

/** Returns the statement that all of `subject`, or with `isNegative` none, have `property`. */
function quantify(
  subject: Property,
  isNegative: boolean,
  property: Property,
  without?: IndividualSet,
): Statement | undefined {
  if (subject.negated || property.negated) return undefined;
  const base = toSet(subject);
  if (base) {
    const set: IndividualSet = without ? { type: 'except', base, without } : base;
    return { type: 'is', subject: set, negated: isNegative, target: property.target };
  }
  const members = toSet(property);
  return members && isNegative && !without
    ? { type: 'is', subject: members, negated: true, target: subject.target }
    : undefined;
}

export class ClauseRules {
  readonly predicate: TextRule<Predication>;
  /** A subject and its predicate. */
  readonly predication: TextRule<Statement>;
  readonly clause: TextRule<Statement>;
  /** A rule for one individual that `property` gives an item. */
  private readonly itemProperty: TextRule<Id>;

  constructor(
    private readonly context: GrammarContext,
    private readonly sets: SetRules,
    orders: OrderRules,
  ) {
    const mapProperty = (rule: TextRule<Property>): TextRule<Predication> =>
      mapRule(rule, (property) => toPredication(property, context.lexicon));
    const sameness = createSamenessRules(context, sets);
    this.predicate = matchAny(mapProperty(sets.property), orders.predicate, sameness.predicate);
    this.itemProperty = mapRule(sets.property, toItem);
    const attribute = matchAny(mapProperty(sets.attribute), orders.attribute);
    const applyPredicate = ([subject, predicate]: readonly [IndividualSet, Predication]):
      | Statement
      | undefined => predicate(subject);
    const predications = [
      ...context.compileFrame(
        [orders.quantifiedSet, this.predicate],
        ([subject, body], frames) => frames.finishClause({ subject, body }),
        applyPredicate,
      ),
      ...context.compileFrame(
        [orders.quantifiedSet, matchAny(mapProperty(sets.pluralProperty), orders.pluralPredicate)],
        (markers) => markers.join(' '),
        (values) => (values[0].type === 'union' ? applyPredicate(values) : undefined),
      ),
      ...context.compileFrame([sets.set, attribute], (markers) => markers.join(''), applyPredicate),
    ];
    this.predication = context.defineNonterminal(() => predications);

    const fixedClauses = [...this.compileSimpleClauses(), ...this.compileQuantifiedClauses()];
    const compileLists = memoize((length: number) => this.compileLists(length));
    const compileDifferent = memoize((length: number) => this.compileDifferent(length));
    const compileCounts = memoize((amount: number) => this.compileCounts(amount));
    this.clause = matchAny(
      this.predication,
      orders.clause,
      sameness.clause,
      context.defineNonterminal((clue) => [
        ...fixedClauses,
        ...compileLengths(clue, compileLists),
        ...listLengths(clue.mentionCount).flatMap((length) => compileDifferent(length)),
        ...clue.counts.flatMap((amount) => compileCounts(amount)),
      ]),
    );
  }

  private compileSimpleClauses(): Production<Statement>[] {
    const { context, itemProperty, predicate } = this;
    const { individual, modifier, property: anyProperty } = this.sets;
    const anyItemProperty = mapRule(anyProperty, ({ target, negated }) =>
      negated ? undefined : this.sets.findItem(target),
    );
    return [
      ...context.compileFrame(
        [individual, mapRule(modifier, toItem)],
        ([name, property], frames) => frames.emphasize(name, property),
        ([subject, target]) => createMembership(subject, [target]),
      ),
      ...context.compileFrame(
        [itemProperty, predicate],
        ([condition, body], frames) => {
          const subject = frames.whoever(condition);
          return subject && frames.finishClause({ subject, body });
        },
        ([item, applyPredicate]) => applyPredicate(createItemSet(item)),
      ),
      ...context.compileFrame(
        [individual, individual, anyItemProperty, anyItemProperty],
        (markers, frames) =>
          frames.oneAndOther(markers.slice(0, 2), markers.slice(2), ['who', 'who']),
        (items): Statement => ({
          type: 'are',
          left: createItemUnion(items.slice(0, 2)),
          right: createItemUnion(items.slice(2)),
        }),
      ),
      ...context.compileFrame(
        [individual, individual, itemProperty],
        ([first, second, property], frames) => frames.eitherSubject([first, second], property),
        ([first, second, item]): Statement | undefined =>
          areExclusive([first, second], context.lexicon)
            ? {
                type: 'is',
                subject: createItemSet(item),
                negated: false,
                target: createItemUnion([first, second]),
              }
            : undefined,
      ),
      ...context.compileFrame(
        [individual, individual, itemProperty],
        ([first, second, property], frames) => frames.eitherOfDistinct([first, second], property),
        ([first, second, item]): Statement => ({
          type: 'either',
          parts: [createMembership(item, [first]), createMembership(item, [second])],
        }),
      ),
    ];
  }

  private compileQuantifiedClauses(): Production<Statement>[] {
    const { context } = this;
    const { modifier, nestedSet, property } = this.sets;
    // Japanese puts the predicate of “nobody” before a noun.
    const anyProperty = matchAny(property, modifier);
    const anyone: Property = { target: EVERYONE, negated: false };
    return [false, true].flatMap((isNegative) => [
      ...context.compileFrame(
        [anyProperty],
        ([body], frames) => frames.quantify({ isNegative }, body),
        ([body]) => quantify(anyone, isNegative, body),
      ),
      ...context.compileFrame(
        [anyProperty, modifier],
        ([body, condition], frames) => frames.quantify({ isNegative, condition }, body),
        ([body, condition]) => quantify(condition, isNegative, body),
      ),
      ...context.compileFrame(
        [anyProperty, nestedSet],
        ([body, excluded], frames) => frames.quantify({ isNegative, excluded }, body),
        ([body, excluded]) => quantify(anyone, isNegative, body, excluded),
      ),
      ...context.compileFrame(
        [anyProperty, modifier, nestedSet],
        ([body, condition, excluded], frames) =>
          frames.quantify({ isNegative, condition, excluded }, body),
        ([body, condition, excluded]) => quantify(condition, isNegative, body, excluded),
      ),
    ]);
  }

  /** Returns the clauses that have a list of `length` subjects. */
  private compileLists(length: number): Production<Statement>[] {
    const { context, predicate } = this;
    const { individual, part, property } = this.sets;
    const individuals = repeatSlot(individual, length);
    return [
      ...context.compileFrame(
        [predicate, ...repeatSlot(part, length)],
        ([body, ...subjects], frames) => frames.affirmEach(subjects, body),
        ([applyPredicate, ...parts]) => applyPredicate(createUnion(parts)),
      ),
      ...context.compileFrame(
        [property, ...individuals],
        ([is, ...subjects], frames) => frames.negateEach(subjects, { is, not: '' }),
        ([{ target, negated }, ...items]): Statement | undefined =>
          negated
            ? undefined
            : { type: 'is', subject: createItemUnion(items), negated: true, target },
      ),
      ...context.compileFrame(
        [...individuals, ...individuals],
        (markers, frames) => frames.inSomeOrder(markers.slice(0, length), markers.slice(length)),
        (items): Statement => ({
          type: 'are',
          left: createItemUnion(items.slice(0, length)),
          right: createItemUnion(items.slice(length)),
        }),
      ),
    ];
  }

  private compileDifferent(length: number): Production<Statement>[] {
    const { context } = this;
    const isEveryone = length === context.lexicon.declarations.categories[0].items.length;
    return context.compileFrame(
      repeatSlot(this.sets.individual, length),
      (subjects, frames) => frames.different(subjects, isEveryone),
      (items): Statement => ({ type: 'different', items: createItemUnion(items) }),
    );
  }

  private compileCounts(amount: number): Production<Statement>[] {
    const { context } = this;
    const { modifier, nestedSet, pluralProperty, property } = this.sets;
    const anyProperty = matchAny(property, pluralProperty, modifier);
    return BOUND_RELATIONS.flatMap((relation) => {
      const createCount = (counted: Property, subject?: IndividualSet): Statement | undefined =>
        subject && { type: 'count', of: { type: 'is', subject, ...counted }, relation, amount };
      return [
        ...context.compileFrame(
          [anyProperty],
          ([body], frames) => frames.count({}, body, relation, amount),
          ([counted]) => createCount(counted, EVERYONE),
        ),
        ...context.compileFrame(
          [anyProperty, nestedSet],
          ([body, members], frames) => frames.count({ members }, body, relation, amount),
          ([counted, members]) => createCount(counted, members),
        ),
        ...context.compileFrame(
          [anyProperty, modifier],
          ([body, condition], frames) => frames.count({ condition }, body, relation, amount),
          ([counted, condition]) => createCount(counted, toSet(condition)),
        ),
      ];
    });
  }
}
