// Every library starts with its own copy of the examples, in one language. An alias that all copies
// of an example share lets a merge treat them as one record.
import { groupBy } from '../core/lists';
import { DEFINITIONS } from '../kinds/registry';
import { createTombstone, listTombstones } from './bin';
import { INITIAL_CLOCK } from './clock';
import { createSourceFromPuzzle, type PuzzleSource } from './puzzle-source';
import {
  compareByPosition,
  findItem,
  groupPuzzles,
  indexById,
  isPuzzle,
  listItems,
  type Library,
  type OrderedRecord,
  type Project,
  type SavedPuzzle,
} from './library';
import { BINNED_CLOCK } from './untracked';

const EXAMPLE_PREFIX = 'example:';

export const createExampleKey = (name: string): string => EXAMPLE_PREFIX + name;

export const isExampleKey = (alias: string): boolean => alias.startsWith(EXAMPLE_PREFIX);

export const isUntouchedExample = (record: OrderedRecord): boolean =>
  record.aliases.some(isExampleKey) &&
  record.contentClock === INITIAL_CLOCK &&
  record.locationClock === INITIAL_CLOCK;

/** Precedes the project id in the key of a duplicate, which an import in version 1 could create. */
const DUPLICATE_SEPARATOR = '#';

/** Whether `project` is a duplicate, new to `library`, of an example that `library` has removed. */
export function isDuplicateOfRemovedExample(project: Project, library: Library): boolean {
  const key = project.aliases.find(isExampleKey);
  if (key === undefined || !isUntouchedExample(project)) return false;
  if (findItem(library, project.id) ?? library.tombstones.has(project.id)) return false;
  const [originalKey] = key.split(DUPLICATE_SEPARATOR);
  return [...library.projects.values(), ...listTombstones(library)].some(
    ({ aliases, binned }) => binned && aliases.includes(originalKey),
  );
}

function normalizeSourceText({ kind, text, draft }: PuzzleSource): string {
  const parseResult = DEFINITIONS[kind].format.parse(draft ?? text);
  return parseResult.ok ? createSourceFromPuzzle(kind, parseResult.value).text : (draft ?? text);
}

/**
 * Finds the examples in a `library` from version 1, by name, and gives them their keys.
 *
 * @param translations The initial library in each language.
 */
export function labelExamples(library: Library, translations: readonly Library[]): Library {
  const projects = new Map(library.projects);
  const puzzles = new Map(library.puzzles);
  const puzzlesByProject = groupPuzzles(library);
  const usedKeys = new Set(listItems(library).flatMap(({ aliases }) => aliases));

  /** Returns the puzzles of `project` that began as one of `examplePuzzles`, with their keys. */
  function labelPuzzles(project: Project, examplePuzzles: readonly SavedPuzzle[]): SavedPuzzle[] {
    return examplePuzzles.flatMap((examplePuzzle) => {
      const puzzle = puzzlesByProject
        .get(project.id)
        ?.find(({ kind, title }) => kind === examplePuzzle.kind && title === examplePuzzle.title);
      if (!puzzle) return [];
      const isUnedited = normalizeSourceText(puzzle) === normalizeSourceText(examplePuzzle);
      const contentClock = isUnedited ? INITIAL_CLOCK : puzzle.contentClock;
      return { ...puzzle, aliases: examplePuzzle.aliases, contentClock };
    });
  }

  function labelProjects(example: Project, examplePuzzles: readonly SavedPuzzle[]): void {
    const candidates = [...projects.values()]
      .filter(({ name, aliases }) => name === example.name && !aliases.some(isExampleKey))
      .sort(
        (first, second) =>
          Number(first.binned) - Number(second.binned) || compareByPosition(first, second),
      );
    for (const project of candidates) {
      const labelledPuzzles = labelPuzzles(project, examplePuzzles);
      const isDuplicate = example.aliases.some((key) => usedKeys.has(key));
      const hasExample = labelledPuzzles.some(({ contentClock }) => contentClock === INITIAL_CLOCK);
      if (isDuplicate && !hasExample) continue;
      const suffix = isDuplicate ? DUPLICATE_SEPARATOR + project.id : '';
      const addSuffix = (keys: readonly string[]): string[] => keys.map((key) => key + suffix);
      for (const key of example.aliases) usedKeys.add(key);
      projects.set(project.id, { ...project, aliases: addSuffix(example.aliases) });
      for (const puzzle of labelledPuzzles)
        puzzles.set(puzzle.id, { ...puzzle, aliases: addSuffix(puzzle.aliases) });
    }
  }

  for (const translation of translations)
    for (const example of translation.projects.values())
      labelProjects(example, groupPuzzles(translation).get(example.id) ?? []);
  return { ...library, projects, puzzles };
}

/**
 * Gives the initial order clock to the examples of a labelled `library` that its user never
 * rearranged, so that a merge leaves the local examples in their own order.
 *
 * @param v1Keys The keys of the examples, in the order that version 1 gave to siblings.
 */
export function resetExampleOrder(library: Library, v1Keys: readonly string[]): Library {
  const getRank = ({ aliases }: OrderedRecord): number =>
    v1Keys.findIndex((key) => aliases.includes(key));
  const examples = listItems(library)
    .filter((item) => getRank(item) >= 0)
    .sort(compareByPosition);
  const unmovedExamples = new Set<OrderedRecord>(
    [...groupBy(examples, (item) => (isPuzzle(item) ? item.projectId : null)).values()]
      .filter((siblings) =>
        siblings.slice(1).every((item, index) => getRank(siblings[index]) < getRank(item)),
      )
      .flat(),
  );
  const resetClock = <T extends OrderedRecord>(record: T): T =>
    unmovedExamples.has(record) ? { ...record, orderClock: INITIAL_CLOCK } : record;
  return {
    ...library,
    projects: indexById(Array.from(library.projects.values(), resetClock)),
    puzzles: indexById(Array.from(library.puzzles.values(), resetClock)),
  };
}

/**
 * Adds a tombstone for each of `examples` that a labelled `library` lacks. Version 1 kept no record
 * of a deletion, so the first import from a new profile would bring those examples back.
 */
export function addExampleTombstones(library: Library, examples: Library): Library {
  const idsByKey = new Map(
    listItems(library).flatMap(({ id, aliases }) => aliases.map((key) => [key, id] as const)),
  );
  const findLocalId = (example: OrderedRecord | undefined): string | undefined =>
    idsByKey.get(example?.aliases.find(isExampleKey) ?? '');
  const tombstones = listItems(examples)
    .filter((example) => findLocalId(example) === undefined)
    .map(createTombstone)
    .map((tombstone) => {
      const projectId = findLocalId(examples.projects.get(tombstone.projectId ?? '')) ?? null;
      const isDeletedWithProject = tombstone.projectId !== null && projectId === null;
      if (isDeletedWithProject) return tombstone;
      return { ...tombstone, projectId, binned: true, locationClock: BINNED_CLOCK };
    });
  return { ...library, tombstones: indexById(tombstones) };
}
