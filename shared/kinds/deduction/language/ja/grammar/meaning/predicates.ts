// Turns the phrases of a clause into what it says of its subject, if its verb links them to it.
import { addLinkWords } from '../../../parser/link-words';
import type { Predicate } from '../../../parser/logical-form';
import {
  isAttributeVerb,
  isKnownVerb,
  isLocativeVerb,
  isRoleVerb,
  isSocialVerb,
  isTaskVerb,
} from '../vocabulary/verb-classes';
import {
  addEntityCues,
  getContextCues,
  getHeadCues,
  getMeasureCues,
  getVerbCues,
  mergeCues,
} from './cues';
import {
  findArgument,
  findPolarity,
  isMarked,
  isTopic,
  listArguments,
  listTerms,
  type Frame,
  type Term,
} from './frames';
import { contradictsLabel } from './labels';
import {
  findCleftVerb,
  listDomainLinks,
  listNounLinks,
  listOccasionLinks,
  listVerblessLinks,
  listVerbLinks,
} from './link-words';
import { isLinkedByNoun, isLinkedByVerb, isRelationWord } from './links';
import {
  EMPTY_ENTITY,
  findValueKind,
  hasOnlyNames,
  involvesPerson,
  isIdentified,
  isPerson,
  isSet,
  listEntities,
  mapEntities,
  mergePredicates,
  negateIf,
  toNounPhrase,
  toPredicate,
  type Cues,
  type Nominal,
} from './nominals';

/** Returns the evidence that the words of `frame` give for the measure of a comparison in it. */
export function collectCues(frame: Frame): Cues {
  const argumentCues = listArguments(frame).flatMap((argument) =>
    listEntities(argument.nominal).map(({ head, description }) => {
      if (!isMarked(argument)) return getContextCues(head);
      return description || isTopic(argument) || frame.verb
        ? getHeadCues(head)
        : getMeasureCues(head);
    }),
  );
  return mergeCues(...argumentCues, frame.verb === undefined ? {} : getVerbCues(frame.verb));
}

export const addTermCues = (term: Term, cues: Cues): Term =>
  term.nominal.type === 'everyone'
    ? term
    : {
        ...term,
        nominal: mapEntities(term.nominal, (entity) => addEntityCues(entity, cues)) ?? term.nominal,
      };

/** The nouns that link two phrases as a verb does, as in `犬が好きだ`. */
const LINKING_NOUN =
  /^(?:大?好き|だいすき|すき|大?得意|とくい|夢中|お?気に入り|担当|当番|係|大?好物|趣味|特技|自慢|目印|トレードマーク|専門|専攻|所属|出身|在住|勤務|参加|出場|出演|お?目当て|.+中|予定|苦手|にがて|大?嫌い|きらい)$/;

/** Whether `frame` has a verb, or a noun that works as one. */
export function hasVerb(frame: Frame): boolean {
  const complement = findArgument(frame, 'complement')?.nominal;
  if (complement?.type !== 'entity' || complement.description) return complement === undefined;
  const { text = '', isDeclared = false } = complement.head ?? {};
  // A verb may end a sentence as a noun, as in `カレーを注文。`
  const isVerbal = listTerms(frame).some(
    ({ role, nominal }) =>
      role === 'object' ||
      (role === 'oblique' &&
        (isLocativeVerb(text) || listEntities(nominal).every(({ isOpen }) => isOpen))),
  );
  const entities = listTerms(frame).flatMap(({ nominal }) => listEntities(nominal));
  return (
    isDeclared ||
    LINKING_NOUN.test(text) ||
    isRelationWord(text, entities) ||
    (isVerbal && /^[^ぁ-ん]{2,}$/.test(text))
  );
}

const sharesCategory = (first: Nominal, second: Nominal): boolean =>
  listEntities(first).some(({ referents }) =>
    referents.some(
      ({ category }) =>
        category !== undefined &&
        listEntities(second).some((other) =>
          other.referents.some((referent) => referent.category === category),
        ),
    ),
  );

/** Whether the head of `other` is the noun for what `subject` is, as in `レオは赤い首輪の猫を…`. */
const isOfKind = (other: Nominal, subject: Nominal): boolean =>
  listEntities(other).some(
    ({ head, isOpen, origin }) =>
      head &&
      !isOpen &&
      !origin &&
      listEntities(subject).some(
        ({ isMention, referents }) =>
          isMention && !referents[0].kind && referents[0].categoryName === head.text,
      ),
  );

