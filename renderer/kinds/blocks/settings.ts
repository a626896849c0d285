import * as v from 'valibot';
import type { Goal, BlockGeneratorOptions } from '#shared/kinds/blocks/generator/options';
import { getPracticeSettings } from '#shared/kinds/blocks/generator/practice';
import { OPERATORS, SIZES } from '#shared/kinds/blocks/model';
import { RULE_NAMES, type Rule } from '#shared/kinds/blocks/reasoning/step';
import { SYMMETRIES } from '#shared/kinds/blocks/symmetry';
import { GRADES } from '#shared/core/explanation';
import { PATTERNS } from '#shared/core/patterns';
import { Preference } from '../../storage/preference.svelte';

export const GOALS = [...GRADES, 'rule', 'patterns', 'unique', 'maximal', 'fewest'] as const;

const Settings = v.object({
  size: v.picklist(SIZES),
  goal: v.picklist(GOALS),
  /** Absent from settings that version 1 stored. */
  rule: v.optional(v.picklist(RULE_NAMES)),
  patterns: v.array(v.picklist(PATTERNS)),
  practised: v.picklist(PATTERNS),
  operators: v.array(v.picklist(OPERATORS)),
  /** Absent from settings that version 1 stored. */
  hideOperators: v.optional(v.boolean()),
  /** The maximum block size. 0 selects the generator's default. */
  largest: v.number(),
  noSingles: v.boolean(),
  symmetry: v.picklist(SYMMETRIES),
});

export type Settings = v.InferOutput<typeof Settings>;

/** The setting of Haraguchi, Takahashi and Maruoka's experiment on how patterns are learned. */
export const EXPERIMENT_SETTINGS: Settings = {
  size: 4,
  goal: 'patterns',
  patterns: [...PATTERNS],
  practised: 'P5',
  operators: ['+'],
  hideOperators: false,
  largest: 2,
  noSingles: false,
  symmetry: 'none',
};

/** The persisted values of the generator form. */
export const settings = new Preference<Settings>('block-generator', Settings, {
  ...EXPERIMENT_SETTINGS,
  size: 6,
  goal: 'medium',
  largest: 0,
});

export const DEFAULT_RULE: Rule = 'combinations';

/** Returns the settings that select `rule`, on a board that suits it. */
export function getRuleSettings(rule: Rule): Partial<Settings> {
  const { size, operators, hideOperators } = getPracticeSettings(rule);
  return {
    goal: 'rule',
    rule,
    size,
    operators: [...operators],
    hideOperators,
    largest: 0,
    noSingles: false,
  };
}

function toGoal({ goal, rule = DEFAULT_RULE, patterns, practised }: Settings): Goal {
  if (goal === 'rule') return { type: goal, rule };
  if (goal === 'patterns') return { type: goal, patterns, practised };
  if (goal === 'fewest') return { type: goal, tries: Infinity };
  return goal === 'unique' || goal === 'maximal' ? { type: goal } : { type: 'grade', grade: goal };
}

export function toGeneratorOptions(values: Settings): BlockGeneratorOptions {
  const { size, operators, hideOperators, largest, noSingles, symmetry } = values;
  return {
    size,
    goal: toGoal(values),
    operators,
    hideOperators,
    largest: largest || undefined,
    noSingles,
    symmetry,
  };
}

export const COMPLETION_GOALS = [...GRADES, 'unique'] as const;

/** The persisted goal of the search that completes a design. */
export const completionGoal = new Preference(
  'block-finish',
  v.picklist(COMPLETION_GOALS),
  'medium',
);
