// Replaces the placeholders of pronouns and ellipses by what they stand for.
import type { Id } from '../../../../model';
import { conjoinClauses, createPredication, negatePredicate } from '../../../parser/form-builders';
import type {
  Clause,
  NounPhrase,
  Placeholder,
  Possession,
  Predicate,
} from '../../../parser/logical-form';
import { PERSON_NOUNS } from '../vocabulary/nouns';
import {
  createIndividual,
  createPlaceholder,
  getMention,
  listIndividuals,
  type Role,
  type Sentence,
} from './phrases';

type Node = Clause | NounPhrase | Predicate;

const CHILD_KEYS = new Set([
  ...'subject predicate individuals subjects predicates part parts description aside'.split(' '),
  ...'among restriction except object other than from ends of left right'.split(' '),
]);

/** Returns `root` with each outermost node replaced for which `replace` returns a value. */
export function replaceNodes<T extends Node>(
  root: T,
  replace: (node: Node) => Node | undefined,
): T {
  const visit = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(visit);
    if (typeof value !== 'object' || value === null) return value;
    const entries = Object.entries(value);
    return (
      replace(value as Node) ??
      Object.fromEntries(
        entries.map(([key, child]) => [key, CHILD_KEYS.has(key) ? visit(child) : child]),
      )
    );
  };
  return visit(root) as T;
}

/** Returns the nodes under `root`, and `root` itself, that pass `test`. */
export function findNodes<T extends Node>(root: Node, test: (node: Node) => node is T): T[] {
  const nodes: T[] = [];
  const visit = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return;
    if (Array.isArray(value)) return value.forEach(visit);
    const node = value as Node;
    if (test(node)) nodes.push(node);
    for (const key in node) if (CHILD_KEYS.has(key)) visit(node[key as keyof Node]);
  };
  visit(root);
  return nodes;
}

export const findPlaceholders = (root: Node): Placeholder[] =>
  findNodes(root, (node) => node.type === 'placeholder');

export const hasRole = (root: Node, role: Role): boolean =>
  findPlaceholders(root).some((placeholder) => placeholder.role === role);

const isPronoun = (node: Node, role: Role): boolean =>
  node.type === 'individual' &&
  node.description.type === 'placeholder' &&
  node.description.role === role;

/** Returns `root` with `antecedent` for each pronoun of `role`. */
export const replacePronouns = <T extends Node>(root: T, role: Role, antecedent: NounPhrase): T =>
  replaceNodes(root, (node) => {
    if (!isPronoun(node, role) || node.type !== 'individual') return undefined;
    return node.aside
      ? { type: 'individual', description: { type: 'is', object: antecedent }, aside: node.aside }
      : antecedent;
  });

/** Returns the individuals to whom `predicate` relates its subject. */
function listObjects(predicate: Predicate): NounPhrase[] {
  switch (predicate.type) {
    case 'compare':
      return predicate.than.type === 'individual' ? [predicate.than] : [];
    case 'distance':
      return [predicate.from];
    case 'meets':
      return [predicate.other];
    case 'not':
      return listObjects(predicate.part);
    case 'coordination':
      return predicate.parts.flatMap(listObjects);
    default:
      return [];
  }
}

const isName = (phrase: NounPhrase): boolean =>
  phrase.type === 'individual' &&
  getMention(phrase.description)?.form === 'proper' &&
  getMention(phrase.description)?.sort === 'person';

const isPluralItem = (phrase: NounPhrase): boolean =>
  phrase.type === 'individual' &&
  getMention(phrase.description)?.isPlural === true &&
  getMention(phrase.description)?.sort !== 'person';

const getItem = (phrase: NounPhrase | undefined): Id | undefined =>
  phrase?.type === 'individual' ? getMention(phrase.description)?.id : undefined;

/** Returns the people whom `predicate` names, as “was not found by Bo” and “is not Bo's” do. */
const listPeople = (predicate: Predicate): NounPhrase[] =>
  findNodes(predicate, (node): node is Possession => node.type === 'has')
    .filter((part) => getMention(part)?.sort === 'person')
    .map((part) => createIndividual({ ...part, span: undefined }));

const hasObjectPronoun = ({ predicate }: Sentence): boolean =>
  predicate !== undefined && listObjects(predicate).some((object) => isPronoun(object, 'person'));

