// The plan of a book, which is stored with its project: its chapters, its format and its imprint.
import * as v from 'valibot';
import { GRADES } from '../core/explanation';
import { LANGUAGES } from '../core/language';
import { KINDS } from '../kinds/registry';
import { MAX_FIELD_LENGTH, STYLE_NAMES, TRIM_NAMES } from './choices';

export const IMPRINT_FIELDS = ['title', 'subtitle', 'author', 'publisher', 'year', 'isbn'] as const;

export const MAX_CHAPTER_PUZZLES = 500;

const FieldSchema = v.optional(v.pipe(v.string(), v.maxLength(MAX_FIELD_LENGTH)), '');

const FingerprintsSchema = v.optional(v.array(v.string()), []);

const ChapterSchema = v.object({
  id: v.string(),
  /** If empty, the title is derived from the chapter's puzzles. */
  title: FieldSchema,
  kind: v.picklist(KINDS),
  size: v.string(),
  grade: v.picklist(GRADES),
  options: v.optional(v.record(v.string(), v.string()), {}),
  count: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_CHAPTER_PUZZLES)),
  /** The `getSpecKey` for which `generated` and `kept` were made. */
  filledWith: v.optional(v.string(), ''),
  /** The fingerprints of the texts that a fill may replace. An edited text has none here. */
  generated: FingerprintsSchema,
  /** The fingerprints of the generated texts that the author has chosen to keep. */
  kept: FingerprintsSchema,
});

const SettingsSchema = v.object({
  /** If empty, the project's name. */
  title: FieldSchema,
  subtitle: FieldSchema,
  author: FieldSchema,
  publisher: FieldSchema,
  year: FieldSchema,
  isbn: FieldSchema,
  language: v.optional(v.picklist(LANGUAGES), 'en'),
  trim: v.optional(v.picklist(TRIM_NAMES), '6x9'),
  style: v.optional(v.picklist(STYLE_NAMES), 'classic'),
  techniques: v.optional(v.boolean(), false),
  hints: v.optional(v.boolean(), false),
  /** If false, the puzzles of a chapter are in the project's order. */
  easiestFirst: v.optional(v.boolean(), true),
});

export const BookPlanSchema = v.object({
  settings: v.optional(SettingsSchema, {}),
  chapters: v.optional(
    v.pipe(
      v.array(ChapterSchema),
      v.check((chapters) => new Set(chapters.map(({ id }) => id)).size === chapters.length),
    ),
    [],
  ),
  /** The number of edits of each setting, chapter, part of a chapter and pin. See `mergePlans`. */
  editCounts: v.optional(v.record(v.string(), v.number()), {}),
});

export type BookSettings = Readonly<v.InferOutput<typeof SettingsSchema>>;
export type PlannedChapter = Readonly<v.InferOutput<typeof ChapterSchema>>;
export type BookPlan = Readonly<v.InferOutput<typeof BookPlanSchema>>;

/** Returns a plan with no chapters, and with a trim size that is usual in `language`. */
export const createPlan = (language: BookSettings['language']): BookPlan =>
  v.parse(BookPlanSchema, { settings: { language, trim: language === 'ja' ? 'a5' : '6x9' } });
