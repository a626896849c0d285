import { splitIntoChunks } from '../../core/lists';
import { createSvgDocument } from '../../text/svg';
import { formatEquation, type Expression } from './expression';
import type { NumbersPuzzle } from './model';
import { formatValue } from './value';

const TILE_SIZE = 88;
const TILE_GAP = 12;
const DIGIT_WIDTH_EMS = 0.6;

function renderCenteredText(
  text: string,
  x: number,
  y: number,
  maxFontSize: number,
  maxWidth: number,
): string {
  const fontSize = +Math.min(maxFontSize, maxWidth / (text.length * DIGIT_WIDTH_EMS)).toFixed(2);
  return `<text x="${x}" y="${y}" dy="0.35em" font-size="${fontSize}" font-weight="600" text-anchor="middle">${text}</text>`;
}

/** Renders the tiles and the target above `solution`, or above ruled lines if it is absent. */
export function renderSvg(
  { title, numbers, target }: NumbersPuzzle,
  solution?: Expression,
): string {
  const rows = splitIntoChunks(
    numbers,
    numbers.length > 7 ? Math.ceil(numbers.length / 2) : numbers.length,
  );
  const width = Math.max(rows[0].length, 5) * (TILE_SIZE + TILE_GAP);
  const tileElements = rows.flatMap((row, rowIndex) =>
    row.flatMap((number, columnIndex) => {
      const left =
        (width - row.length * (TILE_SIZE + TILE_GAP) + TILE_GAP) / 2 +
        columnIndex * (TILE_SIZE + TILE_GAP);
      const top = rowIndex * (TILE_SIZE + TILE_GAP);
      return [
        `<rect x="${left}" y="${top}" width="${TILE_SIZE}" height="${TILE_SIZE}" rx="10" fill="none" stroke="#000" stroke-width="4"/>`,
        renderCenteredText(
          String(number),
          left + TILE_SIZE / 2,
          top + TILE_SIZE / 2,
          46,
          TILE_SIZE - 14,
        ),
      ];
    }),
  );
  const targetY = rows.length * (TILE_SIZE + TILE_GAP) + 44;
  const targetElement = renderCenteredText(
    `→ ${formatValue(target)}`,
    width / 2,
    targetY,
    60,
    width,
  );
  if (solution) {
    const equationElement = renderCenteredText(
      formatEquation(solution),
      width / 2,
      targetY + 80,
      40,
      width * 1.15,
    );
    return createSvgDocument(
      title,
      [width, targetY + 110],
      [...tileElements, targetElement, equationElement],
    );
  }
  const pathData = [110, 180, 250].map((offsetY) => `M0 ${targetY + offsetY}h${width}`).join('');
  const ruledLines = `<path d="${pathData}" stroke="#888" stroke-width="1.2"/>`;
  return createSvgDocument(
    title,
    [width, targetY + 250],
    [...tileElements, targetElement, ruledLines],
  );
}
