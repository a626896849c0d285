// The trim sizes, and the rules of KDP for a paperback's interior. Lengths are in points.
import type { Size } from '../text/figure';
import type { TrimName } from './choices';

const INCH = 72;
export const MILLIMETER = INCH / 25.4;

export interface Trim extends Size {
  /** The sum of the inside and outside margins. It is fixed, so that the gutter moves no line break. */
  readonly sideMargins: number;
  readonly maxPageCount: number;
}

export const TRIMS: Readonly<Record<TrimName, Trim>> = {
  '6x9': { width: 6 * INCH, height: 9 * INCH, sideMargins: 1.4 * INCH, maxPageCount: 828 },
  '8.5x11': { width: 8.5 * INCH, height: 11 * INCH, sideMargins: 1.7 * INCH, maxPageCount: 590 },
  a5: {
    width: 148 * MILLIMETER,
    height: 210 * MILLIMETER,
    sideMargins: 1.35 * INCH,
    maxPageCount: 828,
  },
  b5: {
    width: 182 * MILLIMETER,
    height: 257 * MILLIMETER,
    sideMargins: 1.55 * INCH,
    maxPageCount: 828,
  },
  a4: {
    width: 210 * MILLIMETER,
    height: 297 * MILLIMETER,
    sideMargins: 1.7 * INCH,
    maxPageCount: 780,
  },
};

export const MIN_PAGE_COUNT = 24;
export const MIN_LINE_WIDTH = 0.75;
export const MIN_FONT_SIZE = 7;

/** The most pages that are typeset. Typst fails on a book of twice as many. */
export const MAX_TYPESET_PAGE_COUNT = 1000;

/** KDP's least inside margin is 0.375 inches, and rises by `GUTTER_STEP` beyond each page count. */
const GUTTER_THRESHOLDS = [150, 300, 500, 700];
const GUTTER_STEP = 0.125 * INCH;

/** By how much the inside margin of a thin book exceeds half of `sideMargins`. */
const BINDING_ALLOWANCE = 0.06 * INCH;
const MIN_OUTSIDE_MARGIN = 0.4 * INCH;

/** Returns the inside margin for `pageCount`, which is above KDP's minimum and rises with it. */
export function getGutter({ sideMargins }: Trim, pageCount: number): number {
  const stepCount = GUTTER_THRESHOLDS.filter((threshold) => pageCount > threshold).length;
  const gutter = sideMargins / 2 + BINDING_ALLOWANCE + stepCount * GUTTER_STEP;
  return Math.min(gutter, sideMargins - MIN_OUTSIDE_MARGIN);
}
