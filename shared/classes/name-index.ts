// Looks up the pupils of a class by what they might type as their name.
import { groupBy } from '../core/lists';
import { listFoldedKeys, type ClassList, type Pupil } from './class-list';
import { listShortNames, splitName } from './name-forms';

const listNames = ({ name, reading }: Pupil): string[] => (reading ? [name, reading] : [name]);

const listNameParts = (pupil: Pupil): string[] => listNames(pupil).flatMap(splitName);

/** The whole name, its reading or an alias; or the number with any part of the name. */
function listFullForms(pupil: Pupil): string[] {
  const { number, aliases = [] } = pupil;
  const numberedForms = [...listNames(pupil), ...listNameParts(pupil)].flatMap((name) =>
    number ? [`${number} ${name}`, `${name} ${number}`] : [],
  );
  return [...listNames(pupil), ...aliases, ...numberedForms];
}

/** Returns each word of the name with its reading, or nothing if the two do not correspond. */
function listWordReadings({ name, reading }: Pupil): [word: string, reading: string][] {
  const words = splitName(name);
  const readings = reading ? splitName(reading) : [];
  return words.length === readings.length
    ? words.map((word, index) => [word, readings[index]])
    : [];
}

/** The number, a short form of the name or reading, or the name with one word as its reading. */
export const listPartialForms = (pupil: Pupil): string[] => [
  ...(pupil.number ? [pupil.number] : []),
  ...listShortNames(pupil.name),
  ...(pupil.reading ? splitName(pupil.reading) : []),
  ...listWordReadings(pupil).map(([word, reading]) => pupil.name.replace(word, () => reading)),
];

const CLASS_PREFIX_PATTERN = /^\s*\d+\s*(年|ねん)\s*\w+\s*(組|くみ)\s*/;

const extractDigits = (text: string): string => text.normalize('NFKC').replace(/\D/g, '');

/** Removes a prefix such as `3年2組` from `typedName`, unless `className` has other numbers. */
function stripClassPrefix(typedName: string, className: string): string {
  return typedName.normalize('NFKC').replace(CLASS_PREFIX_PATTERN, (prefix) => {
    const classDigits = extractDigits(className);
    return classDigits === '' || classDigits.endsWith(extractDigits(prefix)) ? '' : prefix;
  });
}

type PupilLookup = (typedName: string) => Pupil[];

function createLookup(
  className: string,
  pupils: readonly Pupil[],
  listForms: (pupil: Pupil) => string[],
): PupilLookup {
  const entries = pupils.flatMap((pupil) =>
    listForms(pupil).flatMap((form) => listFoldedKeys(form).map((key) => ({ key, pupil }))),
  );
  const entriesByKey = groupBy(entries, ({ key }) => key);
  return (typedName) => {
    const keys = [typedName, stripClassPrefix(typedName, className)].flatMap(listFoldedKeys);
    const matches = keys.flatMap((key) => entriesByKey.get(key) ?? []);
    return [...new Set(matches.map(({ pupil }) => pupil))];
  };
}

export interface NameIndex {
  readonly findByFullName: PupilLookup;
  /** Returns the matches of the full name or, if it has none, of a part or a number. */
  readonly findCandidates: PupilLookup;
}

export function createNameIndex({ name: className, pupils }: ClassList): NameIndex {
  const members = pupils.filter(({ isRemoved }) => !isRemoved);
  const findByFullName = createLookup(className, members, listFullForms);
  const readingsByWord = new Map(members.flatMap(listWordReadings));
  // A pupil with no reading may read a word as a classmate does, so that reading identifies neither.
  const listPossibleReadings = ({ name, reading }: Pupil): string[] =>
    reading ? [] : splitName(name).flatMap((word) => readingsByWord.get(word) ?? []);
  const findByPart = createLookup(className, members, (pupil) => [
    ...listPartialForms(pupil),
    ...listPossibleReadings(pupil),
  ]);
  return {
    findByFullName,
    findCandidates(typedName) {
      const fullMatches = findByFullName(typedName);
      return fullMatches.length > 0 ? fullMatches : findByPart(typedName);
    },
  };
}
