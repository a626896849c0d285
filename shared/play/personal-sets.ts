// A project can hold a set of puzzles for each pupil. Its titles say whose each puzzle is, and a
// handout of it has hashes of the names instead.
import { listFoldedKeys } from '../classes/class-list';
import { listShortNames } from '../classes/name-forms';
import { groupBy, uniqueBy } from '../core/lists';
import { normalizePlayerName } from './attempt';
import { computeFingerprint } from '../core/fingerprint';
import { getFieldValue } from '../text/fields';
import { deserializePuzzle, serializeForPlay, type SerializedPuzzle } from './game-rules';

const PERSONAL_TITLE_PATTERN = /^(.+) · (\d+)$/;

/** A spreadsheet would drop the leading zero of a lower code. */
const MIN_CODE = 1000;
const CODE_COUNT = 9000;

export interface PersonalSet {
  /** The hash of the name in its titles. */
  readonly id: string;
  /** The hashes of the typed names that select this set. The first is of its owner's full name. */
  readonly nameHashes: readonly string[];
  readonly puzzleIndices: readonly number[];
}

export interface PersonalPuzzles {
  readonly projectId?: string;
  readonly puzzles: readonly SerializedPuzzle[];
  readonly personalSets?: readonly PersonalSet[];
}

export const formatPersonalTitle = (playerName: string, ordinal: number): string =>
  `${playerName} · ${ordinal}`;

/** Returns the pupil that each of `titles` names. None has one unless most of them do. */
export function listTitleOwners(titles: readonly string[]): (string | undefined)[] {
  const owners = titles.map((title) => PERSONAL_TITLE_PATTERN.exec(title)?.[1]);
  const isPersonal = 2 * owners.filter(Boolean).length > titles.length;
  return owners.map((owner) => (isPersonal ? owner : undefined));
}

/** Returns the hash of the exact spelling of `name`, followed by those of its folded keys. */
export const hashName = (name: string): string[] =>
  [normalizePlayerName(name), ...listFoldedKeys(name)].map(computeFingerprint);

/** Returns the hashes of `name`, and of each short form of it that no other name has. */
function listNameHashes(name: string, hashesByName: ReadonlyMap<string, string[]>): string[] {
  const takenHashes = new Set(
    [...hashesByName].flatMap(([other, hashes]) => (other === name ? [] : hashes)),
  );
  const ownHashes = hashesByName.get(name)?.filter((hash) => !takenHashes.has(hash)) ?? [];
  return [...new Set([...hashName(name), ...ownHashes])];
}

/** Removes pupils' names from the titles of `puzzles`, and lists a puzzle that they share once. */
export function extractPersonalSets(puzzles: readonly SerializedPuzzle[]): PersonalPuzzles {
  // Parsing a large project would block the UI thread.
  if (!puzzles.some(({ text }) => / · \d/.test(text))) return { puzzles };
  const models = puzzles.map((puzzle) => deserializePuzzle(puzzle));
  const owners = listTitleOwners(models.map(({ title }) => title));
  const names = [...new Set(owners.filter((owner) => owner !== undefined))];
  if (names.length === 0) return { puzzles };

  const anonymousPuzzles = models.map((model, index) =>
    serializeForPlay(puzzles[index].kind, {
      ...model,
      title: model.title.replace(PERSONAL_TITLE_PATTERN, 'No. $2'),
    }),
  );
  const distinctPuzzles = uniqueBy(anonymousPuzzles, ({ text }) => text);
  const indicesByText = new Map(distinctPuzzles.map(({ text }, index) => [text, index]));
  const indicesByOwner = groupBy(owners.keys(), (index) => owners[index]);
  const hashesByName = new Map(names.map((name) => [name, listShortNames(name).flatMap(hashName)]));
  const personalSets = names.map((name) => ({
    id: hashName(name)[0],
    nameHashes: listNameHashes(name, hashesByName),
    puzzleIndices: [name, undefined]
      .flatMap((owner) => indicesByOwner.get(owner) ?? [])
      .flatMap((index) => indicesByText.get(anonymousPuzzles[index].text) ?? []),
  }));
  return { puzzles: distinctPuzzles, personalSets };
}

