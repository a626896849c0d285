// The files that the typesetter loads, by their paths in `node_modules`. The build copies them.

/** The directory of the built site that holds the assets, each under its base name. */
export const ASSET_DIRECTORY = 'typesetting';

export const COMPILER_ASSET =
  '@myriaddreamin/typst-ts-web-compiler/pkg/typst_ts_web_compiler_bg.wasm';
export const RENDERER_ASSET = '@myriaddreamin/typst-ts-renderer/pkg/typst_ts_renderer_bg.wasm';

export interface FontAsset {
  readonly family: string;
  readonly weight: 400 | 700;
  readonly style: 'normal' | 'italic';
  readonly path: string;
}

function describeFont(family: string, variant: string): FontAsset {
  const packageName = family.toLowerCase().replaceAll(' ', '-');
  return {
    family,
    weight: variant.startsWith('700') ? 700 : 400,
    style: variant.endsWith('Italic') ? 'italic' : 'normal',
    path: `@expo-google-fonts/${packageName}/${variant}/${family.replaceAll(' ', '')}_${variant}.ttf`,
  };
}

export const FONT_ASSETS: readonly FontAsset[] = [
  describeFont('Source Sans 3', '400Regular'),
  describeFont('Source Sans 3', '700Bold'),
  describeFont('Source Serif 4', '400Regular'),
  describeFont('Source Serif 4', '400Regular_Italic'),
  describeFont('Source Serif 4', '700Bold'),
  describeFont('BIZ UDPGothic', '400Regular'),
  describeFont('BIZ UDPGothic', '700Bold'),
  describeFont('BIZ UDPMincho', '400Regular'),
  describeFont('Noto Emoji', '400Regular'),
];

/** Returns the path of the asset `path` relative to the root of the built site. */
export const getSitePath = (path: string): string =>
  `${ASSET_DIRECTORY}/${path.slice(path.lastIndexOf('/') + 1)}`;

/** Reads the asset whose path in `node_modules` is `path`. */
export type ReadAsset = (path: string) => Promise<Uint8Array<ArrayBuffer>>;
