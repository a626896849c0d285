// Turns a clause before a noun into a description of that noun's individual.
import type { Span } from '../../../parser/reading';
import { isContainmentVerb } from '../vocabulary/verb-classes';
import { attachHead } from './attachments';
import { findPolarity, isTopic, listArguments, listTerms, type Frame } from './frames';
import { listNounLinks } from './link-words';
import { findPredicateWord, isMagnitude } from './links';
import {
  EMPTY_ENTITY,
  isHomogeneous,
  isPerson,
  isReferring,
  linkEntity,
  listEntities,
  mapEntities,
  type Entity,
  type List,
  type Nominal,
} from './nominals';
import { addTermCues, collectCues, createPredicate } from './predicates';

/** Whether each phrase of `frame` is a description or an unknown noun, and so needs no rule of its own. */
export const hasOnlyTerms = (frame: Frame): boolean =>
  !frame.ending.isDenial &&
  !frame.phrases.includes('others') &&
  listArguments(frame).every(
    ({ nominal, role, isExclusive }) =>
      !['domain', 'standard', 'contrast', 'exception'].includes(role) &&
      // An individual has one value, so `2回しか引かなかった` excludes nothing more.
      (!isExclusive || (nominal.type === 'entity' && isMagnitude(nominal))) &&
      (nominal.type === 'list' || (nominal.type === 'entity' && !nominal.isAnaphor)),
  );

/** Whether the phrases of `frame` can all be inside a relative clause, as a topic cannot. */
function isSubordinate(frame: Frame): boolean {
  const [first, ...others] = listArguments(frame);
  if (listArguments(frame).length === 0) return false;
  const isContrast = frame.ending.isNegative && first.role !== 'subject';
  const isAdded = [first, ...others].some(
    ({ particle, nominal }) => particle === 'も' && nominal.type === 'entity',
  );
  const hasSecondSubject = others.some(
    ({ particle, role }) => particle === 'は' || (role === 'subject' && first.particle === 'の'),
  );
  if (isAdded || hasSecondSubject) return false;
  // `色が赤の人` has no verb, and neither has `Aの赤い帽子`, which is no clause.
  if (frame.verb === undefined && others.length > 0) {
    const complement = others[others.length - 1].nominal;
    if (isReferring(complement) && (first.role !== 'subject' || isReferring(first.nominal)))
      return false;
  }
  return hasOnlyTerms(frame) && (isContrast || ![first, ...others].some(isTopic));
}

/** Returns the individual that `frame` describes, where `head` is the noun that it modifies. */
function describe(frame: Frame, head: Nominal | undefined): Entity | undefined {
  const terms = listTerms(frame);
  const isNegative = findPolarity(frame);
  if (terms.length === 0) return isNegative === false ? EMPTY_ENTITY : undefined;
  const agent = terms.find(({ role, nominal }) => role === 'subject' && isPerson(nominal));
  // A clause with its own subject and object leaves no role for a person.
  if (agent && head && isPerson(head) && frame.verb !== undefined) return undefined;
  // In `傘を持った人にぶつかる`, what follows the person is no noun.
  const hasPersonObject = terms.some(
    ({ role, nominal }) =>
      role !== 'subject' &&
      role !== 'complement' &&
      nominal.type === 'entity' &&
      nominal.isPerson &&
      !nominal.isMention,
  );
  if (hasPersonObject && head && !isReferring(head) && !isPerson(head)) return undefined;
  // In `Aが最初に寄った店`, 最初 is the first of A's own visits.
  if (
    agent &&
    head &&
    terms.some(({ nominal }) => nominal.type === 'entity' && nominal.isOpen && nominal.isExtreme)
  )
    return undefined;
  const description = createPredicate(frame, terms, agent && terms.length > 1 ? undefined : head);
  const isPlain = !isNegative && description?.type !== 'meets';
  const entities = terms.flatMap(({ nominal }) =>
    isPlain && nominal.type === 'entity' ? nominal : [],
  );
  if (!description || entities.filter((entity) => entity.isPerson).length > 1) return undefined;
  const [{ nominal: first }] = terms.map((term) => addTermCues(term, collectCues(frame)));
  const isOpen = terms.length === 1 && listEntities(first).every((entity) => entity.isOpen);
  return {
    ...EMPTY_ENTITY,
    partOfSpeech: first.type === 'entity' ? first.partOfSpeech : 'noun',
    description,
    referents: entities.flatMap(({ referents }) => referents),
    isExtreme: entities.some(({ isExtreme }) => isExtreme),
    isOpen,
    hasClause:
      !isOpen &&
      frame.verb !== undefined &&
      !isContainmentVerb(frame.verb) &&
      !terms.some(({ nominal }) => isPerson(nominal)),
    origin: first.type === 'entity' ? first.origin : undefined,
  };
}

/** Returns the individual whose time a clause gives, as in `Aが演奏する前`. */
export function createEvent(frame: Frame): Entity | undefined {
  const isEvent = frame.verb !== undefined && !frame.ending.isNegative && isSubordinate(frame);
  return isEvent ? describe(frame, undefined) : undefined;
}

/** Returns the phrase in `span`, which is the relative clause `frame` and its `head`. */
export function attachRelativeClause(
  frame: Frame,
  head: Entity | List,
  span: Span,
): Nominal | undefined {
  const [first, ...others] = listArguments(frame);
  const { nominal } = first;
  const { isNegative } = frame.ending;
  // `AとBは隣り合う席だ` and `Bほど高いものはない` leave their meaning to the main clause.
  const isDeferred =
    nominal.type === 'relation' || (nominal.type === 'entity' && nominal.requiresNegation);
  if (isDeferred && others.length === 0 && !isNegative) return attachHead(nominal, head);
  if (!isSubordinate(frame)) return undefined;
  // `犬と猫を飼っている人` are two people.
  if (nominal.type === 'list' && nominal.connective === 'and' && !isNegative) {
    if (!isHomogeneous(nominal)) return undefined;
    return mapEntities(nominal, (part) => {
      const phrases = [
        { ...first, nominal: { ...part, phraseStart: undefined } },
        ...frame.phrases.slice(1),
      ];
      const phrase = attachRelativeClause({ ...frame, phrases }, head, span);
      return phrase?.type === 'entity' ? { ...phrase, span: undefined } : undefined;
    });
  }
  if (nominal.type === 'list' && !isHomogeneous(nominal) && !nominal.isClosed) return undefined;
  const modifier = describe(frame, head);
  // A clause that mentions nothing only qualifies its head, as in `高級な紅茶`.
  const epithets = modifier?.description
    ? []
    : listArguments(frame).flatMap((argument) =>
        listEntities(argument.nominal).flatMap((entity) => listNounLinks(entity, 'modifier')),
      );
  const hasOnlySubject = listTerms(frame).every(({ role }) => role === 'subject');
  const clauseVerb = hasOnlySubject && frame.verb ? findPredicateWord(frame) : undefined;
  const linkedHead = head.type === 'entity' ? { ...linkEntity(head, epithets), clauseVerb } : head;
  const phrase = modifier && attachHead(modifier, linkedHead);
  return phrase?.type === 'entity' && phrase.isPerson && head.type === 'entity' && !head.description
    ? { ...phrase, span }
    : phrase;
}
