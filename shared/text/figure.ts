// Vector drawings for print. Lengths are in points at the figure's natural size, and y runs down.

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface FigurePath {
  /** SVG path data. */
  readonly data: string;
  /** A gray level from 0 (black) to 1 (white), as is `stroke`. */
  readonly fill?: number;
  readonly stroke?: number;
  readonly strokeWidth?: number;
}

export interface LabelStyle {
  readonly fontSize: number;
  readonly anchor: 'start' | 'middle' | 'end';
  readonly isBold?: boolean;
  /** Clockwise, in degrees, about the anchor. */
  readonly rotation?: number;
}

/** One line of plain text. (`x`, `y`) is its anchor, halfway up its capitals. */
export interface FigureLabel extends LabelStyle {
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

/** A square SVG document with its top left corner at (`x`, `y`). */
export interface FigurePicture {
  readonly svg: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export interface Drawing {
  /** In painting order. Labels and pictures are painted over them. */
  readonly paths: readonly FigurePath[];
  readonly labels: readonly FigureLabel[];
  readonly pictures?: readonly FigurePicture[];
}

/** A drawing whose natural size is at scale 1. */
export interface Figure extends Drawing, Size {
  /** The scale below which a label is too small, or a cell cannot be written in. */
  readonly minScale: number;
  /** The scale above which the figure looks oversized. */
  readonly maxScale: number;
}

/** Returns the largest scale at which `size` fits in `area`. */
export const getFittingScale = (size: Size, area: Size): number =>
  Math.min(area.width / size.width, area.height / size.height);

export const getRectanglePath = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** Upper bounds of the advance widths of the printed sans-serif faces, in ems. */
const CHARACTER_WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{M}\p{DI}]/u, 0],
  [/[ .,:;'’!|Iijl]/, 0.3],
  [/[-()/frt]/, 0.39],
  [/[mwMW@%ÆŒæœ]/, 0.85],
  [/[\d+−×÷?=acesvxyz]/, 0.53],
  [/[a-zß-ÿ]/, 0.58],
  [/[ -\u04ff]/, 0.68],
  [/\p{Extended_Pictographic}/u, 1.3],
];

const emsByCharacter = new Map<string, number>();

function getCharacterEms(character: string): number {
  let ems = emsByCharacter.get(character);
  if (ems === undefined) {
    ems = CHARACTER_WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? 1;
    emsByCharacter.set(character, ems);
  }
  return ems;
}

/** Returns an estimate, which errs on the wide side, of the width of `text` as a label, in ems. */
export function estimateLabelEms(text: string): number {
  let ems = 0;
  for (const character of text) ems += getCharacterEms(character);
  return ems;
}

/** Breaks `text` into lines of at most `maxEms`: at spaces, and inside a word that is longer. */
export function wrapLabel(text: string, maxEms: number): string[] {
  const isTooLong = (line: string): boolean => estimateLabelEms(line.trimEnd()) > maxEms;
  const tokens = text
    .split(/(?<= )/)
    .flatMap((word) => (isTooLong(word) ? (word.match(/\P{M}\p{M}*/gu) ?? []) : word));
  const lines: string[] = [];
  let line = '';
  for (const token of tokens) {
    if (line && isTooLong(line + token)) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += token;
  }
  return [...lines, line.trimEnd()];
}
