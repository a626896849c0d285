// Builds the logical form of a main clause from its frame.
import { countIndividuals } from '../../../parser/counting';
import { conjoinClauses, createPredication } from '../../../parser/form-builders';
import type { Clause } from '../../../parser/logical-form';
import type { Referent } from '../lattice/tokens';
import { isExistenceVerb } from '../vocabulary/verb-classes';
import { findExistence, interpretCount, interpretException } from './counts';
import { addCues, getCarriedCues } from './cues';
import {
  findArgument,
  findPolarity,
  isMarked,
  listArguments,
  listTerms,
  type Argument,
  type Frame,
  type Term,
} from './frames';
import { isMagnitude } from './links';
import {
  isHomogeneous,
  isIdentified,
  isPerson,
  isReferring,
  toNounPhrase,
  toPredicate,
  type List,
  type Nominal,
  type Relation,
} from './nominals';
import { createPredicate, hasVerb } from './predicates';
import { isRestricted, restrictClause } from './restrictions';
import {
  canInherit,
  chooseSubject,
  hasAnaphor,
  toSubjectPhrase,
  type Antecedent,
  type Assertion,
} from './subjects';
import { bindFrame, findParties } from './unbound-relations';

const createDifference = ({ parts }: List): Clause => ({
  type: 'different',
  individuals: parts.map(toNounPhrase),
});

/** Returns the clause that `relation` holds between each two of `parts`. */
function relatePairs({ parts }: List, relation: Relation): Clause | undefined {
  const phrases = parts.map(toNounPhrase);
  const clauses = phrases.flatMap((first, index) =>
    phrases.slice(index + 1).map((second) => {
      const predicate = relation.build(second);
      return predicate && createPredication(first, predicate);
    }),
  );
  return clauses.every((clause) => clause !== undefined) ? conjoinClauses(clauses) : undefined;
}

function interpretRelation(
  frame: Frame,
  argument: Argument,
  relation: Relation,
  antecedent: Antecedent | undefined,
): Assertion | undefined {
  const [list, phrase] = findParties(frame, antecedent) ?? [];
  const context = list && {
    antecedent: { nominal: list, isSole: false },
    subjectParticle: phrase?.particle,
  };
  if (relation.isDistinctness && list && list.parts.length > 2)
    return frame.ending.isNegative ? undefined : { ...context, clause: createDifference(list) };
  if (relation.isPairwise && list && list.parts.length > 2) {
    const clause = frame.ending.isNegative ? undefined : relatePairs(list, relation);
    return clause && { ...context, clause };
  }
  const binding = bindFrame(frame, argument, relation, antecedent);
  const assertion = binding && interpretFrame(binding.frame, antecedent);
  return assertion && binding.pair ? { ...assertion, ...context } : assertion;
}

/** Interprets `Aの両隣はBとCだ`, where `sides` are the two positions and `ends` their holders. */
function findFlanking(sides: List, ends: List): Clause | undefined {
  const [first, second] = sides.parts.map(({ description }) => description);
  const isFlank =
    first?.type === 'compare' &&
    second?.type === 'compare' &&
    first.direction === 'less' &&
    second.direction === 'more';
  if (!isFlank || first.than.type !== 'individual' || ends.parts.length !== 2) return undefined;
  const [start, end] = ends.parts.map(toNounPhrase);
  return createPredication(first.than, {
    type: 'between',
    ends: [start, end],
    isAdjacent: true,
    cues: first.cues,
  });
}

/** Interprets `AとBは、犬と猫を飼っている`. */
function interpretPairing({ phrases }: Frame, subjects: List, objects: List): Clause | undefined {
  if (subjects.parts.length !== objects.parts.length) return undefined;
  const flanking = findFlanking(subjects, objects) ?? findFlanking(objects, subjects);
  if (flanking) return flanking;
  const individuals = subjects.parts.map(toNounPhrase);
  const predicates = objects.parts.map((part) => toPredicate(part));
  return phrases.includes('respectively') && !phrases.includes('inAnyOrder')
    ? conjoinClauses(
        individuals.map((individual, index) => createPredication(individual, predicates[index])),
      )
    : { type: 'matching', subjects: individuals, predicates };
}

