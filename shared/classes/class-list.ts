// A class and its pupils. Records refer to a pupil by id, so no edit of a list loses results.
import * as v from 'valibot';
import { groupBy, uniqueBy } from '../core/lists';
import { IdSchema, normalizePlayerName } from '../play/attempt';
import { convertToHiragana } from '../text/kana';

export const MAX_PUPIL_COUNT = 1000;

/** What a row of a class list says about a pupil. */
export interface PupilDetails {
  readonly name: string;
  /** The seat or register number. */
  readonly number?: string;
  /** How `name` is pronounced. */
  readonly reading?: string;
}

/** How many times each field has been edited, by its name. A merge compares them. */
export type EditCounts = Readonly<Partial<Record<string, number>>>;

export interface Pupil extends PupilDetails {
  /** Unique among all classes. */
  readonly id: string;
  /** Earlier names, and typed names that the teacher matched to this pupil. */
  readonly aliases?: readonly string[];
  /** A removed pupil stays in the list, so that adding them again restores their results. */
  readonly isRemoved?: boolean;
  readonly editCounts?: EditCounts;
}

/** Says whose follow-up set has `setName` in its titles, as a pupil's name and number can change. */
export interface SetOwner {
  readonly projectId: string;
  readonly setName: string;
  readonly pupilId: string;
}

export interface ClassList {
  readonly id: string;
  readonly name: string;
  readonly pupils: readonly Pupil[];
  readonly setOwners?: readonly SetOwner[];
  readonly editCounts?: EditCounts;
  /** In ms since 1970. */
  readonly updatedAt: number;
}

const EditCountsSchema = v.optional(v.record(v.string(), v.number()));

export const ClassListSchema: v.GenericSchema<ClassList> = v.object({
  id: IdSchema,
  name: v.string(),
  pupils: v.array(
    v.object({
      id: IdSchema,
      name: v.string(),
      number: v.optional(v.string()),
      reading: v.optional(v.string()),
      aliases: v.optional(v.array(v.string())),
      isRemoved: v.optional(v.boolean()),
      editCounts: EditCountsSchema,
    }),
  ),
  setOwners: v.optional(
    v.array(v.object({ projectId: v.string(), setName: v.string(), pupilId: IdSchema })),
  ),
  editCounts: EditCountsSchema,
  updatedAt: v.number(),
});

const getNameKey = ({ name }: PupilDetails): string => normalizePlayerName(name);

/** Returns `pupils` with unique names. Equal names get their `number`, or else an ordinal. */
export function disambiguateNames(pupils: readonly Pupil[]): Pupil[] {
  const pupilsByName = groupBy(pupils, getNameKey);
  const usedKeys = new Set(pupilsByName.keys());
  return pupils.map((pupil) => {
    if (pupilsByName.get(getNameKey(pupil))?.length === 1) return pupil;
    let name = `${pupil.name} (${pupil.number ?? 1})`;
    for (let ordinal = 2; usedKeys.has(normalizePlayerName(name)); ordinal++)
      name = `${pupil.name} (${ordinal})`;
    usedKeys.add(normalizePlayerName(name));
    return { ...pupil, name };
  });
}

/** Returns the current pupils of `classList` in list order, each with a unique `name`. */
export const listMembers = (classList: ClassList): Pupil[] =>
  disambiguateNames(classList.pupils.filter(({ isRemoved }) => !isRemoved));

/** Returns the number after the highest in `pupils`, or `undefined` if none has an integer. */
export function getNextNumber(pupils: readonly Pupil[]): string | undefined {
  const numbers = pupils
    .map(({ number }) => Number(number?.normalize('NFKC') || NaN))
    .filter(Number.isInteger);
  return numbers.length > 0 ? String(Math.max(...numbers) + 1) : undefined;
}

export function addAlias(pupil: Pupil, alias: string): Pupil {
  const { name, aliases = [] } = pupil;
  const isKnown = [name, ...aliases].map(normalizePlayerName).includes(normalizePlayerName(alias));
  return isKnown ? pupil : { ...pupil, aliases: [...aliases, alias] };
}

/** Ignores the order of the family and given names, as well as what `normalizePlayerName` does. */
const getUnorderedNameKey = (name: string): string =>
  name
    .split(/[\s,、・]+/)
    .map(normalizePlayerName)
    .sort()
    .join('');

/** Letters with a stroke, and traditional forms of kanji in names, which NFKD leaves unchanged. */
const VARIANT_LETTERS = 'łøđħı髙﨑邊邉齋齊濱澤廣德惠櫻國';
const PLAIN_LETTERS = 'lodhi高崎辺辺斎斉浜沢広徳恵桜国';
const VARIANT_PATTERN = new RegExp(`[${VARIANT_LETTERS}]`, 'g');

