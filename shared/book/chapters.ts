// Creates and edits the chapters of a plan.
import { nanoid } from 'nanoid';
import { GRADES, type RuleGrade } from '../core/explanation';
import { splitEvenly } from '../core/lists';
import { KIND_BOOKS } from '../kinds/books';
import type { Kind } from '../kinds/registry';
import type { BookPlan, BookSettings, PlannedChapter } from './plan';

/** The number of puzzles in a new plan. */
export const STARTER_PUZZLE_COUNT = 100;

/** Returns `chapter` with each option, the size and the grade replaced if its kind lacks them. */
export function normalizeChapter(chapter: PlannedChapter): PlannedChapter {
  const book = KIND_BOOKS[chapter.kind];
  const options = Object.fromEntries(
    book.options.map(({ id, values }) => {
      const valueIds = Object.keys(values);
      return [id, valueIds.find((value) => value === chapter.options[id]) ?? valueIds[0]];
    }),
  );
  const sizes = book.listSizes(options);
  const size =
    [chapter.size, book.defaultSizes[chapter.grade]].find((choice) => sizes.includes(choice)) ??
    sizes[sizes.length >> 1];
  const grades = book.listGrades(size, options);
  const grade =
    grades.find((choice) => GRADES.indexOf(choice) >= GRADES.indexOf(chapter.grade)) ??
    grades[grades.length - 1];
  return { ...chapter, options, size, grade };
}

/** A file may name a size or an option that its kind lacks. */
export const normalizePlan = (plan: BookPlan): BookPlan => ({
  ...plan,
  chapters: plan.chapters.map(normalizeChapter),
});

export const createChapter = (kind: Kind, grade: RuleGrade, count: number): PlannedChapter =>
  normalizeChapter({
    id: nanoid(10),
    title: '',
    kind,
    size: '',
    grade,
    options: {},
    count,
    filledWith: '',
    generated: [],
    kept: [],
  });

/** Returns an empty chapter like `previous`, one grade harder if there is one. */
export function createNextChapter(previous: PlannedChapter): PlannedChapter {
  const { kind, size, options, count } = previous;
  const grade = GRADES.at(GRADES.indexOf(previous.grade) + 1) ?? previous.grade;
  return normalizeChapter({ ...createChapter(kind, grade, count), size, options });
}

/** Returns a chapter for each of `kinds` and each grade, with `STARTER_PUZZLE_COUNT` puzzles in all. */
export function createStarterChapters(kinds: readonly Kind[]): PlannedChapter[] {
  const counts = splitEvenly(STARTER_PUZZLE_COUNT, kinds.length * GRADES.length);
  return kinds.flatMap((kind, kindIndex) =>
    GRADES.map((grade, index) =>
      createChapter(kind, grade, counts[index * kinds.length + kindIndex]),
    ),
  );
}

/** Returns a key of everything that the generator is given for `chapter`, apart from the count. */
export const getSpecKey = (
  { kind, size, grade, options }: PlannedChapter,
  { language }: BookSettings,
): string =>
  [
    kind,
    size,
    grade,
    ...Object.values(options),
    ...(KIND_BOOKS[kind].hasProse ? [language] : []),
  ].join(' ');
