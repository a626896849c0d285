import type { EvaluatedNode } from '#shared/kinds/numbers/partial-expression/validate';
import { formatValue } from '#shared/kinds/numbers/value';

/** Lengths are in SVG units, for a font size of 20. */
export const LINE_HEIGHT = 25;
const DIGIT_WIDTH = 14;
const PADDING = 7;
const MIN_NODE_WIDTH = 42;
const SIBLING_GAP = 14;
const LEVEL_GAP = 44;

/** Longer values wrap. */
const DIGITS_PER_LINE = 20;

export interface NodeBox {
  readonly node: EvaluatedNode;
  readonly lines: readonly string[];
  /** `x` and `y` are the midpoint of the top edge. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly children: readonly NodeBox[];
}

export interface TreeLayout {
  readonly root: NodeBox;
  readonly width: number;
  readonly height: number;
}

function translateBox(box: NodeBox, offsetX: number): NodeBox {
  return {
    ...box,
    x: box.x + offsetX,
    children: box.children.map((child) => translateBox(child, offsetX)),
  };
}

/** Lays out the two subtrees of `node` side by side, with `node` centered above their roots. */
export function layoutTree(node: EvaluatedNode, y = 0): TreeLayout {
  const text = node.value === undefined ? (node.operator ? '?' : '') : formatValue(node.value);
  const lines = text.match(new RegExp(`.{1,${DIGITS_PER_LINE}}`, 'g')) ?? [''];
  const width = Math.max(lines[0].length * DIGIT_WIDTH + 3 * PADDING, MIN_NODE_WIDTH);
  const height = lines.length * LINE_HEIGHT + 2 * PADDING;
  const box = { node, lines, y, width, height };
  if (!node.operator)
    return { root: { ...box, x: width / 2, children: [] }, width, height: y + height };

  const [left, right] = node.operands.map((operand) => layoutTree(operand, y + height + LEVEL_GAP));
  const children = [left.root, translateBox(right.root, left.width + SIBLING_GAP)];
  const x = (children[0].x + children[1].x) / 2;
  const overhang = Math.max(width / 2 - x, 0);
  return {
    root: translateBox({ ...box, x, children }, overhang),
    width: overhang + Math.max(left.width + SIBLING_GAP + right.width, x + width / 2),
    height: Math.max(left.height, right.height),
  };
}
