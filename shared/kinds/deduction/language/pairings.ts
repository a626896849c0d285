// “Of A and B, one is C and the other is D” states less than `are`: that A is not B is only assumed.
import {
  createItemSet,
  createUnion,
  getListedItems,
  type Category,
  type Claim,
  type Id,
  type Statement,
} from '../model';

/** The subjects of a pairing, and its targets. */
type Pairs = readonly (readonly Id[])[];

const createIdentity = (subject: Id, target: Id, negated = false): Statement => ({
  type: 'is',
  subject: createItemSet(subject),
  negated,
  target: createItemSet(target),
});

const createCases = ([subjects, targets]: Pairs): Statement => ({
  type: 'or',
  parts: [targets, targets.toReversed()].map((order) => ({
    type: 'and',
    parts: subjects.map((subject, index) => createIdentity(subject, order[index])),
  })),
});

/** Whether one individual can have all four items of `pairs`, which only then differ from `are`. */
const canCoincide = (pairs: Pairs, categories: readonly Category[]): boolean =>
  pairs.every(({ length }) => length === 2) &&
  categories.filter(({ items }) => items.some(({ id }) => pairs.flat().includes(id))).length === 4;

/** Returns `claims` in which each `are` of two with two is its two cases and an assumption. */
export const weakenPairings = (
  claims: readonly Claim[],
  categories: readonly Category[],
): Claim[] =>
  claims.flatMap((claim) => {
    const { statement } = claim;
    if (statement.type !== 'are') return claim;
    const pairs = [statement.left, statement.right].map((set) => getListedItems(set, []) ?? []);
    if (!canCoincide(pairs, categories)) return claim;
    return [
      { ...claim, statement: createCases(pairs) },
      { statement: createIdentity(pairs[0][0], pairs[0][1], true), assumed: true },
    ];
  });

/** Returns the ids in `statement` if it says that two items belong together. */
function listIdentityItems(statement: Statement): Id[] {
  if (statement.type !== 'is' || statement.negated) return [];
  const { subject, target } = statement;
  return subject.type === 'item' && target.type === 'item' ? [subject.id, target.id] : [];
}

/** Returns the `are` that has the same wording as `statement`, if that is the two cases of a pairing. */
export function findPairing(
  statement: Statement,
  categories: readonly Category[],
): Statement | undefined {
  if (statement.type !== 'or') return undefined;
  const cases = statement.parts.map((part) =>
    part.type === 'and' ? part.parts.map(listIdentityItems) : [],
  );
  const [first = [], second = []] = cases[0];
  const pairs = [0, 1].map((side) => [first, second].flatMap((items) => items.at(side) ?? []));
  if (!canCoincide(pairs, categories)) return undefined;
  const expectedCases = [
    [first, second],
    [
      [first[0], second[1]],
      [second[0], first[1]],
    ],
  ];
  const [left, right] = pairs.map((pair) => createUnion(pair.map(createItemSet)));
  return JSON.stringify(cases) === JSON.stringify(expectedCases)
    ? { type: 'are', left, right }
    : undefined;
}