/** Returns the individuals that “he” or “she” in `next` may be, likeliest first. */
function listAntecedents({ subject, predicate }: Sentence, next: Sentence): readonly NounPhrase[] {
  if (!subject) return [];
  const objects = predicate ? listObjects(predicate) : [];
  if (next.subject && !hasRole(next.subject.phrase, 'person')) {
    // An object pronoun is anyone but the subject of its own clause.
    const ownItem = getItem(next.subject.phrase);
    return [...listIndividuals(subject.phrase), ...objects].filter(
      (phrase) =>
        phrase.type === 'individual' && (ownItem === undefined || getItem(phrase) !== ownItem),
    );
  }
  if (subject.phrase.type !== 'individual') return [];
  // The pronouns of “she lives next to him” are two individuals, in either order.
  if (next.subject && isPronoun(next.subject.phrase, 'person') && hasObjectPronoun(next)) return [];
  // “Neither is he” repeats the predicate, and so has another subject.
  if (next.subject?.nouns.length === 0 && hasRole(next.clause, 'ellipsis')) return objects;
  const people = predicate && objects.length === 0 ? listPeople(predicate) : [];
  // A thing is not “he”, but a named animal or an owner may be.
  if (subject.sort !== 'person' && people.length > 0) {
    const isAnimate = subject.shape === 'name' || subject.sort === 'possession';
    return isAnimate && predicate?.type !== 'has' ? [subject.phrase, ...people] : people;
  }
  if (subject.sort !== 'person' && subject.sort !== 'possession')
    return [subject.phrase, ...objects];
  // In “the vet is not Ana, though she owns the cat”, either may be meant.
  if (
    predicate?.type === 'not' &&
    next.predicate?.type !== 'not' &&
    !isName(subject.phrase) &&
    people.length === 1
  )
    return [subject.phrase, ...people.filter(isName)];
  const isParallel = next.predicate !== undefined && listObjects(next.predicate).length > 0;
  return isParallel ? [subject.phrase] : [subject.phrase, ...objects.filter(isName)];
}

/** Returns what “it” is: the subject, or the thing that a person was said to have. */
function findThing({ subject, predicate }: Sentence): NounPhrase | undefined {
  const positive = predicate?.type === 'not' ? predicate.part : predicate;
  const isOwned = positive?.type === 'has' && getMention(positive)?.sort !== 'person';
  return subject?.sort === 'person' && isOwned
    ? createIndividual({ ...positive, span: undefined })
    : subject?.phrase;
}

function listGroup({ subject, predicate }: Sentence): readonly NounPhrase[] {
  const phrase = subject?.phrase;
  if (phrase?.type === 'coordination') return phrase.parts;
  if (phrase?.type === 'quantified') return phrase.among ?? [];
  return phrase && predicate ? [phrase, ...listObjects(predicate)] : [];
}

/** Returns the predicate that “did”, “is” or “so” repeats. */
function findElided({ predicate, subject }: Sentence): Predicate | undefined {
  const positive = predicate?.type === 'not' ? predicate.part : predicate;
  const isList = positive?.type === 'coordination' && positive.connective === 'and';
  if (positive?.type === 'coordination' && positive.connective === 'nor')
    return { ...positive, connective: 'or' };
  return isList || !subject ? undefined : positive;
}

/** Whether the subjects are different possessions, as in “Ana's car is red, but her house isn't”. */
function hasDifferentHead({ subject: previous }: Sentence, { subject: next }: Sentence): boolean {
  if (previous?.sort !== 'possession' || next?.sort !== 'possession') return false;
  const noun = next.nouns.at(-1);
  return noun !== undefined && !PERSON_NOUNS.has(noun) && !previous.nouns.includes(noun);
}

/** Whether “is” or “has” in `next` is a main verb, as in “Ana doesn't own the cat, nor is the baker”. */
const hasDifferentAuxiliary = (previous: Sentence, { auxiliary = 'do' }: Sentence): boolean =>
  auxiliary !== 'do' && auxiliary !== (previous.auxiliary ?? auxiliary);

function mapSentence(sentence: Sentence, replace: <T extends Node>(root: T) => T): Sentence {
  const { clause, subject, predicate } = sentence;
  return {
    ...sentence,
    clause: replace(clause),
    subject: subject && { ...subject, phrase: replace(subject.phrase) },
    predicate: predicate && replace(predicate),
  };
}

