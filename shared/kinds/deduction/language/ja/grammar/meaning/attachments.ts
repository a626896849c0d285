// Joins a noun phrase to what follows it: a relation, a head noun, or another part of a list.
import { toItemBearerLinks } from '../../../parser/link-words';
import {
  addCues,
  addEntityCues,
  getContextCues,
  getHeadCues,
  getMeasureCues,
  mergeCues,
} from './cues';
import { listHeadLinks, listNounLinks } from './link-words';
import { isLinkedByNoun, isMagnitude, isTimeValue } from './links';
import {
  combineEntities,
  createOpenEntity,
  EMPTY_ENTITY,
  findHeadItem,
  findValueKind,
  involvesPerson,
  linkEntity,
  isConjunction,
  isHomogeneous,
  isIdentified,
  isReferring,
  isSet,
  listEntities,
  mapEntities,
  toEveryone,
  toNounPhrase,
  toPredicate,
  type Cues,
  type Entity,
  type List,
  type Nominal,
  type Relation,
} from './nominals';

/** Whether `entity` can be compared with. `Aの正面` can, and `Aの隣`, which is two places, cannot. */
function isParty({ partOfSpeech, requiresNegation, isOpen, description }: Entity): boolean {
  const gap = description && 'gap' in description ? description.gap : undefined;
  const isOnePlace =
    description?.type === 'compare'
      ? gap !== undefined
      : description?.type === 'extreme' || description?.type === 'middle' || gap === 'opposite';
  return partOfSpeech === 'noun' && !requiresNegation && (!isOpen || isOnePlace);
}

const PLACE_CATEGORY = /場所|ばしょ|居場|置き場|定位置|寝床|ところ|かくれ|隠れ|[たる]所|家具/;

/** Returns the phrase in which `other`, marked by `marker`, is the other party of `relation`. */
export function bindRelation(
  relation: Relation,
  other: Nominal,
  marker: string,
): Entity | List | undefined {
  if (!relation.markers.includes(marker)) return undefined;
  if (other.type === 'list' && other.maySpanClauses && !other.isClosed) return undefined;
  if (other.type === 'list' && other.connective === 'each')
    return mapEntities(other, (part) => bindRelation(relation, part, marker) as Entity | undefined);
  const isConstant = other.type === 'amount' || other.type === 'point';
  if (!isConstant && !isReferring(other)) return undefined;
  const entities = listEntities(other);
  const isValue = isConstant || entities.every(findValueKind);
  if (!entities.every(isParty) || (relation.takesValue ?? isValue) !== isValue) return undefined;
  // In `本棚の上にいる`, the place itself is meant.
  const isLandmark = entities.some(
    ({ isMention, referents }) =>
      isMention && !referents[0].kind && PLACE_CATEGORY.test(referents[0].categoryName ?? ''),
  );
  if (isLandmark && marker === 'の' && relation.isSide) return undefined;
  // `女性より高い` compares with every woman, and `女性の隣` is next to one.
  // Neither `犬を飼っていない人より` nor `(Aの隣の人とB)の隣` has a certain meaning.
  if (
    entities.some(
      (entity) =>
        !isIdentified(entity) &&
        entity.referents.length === 0 &&
        (isSet(entity) || entities.length > 1),
    )
  )
    return undefined;
  const party: Nominal =
    other.type === 'entity' && isSet(other) && marker === 'より' ? toEveryone(other) : other;
  const description = relation.build(isReferring(party) ? toNounPhrase(party) : party, marker);
  if (!description) return undefined;
  // `3号室の前` is the space in front of the room.
  const isFrontage =
    marker === 'の' &&
    relation.isSide &&
    description.type === 'compare' &&
    typeof description.direction === 'object' &&
    /^(?:手?前|後ろ|奥)$/.test(description.direction.text) &&
    (entities.some((entity) => findValueKind(entity) && !isTimeValue(entity)) ||
      (other.type === 'amount' && /^[号階]/.test(other.amount.unit ?? '')));
  if (isFrontage) return undefined;
  const getCues =
    marker === 'より' || marker === 'ほど' || description.type === 'ratio'
      ? getHeadCues
      : getContextCues;
  return addEntityCues(
    {
      ...createOpenEntity(description, relation.partOfSpeech),
      origin: other,
      isSide: marker === 'の' && relation.isSide,
      requiresNegation: marker === 'ほど' || relation.requiresNegation,
    },
    mergeCues(
      ...entities.map(({ head }) => getCues(head)),
      isValue
        ? { contextWords: entities.flatMap(({ referents }) => referents[0].categoryName ?? []) }
        : {},
    ),
  );
}

export const addRelationCues = (relation: Relation, cues: Cues): Relation => ({
  ...relation,
  build: (other, marker) => {
    const predicate = relation.build(other, marker);
    return predicate && addCues(predicate, cues);
  },
});

/** Returns a disjunction as one individual who has any of its parts. */
const collapseList = (list: List): Entity => ({ ...EMPTY_ENTITY, description: toPredicate(list) });