const isPair = (term: Term): term is Argument<List> =>
  term.nominal.type === 'list' && term.nominal.connective === 'and';

/** Returns `denial` with the assumption that its subject exists, if that is a person such as `Aの右隣の人`. */
function assumeExistence(denial: Clause, { nominal }: Term): Clause {
  if (nominal.type !== 'entity' || !nominal.isPerson || isIdentified(nominal)) return denial;
  const { description } = nominal;
  if (description?.type !== 'compare' || description.gap?.relation !== '=') return denial;
  const part = countIndividuals(description, { relation: '>=', amount: 1 });
  return conjoinClauses([denial, { type: 'assumed', part }]);
}

/** Whether the も of `term` implies an item that `subject` does not supply, as 紅茶 does in `紅茶の人はパイも頼んだ`. */
function impliesOtherItem({ particle, nominal }: Term, subject: Nominal): boolean {
  if (particle !== 'も' || nominal.type !== 'entity' || nominal.isOpen) return false;
  // `10個も集めた` only stresses the amount.
  if (isMagnitude(nominal)) return false;
  const isThing = ({ category, kind, isPerson: namesPerson }: Referent): boolean =>
    category !== undefined && kind === undefined && !namesPerson;
  const suppliesItem =
    subject.type === 'entity' && !subject.isMention && subject.referents.some(isThing);
  return !suppliesItem || !nominal.referents.every(isThing);
}

function interpretPredication(
  frame: Frame,
  antecedent: Antecedent | undefined,
): Assertion | undefined {
  const allTerms = listTerms(frame);
  const ownSubject = chooseSubject(frame, allTerms, antecedent !== undefined);
  const inheritedSubject: Term | undefined =
    antecedent && canInherit(frame, allTerms, antecedent)
      ? { nominal: antecedent.nominal, role: 'subject', particle: 'は' }
      : undefined;
  const subject = ownSubject ?? inheritedSubject;
  if (!subject || subject.role === 'companion') return undefined;
  // With the complement as the subject, the topic takes its place.
  const terms = allTerms
    .filter((term) => term !== subject)
    .map((term): Term =>
      subject.role === 'complement' && isMarked(term) ? { ...term, role: 'complement' } : term,
    );
  const isNegative = findPolarity(frame);
  const { nominal } = subject;
  // `Aはチェロも弾ける` implies another instrument, and `全員が赤ではない` may deny only that all are.
  const isDoubtful = isNegative
    ? nominal.type === 'everyone' && subject.particle === 'が'
    : !antecedent && terms.some((term) => impliesOtherItem(term, nominal));
  const ownProperty = createPredicate(frame, terms, nominal);
  const property =
    ownProperty &&
    (ownSubject ? ownProperty : addCues(ownProperty, getCarriedCues(antecedent?.property)));
  if (!property || isDoubtful || (!hasVerb(frame) && terms.length > 1)) return undefined;

  const objects = terms.find(isPair);
  let clause: Clause | undefined;
  if (objects && isPair(subject) && !isNegative && !frame.phrases.includes('each'))
    clause =
      terms.length === 1 ? interpretPairing(frame, subject.nominal, objects.nominal) : undefined;
  else if (isRestricted(frame, subject)) clause = restrictClause(frame, subject, terms, property);
  else clause = createPredication(toSubjectPhrase(subject, terms, frame), property);
  const [first] = allTerms;
  const origin =
    isMarked(first) && first.nominal.type === 'entity' ? first.nominal.origin : undefined;
  const isSole =
    !isNegative && terms.every((term) => isIdentified(term.nominal)) && property.type !== 'meets';
  return (
    clause && {
      clause: isNegative ? assumeExistence(clause, subject) : clause,
      antecedent: { nominal, isSole, property, origin },
      subjectParticle: ownSubject?.particle,
    }
  );
}

/** Interprets `Aと医者はテニスをした`, which only shows that they are two people. */
function interpretGathering(frame: Frame, term: Term): Assertion | undefined {
  if (
    !isPair(term) ||
    term.role !== 'subject' ||
    frame.ending.isNegative ||
    frame.verb === undefined
  )
    return undefined;
  const { nominal } = term;
  const arePeople = nominal.parts.every((part) => isPerson(part) || part.head?.text === '担当');
  if (isHomogeneous(nominal) || !isIdentified(nominal) || !arePeople) return undefined;
  const part = createDifference(nominal);
  return {
    clause: nominal.isExhaustive ? part : { type: 'assumed', part },
    antecedent: { nominal, isSole: false },
    subjectParticle: term.particle,
  };
}

