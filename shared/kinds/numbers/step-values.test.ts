import { expect, test } from 'vitest';
import { PLAYER_MESSAGES } from '../../messages/player';
import { en, ja } from './book/text';

test.each([
  ['+*', false, /at most once\.$/, /つかえます。$/, /with \+\s×\.$/, /かまいません。$/],
  [
    '+-',
    false,
    /once\. No negative numbers\.$/,
    /つかえます。0 より小さくは できません。$/,
    /No step may be below zero\.$/,
    /途中で負の数になってはいけません。$/,
  ],
  [
    '*/',
    true,
    /once\. Fractions are allowed\.$/,
    /分数に なってもいいです。$/,
    /A step may be a fraction\.$/,
    /途中で分数になってもかまいません。$/,
  ],
  [
    '+-*/',
    false,
    /No fractions or negative numbers\.$/,
    /わり算は できません。0 より/,
    /a fraction or below zero\.$/,
    /分数や負の数になってはいけません。$/,
  ],
])(
  'the rules for %s mention only the values that those operators can make',
  (operators, isAllowed, ...patterns) => {
    const rules = { operators: [...operators], fractions: isAllowed, negatives: isAllowed };
    const texts = [
      ...['en', 'ja'].map((language) =>
        PLAYER_MESSAGES[language].play.numbers.rules('10', '', rules),
      ),
      ...[en, ja].map((text) => text.describeVariant({ rules })),
    ];
    expect(texts).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
  },
);
