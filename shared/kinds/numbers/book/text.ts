import type { KindBookText } from '../../book-contract';
import { OPERATOR_SYMBOLS } from '../expression';
import type { NumbersPuzzle } from '../model';
import type { Rules } from '../rules';
import { classifyStepValues } from '../step-values';

type Text = KindBookText<NumbersPuzzle>;

const formatOperators = ({ operators }: Rules): string =>
  operators.map((operator) => OPERATOR_SYMBOLS[operator]).join('\u00a0');

/** Its solution uses every number, in order, and only whole numbers, so it suits either base. */
const getExample: Text['getExample'] = ([{ rules }]) =>
  `rules: ${rules.base}\nnumbers: 3 7 9 2\ntarget: 88`;

function parseSize(size: string): { count: string; target: string | undefined } {
  const parts = size.split('→');
  return { count: parts[0], target: parts.at(1) };
}

export const en: Text = {
  name: 'Number Targets',
  getSizeTitle(size) {
    const { target } = parseSize(size);
    return target ? `Make ${target} Puzzles` : 'Number Targets';
  },
  describeSize(size) {
    const { count, target } = parseSize(size);
    return `${count} ${count === '1' ? 'number' : 'numbers'}${target ? ` to make ${target}` : ''}`;
  },
  describeRules: () => [
    'Each puzzle gives you some numbers and a target. Combine the numbers to make the target exactly, with brackets wherever you need them. You may not join two numbers into one, as 2 and 5 into 25.',
    'The answers give one way to each target. Any other that keeps the rules is just as right.',
  ],
  describeVariant({ rules }) {
    const { useAll, inOrder } = rules;
    const { allowed, forbidden } = classifyStepValues(rules);
    const names = { fractions: 'a fraction', negatives: 'below zero' };
    const values = (forbidden.length > 0 ? forbidden : allowed)
      .map((type) => names[type])
      .join(' or ');
    return [
      `Use ${useAll ? 'every number once' : 'each number at most once'}${inOrder ? ', in the order given' : ''}, with ${formatOperators(rules)}.`,
      ...(values ? [`${forbidden.length > 0 ? 'No' : 'A'} step may be ${values}.`] : []),
    ].join(' ');
  },
  getExample,
};

export const ja: Text = {
  name: '数づくり',
  getSizeTitle(size) {
    const { target } = parseSize(size);
    return target ? `${target}をつくる` : '数づくり';
  },
  describeSize(size) {
    const { count, target } = parseSize(size);
    return `${count}個の数${target ? `で${target}` : ''}`;
  },
  describeRules: () => [
    'ならんだ数を計算して、目標の数をぴったり作ります。かっこは自由に使えます。2と5をつなげて25にすることはできません。',
    '解答には、作り方を一つだけのせています。ルールどおりなら、ほかの式でも正解です。',
  ],
  describeVariant({ rules }) {
    const { useAll, inOrder } = rules;
    const { allowed, forbidden } = classifyStepValues(rules);
    const names = { fractions: '分数', negatives: '負の数' };
    const values = (forbidden.length > 0 ? forbidden : allowed)
      .map((type) => names[type])
      .join('や');
    return [
      `使える計算は ${formatOperators(rules)} です。`,
      useAll ? '数はすべて1回ずつ使います。' : '数は1回まで使え、残してもかまいません。',
      inOrder ? '順番は変えられません。' : '',
      values &&
        `途中で${values}になって${forbidden.length > 0 ? 'はいけません' : 'もかまいません'}。`,
    ].join('');
  },
  getExample,
};
