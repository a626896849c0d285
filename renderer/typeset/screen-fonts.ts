import { FONT_ASSETS, getSitePath } from '#shared/typeset/assets';

/** Punctuation, kana, kanji and full-width forms. */
const JAPANESE_RANGE = 'U+3000-30FF, U+3400-9FFF, U+F900-FAFF, U+FF00-FFEF';

/** The families that `tokens.css` names, each made of a Latin and a Japanese printed family. */
const SCREEN_FACES: Readonly<
  Partial<
    Record<string, { name: string; descriptors: FontFaceDescriptors & { sizeAdjust?: string } }>
  >
> = {
  // Enlarged to the x-height of the system fonts, which the pupils' page uses.
  'Source Sans 3': { name: 'Hitotsu Sans', descriptors: { sizeAdjust: '107%' } },
  'BIZ UDPGothic': { name: 'Hitotsu Sans', descriptors: { unicodeRange: JAPANESE_RANGE } },
  'Source Serif 4': { name: 'Hitotsu Serif', descriptors: {} },
  'BIZ UDPMincho': { name: 'Hitotsu Serif', descriptors: { unicodeRange: JAPANESE_RANGE } },
};

/** A face loads when text first needs it, and a system font stands in until then. */
export function registerScreenFonts(): void {
  for (const { family, weight, style, path } of FONT_ASSETS) {
    const face = SCREEN_FACES[family];
    if (!face) continue;
    const descriptors = {
      ...face.descriptors,
      weight: `${weight}`,
      style,
      display: 'swap' as const,
    };
    document.fonts.add(new FontFace(face.name, `url(${getSitePath(path)})`, descriptors));
  }
}
