/** The built-in themes, from those for the youngest readers. Each language has its own text. */
export const THEME_NAMES = [
  'picnic',
  'party',
  'academy',
  'seaside',
  'school',
  'festival',
  'space',
  'baseball',
  'flats',
  'cafe',
  'voyage',
  'hotel',
] as const;

export type ThemeName = (typeof THEME_NAMES)[number];

/** These have pictures and short sentences, which seldom need more than the easy rules. */
export const CHILD_THEMES: readonly ThemeName[] = ['picnic', 'party', 'seaside', 'academy'];
