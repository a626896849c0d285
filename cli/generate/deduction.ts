import { existsSync } from 'node:fs';
import type { RuleGrade } from '#shared/core/explanation';
import type { Language } from '#shared/core/language';
import { START_LOCATION } from '#shared/core/parse-error';
import { deductionFormat } from '#shared/kinds/deduction/format';
import { runDeductionTrials } from '#shared/kinds/deduction/generator/generate';
import {
  CLUE_TYPES,
  isLiarType,
  resolveLiarGrade,
  type ClueType,
  type GeneratorOptions,
  type PuzzleType,
  type Setting,
} from '#shared/kinds/deduction/generator/options';
import { validateOptions } from '#shared/kinds/deduction/generator/plan';
import { RULE_PRESETS } from '#shared/kinds/deduction/generator/rule-presets';
import { RULES, type Rule } from '#shared/kinds/deduction/reasoning/step';
import type { DeductionPuzzle, ReadingLevel } from '#shared/kinds/deduction/model';
import { THEME_NAMES, type ThemeName } from '#shared/kinds/deduction/themes/names';
import { detectPuzzleLanguage } from '#shared/kinds/deduction/wording/puzzle-language';
import { runGenerator, type GenerateOptions } from './batch';
import { reportFileError, reportUsageError } from '../errors';
import { readInputPuzzles, readInputTheme, parseInputPuzzle } from '../puzzles';

export interface GenerateLogicOptions extends GenerateOptions {
  readonly size?: readonly [categories: number, items: number];
  readonly type?: PuzzleType;
  readonly rule?: Rule;
  readonly speakers?: number;
  readonly liars?: number;
  readonly from?: string;
  /** The name of a built-in theme, or the path of a file that holds one. */
  readonly theme?: string;
  readonly level?: ReadingLevel;
  readonly grade?: RuleGrade;
  readonly clues?: readonly ClueType[];
  readonly hidden?: boolean;
  readonly decoys: number;
  readonly language?: Language;
}

async function resolveTheme(nameOrPath: string): Promise<ThemeName | DeductionPuzzle | undefined> {
  const name = THEME_NAMES.find((candidate) => candidate === nameOrPath.trim().toLowerCase());
  if (name) return name;
  if (nameOrPath !== '-' && !existsSync(nameOrPath)) {
    reportUsageError(`--theme takes a theme file, or one of ${THEME_NAMES.join(', ')}.`);
    return undefined;
  }
  const input = await readInputTheme(nameOrPath);
  return input && parseInputPuzzle({ ...input, kind: 'deduction' });
}

async function loadOwnPuzzle(file: string): Promise<DeductionPuzzle | undefined> {
  for await (const input of readInputPuzzles([file])) {
    if (input.kind === 'deduction') return parseInputPuzzle({ ...input, kind: input.kind });
    reportFileError(input.file, START_LOCATION, '--from takes a deduction puzzle.');
    break;
  }
  return undefined;
}

const GRID_OPTIONS = ['size', 'theme', 'from', 'clues', 'hidden', 'decoys'] as const;

/** The options that have no effect on each type. */
const INAPPLICABLE_OPTIONS: Readonly<Record<PuzzleType, readonly (keyof GenerateLogicOptions)[]>> =
  {
    matching: ['speakers', 'liars'],
    repeated: ['speakers', 'liars', 'from'],
    attribute: ['speakers', 'liars', 'from'],
    liars: GRID_OPTIONS,
    knights: [...GRID_OPTIONS, 'liars'],
  };

async function loadSetting(options: GenerateLogicOptions): Promise<Setting | undefined> {
  const { rule, from, speakers = 4 } = options;
  const preset = rule && from === undefined ? RULE_PRESETS[rule] : undefined;
  const { type = preset?.type ?? 'matching', size = preset && [preset.categories, preset.items] } =
    options;
  // A supposition about the only liar fails at once.
  const { liars = rule === 'longSuppose' ? 2 : 1 } = options;
  const inapplicableOption = INAPPLICABLE_OPTIONS[type].find((name) => options[name]);
  if (inapplicableOption) {
    reportUsageError(`--${inapplicableOption} does not apply to --type ${type}.`);
    return undefined;
  }
  if (isLiarType(type)) return { type, speakers, liars };
  if (size) {
    const theme = await resolveTheme(options.theme ?? 'school');
    return theme && { type, theme, categories: size[0], items: size[1] };
  }
  if (from !== undefined) {
    const own = await loadOwnPuzzle(from);
    const { removeStatedFacts } = await import('#shared/kinds/deduction/wording/stated-facts');
    return own && { own: removeStatedFacts(own) };
  }
  reportUsageError('Give --size, such as 4x5, or --from and a file of your own categories.');
  return undefined;
}

/** Replaces the default grade by easy if the puzzle is too small to be medium. */
function lowerUnreachableGrade(options: GeneratorOptions): GeneratorOptions {
  const result = validateOptions(options);
  return !result.ok && result.error.code === 'gradeNeedsScale'
    ? { ...options, grade: 'easy' }
    : options;
}

export async function runGenerateLogic(options: GenerateLogicOptions): Promise<void> {
  const { rule, clues, hidden, level, decoys } = options;
  const setting = await loadSetting(options);
  if (!setting) return;
  const { language = 'own' in setting ? detectPuzzleLanguage(setting.own) : 'en' } = options;
  const preset = rule && RULE_PRESETS[rule];
  const grade =
    (rule ? RULES[rule].grade : options.grade) ??
    ('speakers' in setting ? resolveLiarGrade(setting) : 'medium');
  // Listing `fact`, or declaring traits and scales in one's own file, also asks for them.
  const usesHiddenAttributes =
    hidden ??
    ('own' in setting || clues?.includes('fact') || preset?.usesHiddenAttributes
      ? true
      : undefined);
  const generatorOptions: GeneratorOptions = {
    setting,
    language,
    readingLevel: level,
    grade,
    rule,
    clueTypes: clues ?? (preset && !('own' in setting) ? preset.clueTypes : CLUE_TYPES),
    usesHiddenAttributes,
    decoys,
  };
  await runGenerator(
    'deduction',
    { 'deduction.runTrials': runDeductionTrials },
    rule || options.grade ? generatorOptions : lowerUnreachableGrade(generatorOptions),
    (puzzle) => deductionFormat.print(puzzle),
    options,
  );
}
