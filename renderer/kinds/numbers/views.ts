import type { Component } from 'svelte';
import type { NumbersReport } from '#shared/kinds/numbers/check';
import { getLeafValues } from '#shared/kinds/numbers/expression';
import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
import { PRESETS, type Preset } from '#shared/kinds/numbers/presets';
import { generateGradedBatch } from '#shared/kinds/numbers/graded-batch';
import { getMaxNumberCount, DEFAULT_RULES } from '#shared/kinds/numbers/rules';
import { formatNumbersAndTarget } from '#shared/kinds/numbers/title';
import { formatValue } from '#shared/kinds/numbers/value';
import { truncateText } from '#shared/messages/truncate';
import type { KindViews, Repair, VerdictLine } from '../contract';
import { t } from '../../ui/i18n';
import CountdownRounds from './countdown/CountdownRounds.svelte';
import Editor from './Editor.svelte';
import GeneratorForm from './GeneratorForm.svelte';
import HandBrowser from './HandBrowser.svelte';
import StrategyLesson from './StrategyLesson.svelte';
import { getGeneratorOptions, settings } from './settings.svelte';
import StepView from './StepView.svelte';
import Thumbnail from './Thumbnail.svelte';

/** Keyed by the label: the number of tiles and the target range. */
const PRACTICE_PRESETS: Readonly<Record<string, Preset>> = {
  '4 → 10': PRESETS['make-10'],
  '4 → 24': PRESETS['24'],
  '5 → 100–999': { ...PRESETS.countdown, drawn: 5 },
  '6 → 100–999': PRESETS.countdown,
};

function describeReport(
  { answer, count, complete, rating }: NumbersReport,
  { rules }: NumbersPuzzle,
  isSettled: boolean,
): VerdictLine {
  const { studio, numbers, reasoning } = t();
  if (answer?.distance !== 0) {
    const detail = answer
      ? numbers.nearest(formatValue(answer.best.value), formatValue(answer.distance))
      : numbers.nothingMade;
    return { verdict: 'none', headline: studio.verdicts.none, detail };
  }
  const detail = [
    rating && `${reasoning.grades[rating.grade]} · ${numbers.list.effort(rating.effort)}`,
    !rules.useAll && numbers.fewest(getLeafValues(answer.best).length),
  ]
    .filter(Boolean)
    .join(' · ');
  if (count === 1)
    return isSettled
      ? { verdict: 'unique', headline: studio.verdicts.unique, detail }
      : { verdict: 'pending', headline: numbers.solvable, detail };
  const formatCount = complete ? numbers.solutions : isSettled ? numbers.moreThan : numbers.atLeast;
  return { verdict: 'multiple', headline: formatCount(count), detail };
}

function suggestRepair(
  { answer }: NumbersReport,
  puzzle: NumbersPuzzle,
): Repair<'numbers'> | undefined {
  if (!answer || answer.distance === 0) return undefined;
  const { rules, numbers } = puzzle;
  // A ticket is often typed as it is printed, with no spaces.
  const digits = Array.from(numbers.join(''), BigInt);
  if (
    rules.base === 'ticket' &&
    numbers.length === 1 &&
    digits.length > 1 &&
    digits.length <= getMaxNumberCount(rules)
  )
    return {
      label: t().numbers.splitInto(digits.join(' ')),
      puzzle: { ...puzzle, numbers: digits },
    };
  const { value } = answer.best;
  if (typeof value === 'object') return undefined;
  const label = t().numbers.aimAt(truncateText(formatValue(value)));
  return { label, puzzle: { ...puzzle, target: BigInt(value) } };
}

export const views: KindViews<'numbers'> = {
  Editor,
  StepView,
  modes: { lesson: { View: StrategyLesson, getName: () => t().reasoning.lesson } },
  Thumbnail,
  gradedExamples: [
    'counting-up',
    'factors',
    'near-miss',
    'must-divide',
    'four-nines',
    'threes-and-eights',
    'four-large',
  ],
  getText: () => ({ ...t().numbers, rules: t().help.numbers.rules }),
  getInitialText: () => 'rules: countdown\nnumbers: 2 3 5 25\ntarget: 68\n',
  describeReport,
  suggestRepair,
  practice: {
    sizes: Object.keys(PRACTICE_PRESETS),
    timedRound: { View: CountdownRounds, getName: () => t().practice.countdown.name },
    generate(runner, { size, grade, seed }) {
      const { base, ...preset } = PRACTICE_PRESETS[size];
      const options = { ...preset, rules: DEFAULT_RULES[base], grade, conditions: [] };
      return runner.generate('numbers', { options, count: 1, seed });
    },
  },
  generator: {
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- It declares no props.
    Form: GeneratorForm as Component,
    Preview: Thumbnail,
    Browser: HandBrowser,
    isOpenEnded: () => false,
    async run(runner, request, onProgress) {
      const optionsResult = getGeneratorOptions();
      if (!optionsResult.ok) return { candidates: [], error: optionsResult.error };
      const fullRequest = { ...request, options: optionsResult.value };
      return settings.value.grade === 'rising'
        ? generateGradedBatch(
            fullRequest,
            (gradeRequest, onGradeProgress) =>
              runner.generate('numbers', gradeRequest, onGradeProgress),
            onProgress,
          )
        : runner.generate('numbers', fullRequest, onProgress);
    },
    getCaption: ({ rules }) => t().numbers.presets[rules.base],
    getTitle: (puzzle, grade) => `${formatNumbersAndTarget(puzzle)} · ${grade}`,
  },
};
