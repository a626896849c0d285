// What a noun phrase denotes. A person, their pet and their floor all stand for one individual.
import {
  conjoinPredicates,
  listPredicateConjuncts,
  negatePredicate,
} from '../../../parser/form-builders';
import type { Bound, Id } from '../../../../model';
import { addLinkWords } from '../../../parser/link-words';
import type {
  Connective,
  Constant,
  LinkWord,
  MeasureCues,
  NounPhrase,
  Predicate,
} from '../../../parser/logical-form';
import type { MeasureKind } from '../../../parser/measure-kinds';
import type { Span } from '../../../parser/reading';
import type { NounToken, PartOfSpeech, Referent } from '../lattice/tokens';

export type Cues = Omit<MeasureCues, 'span'>;

/** One individual, or a property of one: `赤い帽子の人`, `Aの隣`, `色`. */
export interface Entity {
  readonly type: 'entity';
  readonly partOfSpeech: PartOfSpeech;
  /** Absent if the phrase mentions nothing of the puzzle. */
  readonly description?: Predicate;
  readonly aside?: Predicate;
  /** What `description` says that the individual has. */
  readonly referents: readonly Referent[];
  /** The last noun, unless that is a mention. */
  readonly head?: Pick<NounToken, 'text' | 'measure' | 'isDeclared'>;
  readonly isPerson?: boolean;
  /** Set if a person modifies the last noun. */
  readonly hasOwner?: boolean;
  /** Set if a relative clause with an item and no subject of its own modifies the last noun. */
  readonly hasClause?: boolean;
  /** The verb of a clause whose object is the last noun, as 見た is in `Aが見たの`. */
  readonly clauseVerb?: string;
  /** Set if the phrase is a mention and at most a suffix. */
  readonly isMention?: boolean;
  /** Set for a comparison or a position with no noun of its own, whose measure its clause may name. */
  readonly isOpen?: boolean;
  /** Set if `description` selects one end of an order, or a place counted from it. */
  readonly isExtreme?: boolean;
  /** The individuals that `description` only excludes: A in `A以外の人`. */
  readonly excluded?: readonly Entity[];
  /** What a comparison compares with: `A` in `Aの隣`. */
  readonly origin?: Nominal;
  /** Set for `Aの前`, which has no gap. */
  readonly isSide?: boolean;
  /** Set for `女性のだれか`, which is one member of a set. */
  readonly isIndefinite?: boolean;
  /** Set for `それ` and `その人`. */
  readonly isAnaphor?: boolean;
  /** Set for `AほどP`. */
  readonly requiresNegation?: boolean;
  /** Where the words begin that the lexicon may learn as a verb phrase. */
  readonly phraseStart?: number;
  /** The whole phrase, if the lexicon may learn it as a noun phrase. */
  readonly span?: Span;
}

export interface List {
  readonly type: 'list';
  /** `each` is `AもBも`, which never describes a pair as `AとB` may. */
  readonly connective: Exclude<Connective, 'nor'> | 'each';
  readonly parts: readonly Entity[];
  /** Set once a word such as `どちらか` has ended the list. */
  readonly isClosed?: boolean;
  /** Set for `AとBの両方` with no も, of which a negation may deny only one part. */
  readonly isCollective?: boolean;
  /** Set for `AとBの2人`. */
  readonly isExhaustive?: boolean;
  /** Set for two unlike parts with only a comma between them, as in `Aは医師、Bより年上だ`. */
  readonly maySpanClauses?: boolean;
}

/** `全員`, `ほかのだれ`, `どの女性`. */
export interface Everyone {
  readonly type: 'everyone';
  readonly restriction?: Predicate;
  readonly except?: readonly NounPhrase[];
  readonly excludesSubject?: boolean;
}

/** A comparison or a position that lacks its other party: `2つ上`, `隣り合う`. */
export interface Relation {
  readonly type: 'relation';
  readonly partOfSpeech: PartOfSpeech;
  /** The particles that can mark the other party. */
  readonly markers: readonly string[];
  /** Set if `AとBは` can supply both parties. */
  readonly isSymmetric?: boolean;
  /** Set for a word such as 上 with no gap, which after の can only be about space or time. */
  readonly isSide?: boolean;
  /** Set for `別人`, which any number of parties can be. */
  readonly isDistinctness?: boolean;
  /** Set for `同じ組`, which a longer list has between each two of its parties. */
  readonly isPairwise?: boolean;
  /** Set after `その`, which makes the previous subject the other party. */
  readonly isAnaphoric?: boolean;
  readonly requiresNegation?: boolean;
  /** Whether the other party has to be a value or cannot be one, if either. */
  readonly takesValue?: boolean;
  readonly build: (other: NounPhrase | Constant, marker?: string) => Predicate | undefined;
}