/** Removes Latin accents, variant kanji, punctuation and the difference between the two kana. */
const foldName = (name: string): string =>
  convertToHiragana(name.normalize('NFKC').toLowerCase())
    .replace(/[.,#()]|(?<=\d)(番|ばん)|(?<=\p{L})-(?=\p{L})/gu, ' ')
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .replace(VARIANT_PATTERN, (letter) => PLAIN_LETTERS[VARIANT_LETTERS.indexOf(letter)]);

/** Returns the keys of the folded `name`. Two spellings of one name have a key in common. */
export const listFoldedKeys = (name: string): string[] => [
  ...new Set([normalizePlayerName(foldName(name)), getUnorderedNameKey(foldName(name))]),
];

type KeyFunction = (details: PupilDetails) => string | undefined;

/** Strongest first. A number alone never identifies a pupil, as lists are renumbered. */
const createIdentityKeys = (isRenumbered: (details: PupilDetails) => boolean): KeyFunction[] => [
  (details) => details.reading && `${getNameKey(details)} ${normalizePlayerName(details.reading)}`,
  (details) => (isRenumbered(details) ? undefined : `${getNameKey(details)} ${details.number}`),
  getNameKey,
  ({ name }) => getUnorderedNameKey(name),
  ({ name }) => normalizePlayerName(foldName(name)),
  ({ name }) => getUnorderedNameKey(foldName(name)),
  ({ number, reading }) => number && reading && `${number} ${normalizePlayerName(reading)}`,
];

/**
 * Returns a pupil for each of `rows`, followed by the rest of `pupils`, marked as removed. A row
 * keeps the id of the pupil whom it identifies.
 */
export function reconcilePupils(
  pupils: readonly Pupil[],
  rows: readonly PupilDetails[],
  createId: () => string,
): Pupil[] {
  const remainingPupils = new Set(pupils);
  const matches: (Pupil | undefined)[] = [];
  function matchRows(getKey: KeyFunction, getNames: (pupil: Pupil) => readonly string[]): void {
    const entries = [...remainingPupils].flatMap((pupil) =>
      getNames(pupil).map((name) => ({ pupil, key: getKey({ ...pupil, name }) })),
    );
    const entriesByKey = groupBy(entries, ({ key }) => key);
    for (const [index, row] of rows.entries()) {
      const key = getKey(row);
      if (matches[index] || !key) continue;
      const match = entriesByKey.get(key)?.find(({ pupil }) => remainingPupils.has(pupil))?.pupil;
      matches[index] = match;
      if (match) remainingPupils.delete(match);
    }
  }
  // If pupils with one name are all still listed but a number is new, only their order identifies them.
  const pupilsByName = groupBy(pupils, getNameKey);
  const rowsByName = groupBy(rows, getNameKey);
  function isRenumbered(details: PupilDetails): boolean {
    const oldNumbers = pupilsByName.get(getNameKey(details))?.map(({ number }) => number) ?? [];
    const newRows = rowsByName.get(getNameKey(details)) ?? [];
    return (
      oldNumbers.length === newRows.length &&
      newRows.some(({ number }) => !oldNumbers.includes(number))
    );
  }
  for (const getKey of createIdentityKeys(isRenumbered)) matchRows(getKey, ({ name }) => [name]);
  matchRows(getNameKey, ({ aliases = [] }) => aliases);

  const members = rows.map((row, index): Pupil => {
    const match = matches[index];
    if (!match) return { id: createId(), ...row };
    const { id, aliases, reading, name } = match;
    return addAlias({ id, aliases, ...row, reading: row.reading ?? reading }, name);
  });
  return [...members, ...Array.from(remainingPupils, (pupil) => ({ ...pupil, isRemoved: true }))];
}

/** Gives each of `pupils` who is not in `storedPupils` the id of a removed pupil of that name. */
export function restoreRemovedPupils(
  pupils: readonly Pupil[],
  storedPupils: readonly Pupil[],
): Pupil[] {
  const storedIds = new Set(storedPupils.map(({ id }) => id));
  const addedPupils = pupils.filter(({ id }) => !storedIds.has(id));
  const reconciledPupils = reconcilePupils(
    pupils.filter(({ isRemoved }) => isRemoved),
    addedPupils.map(({ name, number, reading }) => ({ name, number, reading })),
    () => '',
  );
  const restoredByAddedId = new Map(
    addedPupils.flatMap(({ id }, index) =>
      reconciledPupils[index].id ? [[id, reconciledPupils[index]] as const] : [],
    ),
  );
  const restoredIds = new Set(Array.from(restoredByAddedId.values(), ({ id }) => id));
  return pupils
    .filter(({ id }) => !restoredIds.has(id))
    .map((pupil) => restoredByAddedId.get(pupil.id) ?? pupil);
}

/** Returns `classList` with those of `setOwners` that it lacks and that are its own pupils. */
export function addSetOwners(classList: ClassList, setOwners: readonly SetOwner[] = []): ClassList {
  const pupilIds = new Set(classList.pupils.map(({ id }) => id));
  const ownSetOwners = setOwners.filter(({ pupilId }) => pupilIds.has(pupilId));
  if (ownSetOwners.length === 0) return classList;
  const allSetOwners = [...(classList.setOwners ?? []), ...ownSetOwners];
  return {
    ...classList,
    setOwners: uniqueBy(allSetOwners, ({ projectId, pupilId }) => `${projectId} ${pupilId}`),
  };
}
