import { splitIntoChunks } from '../../core/lists';
import { estimateLabelEms, wrapLabel, type Figure, type FigureLabel } from '../../text/figure';
import type { BoardOptions, KindPrinter } from '../print-contract';
import type { NumbersTypes } from './definition';
import { formatEquation, OPERATOR_SYMBOLS } from './expression';
import type { NumbersPuzzle } from './model';
import type { NumbersPosition } from './play';
import { formatValue } from './value';

const TILE_SIZE = 32;
const TILE_GAP = 4;
const CORNER_RADIUS = 4;
const FONT_SIZE = 16;
const MAX_TILES_PER_ROW = 7;
const MAX_SCALE = 1.6;

/** A puzzle that has a page to itself is drawn this much larger, in two rows unless their order counts. */
const MAX_OWN_PAGE_SCALE = 3.4;
const MAX_OWN_PAGE_SINGLE_ROW = 3;

/** The width of six tiles, so that games of fewer are drawn at the same scale. */
const MIN_WIDTH = 6 * TILE_SIZE + 5 * TILE_GAP;

/** The font size below which a tile is too small to be crossed out with a pencil. */
const MIN_FONT_SIZE = 10.5;

interface TileStyle {
  readonly fontSize: number;
  readonly minWidth: number;
  readonly paddingX: number;
}

const NUMBER_STYLE: TileStyle = { fontSize: FONT_SIZE, minWidth: TILE_SIZE, paddingX: 2.5 };

/** The target's ends are semicircles, so its text needs more padding. */
const TARGET_STYLE: TileStyle = { fontSize: 21, minWidth: 2 * TILE_SIZE, paddingX: 9 };

interface Tile {
  readonly lines: readonly string[];
  readonly fontSize: number;
  readonly width: number;
  readonly height: number;
}

/** Returns a tile that is as large as `text` needs, which wraps at `maxWidth`. */
function createTile(
  text: string,
  { fontSize, minWidth, paddingX }: TileStyle,
  maxWidth: number,
): Tile {
  const lines = wrapLabel(text, (maxWidth - 2 * paddingX) / fontSize);
  return {
    lines,
    fontSize,
    width: Math.max(minWidth, estimateLabelEms(lines[0]) * fontSize + 2 * paddingX),
    height: TILE_SIZE + (lines.length - 1) * fontSize,
  };
}

function getTilePath({ width, height }: Tile, x: number, y: number, radius: number): string {
  const getCorner = (signX: number, signY: number): string =>
    `a${radius} ${radius} 0 0 1 ${signX * radius} ${signY * radius}`;
  const sideX = width - 2 * radius;
  const sideY = height - 2 * radius;
  return `M${x + radius} ${y}h${sideX}${getCorner(1, 1)}v${sideY}${getCorner(-1, 1)}h${-sideX}${getCorner(-1, -1)}v${-sideY}${getCorner(1, -1)}z`;
}

const drawTileText = ({ lines, fontSize, width }: Tile, x: number, y: number): FigureLabel[] =>
  lines.map((text, lineIndex) => ({
    text,
    x: x + width / 2,
    y: y + TILE_SIZE / 2 + lineIndex * fontSize,
    fontSize,
    anchor: 'middle',
    isBold: true,
  }));

/** Draws the target above the tiles. A position is not drawn, because working is written as text. */
function drawBoard(
  { numbers, target, rules }: NumbersPuzzle,
  { area, minTextSize, hasOwnPage }: BoardOptions<NumbersPosition>,
): Figure[] {
  const minScale = Math.max(minTextSize, MIN_FONT_SIZE) / FONT_SIZE;
  const maxWidth = area.width / minScale;
  const tiles = numbers.map((number) => createTile(String(number), NUMBER_STYLE, maxWidth));
  const targetTile = createTile(formatValue(target), TARGET_STYLE, maxWidth);
  const pitchX = Math.max(...tiles.map(({ width }) => width)) + TILE_GAP;
  const pitchY = Math.max(...tiles.map(({ height }) => height)) + TILE_GAP;
  const maxRowLength =
    hasOwnPage && !rules.inOrder
      ? Math.max(MAX_OWN_PAGE_SINGLE_ROW, Math.ceil(tiles.length / 2))
      : MAX_TILES_PER_ROW;
  const capacity = Math.min(Math.floor((maxWidth + TILE_GAP) / pitchX), maxRowLength);
  const rowCount = Math.ceil(tiles.length / Math.max(capacity, 1));
  const rows = splitIntoChunks(tiles, Math.ceil(tiles.length / rowCount));
  const width = Math.max(
    rows[0].length * pitchX - TILE_GAP,
    targetTile.width,
    hasOwnPage ? 0 : Math.min(MIN_WIDTH, maxWidth),
  );
  const tilesTop = targetTile.height + 2 * TILE_GAP;
  const placedTiles = rows.flatMap((row, rowIndex) =>
    row.map((tile, columnIndex) => ({
      tile: { ...tile, width: pitchX - TILE_GAP },
      x: (width - row.length * pitchX + TILE_GAP) / 2 + columnIndex * pitchX,
      y: tilesTop + rowIndex * pitchY,
    })),
  );
  const targetX = (width - targetTile.width) / 2;
  const tilePaths = placedTiles.map(({ tile, x, y }) => getTilePath(tile, x, y, CORNER_RADIUS));
  const targetPath = getTilePath(targetTile, targetX, 0, TILE_SIZE / 2);
  return [
    {
      width,
      height: tilesTop + rows.length * pitchY - TILE_GAP,
      paths: [
        { data: targetPath, fill: 0.89, stroke: 0, strokeWidth: 1.6 },
        { data: tilePaths.join(''), stroke: 0, strokeWidth: 0.9 },
      ],
      labels: [
        ...drawTileText(targetTile, targetX, 0),
        ...placedTiles.flatMap(({ tile, x, y }) => drawTileText(tile, x, y)),
      ],
      minScale,
      maxScale: Math.max(minScale, hasOwnPage ? MAX_OWN_PAGE_SCALE : MAX_SCALE),
    },
  ];
}

export const numbersPrinter: KindPrinter<NumbersTypes> = {
  workingLineCount: 3,
  drawBoard,
  drawAnswer: (_, solution) => ({ type: 'line', text: formatEquation(solution) }),
  describeRules: (puzzles, { play }) =>
    puzzles.map(({ rules }) =>
      play.numbers.rules(
        play.numbers.printedTarget,
        rules.operators.map((operator) => OPERATOR_SYMBOLS[operator]).join(' '),
        rules,
      ),
    ),
};
