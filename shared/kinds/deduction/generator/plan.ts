// Validates a batch's options, and resolves what they leave to the theme.
import { failWith, type InputError, type RuleFeature } from '../../../core/errors';
import type { Language } from '../../../core/language';
import { ok, type Result } from '../../../core/result';
import { SENTENCE_MESSAGES } from '../language/sentences';
import type { DeductionPuzzle, ReadingLevel } from '../model';
import { RULES, type Rule } from '../reasoning/step';
import { isOneToOne } from '../multiplicity';
import { fillPlaceholders } from '../story/placeholders';
import { listReadingLevels, loadTheme } from '../themes/built-in';
import {
  CATEGORY_RANGE,
  getMaxSize,
  ITEM_RANGE,
  listGrades,
  listLiarCounts,
  listLiarGrades,
  requiresScale,
  SPEAKER_RANGE,
  type GeneratorOptions,
  type GridSetting,
  type LiarSetting,
  type ThemeSetting,
} from './options';

/** What every trial of a batch shares. */
export interface GeneratorPlan extends Omit<GeneratorOptions, 'setting' | 'usesHiddenAttributes'> {
  /** The theme or the author's puzzle, with only the traits and scales that clues may use. */
  readonly source: DeductionPuzzle;
  /** Whether each puzzle takes all of `source`, with its title and its question. */
  readonly keepsSource: boolean;
  readonly type: ThemeSetting['type'];
  readonly categoryCount: number;
  readonly itemCount: number;
  readonly readingLevel: ReadingLevel;
}

/** Returns the language of a theme or of a story's own words. Any other puzzle has none. */
function detectLanguage({
  story = '',
  isTheme,
  categories,
}: DeductionPuzzle): Language | undefined {
  const names = isTheme ? categories.map(({ name }) => name).join() : '';
  const text = fillPlaceholders(story, { about: '' }) + names;
  if (text === '') return undefined;
  return SENTENCE_MESSAGES.en.isNative(text) ? 'en' : 'ja';
}

export function createPlan(setting: GridSetting, options: GeneratorOptions): GeneratorPlan {
  const { usesHiddenAttributes, decoys } = options;
  const keepsSource = 'own' in setting;
  const source = keepsSource ? setting.own : loadTheme(setting.theme, options.language);
  const categoryCount = keepsSource ? source.categories.length : setting.categories;
  const itemCount = keepsSource ? source.categories[0].items.length : setting.items;
  const { grade, clueTypes } = options;
  const traits = usesHiddenAttributes && clueTypes.includes('fact') ? source.traits : [];
  const usesScales =
    (usesHiddenAttributes ?? requiresScale(grade, categoryCount, itemCount)) &&
    clueTypes.includes('order');
  return {
    grade,
    rule: options.rule,
    decoys,
    type: keepsSource ? undefined : setting.type,
    source: { ...source, traits, scales: usesScales ? source.scales : [] },
    language: detectLanguage(source) ?? options.language,
    keepsSource,
    categoryCount,
    itemCount,
    readingLevel:
      options.readingLevel ??
      listReadingLevels(source).find((level) => listGrades(level).includes(grade)) ??
      'adult',
    clueTypes: clueTypes.filter((type) => type !== 'fact' || traits.length > 0),
  };
}

const isInRange = (count: number, [min, max]: readonly number[]): boolean =>
  count >= min && count <= max;

/** The rules that can apply in a puzzle of testimony. */
const TESTIMONY_RULES: readonly Rule[] = [
  'card',
  'cardAgain',
  'eitherOr',
  'suppose',
  'longSuppose',
];

/** Returns what the puzzles of `plan` lack for its rule to apply, if anything. */
function findMissingFeature(plan: GeneratorPlan): RuleFeature | undefined {
  const { rule, source, type = 'matching', keepsSource } = plan;
  const ownSharedCategories = keepsSource
    ? source.categories.filter((category) => !isOneToOne(category))
    : [];
  const hasRepeatedItems =
    type === 'repeated' || ownSharedCategories.some(({ isAttribute }) => !isAttribute);
  switch (rule) {
    case 'filled':
      return hasRepeatedItems && plan.itemCount > 4 ? undefined : 'manyRepeatedItems';
    case 'lastFew':
      return hasRepeatedItems ? undefined : 'repeatedItems';
    case 'trait':
      return source.traits.length > 0 || type !== 'matching' || ownSharedCategories.length > 0
        ? undefined
        : 'trait';
    case 'chain':
      return source.scales.length > 0 ? undefined : 'scale';
    case 'carryOver':
      return plan.categoryCount > 2 && plan.itemCount > 3 ? undefined : 'thirdCategory';
    default:
      return undefined;
  }
}

