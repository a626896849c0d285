// Renders the statements that say who is whom.
import {
  createItemSet,
  getListedItems,
  type Id,
  type IndividualSet,
  type Membership,
  type Statement,
} from '../../model';
import type { PhrasePicker } from './phrase-picker';
import type { Clause } from './sentence-messages';
import {
  createIdentityOption,
  renderCondition,
  renderNestedSet,
  renderNounPhrases,
  renderPredicate,
} from './sets';
import { EVERYONE_MARKER } from './shared-wording';
import { areExclusive, listParts, toItems } from './simplify';

/** The least number of subjects from one category that are moved into the predicate of a denial. */
const MIN_INVERTED_SUBJECTS = 3;

/** Renders that `subject` has, or with `negated` lacks, the item `target`. */
function createPairingClause(
  subject: Id,
  target: Id,
  negated: boolean,
  picker: PhrasePicker,
): Clause {
  return {
    subject: picker.describeIndividual(subject),
    body: renderPredicate(createItemSet(target), picker)[negated ? 'not' : 'is'],
    isNegative: negated,
  };
}

/** Whether the individual of `item` has a noun such as `the baker`, which reads well beside a name. */
const hasOwnNoun = (item: Id, { lexicon }: PhrasePicker): boolean =>
  lexicon.level !== 'child' &&
  [item, lexicon.getCategory(item).id].some((id) => lexicon.getCustomPhrases(id, 'who').length > 0);

/** Renders a pairing that is a whole sentence, and so may have any word order. */
export function renderPairing(
  subject: Id,
  target: Id,
  negated: boolean,
  picker: PhrasePicker,
): Clause {
  const { frames, lexicon } = picker;
  const isAdult = lexicon.level === 'adult';
  if (!lexicon.isName(subject) && !lexicon.isName(target)) {
    const plainClause = createPairingClause(subject, target, negated, picker);
    const whoever = isAdult && frames.whoever(renderPredicate(createItemSet(subject), picker).is);
    const reversedClause = createPairingClause(target, subject, negated, picker);
    return picker.choose(
      plainClause,
      reversedClause,
      !!whoever && { ...plainClause, subject: whoever },
    );
  }
  const [name, item] = lexicon.isName(subject) ? [subject, target] : [target, subject];
  const plainClause = createPairingClause(name, item, negated, picker);
  const identity = createIdentityOption(item, picker);
  const identityClause = {
    ...plainClause,
    body: picker.fill(identity[negated ? 'not' : 'is'], identity.name),
  };
  return picker.choose(
    plainClause,
    hasOwnNoun(item, picker) && !frames.isDescriptionOnly?.(identity.name) && identityClause,
    isAdult && !negated && frames.emphasize(picker.describeIndividual(name), plainClause.body),
    hasOwnNoun(item, picker) && createPairingClause(item, name, negated, picker),
  );
}

/** Renders a `membership` whose subject is a list of items, or a set with one part. */
export function renderMembership(membership: Membership, picker: PhrasePicker): Clause {
  const { subject, negated, target } = membership;
  const { frames, lexicon } = picker;
  if (
    subject.type === 'item' &&
    !lexicon.isShared(subject.id) &&
    target.type === 'item' &&
    lexicon.isName(target.id)
  )
    return lexicon.isName(subject.id) || hasOwnNoun(subject.id, picker)
      ? createPairingClause(subject.id, target.id, negated, picker)
      : createPairingClause(target.id, subject.id, negated, picker);

  const predicate = renderPredicate(target, picker);
  const items = toItems(listParts(subject, lexicon), lexicon);
  if (!items) {
    const base = subject.type === 'except' ? subject.base : subject;
    const condition = renderCondition(base, picker);
    const excluded =
      subject.type === 'except' ? renderNestedSet(subject.without, picker) : undefined;
    return frames.quantify({ isNegative: negated, condition, excluded }, predicate.is);
  }
  const subjects = renderNounPhrases(subject, picker);
  if (items.length === 1)
    return { subject: subjects[0], body: predicate[negated ? 'not' : 'is'], isNegative: negated };
  if (!negated) return frames.affirmEach(subjects, predicate.is);

  const canInvert = areExclusive(items, lexicon) && !lexicon.isName(items[0]);
  if (canInvert && target.type === 'item' && !lexicon.isShared(target.id))
    return renderMembership({ ...membership, subject: target, target: subject }, picker);
  if (canInvert && target.type === 'trait' && items.length >= MIN_INVERTED_SUBJECTS) {
    const condition = predicate.is;
    return frames.quantify({ isNegative: true, condition }, renderPredicate(subject, picker).is);
  }
  return frames.negateEach(subjects, predicate);
}

const listItems = (set: IndividualSet, { lexicon }: PhrasePicker): Id[] =>
  getListedItems(set, lexicon.declarations.groups) ?? [];

const describeItems = (set: IndividualSet, picker: PhrasePicker): string[] =>
  listItems(set, picker).map((item) => picker.describeIndividual(item));

export function renderDifferent(items: IndividualSet, picker: PhrasePicker): Clause {
  const subjects = describeItems(items, picker);
  const individualCount = picker.lexicon.declarations.categories[0].items.length;
  return picker.frames.different(subjects, subjects.length === individualCount);
}

export function renderMatching(
  left: IndividualSet,
  right: IndividualSet,
  picker: PhrasePicker,
): Clause {
  const { frames, lexicon } = picker;
  const rightItems = listItems(right, picker);
  if (rightItems.length > 2)
    return frames.inSomeOrder(describeItems(left, picker), describeItems(right, picker));
  const areNames = (set: IndividualSet): boolean =>
    listItems(set, picker).every((item) => lexicon.isName(item));
  const hasSharedItem = (set: IndividualSet): boolean =>
    listItems(set, picker).some((item) => lexicon.isShared(item));
  const isReversed = hasSharedItem(left) || (areNames(right) && !areNames(left));
  const [subjects, targets] = isReversed ? [right, left] : [left, right];
  const predicates = listItems(targets, picker).map(
    (item) => renderPredicate(createItemSet(item), picker).is,
  );
  const [subjectTexts, targetTexts] = [subjects, targets].map((set) => describeItems(set, picker));
  return frames.oneAndOther(subjectTexts, predicates, hasSharedItem(targets) ? [] : targetTexts);
}

export function renderCount(
  { of, relation, amount }: Extract<Statement, { type: 'count' }>,
  picker: PhrasePicker,
): Clause {
  const parts = listParts(of.subject, picker.lexicon);
  const isList = parts.length > 1 && toItems(parts, picker.lexicon);
  const isFirstPerson = of.subject.type === 'everyone' && picker.speaker !== undefined;
  const subject =
    isList || isFirstPerson
      ? { members: isList ? renderNestedSet(of.subject, picker) : EVERYONE_MARKER }
      : { condition: renderCondition(of.subject, picker) };
  const predicate = renderPredicate(of.target, picker)[of.negated ? 'not' : 'is'];
  return picker.frames.count(subject, predicate, relation, amount);
}
