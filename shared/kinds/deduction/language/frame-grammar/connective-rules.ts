// The rules for clauses that join other clauses.
import { memoize } from '../../../../core/memoize';
import { createUnion, getListedItems, type Id, type Statement } from '../../model';
import { defineRule, matchAny } from '../parser/combinators';
import { createMembership, negateStatement } from '../parser/statement-builders';
import { createCompound, type Clause } from '../renderer/sentence-messages';
import { areExclusive } from '../renderer/simplify';
import type { ClauseRules } from './clause-rules';
import { compileLengths, repeatSlot, type GrammarContext } from './grammar-context';
import { BOUND_RELATIONS } from './order-rules';
import { compileTexts, createMarker, type Production, type TextRule } from './productions';
import type { SetRules } from './set-rules';

/** The number of final characters that suffice to tell an exclusive or from most other clues. */
const EITHER_ENDING_LENGTH = 6;

const toClause = (body: string): Clause => ({ body });

/** Whether the denial `first` more likely names a standard of the comparison `second`: 井上ではなく、上田より年上だ. */
function isContrastedStandard(
  [first, second]: readonly Statement[],
  { forms, lexicon }: GrammarContext,
): boolean {
  if (!forms.hasContrastiveDenial || (second.type !== 'compare' && second.type !== 'rank'))
    return false;
  if (first.type !== 'is' || !first.negated || first.target.type === 'trait') return false;
  const items = getListedItems(createUnion([first.subject, first.target]), []) ?? [];
  // Different items of one category are different individuals anyway.
  return areExclusive(items, lexicon);
}

/** Returns the rule for “A either P or Q, but not both”. */
function createEitherPredicateRule(context: GrammarContext, sets: SetRules): TextRule<Statement> {
  const { frames, pickers } = context;
  const createEither = (subject: Id, first: Id, second: Id): Statement => ({
    type: 'either',
    parts: [createMembership(subject, [first]), createMembership(subject, [second])],
  });
  const identities = context.compileFrame(
    [sets.individual, sets.individual, sets.individual],
    ([subject, ...objects]) => frames.eitherPredicate(subject, sets.createIdentityOptions(objects)),
    (items) => createEither(...items),
  );
  const compilePair = memoize((first: Id, second: Id) => {
    const optionLists = pickers.map((picker) =>
      JSON.stringify([first, second].map((id) => picker.pickOption(id))),
    );
    const texts = pickers
      .filter((_, index) => optionLists.indexOf(optionLists[index]) === index)
      .flatMap(
        (picker) =>
          frames.eitherPredicate(
            createMarker(0),
            [first, second].map((id) => picker.pickOption(id)),
          )?.body ?? [],
      );
    return compileTexts(
      texts.flatMap((text) => context.forms.listClauseForms(text)),
      [sets.individual],
      ([subject]) => createEither(subject, first, second),
    );
  });
  return context.defineNonterminal(({ text, itemPairs }) => {
    // Every such sentence has the end of the longest literal of this frame.
    const isPossible = identities.some(({ literals }) =>
      text.includes(
        literals.toSorted((a, b) => b.length - a.length)[0].slice(-EITHER_ENDING_LENGTH),
      ),
    );
    return isPossible ? [...identities, ...itemPairs.flatMap((pair) => compilePair(...pair))] : [];
  });
}

