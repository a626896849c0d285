// Joins the clauses of a sentence by their links, and carries a subject from one to the next.
import { conjoinClauses, createPredication } from '../../../parser/form-builders';
import type { Clause, Connective } from '../../../parser/logical-form';
import { restrictSuperlatives } from '../../../parser/superlatives';
import type { Ending, Link } from '../rules/endings';
import type { Antecedent, Assertion } from './subjects';

/** Returns the clauses of a sentence or more, and the antecedent for what follows. */
export type Passage = (antecedent: Antecedent | undefined) => Discourse | undefined;

interface Discourse {
  readonly clauses: readonly Clause[];
  readonly antecedent?: Antecedent;
}

/** A segment, and whether `もし` comes before it. */
export type MarkedSegment = Segment & { readonly opensCondition: boolean };

interface Part extends Assertion {
  readonly link: Link;
  readonly isDenial: boolean;
  readonly opensCondition: boolean;
}

const listClauses = (parts: readonly Part[]): Clause[] =>
  parts.flatMap(({ clause }) => clause ?? []);

/** Returns the index of the first of the parts before `index` that are in one scope with it. */
function findScopeStart(parts: readonly Part[], index: number): number {
  const markedIndex = parts.findIndex(({ opensCondition }) => opensCondition);
  if (markedIndex >= 0) return markedIndex;
  let start = index;
  while (start > 0 && parts[start - 1].link !== 'but') {
    // A topic is asserted, unless the later clause goes on about it.
    const isShared = parts[start].subjectParticle === undefined;
    if (!isShared && parts[start - 1].subjectParticle?.endsWith('は')) break;
    start--;
  }
  return start;
}

/** Returns the clauses of `parts`, which may be alternatives. `connective` is from the words after them. */
function joinAlternatives(parts: readonly Part[], connective?: Connective): Clause[] | undefined {
  const firstIndex = parts.findIndex(({ link }) => link === 'or');
  if (firstIndex < 0) return listClauses(parts);
  const options = listClauses(parts.slice(firstIndex));
  const isSeries = parts.slice(firstIndex, -1).every(({ link }) => link === 'or');
  if (!isSeries || options.length < Math.max(parts.length - firstIndex, 2)) return undefined;
  if (parts.slice(0, firstIndex).some(({ link }) => link !== 'but')) return undefined;
  const [first] = options;
  const predicates = options.flatMap((option) =>
    option.type === 'predication' ? option.predicate : [],
  );
  const isOneSubject =
    predicates.length === options.length &&
    parts.slice(firstIndex + 1).every(({ subjectParticle }) => subjectParticle === undefined);
  const coordination = { type: 'coordination', connective: connective ?? 'either' } as const;
  return [
    ...listClauses(parts.slice(0, firstIndex)),
    first.type === 'predication' && isOneSubject
      ? createPredication(first.subject, { ...coordination, parts: predicates })
      : { ...coordination, parts: options },
  ];
}

/** Returns `parts` in which each `わけではない` has become a negation of the clauses in its scope. */
function applyDenial(parts: readonly Part[]): readonly Part[] | undefined {
  const index = parts.findIndex(({ isDenial }) => isDenial);
  if (index < 0) return parts;
  // An earlier denial has a scope of its own.
  const earlierParts = parts.map((part) => ({
    ...part,
    opensCondition: false,
    link: part.clause?.type === 'not' ? ('but' as const) : part.link,
  }));
  const start = findScopeStart(earlierParts, index);
  const scope = parts.slice(start, index + 1);
  const isCertain = scope.length === 1 || scope[0].subjectParticle === 'が';
  const clauses = listClauses(scope);
  if (
    !isCertain ||
    clauses.length < scope.length ||
    scope.slice(0, -1).some(({ link }) => link !== 'and' && link !== 'te')
  )
    return undefined;
  const clause: Clause = { type: 'not', part: conjoinClauses(clauses) };
  const denial = {
    ...parts[index],
    opensCondition: scope[0].opensCondition,
    clause,
    isDenial: false,
  };
  return applyDenial([...parts.slice(0, start), denial, ...parts.slice(index + 1)]);
}

function joinParts(parts: readonly Part[], connective?: Connective): Clause[] | undefined {
  const conditions = parts.filter(({ link }) => link === 'if');
  if (conditions.length === 0)
    return parts.some(({ opensCondition }) => opensCondition)
      ? undefined
      : joinAlternatives(parts, connective);
  const index = parts.indexOf(conditions[0]);
  const start = findScopeStart(parts, index);
  const groups = [parts.slice(0, start), parts.slice(start, index + 1), parts.slice(index + 1)];
  const [facts, premises, conclusions] = groups.map((group, position) =>
    joinAlternatives(group, position === 2 ? connective : 'or'),
  );
  if (conditions.length > 1 || start > index || !facts || !premises?.length || !conclusions?.length)
    return undefined;
  // In `Aは20歳で、犬を飼っているなら`, the first clause may be a fact or a premise.
  const { link, opensCondition, subjectParticle } = parts[start];
  if ((link === 'and' || link === 'te') && !opensCondition && subjectParticle?.endsWith('は'))
    return undefined;
  // What follows a contrast may or may not depend on the condition.
  if (
    groups[2].slice(0, -1).some(({ link }) => link === 'but') ||
    groups[1].some(({ clause }) => !clause)
  )
    return undefined;
  return [...facts, { type: 'if', parts: [conjoinClauses(premises), conjoinClauses(conclusions)] }];
}

