// Decides whether a head noun or a verb gives an individual the item before it.
import { listPredicateConjuncts } from '../../../parser/form-builders';
import type { MeasureKind } from '../../../parser/measure-kinds';
import { foldSpelling } from '../lattice/spellings';
import { CAUSE_CATEGORY, isNaturalHead } from '../vocabulary/noun-classes';
import { isRelationVerb, statesRelation } from '../vocabulary/relations';
import {
  isAttemptVerb,
  isComitativeVerb,
  isEmptyVerb,
  isExistenceVerb,
  isHandlingVerb,
  isIdiomNoun,
  isKnownVerb,
  isLightVerb,
  isLocativeVerb,
  isMotionVerb,
  isPossessionVerb,
  isRoleVerb,
  isSettlingVerb,
  isValueVerb,
  POTENTIAL_VERB,
} from '../vocabulary/verb-classes';
import { listArguments, listTerms, type Argument, type Frame, type Term } from './frames';
import { findValueKind, listEntities, type Entity } from './nominals';

/** The kinds of value that can date any event. */
const TIME_KINDS: readonly (MeasureKind | undefined)[] = [
  'time',
  'year',
  'birth',
  'antiquity',
  'order',
  'duration',
];

export const isTimeValue = (entity: Entity): boolean => TIME_KINDS.includes(findValueKind(entity));

const MAGNITUDE_KINDS: readonly (MeasureKind | undefined)[] = [
  'count',
  'money',
  'weight',
  'length',
  'height',
  'depth',
  'size',
  'speed',
  'temperature',
  'duration',
];

/** Whether `entity` is a value that measures something, and is no date, age or position. */
export const isMagnitude = (entity: Entity): boolean =>
  MAGNITUDE_KINDS.includes(findValueKind(entity));

/** Returns `word` without its okurigana, as own words spell it. */
export const getRoot = (word: string): string =>
  foldSpelling(/^[おご]?([^ぁ-ん]+|.{1,3})/.exec(word)?.[1] ?? word);

/** Whether `word` states the relation that a category of `entities` specifies, as 休み does for 定休日. */
export const isRelationWord = (word: string, entities: readonly Entity[]): boolean =>
  entities.some(({ referents }) =>
    referents.some(({ ownWords }) => statesRelation(word, ownWords)),
  );

/** Whether `word`, without its okurigana, is in the name or a phrase of a category of `entities`. */
function isOwnWord(word: string, entities: readonly Entity[]): boolean {
  const root = getRoot(word);
  return (
    isRelationWord(word, entities) ||
    entities.some(({ referents }) => referents.some(({ ownWords }) => ownWords.includes(root)))
  );
}

/** Whether `entity` is an item other than a person or a value. The link checker judges the words for it. */
const isThing = (entity: Entity): boolean =>
  !entity.isPerson &&
  findValueKind(entity) === undefined &&
  entity.referents.length > 0 &&
  entity.referents.every(({ category }) => category !== undefined);

/** Whether the noun `head` can denote the individual who has the items of `modifier`, as 鍵 in `3号室の鍵` cannot. */
export function isLinkedByNoun(modifier: Entity, head: Entity['head']): boolean {
  if (!head || head.isDeclared || isNaturalHead(head.text)) return true;
  if (isTimeValue(modifier) || isThing(modifier)) return true;
  return (
    isOwnWord(head.text, [modifier]) ||
    modifier.referents.some(({ categoryName }) => categoryName && head.text.endsWith(categoryName))
  );
}

/** Returns the arguments of `frame` that mention nothing of the puzzle, each with its noun. */
export const listUnknownArguments = (frame: Frame): (Argument & { readonly noun: string })[] =>
  listArguments(frame).flatMap((argument) => {
    const { nominal } = argument;
    return nominal.type === 'entity' &&
      nominal.head &&
      !nominal.head.isDeclared &&
      !nominal.description &&
      !nominal.isPerson
      ? { ...argument, noun: nominal.head.text }
      : [];
  });

/** Returns the word with the meaning of the predicate of `frame`. In `電話した` and `電話をした`, it is the noun. */
export function findPredicateWord(frame: Frame): string | undefined {
  const { verb } = frame;
  if (verb !== undefined && !isLightVerb(verb)) return verb;
  const role = verb === undefined ? 'complement' : 'object';
  return listUnknownArguments(frame).find((other) => other.role === role)?.noun ?? verb;
}

/** Whether `term` may be the cause or the setting of a negated verb, and so true: `霧で見えなかった`. */
function isCircumstance(frame: Frame, { nominal, particle, role }: Term): boolean {
  const { verb, ending } = frame;
  if (!ending.isNegative || verb === undefined) return false;
  // `骨折をしていない` denies its object.
  if (role === 'object' && isEmptyVerb(verb) && listUnknownArguments(frame).length === 0)
    return false;
  const isCause = listEntities(nominal).some(({ referents }) =>
    referents.some(({ categoryName = '' }) => CAUSE_CATEGORY.test(categoryName)),
  );
  return isCause || (particle.startsWith('で') && POTENTIAL_VERB.test(verb));
}

/** Whether the negation of `frame` may deny an unknown word and not `term`, as in `紅茶に砂糖を入れない`. */
function hasOtherFocus(frame: Frame, { nominal, particle, role }: Term): boolean {
  const entities = listEntities(nominal);
  if (!frame.ending.isNegative || entities.some(({ isOpen }) => isOpen)) return false;
  return listUnknownArguments(frame).some((other) =>
    /^[がの]$/.test(other.particle)
      ? /^[にと]/.test(particle)
      : role === 'object' && other.role === 'oblique' && !isOwnWord(other.noun, entities),
  );
}

