// The names around a printed cross table. Lengths are in ems unless they are named otherwise.
import { findMinBy } from '../../../core/lists';
import { estimateLabelEms, wrapLabel, type FigureLabel } from '../../../text/figure';
import { stripReadings } from '../../../text/furigana';

export const FONT_SIZE = 10;
export const LINE_HEIGHT = 0.95 * FONT_SIZE;

const JAPANESE = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u;

/** Characters that turn with the line in vertical writing. */
const TURNED_CHARACTER = /[ー〜～（）「」…―－]/;

/** In vertical writing, a run of characters that are not full-width shares one square. */
const splitIntoSquares = (line: string): string[] =>
  line.match(/(?:[!-\u052f\p{Sc}−–′″]\p{M}*)+|[^ \p{M}]\p{M}*/gu) ?? [];

/** Whether `names`, which head columns together, are set upright, from top to bottom. */
export const isSetUpright = (names: readonly string[], maxEms: number): boolean =>
  (names.some((name) => JAPANESE.test(name)) || names.every((name) => name.length <= 2)) &&
  names.every((name) =>
    splitIntoSquares(stripReadings(name)).every((square) => estimateLabelEms(square) <= maxEms),
  );

export const measureLine = (line: string, isUpright = false): number =>
  isUpright ? splitIntoSquares(line).length : estimateLabelEms(line);

/** The positions between a consonant and the start of a syllable, or before the suffix “ing”. */
const SYLLABLE_START =
  /(?<=\p{L}{3})(?=ings?$|(?:[cpst]h|[^aeiou](?<![cpst]h)(?!ings?$))[aeiou]\p{L})/giu;

/** Returns `word` as two hyphenated halves if it is longer than `maxEms` and each of them is not. */
function hyphenateWord(word: string, maxEms: number): string {
  if (estimateLabelEms(word) <= maxEms) return word;
  const getLength = (halves: readonly string[]): number =>
    Math.max(...halves.map(estimateLabelEms));
  const candidates = Array.from(word.matchAll(SYLLABLE_START), ({ index }) => [
    `${word.slice(0, index)}-`,
    word.slice(index),
  ]).filter((halves) => getLength(halves) <= maxEms);
  return findMinBy(candidates, getLength)?.join(' ') ?? word;
}

/**
 * Breaks `name` into at most `maxLineCount` lines, of `preferredEms` if it can. A name that does not
 * fit in lines of `maxEms` loses its middle, as names that start alike often differ at the end.
 */
export function breakName(
  name: string,
  maxLineCount: number,
  preferredEms: number,
  maxEms: number,
): string[] {
  const text = stripReadings(name).replace(/\p{sc=Latin}+/gu, (word) =>
    hyphenateWord(word, maxEms),
  );
  const wordEms = JAPANESE.test(text) ? [] : text.split(' ').map(estimateLabelEms);
  const minEms = Math.min(Math.max(preferredEms, ...wordEms), maxEms);
  for (let ems = minEms; ems < maxEms + 1; ems++) {
    const lines = wrapLabel(text, Math.min(ems, maxEms));
    if (lines.length <= maxLineCount) return lines;
  }
  const halfLines = wrapLabel(text, maxEms / 2 - 0.5);
  const lastLine = `${halfLines[2 * maxLineCount - 2]}…${halfLines.at(-1)}`;
  const firstLines = wrapLabel(text, maxEms).slice(0, maxLineCount - 1);
  return [...firstLines, lastLine];
}

type Placement = Pick<FigureLabel, 'x' | 'y' | 'anchor' | 'isBold'>;

const getLineOffset = (lineIndex: number, lineCount: number): number =>
  (lineIndex - (lineCount - 1) / 2) * LINE_HEIGHT;

/** Returns horizontal `lines`, centered on `placement.y`. */
export const drawHorizontalLines = (
  lines: readonly string[],
  placement: Placement,
): FigureLabel[] =>
  lines.map((text, lineIndex) => ({
    ...placement,
    text,
    y: placement.y + getLineOffset(lineIndex, lines.length),
    fontSize: FONT_SIZE,
  }));

/** Returns vertical `lines`, centered on `placement.x`. The anchor `start` is their lower end. */
export function drawVerticalLines(
  lines: readonly string[],
  placement: Placement,
  isUpright: boolean,
): FigureLabel[] {
  const { x, y, anchor, isBold } = placement;
  const squareCount = Math.max(...lines.map((line) => measureLine(line, true)));
  const top = y - squareCount * FONT_SIZE * (anchor === 'start' ? 1 : 0.5);
  return lines.flatMap((line, lineIndex): FigureLabel[] => {
    const offset = getLineOffset(lineIndex, lines.length);
    if (!isUpright)
      return [{ ...placement, text: line, x: x + offset, fontSize: FONT_SIZE, rotation: -90 }];
    return splitIntoSquares(line).map((text, squareIndex) => ({
      text,
      x: x - offset,
      y: top + (squareIndex + 0.5) * FONT_SIZE,
      fontSize: FONT_SIZE,
      anchor: 'middle',
      isBold,
      rotation: TURNED_CHARACTER.test(text) ? 90 : undefined,
    }));
  });
}