/** Returns `clause` in which `previous` may limit a superlative, as 赤組で does in `赤組でいちばん年上だ`. */
const restrictByClause = (clause?: Clause, previous?: Clause): Clause | undefined =>
  clause?.type === 'predication' && previous?.type === 'predication'
    ? { ...clause, predicate: restrictSuperlatives(clause.predicate, [previous.predicate]) }
    : clause;

export function interpretSentence(
  segments: readonly MarkedSegment[],
  connective: Connective | undefined,
  firstAntecedent: Antecedent | undefined,
): Discourse | undefined {
  const parts: Part[] = [];
  let antecedent = firstAntecedent;
  for (const [index, { interpret, ending, opensCondition, hasSubject }] of segments.entries()) {
    const assertion = interpret(antecedent);
    if (!assertion) return undefined;
    const followsEllipsis = segments[index - 1]?.isElliptical;
    if (followsEllipsis && (ending.isNegative || ending.isDenial || !hasSubject)) return undefined;
    if (
      segments[index - 1]?.mayBeAdverbial &&
      parts.at(-1)?.clause &&
      ending.isNegative &&
      !assertion.subjectParticle
    )
      return undefined;
    // A clause with no mention is no remark in `30歳で結婚した` or `犬を飼っていたが、人にあげた`.
    const qualifiesPrevious =
      segments[index - 1]?.mayEndInParticle === true || parts.at(-1)?.link === 'but';
    if (!assertion.clause && parts.at(-1)?.clause && qualifiesPrevious) return undefined;
    const clause =
      segments[index - 1]?.mayEndInParticle && !assertion.subjectParticle
        ? restrictByClause(assertion.clause, parts.at(-1)?.clause)
        : assertion.clause;
    parts.push({
      ...assertion,
      clause,
      link: ending.link,
      isDenial: ending.isDenial,
      opensCondition,
    });
    antecedent = assertion.antecedent;
  }
  const resolvedParts = applyDenial(parts);
  const clauses = resolvedParts && joinParts(resolvedParts, connective);
  // After a condition or alternatives, a next sentence may go on about any of their subjects.
  const isLinear = parts.every(
    ({ link }, index) => !['if', 'or'].includes(link) || !parts[index + 1]?.subjectParticle,
  );
  const isConditional = parts.some(({ link }) => link === 'if');
  return clauses && { clauses, antecedent: isLinear && !isConditional ? antecedent : undefined };
}

export const joinPassages =
  (passages: readonly Passage[]): Passage =>
  (antecedent) =>
    passages.reduce<Discourse | undefined>(
      (previous, interpret) => {
        const next = previous && interpret(previous.antecedent);
        return next && { ...next, clauses: [...previous.clauses, ...next.clauses] };
      },
      { clauses: [], antecedent },
    );

export interface Segment {
  readonly ending: Ending;
  /** Set if the clause leaves its predicate to the next one, as in `Aは犬を、Bは猫を飼っている`. */
  readonly isElliptical?: boolean;
  /** Set if a phrase of it has は or が, even an unknown noun. */
  readonly hasSubject?: boolean;
  /** Set if it ends in で with no comma, which may be a particle of the next verb and not the copula. */
  readonly mayEndInParticle?: boolean;
  /** Set if it ends in a て form with no comma, which a negation of the next verb may include. */
  readonly mayBeAdverbial?: boolean;
  readonly interpret: (antecedent: Antecedent | undefined) => Assertion | undefined;
}

/** Returns the segment of a `clause` that needs no antecedent, and that `ending` may negate. */
export function createFixedSegment(
  clause: Clause,
  ending: Ending,
  antecedent?: Antecedent,
): Segment | undefined {
  if (ending.link === 'attributive') return undefined;
  const assertion: Assertion = {
    clause: ending.isNegative ? { type: 'not', part: clause } : clause,
    antecedent,
    subjectParticle: 'は',
  };
  return { ending, interpret: () => assertion };
}

/** Returns `segment` said of each of the two individuals of its antecedent, joined by `connective`. */
export function distributeOverPair(segment: Segment, connective: Connective): Segment | undefined {
  if (segment.ending.isDenial || segment.isElliptical) return undefined;
  const interpret: Segment['interpret'] = (antecedent) => {
    const pair = antecedent?.nominal;
    if (pair?.type !== 'list' || pair.connective !== 'and' || pair.parts.length !== 2)
      return undefined;
    const parts = pair.parts.flatMap((nominal) => {
      const assertion = segment.interpret({ nominal, isSole: false });
      return assertion?.clause && !assertion.subjectParticle ? assertion.clause : [];
    });
    return parts.length === 2
      ? { clause: { type: 'coordination', connective, parts }, subjectParticle: 'が' }
      : undefined;
  };
  return { ...segment, interpret };
}
