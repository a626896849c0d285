// What a book's settings may be. The command line lists these before it loads any kind.

export const TRIM_NAMES = ['6x9', '8.5x11', 'a5', 'b5', 'a4'] as const;
export type TrimName = (typeof TRIM_NAMES)[number];

export const STYLE_NAMES = ['classic', 'modern', 'large-print'] as const;
export type StyleName = (typeof STYLE_NAMES)[number];

export const MAX_FIELD_LENGTH = 120;