/** Returns `next` with the fact that its subject, such as “her cat”, belongs to a person of `previous`. */
function addOwner(previous: Sentence, next: Sentence): Sentence {
  const object = next.subject?.phrase;
  if (previous.subject?.sort !== 'person' || previous.subject.phrase.type !== 'individual')
    return next;
  if (object?.type !== 'individual' || object.description.type !== 'has' || !object.span)
    return next;
  const isOwned = object.description.linkWords?.some(
    ({ text }) => text === 'his' || text === 'her',
  );
  if (!isOwned) return next;
  const owner = createIndividual(createPlaceholder('person', object.span));
  const ownership = createPredication(owner, { ...object.description, linkWords: undefined });
  return { ...next, clause: conjoinClauses([ownership, next.clause]) };
}

/** Returns each way to resolve the placeholders of `sentence` against `previous`. */
export function resolveAnaphora(previous: Sentence, sentence: Sentence): Sentence[] {
  const next = addOwner(previous, sentence);
  const roles = new Set(findPlaceholders(next.clause).map(({ role }) => role));
  if (roles.size === 0) return [next];
  const group = listGroup(previous);
  const isRepeatable =
    !previous.isSubordinate &&
    !hasDifferentHead(previous, next) &&
    !hasDifferentAuxiliary(previous, next);
  const elided = isRepeatable ? findElided(previous) : undefined;
  const topic = findThing(previous);
  const resolved = mapSentence(next, (root) =>
    replaceNodes(root, (node) => {
      if (node.type === 'placeholder' && node.role === 'ellipsis') return elided;
      if (isPronoun(node, 'thing') && topic?.type === 'individual')
        return replacePronouns(node, 'thing', topic);
      if (isPronoun(node, 'things') && topic && isPluralItem(topic)) return topic;
      if (isPronoun(node, 'topic') && previous.subject?.phrase.type === 'individual')
        return previous.subject.phrase;
      if (group.length === 2 && isPronoun(node, 'former'))
        return replacePronouns(node, 'former', group[0]);
      if (group.length === 2 && isPronoun(node, 'latter'))
        return replacePronouns(node, 'latter', group[1]);
      const isPlural =
        node.type === 'coordination' && node.parts.some((part) => isPronoun(part, 'plural'));
      // “They” may be one plural item, but is not a subject together with its object.
      if (isPlural && previous.subject?.phrase.type === 'individual')
        return previous.subject.sort === 'person' ? undefined : previous.subject.phrase;
      if (group.length < 2) return undefined;
      if (node.type === 'quantified' && node.among?.some((part) => isPronoun(part, 'plural')))
        return { ...node, among: group };
      return isPlural ? { type: 'coordination', connective: 'and', parts: group } : undefined;
    }),
  );
  const antecedents = roles.has('person') ? listAntecedents(previous, next) : [];
  if (antecedents.length === 0) return [resolved];
  return antecedents.map((antecedent) =>
    mapSentence(resolved, (root) => replacePronouns(root, 'person', antecedent)),
  );
}

/** Resolves “it” in “left of the vet's, but not next to it” to the object of the first part. */
function resolveObjectPronouns(predicate: Predicate): Predicate {
  if (predicate.type !== 'coordination' || predicate.parts.length < 2) return predicate;
  const [first, ...rest] = predicate.parts;
  const objects = listObjects(first);
  if (objects.length !== 1) return predicate;
  const parts = rest.map((part) =>
    replacePronouns(replacePronouns(part, 'thing', objects[0]), 'person', objects[0]),
  );
  return { ...predicate, parts: [first, ...parts] };
}

/** Resolves the pronouns of `predicate` whose antecedents are in its own clause. */
export function resolveEmbeddedPronouns(predicate: Predicate, subject: NounPhrase): Predicate {
  if (subject.type !== 'individual' || findPlaceholders(predicate).length === 0) return predicate;
  // In “the guest after her”, the pronoun is the subject.
  const resolved = replaceNodes(predicate, (node) =>
    node.type === 'individual' && !isPronoun(node, 'person') && node.description.type !== 'is'
      ? replacePronouns(node, 'person', subject)
      : undefined,
  );
  return resolveObjectPronouns(resolved);
}

export const createEllipsis = (placeholder: Predicate, isNegated: boolean): Predicate =>
  isNegated ? negatePredicate(placeholder) : placeholder;
