// Encodes `count(S is T)`.
import { FALSE, negateLiteral, TRUE, type Clause, type Literal } from '../../../sat/literal';
import { createItemSet, type IndividualSet, type Membership, type Statement } from '../model';
import type { Encoding } from './encoding';

/** A set of items of one one-to-one category, with whether each item of that category is in it. */
interface ItemSubset {
  readonly category: number;
  readonly isMember: readonly boolean[];
}

function toItemSubset(
  encoding: Encoding,
  set: IndividualSet,
  isComplement: boolean,
): ItemSubset | undefined {
  const category = encoding.findCategory(set);
  if (category === undefined) return undefined;
  const row = encoding.encodeSet(set, category);
  return { category, isMember: row.map((literal) => literal === (isComplement ? FALSE : TRUE)) };
}

/** Returns, for each item of `from`, a literal for whether its individual has an item of `to`. */
function encodeSubsetMatches(encoding: Encoding, from: ItemSubset, to: ItemSubset): Literal[] {
  return encoding.puzzle.categories[from.category].items
    .filter((_, item) => from.isMember[item])
    .map(({ id }) =>
      encoding.gates.createSubset(encoding.encodeSet(createItemSet(id), to.category), to.isMember),
    );
}

/** Returns, for each individual, a literal for being in `subject` and satisfying the membership. */
function encodeMatches(encoding: Encoding, { subject, negated, target }: Membership): Literal[] {
  // Indexed by the category of its own items, `subject` is a constant row, so fewer literals are counted.
  const category = target.type === 'trait' ? encoding.anchor : encoding.chooseCategory(subject);
  const members = encoding.encodeSet(subject, category);
  const targets =
    target.type === 'trait'
      ? encoding.getTrait(target.id).row
      : encoding.encodeSet(target, category);
  return targets.map((targetLiteral, i) =>
    encoding.gates.createAnd([members[i], negated ? negateLiteral(targetLiteral) : targetLiteral]),
  );
}

/**
 * Returns lists of literals, each with as many true as `membership` has matches. A block of a grid is
 * counted by rows and by columns, since unit propagation cannot derive one count from the other.
 */
function listCountedLiterals(encoding: Encoding, membership: Membership): Literal[][] {
  const { subject, negated, target } = membership;
  const rows = toItemSubset(encoding, subject, false);
  const columns = target.type === 'trait' ? undefined : toItemSubset(encoding, target, negated);
  return rows && columns
    ? [encodeSubsetMatches(encoding, rows, columns), encodeSubsetMatches(encoding, columns, rows)]
    : [encodeMatches(encoding, membership)];
}

export function encodeCount(
  encoding: Encoding,
  { of: membership, relation, amount }: Statement & { type: 'count' },
): Clause[] {
  return listCountedLiterals(encoding, membership).map((literals) => [
    encoding.gates.compareCount(literals, relation, amount),
  ]);
}
