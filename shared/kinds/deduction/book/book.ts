import { GRADES } from '../../../core/explanation';
import type { Language } from '../../../core/language';
import type { KindBook, ChapterSpec } from '../../book-contract';
import type { DeductionTypes } from '../definition';
import {
  CLUE_TYPES,
  isLiarType,
  listGrades,
  listLiarCounts,
  listLiarGrades,
  PUZZLE_TYPES,
  type GeneratorOptions,
  type LiarSetting,
  type PuzzleType,
  type Setting,
} from '../generator/options';
import { READING_LEVELS, type DeductionPuzzle, type ReadingLevel } from '../model';
import { isOneToOne } from '../multiplicity';
import { shuffleItems } from '../shuffle-items';
import { hasTestimony } from '../testimony';
import { listReadingLevels, loadTheme } from '../themes/built-in';
import { THEME_NAMES } from '../themes/names';
import { stripGeneratedTitle } from '../title';
import { findHeldCards, findUnfinishedCards } from '../wording/status';
import { listStoryTitles } from './story-titles';
import { en, ja } from './text';

/** The size of a grid is `categories×items`, and that of a puzzle of testimony is its speakers. */
const GRID_SIZES = ['3×3', '3×4', '3×5', '4×4', '4×5', '4×6', '5×5'];
const SPEAKER_COUNTS = ['3', '4', '5', '6', '7'];

const getType = (options: ChapterSpec['options']): PuzzleType =>
  PUZZLE_TYPES.find((type) => type === options.type) ?? 'matching';

const getReadingLevel = (options: ChapterSpec['options']): ReadingLevel =>
  READING_LEVELS.find((level) => level === options.readers) ?? 'adult';

function inferType(puzzle: DeductionPuzzle): PuzzleType {
  const categories = puzzle.categories.slice(1);
  const hasAttribute = categories.some(({ isAttribute }) => isAttribute);
  if (hasTestimony(puzzle)) return hasAttribute || categories.length === 0 ? 'knights' : 'liars';
  if (hasAttribute) return 'attribute';
  return categories.every(isOneToOne) ? 'matching' : 'repeated';
}

function listLiarSettings(type: LiarSetting['type'], size: string): LiarSetting[] {
  const speakers = Number(size);
  const liarCounts = type === 'liars' ? listLiarCounts(speakers) : [0];
  return liarCounts.map((liars) => ({ type, speakers, liars }));
}

function listSettings({ size, grade, options }: ChapterSpec, language: Language): Setting[] {
  const type = getType(options);
  if (isLiarType(type))
    return listLiarSettings(type, size).filter((setting) =>
      listLiarGrades(setting).includes(grade),
    );
  const [categories, items] = size.split('×').map(Number);
  // A theme suits the readers that it was written for, and those one level older.
  return THEME_NAMES.filter((theme) =>
    listReadingLevels(loadTheme(theme, language)).slice(0, 2).includes(getReadingLevel(options)),
  ).map((theme) => ({ theme, categories, items, type }));
}

export const deductionBook: KindBook<DeductionTypes, GeneratorOptions> = {
  text: { en, ja },
  hasProse: true,
  options: [
    {
      id: 'type',
      label: { en: 'Type', ja: '形式' },
      values: {
        matching: { en: 'One item each', ja: '一人に一つずつ' },
        repeated: { en: 'With repeated items', ja: '同じ項目が複数ある' },
        attribute: { en: 'With an attribute', ja: '何人でも同じになれる' },
        liars: { en: 'Who is lying?', ja: 'うそつきと犯人さがし' },
        knights: { en: 'Knights and knaves', ja: '正直者とうそつき' },
      },
    },
    {
      id: 'readers',
      label: { en: 'Readers', ja: '読者' },
      values: {
        adult: { en: 'Adult', ja: '大人向け' },
        junior: { en: 'Age 10 and up', ja: '小学5年生から' },
        child: { en: 'Age 7 and up', ja: '小学2年生から' },
      },
    },
  ],
  defaultSizes: { easy: '3×4', medium: '3×4', hard: '4×4', expert: '4×5' },
  listSizes: (options) => (isLiarType(getType(options)) ? SPEAKER_COUNTS : GRID_SIZES),
  listGrades(size, options) {
    const type = getType(options);
    if (!isLiarType(type)) return listGrades(getReadingLevel(options));
    const liarGrades = listLiarSettings(type, size).flatMap(listLiarGrades);
    return GRADES.filter((grade) => liarGrades.includes(grade));
  },
  listGeneratorOptions: (spec, language) =>
    listSettings(spec, language).map((setting) => ({
      setting,
      language,
      readingLevel: getReadingLevel(spec.options),
      grade: spec.grade,
      clueTypes: CLUE_TYPES,
      decoys: 0,
    })),
  avoidTitles: (options, usedTitles) => ({ ...options, usedTitles }),

  getSize(puzzle) {
    const { categories } = puzzle;
    const itemCount = categories[0].items.length;
    return hasTestimony(puzzle) ? String(itemCount) : `${categories.length}×${itemCount}`;
  },
  inferOptions: (puzzle) => ({
    type: inferType(puzzle),
    readers: puzzle.readingLevel ?? 'adult',
  }),
  matchPuzzle(options, { categories }) {
    if (!('theme' in options.setting)) return options;
    const size = { categories: categories.length, items: categories[0].items.length };
    return { ...options, setting: { ...options.setting, ...size } };
  },
  stripGeneratedTitle,
  listStoryTitles,
  findUnconfirmedCards: (puzzle) =>
    [...findUnfinishedCards(puzzle), ...findHeldCards(puzzle)]
      .filter((index) => puzzle.cards[index].enabled)
      .map((index) => index + 1)
      .sort((a, b) => a - b),
  moveOffDiagonal: shuffleItems,
};
