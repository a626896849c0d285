import type { StyleName } from '../choices';
import { MIN_FONT_SIZE } from '../trims';

/** Sizes are in points. */
export interface BookStyle {
  readonly font: 'sans' | 'serif';
  /** Whether headings are centered between thin rules, or else flush left with a bar. */
  readonly isCentered: boolean;
  readonly sizes: {
    /** The least size: that of running heads, page references and a board's labels. */
    readonly small: number;
    readonly body: number;
    readonly subheading: number;
    readonly heading: number;
    readonly title: number;
  };
  readonly minRubySize: number;
  /** The gray level of secondary text, from 0 (black) to 1 (white). */
  readonly mutedGray: number;
}

export const STYLES: Readonly<Record<StyleName, BookStyle>> = {
  classic: {
    font: 'serif',
    isCentered: true,
    sizes: { small: 8.5, body: 10, subheading: 13, heading: 22, title: 30 },
    minRubySize: MIN_FONT_SIZE,
    mutedGray: 0.25,
  },
  modern: {
    font: 'sans',
    isCentered: false,
    sizes: { small: 8.5, body: 10.5, subheading: 13, heading: 24, title: 36 },
    minRubySize: MIN_FONT_SIZE,
    mutedGray: 0.35,
  },
  'large-print': {
    font: 'sans',
    isCentered: false,
    sizes: { small: 16, body: 16, subheading: 20, heading: 28, title: 38 },
    minRubySize: 10,
    mutedGray: 0,
  },
};
