import { GRADES } from '../../../core/explanation';
import type { KindBook } from '../../book-contract';
import type { BlockTypes } from '../definition';
import type { BlockGeneratorOptions } from '../generator/options';
import { findOperatorPreset, OPERATOR_PRESETS } from '../generator/operator-presets';
import { OPERATORS } from '../model';
import { formatSize, stripGeneratedTitle } from '../title';
import { en, ja, listOperators } from './text';

export const blocksBook: KindBook<BlockTypes, BlockGeneratorOptions> = {
  text: { en, ja },
  options: [
    {
      id: 'operators',
      label: { en: 'Operators', ja: '演算' },
      values: {
        all: { en: '+ − × ÷', ja: '+ − × ÷' },
        sums: { en: '+', ja: '+' },
        additive: { en: '+ −', ja: '+ −' },
        multiplicative: { en: '× ÷', ja: '× ÷' },
        hidden: { en: 'Hidden', ja: 'かくす' },
      },
    },
    {
      id: 'singles',
      label: { en: 'One-cell blocks', ja: '1マスのブロック' },
      values: { allowed: { en: 'Allowed', ja: 'あり' }, none: { en: 'None', ja: 'なし' } },
    },
  ],
  defaultSizes: { easy: '4×4', medium: '5×5', hard: '6×6', expert: '7×7' },
  listSizes: () => ['4×4', '5×5', '6×6', '7×7', '8×8', '9×9'],
  listGrades: () => GRADES,
  listGeneratorOptions: ({ size, grade, options }) => [
    {
      ...OPERATOR_PRESETS[options.operators],
      size: parseInt(size),
      goal: { type: 'grade', grade },
      noSingles: options.singles === 'none',
      symmetry: 'none',
    },
  ],
  getSize: formatSize,
  isTrivial: ({ blocks }) => blocks.every(({ cells, clue }) => cells.length === 1 && clue),
  inferOptions: (puzzle) => ({ operators: findOperatorPreset(puzzle) }),
  matchPuzzle(options, puzzle) {
    const usedOperators = listOperators([puzzle]);
    const operators = OPERATORS.filter((operator) => usedOperators.includes(operator));
    return { ...options, size: puzzle.size, ...(operators.length > 0 && { operators }) };
  },
  stripGeneratedTitle,
};
