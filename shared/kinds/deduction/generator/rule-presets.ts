// The small settings in which each rule is often required. It imports no solver, so forms can use it.
import type { Rule } from '../reasoning/step';
import { CLUE_TYPES, type ClueType, type LiarSetting, type ThemeSetting } from './options';

export interface RulePreset extends Required<Omit<ThemeSetting, 'theme'>> {
  readonly clueTypes: readonly ClueType[];
  readonly usesHiddenAttributes: boolean;
}

const createPreset = (
  categories: number,
  items: number,
  overrides: Partial<RulePreset> = {},
): RulePreset => ({
  type: 'matching',
  categories,
  items,
  clueTypes: CLUE_TYPES,
  usesHiddenAttributes: false,
  ...overrides,
});

export const RULE_PRESETS: Readonly<Record<Rule, RulePreset>> = {
  card: createPreset(3, 3),
  lastOne: createPreset(3, 3),
  filled: createPreset(2, 6, { type: 'repeated', clueTypes: ['identity'] }),
  lastFew: createPreset(2, 6, { type: 'repeated' }),
  cardAgain: createPreset(3, 4),
  trait: createPreset(3, 3, { usesHiddenAttributes: true, clueTypes: ['identity', 'fact'] }),
  chain: createPreset(3, 3, { usesHiddenAttributes: true, clueTypes: ['identity', 'order'] }),
  carryOver: createPreset(3, 4, { clueTypes: ['distance', 'choice'] }),
  eitherOr: createPreset(3, 4, { clueTypes: ['identity', 'choice'] }),
  pairs: createPreset(2, 5, { clueTypes: ['identity', 'order', 'distance'] }),
  suppose: createPreset(2, 5),
  longSuppose: createPreset(3, 4),
};

/** The puzzles of testimony that some lessons alternate with those of `RULE_PRESETS`. */
export const LIAR_PRESETS: Readonly<Partial<Record<Rule, LiarSetting>>> = {
  suppose: { type: 'liars', speakers: 4, liars: 1 },
  longSuppose: { type: 'liars', speakers: 5, liars: 2 },
};

/** Three liars among six often leave every short supposition open. */
export const GUESS_PRESET: LiarSetting = { type: 'liars', speakers: 6, liars: 3 };