/** Whether `subject` is a person's property that the category of `item` does not cover, as in `Aの車は20歳だ`. */
const isOtherProperty = (subject: Nominal, item: Nominal): boolean =>
  listEntities(subject).some(
    (property) =>
      property.hasOwner &&
      !property.isPerson &&
      listEntities(item).some(
        (entity) => entity.isMention && !entity.isPerson && !isLinkedByNoun(entity, property.head),
      ),
  );

const JOB_CATEGORY = /職|仕事|しごと|役|係|ポジション|守備/;

/** Whether `nominal` is a duty that is named by its object, as ポスター is among the 係. */
const isTask = (nominal: Nominal): boolean =>
  listEntities(nominal).every(
    ({ head, referents: [{ categoryName = '' }] }) => !head && /(?:係|役割)$/.test(categoryName),
  );

const isCleft = (frame: Frame): boolean =>
  frame.verb !== undefined && !frame.ending.isNegative && listArguments(frame).length === 1;

/** Whether `frame` may relate two people by `cleftVerb`, as `Aが叱ったのは医師だ` does. */
function mayRelatePeople(frame: Frame, cleftVerb: string | undefined): boolean {
  const focus = findArgument(frame, 'complement')?.nominal;
  if (cleftVerb === undefined || isKnownVerb(cleftVerb) || isRoleVerb(cleftVerb)) return false;
  const hasAgent = listArguments(frame).some(
    (argument) => isMarked(argument) && involvesPerson(argument.nominal),
  );
  return hasAgent && focus !== undefined && isPerson(focus);
}

/** Returns whether `term` is the individual of `subject` or someone else, if the verb shows which. */
function classifyTerm(
  frame: Frame,
  term: Term,
  subject: Nominal | undefined,
): 'same' | 'other' | undefined {
  const { nominal, role, particle } = term;
  const { verb = '' } = frame;
  if (role === 'standard') return undefined;
  // A pet is named outright. Anything described is another individual.
  if (role === 'companion')
    return listEntities(nominal).every((entity) => entity.isMention && !entity.isPerson)
      ? 'same'
      : 'other';
  if (nominal.type === 'everyone') return undefined;
  if (role === 'complement') {
    // `Aは医者の卵だ` does not say that A is the doctor.
    const isPossession = listEntities(nominal).some(
      (entity) =>
        entity.hasOwner &&
        entity.head &&
        !entity.head.isDeclared &&
        !entity.isPerson &&
        entity.referents.every((referent) => referent.isPerson),
    );
    if (subject && isOtherProperty(subject, nominal)) return undefined;
    // In `AはBではなく、Cの隣だ`, B contrasts with C and is no predicate of A.
    if (subject && frame.ending.link === 'and' && [subject, nominal].every(hasOnlyNames))
      return undefined;
    return isPossession && subject && isPerson(subject) ? undefined : 'same';
  }
  // In `Aが戻ったのは9時だ`, the main clause checks the verb against its focus.
  if (role === 'subject' && subject === EMPTY_ENTITY && isPerson(nominal) && isCleft(frame))
    return 'same';
  const isSecondPerson = involvesPerson(nominal) && subject !== undefined && isPerson(subject);
  if (!isSecondPerson) {
    const isRival =
      subject &&
      ((sharesCategory(subject, nominal) && !involvesPerson(nominal)) ||
        isOfKind(nominal, subject));
    return !isRival && isLinkedByVerb(frame, term) ? 'same' : undefined;
  }
  const isRole = listEntities(nominal).every(({ isMention, span }) => isMention && !span);
  if (particle.startsWith('として')) return 'same';
  if (role === 'partner') return /^な[らりるっ]/.test(verb) && isRole ? 'same' : 'other';
  const isJob = listEntities(nominal).some(({ referents }) =>
    referents.some(({ categoryName = '' }) => JOB_CATEGORY.test(categoryName)),
  );
  const isOwn =
    (isAttributeVerb(verb) && !isJob) ||
    (isRole && role === 'object' && isTask(nominal) && isTaskVerb(verb)) ||
    (isRole && (isRoleVerb(verb) || (frame.verb === undefined && role === 'subject')));
  const hasOtherObject =
    role !== 'object' && listArguments(frame).some((other) => other.role === 'object');
  if (isOwn && !hasOtherObject) return sharesCategory(subject, nominal) ? undefined : 'same';
  // In `Bにギターを貸した`, the guitar may be either's.
  const isPlain = role !== 'subject' && isPerson(nominal) && listTerms(frame).length < 3;
  return isPlain && isSocialVerb(verb) ? 'other' : undefined;
}

