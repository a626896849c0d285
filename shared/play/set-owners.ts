// Matches the personal sets of a new handout to the current members of a class.
import { listMembers, type ClassList, type Pupil } from '../classes/class-list';
import { createNameIndex, listPartialForms } from '../classes/name-index';
import { groupBy } from '../core/lists';
import {
  computeAccessCode,
  findPersonalSet,
  findSetByFullName,
  hashName,
  listTitleOwners,
  type PersonalPuzzles,
  type PersonalSet,
} from './personal-sets';

type SetFinder = (pupil: Pupil) => PersonalSet | undefined;

/** Returns the ways to find a pupil's set in `handout`, most reliable first. */
function listSetFinders(handout: PersonalPuzzles, { setOwners = [] }: ClassList): SetFinder[] {
  const findFirstSet = (names: readonly string[]): PersonalSet | undefined =>
    names.flatMap((name) => findSetByFullName(handout, name) ?? []).at(0);
  const createIdFinder =
    (owners: typeof setOwners): SetFinder =>
    ({ id }) =>
      findFirstSet(owners.filter(({ pupilId }) => pupilId === id).map(({ setName }) => setName));
  return [
    createIdFinder(setOwners.filter(({ projectId }) => projectId === handout.projectId)),
    // A copy of a project has the same titles under another id.
    createIdFinder(setOwners),
    ({ name }) => findFirstSet([name]),
    ({ aliases = [] }) => findFirstSet(aliases),
    ({ name }) => findPersonalSet(handout, name),
  ];
}

/** Returns the owner of each set of `handout` that has one in `classList`. No pupil owns two. */
function matchOwners(handout: PersonalPuzzles, classList: ClassList): Map<PersonalSet, Pupil> {
  const ownersBySet = new Map<PersonalSet, Pupil>();
  const unmatchedPupils = new Set(listMembers(classList));
  for (const findSet of listSetFinders(handout, classList)) {
    for (const [set, candidates] of groupBy(unmatchedPupils, findSet)) {
      if (!set || ownersBySet.has(set) || candidates.length > 1) continue;
      ownersBySet.set(set, candidates[0]);
      unmatchedPupils.delete(candidates[0]);
    }
  }
  return ownersBySet;
}

/** Returns the hashes of what `pupil` may type. The first is of their exact name. */
const hashTypedNames = ({ name, number, reading }: Pupil): string[] =>
  [name, ...(number ? [number, `${number} ${name}`] : []), ...(reading ? [reading] : [])].flatMap(
    hashName,
  );

/**
 * Returns the sets of `handout`, each of which its owner's current name, number or reading then
 * selects, as does any short form that is theirs alone. A former name or number still does, unless
 * it is now a classmate's.
 */
export function assignPersonalSets(
  handout: PersonalPuzzles,
  classList: ClassList,
): PersonalSet[] | undefined {
  if (!handout.personalSets) return undefined;
  const ownersBySet = matchOwners(handout, classList);
  const memberHashes = new Set(listMembers(classList).flatMap(hashTypedNames));
  const { findCandidates } = createNameIndex(classList);
  const hashUniqueForms = (pupil: Pupil): string[] =>
    listPartialForms(pupil)
      .filter((form) => findCandidates(form).every(({ id }) => id === pupil.id))
      .flatMap(hashName);
  return handout.personalSets.map((set) => {
    const owner = ownersBySet.get(set);
    const ownerHashes = owner ? [...hashTypedNames(owner), ...hashUniqueForms(owner)] : [];
    const formerHashes = set.nameHashes.filter((hash) => !memberHashes.has(hash));
    return { ...set, nameHashes: [...new Set([...ownerHashes, ...formerHashes])] };
  });
}

/** Returns the access code of each set that `titles` name, under its owner's current name. */
export function listAccessCodes(
  handout: PersonalPuzzles,
  titles: readonly string[],
  classList?: ClassList,
): { name: string; code: string }[] {
  const ownersBySet = classList && matchOwners(handout, classList);
  return [...new Set(listTitleOwners(titles))].flatMap((setName) => {
    const set = setName && findSetByFullName(handout, setName);
    const code = set && computeAccessCode(handout, set);
    return code ? { name: ownersBySet?.get(set)?.name ?? setName, code } : [];
  });
}
