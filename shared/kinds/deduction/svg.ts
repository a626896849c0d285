import { stripReadings } from '../../text/furigana';
import { range } from '../../core/lists';
import type { PictureSet } from '../../text/picture-set';
import { estimateWidthInEms, createSvgDocument, escapeSvgText } from '../../text/svg';
import type { Assignment, Category, DeductionPuzzle, Item } from './model';
import { computeTableLayout, formatItemCount } from './table-layout';

const CELL_SIZE = 48;
const FONT_SIZE = 28;
const HEADING_SIZE = 40;

/** The height of the count under a repeated item's name. */
const COUNT_HEIGHT = 30;

const PICTURE_SIZE = 42;

/** A wider name gets a smaller font size. */
const MAX_LABEL_EMS = 8;

const measureName = (name: string): number => estimateWidthInEms(stripReadings(name));

function measureLabelArea(categories: readonly Category[]): number {
  const maxWidth = Math.max(
    ...categories.flatMap(({ items }) => items.map(({ name }) => measureName(name))),
  );
  return Math.ceil(Math.min(maxWidth, MAX_LABEL_EMS) * FONT_SIZE) + HEADING_SIZE + 24;
}

interface LabelStyle {
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly rotation?: number;
  readonly isBold?: boolean;
  /** The maximum length of the label, in SVG units. */
  readonly maxLength?: number;
}

function renderLabel(name: string, x: number, y: number, style: LabelStyle): string {
  const {
    anchor = 'middle',
    rotation = 0,
    isBold = false,
    maxLength = MAX_LABEL_EMS * FONT_SIZE,
  } = style;
  const fontSize = +Math.min(FONT_SIZE, maxLength / measureName(name)).toFixed(1);
  return `<text transform="translate(${x} ${y}) rotate(${rotation})" dy="0.35em" text-anchor="${anchor}" font-size="${fontSize}" font-weight="${isBold ? 600 : 400}">${escapeSvgText(name)}</text>`;
}

const isUprightScript = (name: string): boolean =>
  /^(.|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー]+)$/u.test(stripReadings(name));

/** Renders `name` rotated to read upwards or, if it is Japanese, upright from top to bottom. */
function renderVerticalLabel(name: string, x: number, y: number, style: LabelStyle): string {
  if (!isUprightScript(name)) return renderLabel(name, x, y, { ...style, rotation: -90 });
  const { anchor, isBold, maxLength = MAX_LABEL_EMS * FONT_SIZE } = style;
  const letters = Array.from(stripReadings(name));
  const fontSize = Math.min(FONT_SIZE, maxLength / letters.length);
  const top = y - letters.length * fontSize * (anchor === 'start' ? 1 : 0.5);
  return letters
    .map((letter, i) => {
      const centerY = +(top + (i + 0.5) * fontSize).toFixed(1);
      return renderLabel(letter, x, centerY, {
        isBold,
        maxLength: fontSize,
        rotation: letter === 'ー' ? 90 : 0,
      });
    })
    .join('');
}

/** Renders the name of `item` upwards from `bottom`, above its count if it is repeated. */
function renderColumnLabel(item: Item, x: number, bottom: number): string {
  const count = formatItemCount(item);
  if (!count) return renderVerticalLabel(item.name, x, bottom, { anchor: 'start' });
  return (
    renderVerticalLabel(item.name, x, bottom - COUNT_HEIGHT, { anchor: 'start' }) +
    renderLabel(count, x, bottom - COUNT_HEIGHT / 3, { isBold: true, maxLength: CELL_SIZE / 2 })
  );
}

/** Renders the picture of `item`, centered on `x` and `y`, or nothing if `pictures` lacks it. */
function renderPicture({ picture }: Item, x: number, y: number, pictures: PictureSet): string[] {
  const svg = picture && pictures[picture];
  if (!svg) return [];
  const bounds = `x="${x - PICTURE_SIZE / 2}" y="${y - PICTURE_SIZE / 2}" width="${PICTURE_SIZE}" height="${PICTURE_SIZE}"`;
  return [svg.replace('<svg', `<svg ${bounds}`)];
}

