import * as v from 'valibot';
import { GRADES, type RuleGrade } from '#shared/core/explanation';
import {
  CATEGORY_RANGE,
  CLUE_TYPES,
  getLiarReadingLevel,
  getMaxSize,
  isLiarType,
  ITEM_RANGE,
  listGrades,
  listLiarCounts,
  MAX_DECOYS,
  PUZZLE_TYPES,
  resolveLiarGrade,
  SPEAKER_RANGE,
  type GeneratorOptions,
  type LiarSetting,
} from '#shared/kinds/deduction/generator/options';
import { RULE_PRESETS } from '#shared/kinds/deduction/generator/rule-presets';
import {
  READING_LEVELS,
  type DeductionPuzzle,
  type ReadingLevel,
} from '#shared/kinds/deduction/model';
import { RULE_NAMES, RULES, type Rule } from '#shared/kinds/deduction/reasoning/step';
import { listReadingLevels, loadTheme } from '#shared/kinds/deduction/themes/built-in';
import { THEME_NAMES } from '#shared/kinds/deduction/themes/names';
import { removeStatedFacts } from '#shared/kinds/deduction/wording/stated-facts';
import { Preference } from '../../storage/preference.svelte';
import { language } from '../../ui/language';
import { listCounts } from './list-counts';

const GeneratorSettings = v.object({
  type: v.optional(v.picklist(PUZZLE_TYPES), 'matching'),
  speakers: v.optional(v.picklist(listCounts(...SPEAKER_RANGE)), 4),
  liars: v.optional(v.picklist(listCounts(1, SPEAKER_RANGE[1] - 1)), 1),
  theme: v.picklist(THEME_NAMES),
  /** The id of a theme or a puzzle that replaces `theme` in the project that has it. */
  sourceId: v.optional(v.string()),
  categories: v.picklist(listCounts(...CATEGORY_RANGE)),
  items: v.picklist(listCounts(...ITEM_RANGE)),
  /** If absent, the level of the theme. */
  readingLevel: v.optional(v.picklist(READING_LEVELS)),
  grade: v.picklist(GRADES),
  /** Applies only while `grade` is that of the rule. */
  rule: v.optional(v.picklist(RULE_NAMES)),
  clueTypes: v.array(v.picklist(CLUE_TYPES)),
  usesHiddenAttributes: v.optional(v.boolean()),
  decoys: v.picklist(listCounts(0, MAX_DECOYS)),
});

type GeneratorSettings = v.InferOutput<typeof GeneratorSettings>;

/** The values of the generator form. */
class GeneratorFormState {
  private readonly preference = new Preference<GeneratorSettings>(
    'deduction-generator',
    GeneratorSettings,
    {
      type: 'matching',
      speakers: 4,
      liars: 1,
      theme: 'school',
      categories: 3,
      items: 4,
      grade: 'medium',
      clueTypes: [...CLUE_TYPES],
      decoys: 0,
    },
  );

  /** The theme or the puzzle that `sourceId` names, if the current project has it. */
  projectSource = $state.raw<DeductionPuzzle>();
  private readonly ownSource = $derived(removeStatedFacts(this.source));

  get settings(): GeneratorSettings {
    return this.preference.value;
  }

  get source(): DeductionPuzzle {
    return loadTheme(this.projectSource ?? this.settings.theme, language.value);
  }

  get readingLevels(): readonly ReadingLevel[] {
    return this.source.isTheme ? listReadingLevels(this.source) : READING_LEVELS;
  }

  /** The stored level, grade and size, adjusted to what `source` allows. */
  get resolvedSettings(): {
    readingLevel: ReadingLevel;
    grade: RuleGrade;
    categories: number;
    items: number;
  } {
    const { source, settings } = this;
    const [maxCategoryCount, maxItemCount] = getMaxSize(source);
    const storedLevel = this.readingLevels.find((level) => level === settings.readingLevel);
    const readingLevel = storedLevel ?? source.readingLevel ?? 'adult';
    return {
      readingLevel,
      grade: listGrades(readingLevel).includes(settings.grade) ? settings.grade : 'medium',
      categories: Math.min(settings.categories, maxCategoryCount),
      items: Math.min(settings.items, maxItemCount),
    };
  }

  /** The setting of a puzzle with testimony, if that is the selected type. */
  get liarSetting(): LiarSetting | undefined {
    const { type, speakers, liars } = this.settings;
    if (!isLiarType(type)) return undefined;
    return {
      type,
      speakers,
      liars: listLiarCounts(speakers).includes(liars) ? liars : speakers - 1,
    };
  }

  get options(): GeneratorOptions {
    const options = this.getOptionsWithoutRule();
    const { rule } = this.settings;
    return rule && RULES[rule].grade === options.grade ? { ...options, rule } : options;
  }

  private getOptionsWithoutRule(): GeneratorOptions {
    const { liarSetting, settings } = this;
    const { theme, clueTypes, usesHiddenAttributes, decoys } = settings;
    if (liarSetting)
      return {
        setting: liarSetting,
        language: language.value,
        readingLevel: getLiarReadingLevel(settings),
        grade: resolveLiarGrade(liarSetting, settings.grade),
        clueTypes,
        decoys: 0,
      };
    const type = isLiarType(settings.type) ? undefined : settings.type;
    const { readingLevel, grade, categories, items } = this.resolvedSettings;
    const setting = this.source.isTheme
      ? { type, theme: this.projectSource ?? theme, categories, items }
      : { own: this.ownSource };
    return {
      setting,
      language: language.value,
      readingLevel,
      grade,
      clueTypes,
      usesHiddenAttributes,
      decoys,
    };
  }

  update(changes: Partial<GeneratorSettings>): void {
    this.preference.value = { ...this.settings, ...changes };
  }

  /** Selects `rule`, with its grade and the settings in which it is often required. */
  selectRule(rule: Rule | undefined): void {
    if (!rule) return this.update({ rule });
    const { grade } = RULES[rule];
    const { clueTypes, usesHiddenAttributes, ...size } = RULE_PRESETS[rule];
    const isGradeReachable = listGrades(this.resolvedSettings.readingLevel).includes(grade);
    this.update({
      ...size,
      rule,
      grade,
      clueTypes: [...clueTypes],
      usesHiddenAttributes: usesHiddenAttributes || undefined,
      readingLevel: isGradeReachable ? this.settings.readingLevel : 'junior',
    });
  }

  /** Selects the project's theme or puzzle `sourceId`, at the level that it is written for. */
  selectProjectSource(sourceId: string): void {
    const type = this.liarSetting ? 'matching' : this.settings.type;
    this.update({ type, sourceId, readingLevel: undefined });
  }
}

export const generatorForm = new GeneratorFormState();