/** Whether `head` can denote the individual of `modifier`. A person may own any noun. */
const acceptsHead = (modifier: Entity, head: Entity): boolean =>
  modifier.referents.length === 0 ||
  head.description !== undefined ||
  involvesPerson(modifier) ||
  isMagnitude(modifier) ||
  (modifier.hasClause === true && head.isPerson === true) ||
  isLinkedByNoun(modifier, head.head);

/** Returns `modifier` such that `Aと同じ組の人` is not A. */
const excludeParty = (modifier: Entity, head: Entity): Entity =>
  modifier.description?.type === 'same' && head.isPerson
    ? { ...modifier, description: { ...modifier.description, excludesOther: true } }
    : modifier;

/** Returns `modifier` such that `Aの前の人` may be the one directly before A. */
const allowAdjacency = (modifier: Entity, head: Entity): Entity =>
  modifier.isSide && modifier.description?.type === 'compare' && head.isPerson && !head.description
    ? { ...modifier, description: { ...modifier.description, mayBeAdjacent: true } }
    : modifier;

/** Returns the phrase that `modifier` makes with the noun after it. */
export function attachHead(modifier: Nominal, head: Entity | List): Nominal | undefined {
  if (modifier.type === 'relation')
    return head.type === 'entity' && !head.description && !head.isPerson
      ? { ...addRelationCues(modifier, getContextCues(head.head)), partOfSpeech: 'noun' }
      : undefined;
  if (modifier.type === 'entity') {
    // `列の先頭` and `背の高いほう`
    if (!modifier.description && (head.type === 'list' || head.isOpen))
      return modifier.isAnaphor
        ? undefined
        : mapEntities(head, (part) => addEntityCues(part, getHeadCues(modifier.head)));
    if (head.type === 'list' || !acceptsHead(modifier, head)) return undefined;
    // An adjective's noun may be its measure, as in `高い値段`. That of `隣の値段` is not.
    const isComparison = modifier.description?.type !== 'distance';
    // So may the noun of a range, as in `AとBの間の額`.
    const getNounCues = modifier.description?.type === 'between' ? getHeadCues : getContextCues;
    const getCues =
      modifier.partOfSpeech === 'adjective' && head.head?.measure !== undefined
        ? getMeasureCues
        : getNounCues;
    const cues = isComparison || head.head?.measure === undefined ? getCues(head.head) : {};
    // Only a mention can qualify a person without identifying them, as in `犬の被害者`.
    const isIdentity = involvesPerson(modifier) || (head.isPerson === true && !modifier.isMention);
    const linkWords = isIdentity || head.description ? [] : listHeadLinks(modifier, head);
    // In `Aより高いコート`, the price is the coat's.
    const bearers =
      modifier.isOpen && !isIdentity && !head.description ? listNounLinks(head, 'bearer') : [];
    const epithets = modifier.description ? [] : listNounLinks(modifier, 'modifier');
    return combineEntities(
      linkEntity(addEntityCues(allowAdjacency(excludeParty(modifier, head), head), cues), [
        ...linkWords,
        ...bearers,
        ...toItemBearerLinks(findHeadItem(head)),
      ]),
      linkEntity(head, epithets),
    );
  }
  if (modifier.type !== 'list' || head.type === 'list') return undefined;
  const isUniform =
    isHomogeneous(modifier) || modifier.isClosed || modifier.parts.every(({ isOpen }) => isOpen);
  if (!isUniform) return undefined;
  return !isConjunction(modifier) && (head.description ?? head.isPerson)
    ? combineEntities(collapseList(modifier), head)
    : mapEntities(modifier, (part) => attachHead(part, head) as Entity | undefined);
}

/** Returns `left` and `right` as one list, if they are alike enough to be its parts. */
export function coordinate(
  left: Nominal,
  connective: List['connective'],
  right: Nominal,
): List | undefined {
  if (right.type !== 'entity' || (left.type === 'list' && left.isClosed)) return undefined;
  if (left.type === 'list' && left.connective === 'either' && connective === 'and')
    return undefined;
  const parts = [...listEntities(left), right];
  const isNoun = parts.every(
    (part) => part.description && part.partOfSpeech === 'noun' && !part.requiresNegation,
  );
  const isMixed =
    parts.some(({ isOpen, isExtreme }) => isOpen && !isExtreme) &&
    parts.some(({ isPerson }) => isPerson);
  return parts.length > 1 && isNoun && !isMixed ? { type: 'list', connective, parts } : undefined;
}

export function createEachList(values: readonly Nominal[]): List | undefined {
  const parts = values.flatMap((value): readonly (Entity | undefined)[] =>
    value.type === 'list' && value.connective === 'and'
      ? value.parts
      : [value.type === 'entity' ? value : undefined],
  );
  return parts.every((part): part is Entity => part?.description !== undefined)
    ? { type: 'list', connective: 'each', parts, isClosed: true }
    : undefined;
}