export interface Count {
  readonly type: 'count';
  readonly bound: Bound;
  /** Set for `誰も` and `1人も`. */
  readonly requiresNegation?: boolean;
}

export type Nominal = Entity | List | Everyone | Relation | Count | Constant;

/** The nominals that denote individuals. */
export type Referring = Entity | List | Everyone;

export const EMPTY_ENTITY: Entity = { type: 'entity', partOfSpeech: 'noun', referents: [] };

export const createOpenEntity = (description: Predicate, partOfSpeech: PartOfSpeech): Entity => ({
  ...EMPTY_ENTITY,
  partOfSpeech,
  description,
  isOpen: true,
  isExtreme: description.type === 'extreme' && description.direction !== undefined,
});

/** Returns `entity` whose description depends on `words`. */
export const linkEntity = (entity: Entity, words: readonly LinkWord[]): Entity => ({
  ...entity,
  description: entity.description && addLinkWords(entity.description, words),
});

export const getPartOfSpeech = (nominal: Nominal): PartOfSpeech =>
  nominal.type === 'relation'
    ? nominal.partOfSpeech
    : (listEntities(nominal).at(0)?.partOfSpeech ?? 'noun');

export const isReferring = (nominal: Nominal): nominal is Referring =>
  nominal.type === 'entity'
    ? nominal.description !== undefined
    : nominal.type === 'list' || nominal.type === 'everyone';

export const listEntities = (nominal: Nominal): readonly Entity[] =>
  nominal.type === 'list' ? nominal.parts : nominal.type === 'entity' ? [nominal] : [];

export const isConjunction = (nominal: Nominal): nominal is List & { connective: 'and' | 'each' } =>
  nominal.type === 'list' && (nominal.connective === 'and' || nominal.connective === 'each');

/** Returns what `nominal` measures, if it is only a mention of a value, such as `3階`. */
export const findValueKind = (nominal: Nominal): MeasureKind | undefined =>
  nominal.type === 'entity' && nominal.isMention ? nominal.referents[0].kind : undefined;

const hasItem = ({ referents, isExtreme }: Entity): boolean =>
  isExtreme === true ||
  referents.some(({ category, isShared }) => category !== undefined && !isShared);

/** Whether `nominal` identifies its individuals, as `Aの隣` and `女性` do not. */
export const isIdentified = (nominal: Nominal): boolean =>
  nominal.type === 'entity'
    ? hasItem(nominal)
    : isConjunction(nominal) && nominal.parts.every(hasItem);

export const isName = (nominal: Nominal): boolean =>
  nominal.type === 'entity' && nominal.isMention === true && nominal.referents[0].isName === true;

export const hasOnlyNames = (nominal: Nominal): boolean =>
  nominal.type === 'list' ? nominal.parts.every(isName) : isName(nominal);

export const isPerson = (nominal: Nominal): boolean =>
  listEntities(nominal).some((entity) => entity.isPerson);

/** Whether `nominal` is a person or something of a person's, as `医者の車` is. */
export const involvesPerson = (nominal: Nominal): boolean =>
  listEntities(nominal).some(
    (entity) =>
      entity.isPerson === true ||
      entity.hasOwner === true ||
      entity.referents.some((referent) => referent.isPerson),
  );

/** Whether `entity` is a group, a trait or a negative description, which several individuals may fit. */
export function isSet(entity: Entity): boolean {
  const { description, referents } = entity;
  if (!description || entity.isIndefinite || hasItem(entity)) return false;
  return referents.length > 0 || description.type === 'not';
}

/** As `conjoinPredicates`, with nested conjunctions flattened. */
export const mergePredicates = (predicates: readonly Predicate[]): Predicate =>
  conjoinPredicates(predicates.flatMap(listPredicateConjuncts));

export const negateIf = (isNegative: boolean, part: Predicate): Predicate =>
  isNegative ? negatePredicate(part) : part;