/** Returns the rule for any clause, given the rule `simpleClause` for one with no connective. */
export function createClauseRule(
  context: GrammarContext,
  sets: SetRules,
  clauses: ClauseRules,
  simpleClause: TextRule<Statement>,
): TextRule<Statement> {
  const anyClause: TextRule<Statement> = defineRule(() =>
    matchAny(
      simpleClause,
      sharedSubject,
      conjunction,
      createEitherPredicateRule(context, sets),
      compound,
    ),
  );
  const bracketedClauses = context.compileFrame(
    [anyClause],
    ([text], frames) => frames.bracket(text),
    ([part]) => part,
  );
  const unquotedOperand = matchAny(
    simpleClause,
    context.defineNonterminal(() => bracketedClauses),
  );
  const operand = context.forms.quotesOperands ? anyClause : unquotedOperand;

  const sharedSubjects = [false, true].flatMap((isNegative) =>
    context.compileFrame(
      [sets.set, context.requireJoinable(clauses.predicate), clauses.predicate],
      ([subject, first, second], frames) =>
        frames.shareSubject({ subject, body: first }, { subject, body: second, isNegative }),
      ([subject, ...predicates]): Statement | undefined => {
        const parts = predicates.flatMap((applyPredicate) => applyPredicate(subject) ?? []);
        return parts.length === 2 && !isContrastedStandard(parts, context)
          ? { type: 'and', parts }
          : undefined;
      },
    ),
  );
  const sharedSubject = context.defineNonterminal(() => sharedSubjects);
  const conjunct = matchAny(unquotedOperand, sharedSubject);
  const createConjunction = (parts: readonly Statement[]): Statement => ({ type: 'and', parts });
  const compileConjunctions = memoize((length: number) => [
    ...context.compileFrame(
      [...repeatSlot(context.requireJoinable(conjunct), length - 1), conjunct],
      (parts, frames) => frames.and(parts.map(toClause)),
      createConjunction,
    ),
    ...context.compileFrame(
      repeatSlot(anyClause, length),
      (parts, frames) => frames.and(parts.map(createCompound)),
      createConjunction,
    ),
  ]);
  const conjunction = context.defineNonterminal((clue) =>
    compileLengths(clue, compileConjunctions),
  );

  const createIf = (parts: readonly [Statement, Statement]): Statement => ({ type: 'if', parts });
  const condition = context.forms.quotesOperands ? anyClause : matchAny(conjunct, conjunction);
  const fixedCompounds: Production<Statement>[] = [
    ...(['either', 'or', 'iff'] as const).flatMap((type) =>
      context.compileFrame(
        [operand, operand],
        ([first, second], frames) => frames[type](toClause(first), toClause(second)),
        (parts): Statement => ({ type, parts }),
      ),
    ),
    ...context.compileFrame(
      [operand],
      ([part], frames) => frames.not(toClause(part)),
      ([part]): Statement => (part.type === 'is' ? negateStatement(part) : { type: 'not', part }),
    ),
    ...[false, true].flatMap((isShorterWay) =>
      context.compileFrame(
        [simpleClause],
        ([part], frames) => frames.countRound(toClause(part), isShorterWay),
        ([part]) => part,
      ),
    ),
    ...[toClause, createCompound].flatMap((toResult) => {
      const result = toResult === toClause ? simpleClause : anyClause;
      return [
        ...context.compileFrame(
          [condition, result],
          ([first, second], frames) => frames.if(toClause(first), toResult(second)),
          createIf,
        ),
        ...context.compileFrame(
          [sets.set, clauses.predicate, result],
          ([subject, body, second], frames) => frames.if({ subject, body }, toResult(second)),
          ([subject, applyPredicate, second]) => {
            const first = applyPredicate(subject);
            return first && createIf([first, second]);
          },
        ),
      ];
    }),
  ];
  const compileCounts = memoize((length: number, amount: number) =>
    BOUND_RELATIONS.filter((relation) => relation.endsWith('=')).flatMap((relation) =>
      context.compileFrame(
        repeatSlot(operand, length),
        (parts, frames) => frames.some(relation, amount, parts.map(toClause)),
        (parts): Statement => ({ type: 'some', relation, amount, parts }),
      ),
    ),
  );
  const compound = context.defineNonterminal((clue) => [
    ...fixedCompounds,
    ...clue.counts.flatMap((amount) => [
      ...compileCounts(1, amount),
      ...compileLengths(clue, (length) => compileCounts(length, amount)),
    ]),
  ]);
  return anyClause;
}