/** Returns the set whose owner has exactly `fullName`. */
export function findSetByFullName(
  { personalSets }: PersonalPuzzles,
  fullName: string,
): PersonalSet | undefined {
  const [fullNameHash] = hashName(fullName);
  return personalSets?.find(({ nameHashes }) => nameHashes[0] === fullNameHash);
}

export function findPersonalSet(
  handout: PersonalPuzzles,
  playerName: string,
): PersonalSet | undefined {
  const hashes = hashName(playerName);
  return (
    findSetByFullName(handout, playerName) ??
    handout.personalSets?.find(({ nameHashes }) => nameHashes.some((hash) => hashes.includes(hash)))
  );
}

/**
 * Returns the four digits that unlock `personalSet`. Returns `undefined` if there is no other set, or
 * if `handout` has no project to derive them from. They deter a classmate at the keyboard, and are no
 * secret from a reader of the page's source.
 */
export function computeAccessCode(
  { projectId, personalSets = [] }: PersonalPuzzles,
  personalSet: PersonalSet,
): string | undefined {
  if (personalSets.length < 2 || projectId === undefined) return undefined;
  const usedOffsets = new Set<number>();
  // A set whose code is taken gets the next free one. Sorting makes that independent of list order.
  for (const id of personalSets.map((set) => set.id).sort()) {
    let offset = parseInt(computeFingerprint(`${id} ${projectId}`).slice(-8), 36) % CODE_COUNT;
    while (usedOffsets.has(offset) && usedOffsets.size < CODE_COUNT)
      offset = (offset + 1) % CODE_COUNT;
    if (id === personalSet.id) return String(MIN_CODE + offset);
    usedOffsets.add(offset);
  }
  return undefined;
}

/** Returns the access code of the set that `playerName` selects, if there is one and it has a code. */
export function getAccessCode(handout: PersonalPuzzles, playerName: string): string | undefined {
  const personalSet = findPersonalSet(handout, playerName);
  return personalSet && computeAccessCode(handout, personalSet);
}

/**
 * Returns the puzzles of the pupil whom a class list calls `pupilName`, if a set is theirs. A part of
 * a name selects none, as it may be the whole name of a classmate.
 */
export function findRosterIndices(
  handout: PersonalPuzzles,
  pupilName: string,
): number[] | undefined {
  const personalSet = findSetByFullName(handout, pupilName);
  return personalSet && [...new Set(personalSet.puzzleIndices)];
}

const getTitle = ({ puzzles }: PersonalPuzzles, index: number): string | undefined =>
  getFieldValue(puzzles[index].text, 'title');

/** Returns the indices that a class can be held on. Personal puzzles with one title count once. */
export function listHoldIndices(handout: PersonalPuzzles): number[] {
  const indices = [...handout.puzzles.keys()];
  return handout.personalSets
    ? uniqueBy(indices, (index) => getTitle(handout, index) || index)
    : indices;
}

/** Returns the one of `ownIndices` that has the title of the puzzle `heldIndex`, or else `heldIndex`. */
export function findOwnHeldIndex(
  handout: PersonalPuzzles,
  heldIndex: number,
  ownIndices: readonly number[] = [],
): number {
  if (ownIndices.includes(heldIndex)) return heldIndex;
  const title = getTitle(handout, heldIndex);
  return ownIndices.find((index) => getTitle(handout, index) === title) ?? heldIndex;
}

/** Returns the indices of the puzzles of `playerName`, which are all of them if no set is theirs. */
export const listOwnIndices = (handout: PersonalPuzzles, playerName: string): number[] => [
  ...new Set(findPersonalSet(handout, playerName)?.puzzleIndices ?? handout.puzzles.keys()),
];
