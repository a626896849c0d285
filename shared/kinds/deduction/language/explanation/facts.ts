// Merges marks into as few statements as say the same.
import { groupBy, sum, uniqueBy } from '../../../../core/lists';
import type { Mark } from '../../marks';
import { createItemUnion, type Id, type Statement } from '../../model';
import type { Lexicon } from '../lexicon';
import { mergeSources, type Fact } from './argument';
import { getMarkKey, isMatch, type CitedMark } from './reader-model';

/** Marks as subjects and objects. Those with equal `groupKey` can share a statement. */
interface MarkClause {
  readonly marks: readonly CitedMark[];
  readonly groupKey: string;
  readonly subjects: readonly Id[];
  readonly objects: readonly Id[];
}

/** Returns the items of a pair, the better grammatical subject first. */
export const orderPair = (a: Id, b: Id, lexicon: Lexicon): [subject: Id, object: Id] =>
  lexicon.getSubjectPrecedence(a) <= lexicon.getSubjectPrecedence(b) ? [a, b] : [b, a];

/** Returns the grammatical subject of `mark`: a name, or else one of `topics`, if it has one. */
export function getSubject(mark: Mark, lexicon: Lexicon, topics: readonly Id[] = []): Id {
  if (mark.type !== 'pair') return mark.type === 'trait' ? mark.item : mark.high;
  const [first, second] = orderPair(mark.a, mark.b, lexicon);
  return topics.includes(second) &&
    !topics.includes(first) &&
    !lexicon.isName(first) &&
    !lexicon.isShared(second)
    ? second
    : first;
}

export const listPairItems = (mark: Mark): Id[] => (mark.type === 'pair' ? [mark.a, mark.b] : []);

export const involves = ({ mark }: Pick<CitedMark, 'mark'>, item: Id): boolean =>
  listPairItems(mark).includes(item);

export const hasName = (mark: Mark, lexicon: Lexicon): boolean =>
  listPairItems(mark).some((item) => lexicon.isName(item));

export const listUniqueMarks = <T extends CitedMark>(marks: readonly T[]): T[] =>
  uniqueBy(marks, ({ mark }) => getMarkKey(mark));

export const getOtherItem = (mark: Mark, item: Id): Id =>
  mark.type !== 'pair' ? item : mark.a === item ? mark.b : mark.a;

/** Returns the fact `statement`, which states `marks` and has all of their sources. */
export const createFact = (statement: Statement, marks: readonly CitedMark[] = []): Fact => ({
  statement,
  marks,
  ...mergeSources(
    marks.map(({ citations, step, linkSteps = [] }) => ({
      citations,
      steps: step === undefined ? linkSteps : [step],
    })),
  ),
  isSupposed: marks.some(({ isSupposed }) => isSupposed),
});

function toMarkClause(citedMark: CitedMark, lexicon: Lexicon, topics: readonly Id[]): MarkClause {
  const { mark } = citedMark;
  const create = (groupKey: string, subject: Id, object: Id): MarkClause => ({
    marks: [citedMark],
    // A denial in the conditional mood has one subject.
    groupKey: citedMark.isSupposed && !isMatch(mark) ? `${groupKey} if ${subject}` : groupKey,
    subjects: [subject],
    objects: [object],
  });
  if (mark.type === 'trait') return create(`${mark.trait} ${mark.holds}`, mark.item, mark.trait);
  if (mark.type === 'order') return create(`${mark.scale}`, mark.high, mark.low);
  const subject = getSubject(mark, lexicon, topics);
  const object = getOtherItem(mark, subject);
  // Two subjects with one ○ each would read as two individuals, so only a shared ○ merges.
  // A source must not seem to cover a subject that it does not mention.
  const hasSource = citedMark.citations.length > 0 || citedMark.step !== undefined;
  const matchKey = lexicon.isShared(object) ? `=${object} ${hasSource}` : `${subject} ${object}`;
  const groupKey = mark.holds ? matchKey : `${lexicon.getCategory(object).id}`;
  return create(groupKey, subject, object);
}

/** Merges the `side` of those `clauses` that agree in everything else. */
function mergeClauses(clauses: readonly MarkClause[], side: 'subjects' | 'objects'): MarkClause[] {
  const getKey = ({ groupKey, subjects, objects }: MarkClause): string =>
    `${groupKey} ${(side === 'subjects' ? objects : subjects).join()}`;
  return [...groupBy(clauses, getKey).values()].map((group) => ({
    ...group[0],
    [side]: [...new Set(group.flatMap((clause) => clause[side]))].sort((a, b) => a - b),
    marks: group.flatMap(({ marks }) => marks),
  }));
}

function toFact({ marks, subjects, objects }: MarkClause): Fact {
  const [{ mark }] = marks;
  const [left, right] = [subjects, objects].map(createItemUnion);
  if (mark.type === 'order')
    return createFact({ type: 'rank', scale: mark.scale, left, relation: '>', right }, marks);
  const target = mark.type === 'trait' ? ({ type: 'trait', id: mark.trait } as const) : right;
  return createFact({ type: 'is', subject: left, negated: !mark.holds, target }, marks);
}

/**
 * Returns `marks` as facts, with the ○s first.
 *
 * @param topics The items to make the subject, where either item of a pair could be.
 */
export function createFacts(
  marks: readonly CitedMark[],
  lexicon: Lexicon,
  topics: readonly Id[] = [],
): Fact[] {
  const clauses = marks
    .toSorted((a, b) => Number(isMatch(b.mark)) - Number(isMatch(a.mark)))
    .map((mark) => toMarkClause(mark, lexicon, topics));
  return mergeClauses(mergeClauses(clauses, 'objects'), 'subjects').map(toFact);
}

export const withoutCitations = (marks: readonly Mark[]): CitedMark[] =>
  marks.map((mark) => ({ mark, citations: [] }));

/** Returns the other item of the category of `item`, if there is just one and it is shared. */
export function findSharedComplement(item: Id, lexicon: Lexicon): Id | undefined {
  const otherItems = lexicon.getCategory(item).items.filter(({ id }) => id !== item);
  return otherItems.length === 1 && lexicon.isShared(otherItems[0].id)
    ? otherItems[0].id
    : undefined;
}

/** Returns the fact that states how many individuals have one of `items`. */
export function createCountFact(items: readonly Id[], lexicon: Lexicon): Fact {
  const amount = sum(items.map((item) => lexicon.countHolders(item)));
  const target = createItemUnion(items);
  return createFact({
    type: 'count',
    of: { type: 'is', subject: { type: 'everyone' }, negated: false, target },
    relation: '=',
    amount,
  });
}
