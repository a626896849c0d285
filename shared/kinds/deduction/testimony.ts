// Testimony: a statement that is true if its speaker has a truthful role, and false if a lying one.
import { stripReadings } from '../../text/furigana';
import {
  createItemSet,
  createUnion,
  getActiveStatements,
  getListedItems,
  ROLE_WORDING_KEYS,
  type Category,
  type Declaration,
  type Declarations,
  type DeductionPuzzle,
  type Id,
  type Membership,
  type Statement,
} from './model';
import { getSharedItemIds } from './multiplicity';

export type Veracity = (typeof ROLE_WORDING_KEYS)[number];

/** What a membership says of its subject. */
export type RoleCondition = Pick<Membership, 'target' | 'negated'>;

/** The roles of a puzzle's speakers. */
export interface Roles extends Readonly<Record<Veracity, RoleCondition>> {
  /** The category whose items are the roles, or the trait. */
  readonly id: Id;
  /** The roles that may say anything, if there are any. */
  readonly unconstrained?: RoleCondition;
}

export interface Testimony {
  /** An item that exactly one individual has. */
  readonly speaker: Id;
  readonly content: Statement;
}

const ROLE_NAMES: Readonly<Record<Veracity, RegExp>> = {
  truthful:
    /^(honest|truthful|truth|truth[- ]?tellers?|tell(s|ing) the truth|knights?|正直([者物人族村]|もの)?|しょうじき(もの|者)?|本当|ほんとう?|ホント|騎士)$/i,
  lying:
    /^(liars?|lying|lies?|dishonest|untruthful|knaves?|(うそ|ウソ|嘘)(つき|ツキ|吐き)?[族村]?|悪党|悪漢|ならず者)$/i,
};

const findDeclaredVeracity = ({ wording }: Declaration): Veracity | undefined =>
  ROLE_WORDING_KEYS.find((key) => wording?.[key]);

/** Returns the veracity that `name` usually has as a role, in English or Japanese. */
export const findNamedVeracity = (name: string): Veracity | undefined =>
  ROLE_WORDING_KEYS.find((key) => ROLE_NAMES[key].test(stripReadings(name)));

const findVeracity = (declaration: Declaration): Veracity | undefined =>
  findDeclaredVeracity(declaration) ?? findNamedVeracity(declaration.name);

const createCondition = (items: readonly Declaration[]): RoleCondition => ({
  negated: false,
  target: createUnion(items.map(({ id }) => createItemSet(id))),
});

function findCategoryRoles({ id, items }: Category): Roles | undefined {
  const [truthful, lying, others] = [...ROLE_WORDING_KEYS, undefined].map((veracity) =>
    items.filter((item) => findVeracity(item) === veracity),
  );
  if (truthful.length > 0 && lying.length > 0)
    return {
      id,
      truthful: createCondition(truthful),
      lying: createCondition(lying),
      unconstrained: others.length > 0 ? createCondition(others) : undefined,
    };
  // One usual name is no evidence: a knight may be a chess piece.
  if (others.length === 0 || !items.some(findDeclaredVeracity)) return undefined;
  return {
    id,
    truthful: createCondition(truthful.length > 0 ? truthful : others),
    lying: createCondition(lying.length > 0 ? lying : others),
  };
}

/** Matching every item's name is slow, and an explanation asks for the roles at each step. */
const rolesByCategory = new WeakMap<Category, Roles | undefined>();

function getCategoryRoles(category: Category): Roles | undefined {
  if (!rolesByCategory.has(category)) rolesByCategory.set(category, findCategoryRoles(category));
  return rolesByCategory.get(category);
}

function findTraitRoles(trait: Declaration): Roles | undefined {
  const { id, name } = trait;
  const veracity = /^(knight|騎士)/i.test(name) ? findDeclaredVeracity(trait) : findVeracity(trait);
  const target = { type: 'trait', id } as const;
  return (
    veracity && {
      id,
      truthful: { target, negated: veracity === 'lying' },
      lying: { target, negated: veracity === 'truthful' },
    }
  );
}

/** Returns the roles of the first category, or else trait, that says who lies. */
export const findRoles = ({
  categories,
  traits,
}: Pick<Declarations, 'categories' | 'traits'>): Roles | undefined =>
  [...categories.slice(1).map(getCategoryRoles), ...traits.map(findTraitRoles)].find(Boolean);

/** Returns the statement that the individual of `item` has a role of `condition`. */
export const createRoleMembership = (item: Id, condition: RoleCondition): Membership => ({
  type: 'is',
  subject: createItemSet(item),
  ...condition,
});

/** Returns `speaker is honest iff content`, which a speaker with an unconstrained role is exempt from. */
export function createTestimony({ speaker, content }: Testimony, roles: Roles): Statement {
  const equivalence: Statement = {
    type: 'iff',
    parts: [createRoleMembership(speaker, roles.truthful), content],
  };
  return roles.unconstrained
    ? { type: 'or', parts: [createRoleMembership(speaker, roles.unconstrained), equivalence] }
    : equivalence;
}

const getTargetKey = (target: RoleCondition['target']): string | undefined =>
  target.type === 'trait' ? String(target.id) : getListedItems(target, [])?.sort().join();

/** Returns `true` if `membership` affirms `condition`, `false` if it denies it, or else `undefined`. */
const matchCondition = (membership: Membership, condition: RoleCondition): boolean | undefined =>
  getTargetKey(membership.target) === getTargetKey(condition.target)
    ? membership.negated === condition.negated
    : undefined;

function findInEquivalence(statement: Statement, roles: Roles): Testimony | undefined {
  if (statement.type !== 'iff') return undefined;
  const [role, part] = statement.parts;
  if (role.type !== 'is' || role.subject.type !== 'item') return undefined;
  const [isTruthful, isLying] = ROLE_WORDING_KEYS.map((key) => matchCondition(role, roles[key]));
  if (isTruthful === undefined && isLying === undefined) return undefined;
  const negation: Statement = part.type === 'not' ? part.part : { type: 'not', part };
  return { speaker: role.subject.id, content: (isTruthful ?? !isLying) ? part : negation };
}

/** Returns the testimony that `statement` has the form of, if it has. It inverts `createTestimony`. */
export function findTestimony(
  statement: Statement,
  declarations: Pick<Declarations, 'categories' | 'traits'>,
): Testimony | undefined {
  if (statement.type !== 'iff' && statement.type !== 'or') return undefined;
  const roles = findRoles(declarations);
  if (!roles) return undefined;
  const { unconstrained } = roles;
  const testimony = findInEquivalence(unconstrained ? statement.parts[1] : statement, roles);
  if (!testimony || getSharedItemIds(declarations.categories).has(testimony.speaker))
    return undefined;
  if (!unconstrained) return testimony;
  const [exemption] = statement.parts;
  const isExempt =
    statement.type === 'or' &&
    statement.parts.length === 2 &&
    exemption.type === 'is' &&
    exemption.subject.type === 'item' &&
    exemption.subject.id === testimony.speaker &&
    matchCondition(exemption, unconstrained);
  return isExempt ? testimony : undefined;
}

/** Whether an active claim of `puzzle` is a testimony. */
export const hasTestimony = (puzzle: DeductionPuzzle): boolean =>
  getActiveStatements(puzzle).some((statement) => findTestimony(statement, puzzle));
