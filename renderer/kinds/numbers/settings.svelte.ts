import * as v from 'valibot';
import { GRADES } from '#shared/core/explanation';
import { range } from '#shared/core/lists';
import { catchParseError, propagateParseError, type ParseResult } from '#shared/core/parse-error';
import {
  CONDITIONS,
  formatTiles,
  parseTiles,
  type GeneratorOptions,
} from '#shared/kinds/numbers/generator/options';
import { STRATEGY_PRESETS } from '#shared/kinds/numbers/generator/strategy-presets';
import { STRATEGY_IDS } from '#shared/kinds/numbers/reasoning/strategies';
import { PRESETS, type Preset } from '#shared/kinds/numbers/presets';
import { BASE_RULE_NAMES, MAX_NUMBERS, DEFAULT_RULES } from '#shared/kinds/numbers/rules';
import { OPERATORS } from '#shared/kinds/numbers/value';
import { Preference } from '../../storage/preference.svelte';

export const PRESET_CHOICES = ['countdown', 'make-10', '24'] as const;
export const GRADE_CHOICES = ['any', 'rising', ...GRADES] as const;
export const STRATEGY_CHOICES = ['any', ...STRATEGY_IDS] as const;
export const HAND_SIZES = range(MAX_NUMBERS + 1).slice(2);

const Settings = v.object({
  game: v.picklist(PRESET_CHOICES),
  rules: v.object({
    base: v.picklist(BASE_RULE_NAMES),
    operators: v.pipe(v.array(v.picklist(OPERATORS)), v.readonly()),
    useAll: v.boolean(),
    fractions: v.boolean(),
    negatives: v.boolean(),
    inOrder: v.boolean(),
  }),
  tiles: v.string(),
  drawn: v.picklist(HAND_SIZES),
  first: v.nullable(v.number()),
  last: v.nullable(v.number()),
  grade: v.picklist(GRADE_CHOICES),
  strategy: v.optional(v.picklist(STRATEGY_CHOICES), 'any'),
  conditions: v.array(v.picklist(CONDITIONS)),
});

export type Settings = v.InferOutput<typeof Settings>;

export function getPresetSettings(
  presetName: Settings['game'],
  { base, tiles, drawn, targets }: Preset = PRESETS[presetName],
): Omit<Settings, 'grade' | 'strategy' | 'conditions'> {
  const [first, last] = targets;
  return {
    game: presetName,
    rules: DEFAULT_RULES[base],
    tiles: formatTiles(tiles),
    drawn,
    first,
    last,
  };
}

/** Returns the settings that select `strategy`, with a game in which it is often required. */
export function getStrategySettings(strategy: Settings['strategy']): Partial<Settings> {
  if (strategy === 'any') return { strategy };
  const preset = STRATEGY_PRESETS[strategy].puzzle;
  const presetName = preset.base === 'countdown' ? 'countdown' : 'make-10';
  return { ...getPresetSettings(presetName, preset), strategy, grade: 'any', conditions: [] };
}

/** The persisted values of the generator form. */
export const settings = new Preference<Settings>('numbers-generator', Settings, {
  ...getPresetSettings('countdown'),
  grade: 'any',
  strategy: 'any',
  conditions: [],
});

export function getGeneratorOptions(): ParseResult<GeneratorOptions> {
  const { rules, tiles, drawn, first, last, grade, strategy, conditions } = settings.value;
  return catchParseError(() => ({
    rules,
    tiles: propagateParseError(parseTiles(tiles)),
    drawn,
    targets: [first ?? NaN, last ?? first ?? NaN],
    grade: GRADES.find((candidate) => candidate === grade),
    strategy: strategy === 'any' ? undefined : strategy,
    conditions,
  }));
}