const isMatchingPlan = ({ source, type = 'matching', keepsSource }: GeneratorPlan): boolean =>
  keepsSource ? source.categories.every(isOneToOne) : type === 'matching';

/**
 * Whether `identity` is the only clue type of a matching of two categories. Each clue then only marks
 * cells, and a bipartite graph with one perfect matching has a vertex of degree 1, so `lastOne` solves it.
 */
const lacksHardRule = (plan: GeneratorPlan): boolean =>
  plan.categoryCount === 2 &&
  isMatchingPlan(plan) &&
  plan.clueTypes.every((type) => type === 'identity');

/** Whether `fact` is the only clue type, and two individuals must have all the same traits. */
const hasTooFewTraits = (plan: GeneratorPlan): boolean =>
  plan.clueTypes.every((type) => type === 'fact') &&
  isMatchingPlan(plan) &&
  2 ** plan.source.traits.length < plan.itemCount;

/** Whether no medium rule can apply: `chain` needs a scale, and `carryOver` three categories with long rows. */
function lacksMediumRule(plan: GeneratorPlan): boolean {
  const { source, categoryCount, itemCount } = plan;
  return (
    source.scales.length === 0 && (categoryCount < 3 || (isMatchingPlan(plan) && itemCount < 4))
  );
}

function validateLiarOptions(
  setting: LiarSetting,
  options: GeneratorOptions,
): Result<GeneratorOptions, InputError> {
  const { type, speakers, liars } = setting;
  if (!isInRange(speakers, SPEAKER_RANGE)) return failWith('speakerCount', ...SPEAKER_RANGE);
  if (type === 'liars' && !listLiarCounts(speakers).includes(liars)) return failWith('liarCount');
  if (options.rule && !TESTIMONY_RULES.includes(options.rule)) return failWith('ruleNeedsGrid');
  return listLiarGrades(setting).includes(options.grade) ? ok(options) : failWith('liarGrade');
}

export function validateOptions(options: GeneratorOptions): Result<GeneratorOptions, InputError> {
  const { setting, rule } = options;
  if (rule && RULES[rule].grade !== options.grade) return failWith('ruleGrade');
  if ('speakers' in setting) return validateLiarOptions(setting, options);
  const plan = createPlan(setting, options);
  const { source, keepsSource, categoryCount, itemCount, readingLevel, clueTypes } = plan;
  if (clueTypes.length === 0) return failWith('noClueTypes');
  if (hasTooFewTraits(plan)) return failWith('onlyTraitClues');
  if (!isInRange(categoryCount, CATEGORY_RANGE) || !isInRange(itemCount, ITEM_RANGE))
    return failWith('sizeToGenerate', ...CATEGORY_RANGE, ...ITEM_RANGE);
  const [maxCategoryCount, maxItemCount] = getMaxSize(source);
  if (categoryCount > maxCategoryCount || itemCount > maxItemCount)
    return failWith('themeTooSmall', maxCategoryCount, maxItemCount);
  if (!listGrades(readingLevel).includes(options.grade)) return failWith('gradeTooHigh');
  const missingFeature = findMissingFeature(plan);
  if (missingFeature) return failWith('ruleNeedsFeature', missingFeature);
  if (options.grade === 'medium' && lacksMediumRule(plan)) return failWith('gradeNeedsScale');
  if (options.grade !== 'easy' && lacksHardRule(plan)) return failWith('gradeNeedsClueTypes');
  const levels = listReadingLevels(source);
  return keepsSource || levels.includes(readingLevel)
    ? ok(options)
    : failWith('themeTooAdvanced', levels);
}
