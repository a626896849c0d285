// The clauses that say how many individuals fit a description: some number, none, or all.
import { countIndividuals } from '../../../parser/counting';
import { createPredication, listPredicateConjuncts } from '../../../parser/form-builders';
import { addLinkWords } from '../../../parser/link-words';
import type { Clause } from '../../../parser/logical-form';
import { isExistenceVerb, isKnownVerb } from '../vocabulary/verb-classes';
import { addCues } from './cues';
import {
  findArgument,
  findPolarity,
  listArguments,
  listTerms,
  type Argument,
  type Frame,
  type Term,
} from './frames';
import { listVerbLinks } from './link-words';
import { isLinkedByVerb } from './links';
import {
  mergePredicates,
  isIdentified,
  isPerson,
  listEntities,
  negateIf,
  toNounPhrase,
  toPredicate,
  type Count,
  type Cues,
  type Nominal,
} from './nominals';
import { collectCues, createPredicate } from './predicates';
import type { Assertion } from './subjects';

/** Returns the number of individuals that `Aより高い人はいない` or `…人がいる` gives. */
export function findExistence(frame: Frame): Count | undefined {
  const isExistential = listArguments(frame).some(
    ({ nominal, role }) =>
      role === 'subject' &&
      nominal.type === 'entity' &&
      (nominal.isPerson === true ||
        nominal.head?.text === 'もの' ||
        (nominal.head?.isDeclared === true && nominal.head.measure === undefined)) &&
      !nominal.isMention,
  );
  if (listTerms(frame).length !== 1 || !isExistential || !isExistenceVerb(frame.verb ?? ''))
    return undefined;
  return frame.ending.isNegative
    ? { type: 'count', bound: { relation: '=', amount: 0 }, requiresNegation: true }
    : { type: 'count', bound: { relation: '>=', amount: 1 } };
}

/** Interprets `Aの隣に犬を飼っている人はいない`, which denies the rest of `nominal` of its item's owner. */
function denyDescription(nominal: Nominal, cues: Cues): Clause | undefined {
  if (nominal.type !== 'entity' || !nominal.description || nominal.aside) return undefined;
  const item = nominal.referents.find(
    ({ category, isShared }) => category !== undefined && !isShared,
  );
  const parts = listPredicateConjuncts(nominal.description);
  const anchor = parts.find((part) => part.type === 'has' && part.id === item?.id);
  const rest = parts.filter((part) => part !== anchor);
  if (!anchor || rest.length === 0) return undefined;
  return createPredication(
    { type: 'individual', description: anchor },
    { type: 'not', part: addCues(mergePredicates(rest), cues) },
  );
}

const isAgent = ({ role, nominal }: Term): boolean => role === 'subject' && isPerson(nominal);

/** Whether `誰も…ない` or `何も…ない` in `frame` denies `term`, and not an event that it causes or takes part in. */
function isDeniedOfAll(frame: Frame, term: Term): boolean {
  const { verb } = frame;
  if (verb === undefined) return true;
  if (term.particle.startsWith('で')) return false;
  if (isExistenceVerb(verb)) return true;
  return !isAgent(term) && isKnownVerb(verb) && isLinkedByVerb(frame, term);
}

/** Interprets `AとBの間に2人いる` and `A、B、Cのうち2人は女性だ`. */
export function interpretCount(
  frame: Frame,
  { bound, requiresNegation }: Count,
): Assertion | undefined {
  const terms = listTerms(frame);
  const nominals = terms.map(({ nominal }) => nominal);
  const isNegative = findPolarity(frame) === true && !requiresNegation;
  if (terms.length === 0 || terms.some(({ role }) => role === 'partner' || role === 'companion'))
    return undefined;
  if (requiresNegation && !terms.every((term) => isDeniedOfAll(frame, term))) return undefined;
  const { contextWords } = collectCues(frame);
  const description = addCues(
    mergePredicates(
      terms.map((term) =>
        addLinkWords(
          toPredicate(term.nominal, isNegative),
          isAgent(term) ? [] : listVerbLinks(frame, term),
        ),
      ),
    ),
    { contextWords },
  );
  const domain = findArgument(frame, 'domain')?.nominal;
  if (domain?.type === 'list') {
    const among = domain.parts.map(toNounPhrase);
    const quantifier = bound.amount === 0 ? 'no' : bound;
    return {
      clause: createPredication(
        { type: 'quantified', quantifier, among },
        negateIf(isNegative, description),
      ),
    };
  }
  // `女性は誰も…ない` is an ordinary clause with an adverb.
  if (requiresNegation && terms.length > 1) return undefined;
  // An item has one owner, so a number beside it counts something else.
  const isCountable = bound.amount === 0 || !nominals.some(isIdentified);
  if (isNegative || !isCountable || nominals.some(({ type }) => type !== 'entity'))
    return undefined;
  const isNone = bound.amount === 0 && nominals.length === 1;
  const denial = isNone ? denyDescription(nominals[0], { contextWords }) : undefined;
  const isOne = bound.relation === '=' && bound.amount === 1 && nominals.length === 1;
  return {
    clause: denial ?? countIndividuals(description, bound),
    antecedent: isOne ? { nominal: nominals[0], isSole: true } : undefined,
    subjectParticle: 'は',
  };
}

/** Interprets `Aを除いて、女性はみんな…`, which says nothing of A. */
export function interpretException(
  frame: Frame,
  { nominal: excluded }: Argument,
): Assertion | undefined {
  const terms = listTerms(frame).filter(({ nominal }) => nominal.type !== 'everyone');
  const scope = terms.length === 2 ? terms[0] : undefined;
  const isUniversal =
    frame.phrases.includes('each') ||
    terms.length < listTerms(frame).length ||
    (frame.ending.isNegative && isExistenceVerb(frame.verb ?? ''));
  if (!isUniversal || terms.length > 2 || !isIdentified(excluded)) return undefined;
  const property = createPredicate(frame, terms.slice(-1), undefined);
  const restriction = scope && toPredicate(scope.nominal);
  const except = listEntities(excluded).map(toNounPhrase);
  return (
    property && {
      clause: createPredication(
        { type: 'quantified', quantifier: 'every', restriction, except },
        property,
      ),
      subjectParticle: 'は',
    }
  );
}