/** Whether `frame`, which mentions nothing, can be passed over as scene-setting. */
function isIdle(frame: Frame): boolean {
  const { ending, verb } = frame;
  const phrases = listArguments(frame);
  const isPlain = phrases.every(
    ({ role, isExclusive }) => role !== 'domain' && role !== 'contrast' && !isExclusive,
  );
  return (
    isPlain &&
    !ending.isNegative &&
    !ending.isDenial &&
    !hasAnaphor(frame) &&
    (phrases.length > 0 || !!verb)
  );
}

/** Interprets `Aは早起きして、`, which only names the subject of the next clause. */
function interpretLeadIn(frame: Frame, { nominal, role, particle }: Term): Assertion | undefined {
  const isLeadIn =
    ['te', 'and'].includes(frame.ending.link) &&
    !!frame.verb &&
    !isExistenceVerb(frame.verb) &&
    isIdle(frame);
  return isLeadIn &&
    particle === 'は' &&
    role === 'subject' &&
    isPerson(nominal) &&
    isIdentified(nominal)
    ? { antecedent: { nominal, isSole: true }, subjectParticle: particle }
    : undefined;
}

/** Whether one of `phrases` belongs to a list or a relative clause in the next, and not to their verb. */
function isMisbracketed(phrases: readonly Argument[]): boolean {
  const hasTwoObjects = phrases.filter(({ particle }) => particle === 'を').length > 1;
  return (
    hasTwoObjects ||
    phrases.slice(1).some(({ nominal, role }, index) => {
      const previous = phrases[index];
      // `窓際が指定席のAは`
      if (phrases[index + 1].particle === 'は' && previous.particle === 'が' && isPerson(nominal))
        return true;
      // `Aと、Bは`
      if (role === 'subject')
        return (
          previous.particle === 'と' &&
          isReferring(nominal) &&
          !phrases.slice(0, index).some(isMarked)
        );
      // `犬が好きな人に`
      const isBarePerson = role !== 'complement' && isPerson(nominal) && !isReferring(nominal);
      return isBarePerson && isReferring(previous.nominal) && !isPerson(previous.nominal);
    })
  );
}

/** Returns what `frame` asserts, or `undefined` if a phrase of it has no certain meaning. */
export function interpretFrame(
  frame: Frame,
  antecedent: Antecedent | undefined,
): Assertion | undefined {
  const phrases = listArguments(frame);
  if (isMisbracketed(phrases) || findPolarity(frame) === undefined) return undefined;
  const specialPhrases = phrases.filter(
    ({ nominal }) => !['entity', 'list', 'everyone'].includes(nominal.type),
  );
  const unbound = specialPhrases.find(({ nominal }) => nominal.type === 'relation');
  if (unbound?.nominal.type === 'relation')
    return interpretRelation(frame, unbound, unbound.nominal, antecedent);
  const scopes = phrases.filter(({ role }) => ['domain', 'contrast', 'exception'].includes(role));
  if (findArgument(frame, 'standard') || specialPhrases.length > 1 || scopes.length > 1)
    return undefined;
  const number = specialPhrases.at(0)?.nominal;
  if (scopes.at(0)?.role === 'exception')
    return number ? undefined : interpretException(frame, scopes[0]);
  const count = number ?? findExistence(frame);
  if (count)
    return count.type === 'count' && !findArgument(frame, 'contrast')
      ? interpretCount(frame, count)
      : undefined;
  if (frame.phrases.includes('others')) return undefined;
  const terms = listTerms(frame);
  if (terms.length === 0) return isIdle(frame) ? { antecedent } : undefined;
  const isAlone = terms.length === 1 && scopes.length === 0;
  return (
    (isAlone ? interpretGathering(frame, terms[0]) : undefined) ??
    interpretPredication(frame, antecedent) ??
    (isAlone ? interpretLeadIn(frame, terms[0]) : undefined)
  );
}