const comparesAge = ({ description }: Entity): boolean =>
  description !== undefined &&
  listPredicateConjuncts(description).some(
    (part) =>
      part.type === 'compare' &&
      typeof part.direction === 'object' &&
      /^(?:若い|年[上下])$/.test(part.direction.text),
  );

/** Whether `verb` gives its subject the item of `term`, which has a particle such as に or で. */
function isLinkedOblique(verb: string, { nominal, particle }: Term): boolean {
  const entities = listEntities(nominal);
  const isDirectional = /^(?:[にへ](?!て)|から)/.test(particle);
  // `3号室に行った` and `Aの隣に行った` are visits.
  const isLocation = entities.some(
    (entity) =>
      findValueKind(entity) ?? (entity.description?.type === 'distance' && !verb.startsWith('来')),
  );
  if (isDirectional && isLocation && isMotionVerb(verb)) return false;
  if (isDirectional && isAttemptVerb(verb) && entities.some(isMagnitude)) return false;
  if (entities.every(({ isOpen }) => isOpen)) return !/^で/.test(particle) || isKnownVerb(verb);
  // `30歳で入社した` gives a past age.
  if (entities.some((entity) => findValueKind(entity) === 'age'))
    return particle !== 'で' && (isExistenceVerb(verb) || isRoleVerb(verb));
  // `短い日数で仕上げた` names its measure.
  if (entities.every((entity) => isThing(entity) || entity.head?.measure !== undefined))
    return true;
  return isDirectional
    ? isLocativeVerb(verb)
    : isKnownVerb(verb) || isRelationVerb(verb) || entities.every(isMagnitude);
}

/** Whether the verb of `frame` gives its subject the thing or the value in `term`. */
export function isLinkedByVerb(frame: Frame, term: Term): boolean {
  const { nominal, role, particle } = term;
  const entities = listEntities(nominal);
  if (hasOtherFocus(frame, term) || isCircumstance(frame, term)) return false;
  // In `猫を飼っている家に行った`, the house is another individual's.
  if (/^(?:[にへと](?!して|は)|から)/.test(particle) && entities.some(({ hasClause }) => hasClause))
    return false;
  if (!frame.verb) return true;
  const object = listUnknownArguments(frame).find((other) => other.role === 'object')?.noun;
  const isVerbalNoun = object !== undefined && isLightVerb(frame.verb);
  const verb = findPredicateWord(frame) ?? frame.verb;
  const allEntities = listTerms(frame).flatMap((other) => listEntities(other.nominal));
  if (isOwnWord(verb, allEntities) || isIdiomNoun(object ?? '')) return true;
  if (role === 'partner') return isComitativeVerb(verb);
  const hasOtherSubject = listUnknownArguments(frame).some((other) => other.particle === 'が');
  // In `Aより若い犬を飼っている`, the age is the object's own.
  if (
    entities.some(comparesAge) &&
    !entities.some(({ isOpen, isPerson }) => isOpen === true || isPerson)
  )
    return false;
  if (role === 'object') {
    if (hasOtherSubject || entities.some(({ hasClause, head }) => hasClause && !head?.isDeclared))
      return false;
    const isValue = entities.every((entity) => findValueKind(entity) ?? entity.isOpen);
    const isComparison = entities.every(({ referents }) => referents.length === 0);
    // In `2倍の数をほった`, the value counts what the verb takes.
    const isCount = entities.every(
      (entity) => findValueKind(entity) === 'count' || entity.head?.text.endsWith('数'),
    );
    if (isCount && isPossessionVerb(verb)) return true;
    if (isValue) return isValueVerb(verb) || entities.every(isMagnitude);
    if (entities.every(isThing)) return true;
    return isPossessionVerb(verb) || isRoleVerb(verb) || (isComparison && isValueVerb(verb));
  }
  // In `500円のおつり`, の is a particle, and not the start of the object.
  if (particle === '' && object?.startsWith('の')) return false;
  if (entities.every(isTimeValue)) return true;
  // In `犬の写真を撮った人`, 犬 is not the subject of 撮った.
  if (particle === 'の' && object !== undefined && !isVerbalNoun) return false;
  // An event that the clause dates is the subject's own, whatever its verb.
  if (role === 'subject')
    return (
      allEntities.some((entity) => entity.isOpen ?? isTimeValue(entity)) ||
      isKnownVerb(verb) ||
      isRelationVerb(verb) ||
      isHandlingVerb(verb) ||
      entities.every((entity) => isThing(entity) || isMagnitude(entity))
    );
  if (particle === 'に' && !frame.ending.isNegative && isSettlingVerb(verb)) return true;
  // In `京都に手紙を送った`, the object is what reaches the item.
  const hasOtherObject =
    object !== undefined &&
    !isVerbalNoun &&
    !isOwnWord(object, entities) &&
    !entities.some(({ isOpen }) => isOpen);
  if (hasOtherObject && (frame.ending.isNegative || /^(?:[にへ]|から)/.test(particle)))
    return false;
  return (
    isLinkedOblique(verb, term) || listUnknownArguments(frame).some(({ noun }) => isIdiomNoun(noun))
  );
}
