import { createSvgDocument } from '../../text/svg';
import { layoutClue, getCellOrigin, getGridPaths, getShadingPaths, CELL_SIZE } from './drawing';
import type { BlockPuzzle, Square } from './model';

/** Returns an SVG document of `puzzle`, with the values of `solution` if given. */
export function renderSvg(puzzle: BlockPuzzle, solution: Square = []): string {
  const { size, blocks, title } = puzzle;
  const { lines, walls, wallWidth } = getGridPaths(puzzle);
  const shadingPaths = getShadingPaths(puzzle);
  const shading = shadingPaths
    ? [
        `<path d="${shadingPaths.fill}" fill="#ddd"/>`,
        `<path d="${shadingPaths.hatching}" stroke="#bbb" stroke-width="1.5"/>`,
      ]
    : [];
  const clues = blocks
    .filter(({ clue }) => clue)
    .map((block) => layoutClue(puzzle, block))
    .map(
      ({ text, x, y, fontSize }) =>
        `<text x="${x}" y="${y}" font-size="${+fontSize.toFixed(2)}" font-weight="600">${text}</text>`,
    );
  const values = solution.map((value, cell) => {
    const { x, y } = getCellOrigin(cell, size);
    return `<text x="${x + 54}" y="${y + 82}" font-size="54" text-anchor="middle">${value}</text>`;
  });
  return createSvgDocument(
    title,
    [size * CELL_SIZE, size * CELL_SIZE],
    [
      ...shading,
      `<path d="${lines}" fill="none" stroke="#888" stroke-width="1.2"/>`,
      `<path d="${walls}" fill="none" stroke="#000" stroke-width="${wallWidth}" stroke-linecap="square"/>`,
      ...clues,
      ...values,
    ],
  );
}