/** Whether `term` under a negation means “not even” or “not for”, as in `500円も払っていない`. */
const isScalar = ({ nominal, particle }: Term, { verb = '' }: Frame): boolean =>
  findValueKind(nominal) !== undefined &&
  (/^(も|では)$/.test(particle) || (/^は?$/.test(particle) && /^(し|かか|あり|な)/.test(verb)));

/** Whether a negation may deny only some parts of `term`, as in `犬と猫のどちらかを飼っていない`. */
function mayBePartlyDenied({ nominal, role }: Term, { phrases }: Frame): boolean {
  if (nominal.type !== 'list') return false;
  const { connective, isClosed, isCollective } = nominal;
  if (connective === 'and') return phrases.includes('respectively');
  if (connective === 'each') return isCollective === true;
  return connective !== 'either' || (isClosed === true && role !== 'complement');
}

/** Returns `predicate` with the span from which the lexicon learns its wording, if that is simple. */
function markPhrase(
  predicate: Predicate,
  { nominal, particle, role }: Term,
  frame: Frame,
): Predicate {
  if (nominal.type !== 'entity' || nominal.phraseStart === undefined) return predicate;
  const { link, isNegative, isDenial } = frame.ending;
  const isPlain = (link === 'final' || link === 'attributive') && !isDenial;
  const isLearnable =
    isPlain &&
    frame.phrases.at(-1) !== 'filler' &&
    (role === 'complement' || /^[をにでへがく]$|^から$/.test(particle));
  if (!isLearnable || listTerms(frame).at(-1)?.particle !== particle) return predicate;
  const span = { start: nominal.phraseStart, end: frame.end };
  if (predicate.type === 'compare') return isNegative ? predicate : { ...predicate, span };
  return predicate.type === 'has' && !(role === 'subject' && nominal.isPerson)
    ? { ...predicate, span }
    : predicate;
}

/** Returns what `frame` says of `subject` through `terms`, which are its other phrases. */
export function createPredicate(
  frame: Frame,
  terms: readonly Term[],
  subject: Nominal | undefined,
): Predicate | undefined {
  const isNegative = findPolarity(frame);
  if (isNegative === undefined || terms.length === 0 || contradictsLabel(frame)) return undefined;
  if (!hasVerb(frame) && terms.some(({ role }) => role !== 'complement')) return undefined;
  const entities = terms.flatMap(({ nominal }) => listEntities(nominal));
  // In `女性でいちばん高い`, the superlative ranges over the women only.
  if (entities.some(isSet) && entities.some(({ isExtreme }) => isExtreme) && terms.length > 1)
    return undefined;
  // In `Aは赤で犬を飼っていない`, で ends a clause of its own.
  if (isNegative && terms.length > 1 && terms.some(({ particle }) => particle === 'で'))
    return undefined;
  if (isNegative && frame.verb && terms.some((term) => isScalar(term, frame))) return undefined;
  if (isNegative && terms.some((term) => mayBePartlyDenied(term, frame))) return undefined;
  const cues = collectCues(frame);
  // In `Aの上着は赤だ`, the noun says what is red.
  const ownedLinks = (subject ? listEntities(subject) : []).flatMap((entity) =>
    entity.hasOwner && !entity.isPerson
      ? [...listNounLinks(entity), ...listNounLinks(entity, 'bearer')]
      : [],
  );
  const cleftVerb = findCleftVerb(frame);
  if (mayRelatePeople(frame, cleftVerb)) return undefined;
  const parts = terms.map((term): Predicate | undefined => {
    const party = classifyTerm(frame, term, subject);
    const { nominal } = addTermCues(term, cues);
    if (party === 'other')
      return isNegative || !isIdentified(nominal)
        ? undefined
        : { type: 'meets', other: toNounPhrase(nominal) };
    if (!party) return undefined;
    const predicate = addLinkWords(toPredicate(nominal, isNegative), [
      ...ownedLinks,
      ...(cleftVerb ? [{ text: cleftVerb, role: 'verb' } as const] : []),
      ...listVerblessLinks(frame),
      ...listVerbLinks(frame, term),
      ...listDomainLinks(frame, term),
      ...listOccasionLinks(frame),
    ]);
    return terms.length === 1 ? markPhrase(predicate, term, frame) : predicate;
  });
  if (!parts.every((part) => part !== undefined)) return undefined;
  return negateIf(isNegative, mergePredicates(parts));
}
