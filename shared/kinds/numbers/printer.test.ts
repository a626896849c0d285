import { expect, test } from 'vitest';
import { createTestPuzzle } from '#tests/support/numbers';
import { estimateLabelEms } from '../../text/figure';
import { numbersPrinter } from './printer';

const AREA = { width: 200, height: 400 };
const MIN_PADDING_EMS = 0.4;

test.each([999n, 1234n, 12_345n, 123_456_789n, 10n ** 40n])(
  'the target %s has padding inside its outline',
  (target) => {
    const puzzle = createTestPuzzle([2, 3], target);
    const [figure] = numbersPrinter.drawBoard(puzzle, { area: AREA, minTextSize: 9 });
    const [, sideLength, radius] = /h([\d.]+)a([\d.]+)/.exec(figure.paths[0].data).map(Number);
    const outlineWidth = sideLength + 2 * radius;
    const [{ text, fontSize }] = figure.labels;
    const paddingEms = (outlineWidth / fontSize - estimateLabelEms(text)) / 2;
    expect(paddingEms).toBeGreaterThanOrEqual(MIN_PADDING_EMS);
    expect(outlineWidth * figure.minScale).toBeLessThanOrEqual(AREA.width);
  },
);
