import type { Component } from 'svelte';
import { createSingleCellPuzzle } from '#shared/kinds/blocks/edit';
import type { BlockReport } from '#shared/kinds/blocks/check';
import { OPERATOR_SIGNS } from '#shared/kinds/blocks/clue';
import { blocksFormat } from '#shared/kinds/blocks/format';
import {
  findOperatorPreset,
  OPERATOR_PRESETS,
} from '#shared/kinds/blocks/generator/operator-presets';
import { hideOperators } from '#shared/kinds/blocks/hidden-operators';
import { printKeen } from '#shared/kinds/blocks/keen';
import { MAX_SOLUTION_COUNT, type BlockPuzzle } from '#shared/kinds/blocks/model';
import { listWorkingMoves } from '#shared/kinds/blocks/position-grid';
import { formatSize } from '#shared/kinds/blocks/title';
import { describeError } from '#shared/messages/errors';
import type { KindViews } from '../contract';
import { t } from '../../ui/i18n';
import Editor from './Editor.svelte';
import EntryBoard from './EntryBoard.svelte';
import GeneratorForm from './GeneratorForm.svelte';
import { countMissingClues } from './board-state';
import { EXPERIMENT_SETTINGS, toGeneratorOptions, settings } from './settings';
import StepView from './StepView.svelte';
import Thumbnail from './Thumbnail.svelte';

const STARTER_SQUARE = [1, 3, 4, 2, 3, 1, 2, 4, 2, 4, 1, 3, 4, 2, 3, 1];

const formatSummary = ({ size, blocks }: BlockPuzzle): string =>
  t().blocks.summary(size, blocks.length);

function formatVerdictDetail(report: BlockReport, puzzle: BlockPuzzle): string {
  const { verdict, count, counted, rating, walls, conflict } = report;
  const messages = t().blocks;
  if (verdict === 'none')
    return conflict ? messages.conflicting(conflict.length) : messages.impossible;
  const missingClueCount = countMissingClues(puzzle, report);
  if (missingClueCount > 0) return messages.cluesToCome(missingClueCount);
  if (verdict === 'multiple')
    return counted ? messages.ambiguous(count, count === MAX_SOLUTION_COUNT) : '';
  const isMaximal = walls?.every(({ removable }) => removable === false);
  const details = [
    formatSummary(puzzle),
    rating && t().reasoning.grades[rating.grade],
    isMaximal && messages.maximal,
  ];
  return details.filter(Boolean).join(' · ');
}

export const views: KindViews<'blocks'> = {
  Editor,
  StepView,
  listWorkingMoves,
  modes: {},
  Thumbnail,
  gradedExamples: [
    'first-steps',
    'four-signs',
    'mirror',
    'products',
    'pinwheel',
    'no-singles',
    'long-evening',
  ],
  getText: () => ({ ...t().blocks, rules: t().help.blocks.rules }),
  getInitialText: () => blocksFormat.print(createSingleCellPuzzle(STARTER_SQUARE)),
  describeReport(report, puzzle) {
    const { verdict } = report;
    return {
      verdict,
      headline: t().studio.verdicts[verdict],
      detail: formatVerdictDetail(report, puzzle),
    };
  },
  suggestRepair({ split, withHiddenOperators }, puzzle) {
    if (withHiddenOperators === 'unique')
      return { label: t().blocks.readAsHidden, puzzle: hideOperators(puzzle) };
    if (!split) return undefined;
    const repairedPuzzle = {
      ...puzzle,
      blocks: split.blocks,
      square: puzzle.square && split.square,
    };
    return { label: t().blocks.makeUnique, puzzle: repairedPuzzle };
  },
  getOtherExports(puzzle) {
    const keenIdResult = printKeen(puzzle);
    const file = { extension: 'keen', copyLabel: t().blocks.copyKeen };
    return [
      keenIdResult.ok
        ? { ...file, text: `${keenIdResult.value}\n` }
        : { ...file, text: '', error: describeError(keenIdResult.error, t().errors) },
    ];
  },
  practice: {
    sizes: [4, 5, 6, 7, 8, 9].map((size) => `${size}×${size}`),
    variants: {
      ids: Object.keys(OPERATOR_PRESETS),
      findId: findOperatorPreset,
      getLabel: () => t().blocks.generator.operators,
      getName(id) {
        const { operators, hideOperators } = OPERATOR_PRESETS[id];
        return hideOperators
          ? t().practice.hiddenOperators
          : operators.map((operator) => OPERATOR_SIGNS[operator]).join(' ');
      },
    },
    generate(runner, { size, grade, variant = 'sums', seed }) {
      const options = toGeneratorOptions({
        ...EXPERIMENT_SETTINGS,
        ...OPERATOR_PRESETS[variant],
        size: parseInt(size),
        goal: grade,
        largest: 0,
      });
      return runner.generate('blocks', { options, count: 1, seed });
    },
  },
  learning: { EntryBoard },
  generator: {
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- It declares no props.
    Form: GeneratorForm as Component,
    Preview: Thumbnail,
    isOpenEnded: () => settings.value.goal === 'fewest',
    run: (runner, request, onProgress) =>
      runner.generate(
        'blocks',
        { ...request, options: toGeneratorOptions(settings.value) },
        onProgress,
      ),
    getCaption: formatSummary,
    getTitle: (puzzle, grade) => `${grade} ${formatSize(puzzle)}`,
  },
};
