import { GRADES, type RuleGrade } from '../../../core/explanation';
import type { Language } from '../../../core/language';
import type { DeductionPuzzle, ReadingLevel } from '../model';
import type { Rule } from '../reasoning/step';
import type { ThemeName } from '../themes/names';

export const CLUE_TYPES = ['identity', 'fact', 'order', 'distance', 'choice'] as const;
export type ClueType = (typeof CLUE_TYPES)[number];

/**
 * In a `matching` each item has one holder. The next two types have one category with shared items,
 * and the last two have testimony.
 */
export const PUZZLE_TYPES = ['matching', 'repeated', 'attribute', 'liars', 'knights'] as const;
export type PuzzleType = (typeof PUZZLE_TYPES)[number];

export const isLiarType = (type: PuzzleType): type is LiarSetting['type'] =>
  type === 'liars' || type === 'knights';

export const SPEAKER_RANGE = [3, 7] as const;

export const CATEGORY_RANGE = [2, 8] as const;
export const ITEM_RANGE = [3, 10] as const;
export const MAX_DECOYS = 6;

/** A built-in theme or an author's, and how much of it a puzzle takes. */
export interface ThemeSetting {
  readonly theme: ThemeName | DeductionPuzzle;
  readonly categories: number;
  readonly items: number;
  /** If absent, `matching`. */
  readonly type?: Exclude<PuzzleType, LiarSetting['type']>;
}

/** One testimony for each speaker, in a built-in story. */
export interface LiarSetting {
  /** With `liars` there is a culprit to find. With `knights` any number may lie. */
  readonly type: 'liars' | 'knights';
  readonly speakers: number;
  /** For `liars`, the number of speakers who lie. */
  readonly liars: number;
}

/** The source of the categories and the story: a theme, or the whole of an author's puzzle. */
export type GridSetting = ThemeSetting | { readonly own: DeductionPuzzle };

export type Setting = GridSetting | LiarSetting;

export interface GeneratorOptions {
  readonly setting: Setting;
  /** The language of a built-in theme, and of a puzzle with no `story` to show its own. */
  readonly language: Language;
  /** If absent, the level of `setting`, or the next one if that cannot reach `grade`. */
  readonly readingLevel?: ReadingLevel;
  readonly grade: RuleGrade;
  /** A rule of `grade` that the explanation must use. */
  readonly rule?: Rule;
  readonly clueTypes: readonly ClueType[];
  /**
   * Whether clues may use the traits and scales of `setting`, which the grid does not show. If
   * absent, they use only a scale, and only where {@link requiresScale} holds.
   */
  readonly usesHiddenAttributes?: boolean;
  /** The number of cards to add that have no statement. */
  readonly decoys: number;
  /** Titles that the batch takes only after the theme's others. */
  readonly usedTitles?: readonly string[];
}

/**
 * Whether `grade` is all but unreachable at this size without a scale. The only other medium rule,
 * `carryOver`, needs a third category, and with three items the easy rules pre-empt it. In the
 * smallest grids, a false hypothesis nearly always fails within one deduction.
 */
export function requiresScale(grade: RuleGrade, categoryCount: number, itemCount: number): boolean {
  if (grade === 'medium') return categoryCount < 3 || itemCount < 4;
  return grade === 'expert' && (itemCount < 4 || (categoryCount < 3 && itemCount < 5));
}

/** Returns the grades that the clues of `level` can reach. A child's seldom need the harder rules. */
export const listGrades = (level: ReadingLevel): readonly RuleGrade[] =>
  level === 'child' ? ['easy', 'medium'] : GRADES;

/** Returns the numbers of liars for which the rules can find a culprit without a guess. */
export const listLiarCounts = (speakers: number): number[] => [...new Set([1, 2, speakers - 1])];

/**
 * Returns the grades that `setting` can have. No medium rule applies to testimony. A supposition about
 * the only liar, or the only truthful speaker, fails at once, and any other needs several steps.
 */
export function listLiarGrades({ type, speakers, liars }: LiarSetting): readonly RuleGrade[] {
  if (type === 'knights') return ['easy', 'hard', 'expert'];
  return [liars === 1 || liars === speakers - 1 ? 'hard' : 'expert'];
}

/** Returns `preferredGrade` if `setting` can have it, or else its lowest grade that needs cases. */
export function resolveLiarGrade(setting: LiarSetting, preferredGrade?: RuleGrade): RuleGrade {
  const grades = listLiarGrades(setting);
  return (
    grades.find((grade) => grade === preferredGrade) ??
    (grades.includes('hard') ? 'hard' : 'expert')
  );
}

export const getLiarReadingLevel = ({
  readingLevel,
}: Pick<GeneratorOptions, 'readingLevel'>): ReadingLevel => readingLevel ?? 'junior';

/** Returns the size of the largest puzzle that `theme` can give. */
export const getMaxSize = ({
  categories,
}: DeductionPuzzle): [categories: number, items: number] => [
  Math.min(categories.length, CATEGORY_RANGE[1]),
  Math.min(categories[0].items.length, ITEM_RANGE[1]),
];
