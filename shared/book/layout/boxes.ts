// The boxes from which a book's pages are composed. Lengths are in points, and y runs down.
import type { Figure } from '../../text/figure';
import type { Paragraph } from '../../typeset/content';

export type Alignment = 'left' | 'center' | 'right';

/** Returns the number of the page that has the box with `anchor`. */
export type GetPageNumber = (anchor: string) => number;

/** One line of plain text. It is not measured, so its text may depend on page numbers. */
export interface Label {
  readonly type: 'label';
  readonly text: string | ((getPageNumber: GetPageNumber) => string);
  readonly size: number;
  readonly font: 'sans' | 'serif';
  readonly align?: Alignment;
  readonly isBold?: boolean;
  /** Italic or spaced capitals, where the script has them. */
  readonly variant?: 'italic' | 'capitals' | undefined;
  /** From 0 (black) to 1 (white). */
  readonly gray?: number;
}

type Content =
  | Label
  | {
      readonly type: 'paragraph';
      readonly paragraph: Paragraph;
      readonly align: Alignment;
      /** Whose text this is, for the report of a character that the fonts lack. */
      readonly origin?: string | undefined;
    }
  | { readonly type: 'figure'; readonly figure: Figure; readonly scale: number }
  | { readonly type: 'rectangle'; readonly height: number; readonly gray: number };

export type Item = Content & { readonly x: number; readonly y: number; readonly width: number };

export interface Box {
  readonly height: number;
  readonly items: readonly Item[];
  /** The space above the box, unless it is the first of its stack or its page. */
  readonly spaceBefore?: number;
  readonly keepsWithNext?: boolean;
  /** The names by which references find the box's page. */
  readonly anchors?: readonly string[];
}

export interface Page {
  readonly box: Box;
  /** A `plain` page has a page number but no running head, and a `bare` page has neither. */
  readonly margins: 'headed' | 'plain' | 'bare';
  /** Replaces the title of the book or of the part. */
  readonly runningHead?: string | undefined;
  /** Set on the first of two pages that are read together, which should be a left-hand one. */
  readonly facesNext?: boolean | undefined;
}

export const EMPTY_BOX: Box = { height: 0, items: [] };

export const moveBox = (box: Box, dx: number, dy = 0): Box => ({
  ...box,
  height: box.height + dy,
  items: box.items.map((item) => ({ ...item, x: item.x + dx, y: item.y + dy })),
});

/** Draws `boxes` over each other, with a common top left corner. */
export const overlayBoxes = (boxes: readonly Box[]): Box => ({
  height: Math.max(0, ...boxes.map(({ height }) => height)),
  items: boxes.flatMap(({ items }) => items),
  anchors: boxes.flatMap(({ anchors = [] }) => anchors),
});

export function stackBoxes(boxes: readonly Box[]): Box {
  const movedBoxes: Box[] = [];
  for (const box of boxes) {
    const previous = movedBoxes.at(-1);
    movedBoxes.push(previous ? moveBox(box, 0, previous.height + (box.spaceBefore ?? 0)) : box);
  }
  return { ...overlayBoxes(movedBoxes), spaceBefore: boxes.at(0)?.spaceBefore ?? 0 };
}

/** Sets `boxes` side by side, `pitch` apart. */
export const alignInRow = (boxes: readonly Box[], pitch: number): Box =>
  overlayBoxes(boxes.map((box, index) => moveBox(box, index * pitch)));

export const addSpace = (spaceBefore: number, box: Box): Box => ({ ...box, spaceBefore });

export const createRectangle = (width: number, height: number, gray = 0): Box => ({
  height,
  items: [{ type: 'rectangle', x: 0, y: 0, width, height, gray }],
});

/** Returns `figure` at `scale`, centered in `width`. */
export function createFigureBox(figure: Figure, scale: number, width = figure.width * scale): Box {
  const x = (width - figure.width * scale) / 2;
  return {
    height: figure.height * scale,
    items: [{ type: 'figure', x, y: 0, width, figure, scale }],
  };
}

/** Returns a box for each page of `height` that `boxes` fill, in order. */
export function breakIntoPages(boxes: readonly Box[], height: number): Box[] {
  const pages: Box[][] = [[]];
  let usedHeight = 0;
  const getAdvance = (box: Box): number => (box.spaceBefore ?? 0) + box.height;
  for (const [index, box] of boxes.entries()) {
    let chainHeight = getAdvance(box);
    for (let next = index + 1; next < boxes.length && boxes[next - 1].keepsWithNext; next++)
      chainHeight += getAdvance(boxes[next]);
    // A chain that no page can hold is broken wherever it must be.
    const canKeepChain = chainHeight <= height && !boxes[index - 1]?.keepsWithNext;
    if (usedHeight > 0 && usedHeight + (canKeepChain ? chainHeight : getAdvance(box)) > height) {
      pages.push([]);
      usedHeight = 0;
    }
    usedHeight += usedHeight === 0 ? box.height : getAdvance(box);
    pages[pages.length - 1].push(box);
  }
  return pages.map(stackBoxes);
}
