// Merges two plans that were edited concurrently. They have no common ancestor to compare with, so
// each plan counts the edits of its settings and chapters.
import type { BookPlan, BookSettings, PlannedChapter } from './plan';

const CHAPTER_ORDER_KEY = 'chapters';

const getPinKey = (fingerprint: string): string => `kept ${fingerprint}`;

/** Returns `value` as JSON with sorted keys, as their order differs between a file and the editor. */
export const serializeCanonically = (value: unknown): string =>
  JSON.stringify(value ?? null, (_, member: unknown) =>
    typeof member === 'object' && member !== null && !Array.isArray(member)
      ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1)))
      : member,
  );

/** The fields of a chapter that are merged as a unit, by the name of the unit. */
const CHAPTER_PARTS = {
  title: ['title'],
  count: ['count'],
  spec: ['kind', 'size', 'grade', 'options'],
  fill: ['filledWith', 'generated', 'kept'],
} as const;

/** Returns the fields of each of `CHAPTER_PARTS` in `chapter`, by the key of its edit count. */
const splitChapter = (chapter: PlannedChapter): [string, Partial<PlannedChapter>][] =>
  Object.entries(CHAPTER_PARTS).map(([name, fields]) => [
    `${chapter.id} ${name}`,
    Object.fromEntries(fields.map((field) => [field, chapter[field]])),
  ]);

/** Returns the fingerprints of two versions of a chapter. A puzzle that either keeps is kept. */
function mergeFingerprints(
  versions: readonly PlannedChapter[],
): Pick<PlannedChapter, 'generated' | 'kept'> {
  const kept = new Set(versions.flatMap((version) => version.kept));
  const generated = new Set(versions.flatMap((version) => version.generated));
  return {
    generated: [...generated].filter((fingerprint) => !kept.has(fingerprint)).sort(),
    kept: [...kept].sort(),
  };
}

/** Returns the parts of `plan` that are edited independently, as JSON, by the key of their count. */
function serializeParts({ settings, chapters }: BookPlan): Map<string, string> {
  const parts: [string, unknown][] = [
    ...Object.entries(settings),
    ...chapters.map((chapter): [string, unknown] => [chapter.id, chapter]),
    ...chapters.flatMap(splitChapter),
    ...chapters.flatMap(({ kept }) => kept.map((pin): [string, unknown] => [getPinKey(pin), true])),
    [CHAPTER_ORDER_KEY, chapters.map(({ id }) => id)],
  ];
  return new Map(parts.map(([key, value]) => [key, serializeCanonically(value)]));
}

const getEditCount = ({ editCounts }: BookPlan, key: string): number =>
  Object.hasOwn(editCounts, key) ? editCounts[key] : 0;

/** Whether the chapters that both plans have differ in order. Adding or removing one is no reordering. */
function isReordered(previous: BookPlan, edited: BookPlan): boolean {
  const previousIndices = edited.chapters
    .map(({ id }) => previous.chapters.findIndex((chapter) => chapter.id === id))
    .filter((index) => index >= 0);
  return previousIndices.some((index, offset) => offset > 0 && index < previousIndices[offset - 1]);
}

/** Returns `edited`, with one more edit counted for each part that differs from `previous`. */
export function countEdits(previous: BookPlan, edited: BookPlan): BookPlan {
  const [previousParts, editedParts] = [previous, edited].map(serializeParts);
  const newCounts = [...new Set([...previousParts.keys(), ...editedParts.keys()])]
    .filter((key) => previousParts.get(key) !== editedParts.get(key))
    .filter((key) => key !== CHAPTER_ORDER_KEY || isReordered(previous, edited))
    .map((key) => [key, getEditCount(previous, key) + 1] as const);
  return { ...edited, editCounts: { ...previous.editCounts, ...Object.fromEntries(newCounts) } };
}

/** Whether `plan` keeps the puzzle with `fingerprint` by a pin that `otherPlan` has not seen. */
export const hasUnseenPin = (plan: BookPlan, otherPlan: BookPlan, fingerprint: string): boolean =>
  getEditCount(plan, getPinKey(fingerprint)) > getEditCount(otherPlan, getPinKey(fingerprint)) &&
  !plan.chapters.some(({ generated }) => generated.includes(fingerprint));

/** Returns the chapter ids of `plan`, with each that only `otherPlan` has before its successor there. */
function mergeChapterOrder(plan: BookPlan, otherPlan: BookPlan): string[] {
  const ids = plan.chapters.map(({ id }) => id);
  let successorIndex = ids.length;
  for (const { id } of otherPlan.chapters.toReversed()) {
    if (ids.includes(id)) successorIndex = ids.indexOf(id);
    else ids.splice(successorIndex, 0, id);
  }
  return ids;
}

/**
 * Takes each part from the plan that has edited it more often. A tie is broken by the parts' values,
 * so the result does not depend on the order of the arguments, and an edit prevails over a removal.
 */
export function mergePlans(first: BookPlan, second: BookPlan): BookPlan {
  const [firstParts, secondParts] = [first, second].map(serializeParts);
  function selectPlan(key: string): BookPlan {
    const difference = getEditCount(first, key) - getEditCount(second, key);
    if (difference !== 0) return difference > 0 ? first : second;
    return (firstParts.get(key) ?? '') >= (secondParts.get(key) ?? '') ? first : second;
  }

  /** The edit count of the whole chapter decides only whether it is removed. */
  function mergeChapter(id: string): PlannedChapter[] {
    const findChapter = ({ chapters }: BookPlan): PlannedChapter[] =>
      chapters.filter((chapter) => chapter.id === id);
    const versions = [first, second].flatMap(findChapter);
    if (versions.length < 2) return findChapter(selectPlan(id));
    const parts = [first, second].flatMap((plan, index) =>
      splitChapter(versions[index]).filter(([key]) => selectPlan(key) === plan),
    );
    const merged = parts.reduce((chapter, [, fields]) => ({ ...chapter, ...fields }), versions[0]);
    const sameFillVersions = versions.filter(({ filledWith }) => filledWith === merged.filledWith);
    return [{ ...merged, ...mergeFingerprints(sameFillVersions) }];
  }

  const settingNames = Object.keys(first.settings) as (keyof BookSettings)[];
  const orderingPlan = selectPlan(CHAPTER_ORDER_KEY);
  const chapterIds = mergeChapterOrder(orderingPlan, orderingPlan === first ? second : first);
  const editedKeys = Object.keys({ ...first.editCounts, ...second.editCounts }).sort();
  return {
    settings: Object.fromEntries(
      settingNames.map((name) => [name, selectPlan(name).settings[name]]),
    ) as BookSettings,
    chapters: chapterIds.flatMap(mergeChapter),
    editCounts: Object.fromEntries(
      editedKeys.map((key) => [key, getEditCount(selectPlan(key), key)]),
    ),
  };
}