function renderGrid(x: number, y: number, columnCount: number, rowCount: number): string[] {
  const width = columnCount * CELL_SIZE;
  const height = rowCount * CELL_SIZE;
  const lines = [
    ...range(columnCount).map((i) => `M${x + i * CELL_SIZE} ${y}v${height}`),
    ...range(rowCount).map((i) => `M${x} ${y + i * CELL_SIZE}h${width}`),
  ];
  return [
    `<path d="${lines.join('')}" stroke="#777" stroke-width="1.2"/>`,
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="none" stroke="#000" stroke-width="4"/>`,
  ];
}

/** Renders the cross table, with the ○s of `solution` if it is given. */
export function renderSvg(
  { title, categories }: DeductionPuzzle,
  solution?: Assignment,
  pictures: PictureSet = {},
): string {
  const { gridRows, columnOffsets, gridHeight, width, height } = computeTableLayout(categories);
  const columnCategories = gridRows[0].columns.map((column) => categories[column]);
  const rowCategories = gridRows.map(({ category }) => categories[category]);
  const measurePictures = ({ items }: Category): number =>
    items.some(({ picture }) => picture && pictures[picture]) ? PICTURE_SIZE : 0;
  const left = measureLabelArea(rowCategories) + Math.max(...rowCategories.map(measurePictures));
  const hasCounts = columnCategories.some(({ items }) => items.some(formatItemCount));
  const top =
    measureLabelArea(columnCategories) +
    Math.max(...columnCategories.map(measurePictures)) +
    (hasCounts ? COUNT_HEIGHT : 0);
  const getGridLeft = (gridIndex: number): number => left + columnOffsets[gridIndex] * CELL_SIZE;
  const getHeadingStyle = (cellCount: number): LabelStyle => ({
    isBold: true,
    maxLength: cellCount * CELL_SIZE - 8,
  });

  const columnLabels = columnCategories.flatMap((category, gridIndex) => {
    const { name, items } = category;
    const x = getGridLeft(gridIndex);
    return [
      renderLabel(
        name,
        x + (items.length * CELL_SIZE) / 2,
        HEADING_SIZE / 2,
        getHeadingStyle(items.length),
      ),
      ...items.flatMap((item, j) => {
        const centerX = x + (j + 0.5) * CELL_SIZE;
        return [
          renderColumnLabel(item, centerX, top - 10 - measurePictures(category)),
          ...renderPicture(item, centerX, top - 5 - PICTURE_SIZE / 2, pictures),
        ];
      }),
    ];
  });

  const rows = gridRows.flatMap(({ category, columns }, rowIndex) => {
    const { name, items } = categories[category];
    const y = top + rowIndex * gridHeight * CELL_SIZE;
    const grids = columns.flatMap((column, gridIndex) => {
      const x = getGridLeft(gridIndex);
      const circles = (solution?.[category] ?? []).map((rowItem, individual) => {
        const columnItem = solution?.[column][individual] ?? 0;
        return `<circle cx="${x + (columnItem + 0.5) * CELL_SIZE}" cy="${y + (rowItem + 0.5) * CELL_SIZE}" r="15" fill="none" stroke="#000" stroke-width="5"/>`;
      });
      return [...renderGrid(x, y, categories[column].items.length, gridHeight), ...circles];
    });
    return [
      renderVerticalLabel(
        name,
        HEADING_SIZE / 2,
        y + (gridHeight * CELL_SIZE) / 2,
        getHeadingStyle(gridHeight),
      ),
      ...items.flatMap((item, i) => {
        const centerY = y + (i + 0.5) * CELL_SIZE;
        const labelEnd = left - 10 - measurePictures(categories[category]);
        return [
          renderLabel(item.name, labelEnd, centerY, { anchor: 'end' }),
          ...renderPicture(item, left - 5 - PICTURE_SIZE / 2, centerY, pictures),
        ];
      }),
      ...grids,
    ];
  });
  return createSvgDocument(
    title,
    [left + width * CELL_SIZE, top + height * CELL_SIZE],
    [...columnLabels, ...rows],
  );
}