/** Returns the item that is the last noun of `entity`, as 猫 is in `Aの猫`. */
export function findHeadItem({ description, head, isPerson }: Entity): Id | undefined {
  const last = description && listPredicateConjuncts(description).at(-1);
  return last?.type === 'has' && !head && !isPerson ? last.id : undefined;
}

export function toNounPhrase(nominal: Referring): NounPhrase {
  switch (nominal.type) {
    case 'entity': {
      const { description = mergePredicates([]), aside, span, isIndefinite } = nominal;
      const headItem = findHeadItem(nominal);
      return { type: 'individual', description, aside, span, isIndefinite, headItem };
    }
    case 'list': {
      const connective = nominal.connective === 'each' ? 'and' : nominal.connective;
      return { type: 'coordination', connective, parts: nominal.parts.map(toNounPhrase) };
    }
    case 'everyone':
      return { ...nominal, type: 'quantified', quantifier: 'every' };
  }
}

/** Returns every individual who fits the description of an entity. */
export const toEveryone = ({ description, excluded }: Entity): Everyone =>
  excluded
    ? { type: 'everyone', except: excluded.map(toNounPhrase) }
    : { type: 'everyone', restriction: description };

/** Whether the description of `entity` is presupposed, and so holds even under a negation. */
const isDefinite = (entity: Entity): boolean =>
  hasItem(entity) && (entity.aside !== undefined || involvesPerson(entity));

/** Returns the predicate of being or having `nominal`. A negation will deny each part of a list. */
export function toPredicate(nominal: Referring, isNegated = false): Predicate {
  if (nominal.type === 'everyone') return { type: 'is', object: toNounPhrase(nominal) };
  if (nominal.type === 'entity') {
    return nominal.description && (!isDefinite(nominal) || (nominal.isMention && !nominal.aside))
      ? nominal.description
      : { type: 'is', object: toNounPhrase(nominal) };
  }
  const { parts } = nominal;
  const connective = isNegated ? 'or' : nominal.connective === 'each' ? 'and' : nominal.connective;
  return parts.every(isDefinite)
    ? { type: 'is', object: { type: 'coordination', connective, parts: parts.map(toNounPhrase) } }
    : { type: 'coordination', connective, parts: parts.map((part) => toPredicate(part)) };
}

/** Returns the one individual whom both `modifier` and `head` describe, if they can describe one. */
export function combineEntities(modifier: Entity, head: Entity): Entity | undefined {
  const parts = [modifier, head];
  // In `いちばん背の高い女性`, the superlative ranges over the women only.
  if (parts.some(isSet) && parts.some(({ isExtreme }) => isExtreme)) return undefined;
  if (modifier.requiresNegation && head.description) return undefined;
  const descriptions = parts.flatMap(({ description }) => description ?? []);
  const asides = parts.flatMap(({ aside }) => aside ?? []);
  return {
    ...head,
    description: descriptions.length > 0 ? mergePredicates(descriptions) : undefined,
    aside: asides.length > 0 ? mergePredicates(asides) : undefined,
    referents: [...modifier.referents, ...head.referents],
    origin: modifier.origin ?? head.origin,
    excluded: head.description ? undefined : modifier.excluded,
    hasOwner: modifier.description && involvesPerson(modifier),
    hasClause: modifier.hasClause && !head.description,
    isMention: head.isMention && !modifier.description,
    isOpen: head.isOpen && !modifier.description,
    isExtreme: parts.some(({ isExtreme }) => isExtreme),
    isAnaphor: parts.some(({ isAnaphor }) => isAnaphor),
    requiresNegation: parts.some(({ requiresNegation }) => requiresNegation),
    phraseStart: descriptions.length > 1 ? undefined : (modifier.phraseStart ?? head.phraseStart),
    span: undefined,
  };
}

/** Returns `nominal` with `convert` applied to each of its entities, unless that fails for one. */
export function mapEntities<T extends Entity | List>(
  nominal: T,
  convert: (entity: Entity) => Entity | undefined,
): T | undefined {
  if (nominal.type === 'entity') return convert(nominal) as T | undefined;
  const parts = nominal.parts.map(convert);
  return parts.every((part) => part !== undefined) ? { ...nominal, parts } : undefined;
}

/** Whether the parts of `list` are mentions of one category, as in `犬か猫`. */
export const isHomogeneous = ({ parts }: List): boolean =>
  parts.every(
    ({ isMention, referents }) =>
      isMention && referents[0].category === parts[0].referents[0].category,
  );
