import type { ErrorMessages, NumberErrorDetails } from '../../../core/errors';
import { truncateText } from '../../truncate';
import { describeFound, quote, suggestName } from './fragments';

export const numberErrors: ErrorMessages<NumberErrorDetails> = {
  unknownField: (keys, suggestion) =>
    `行は${keys.map((key) => quote(`${key}:`)).join('')}のどれかで始めてください。${suggestName(suggestion)}`,
  unknownChoice: (choices, actual) =>
    `${choices.map(quote).join('')}のどれかが${describeFound(actual || undefined)}`,
  unknownSign: (actual) => `${quote(actual)}は使えません。使える記号は ＋ − × ÷ です。`,
  noSigns: () => '＋ − × ÷ のうち1つは必要です。',
  missingSign: (actual) => `${quote(actual)}の前に計算の記号がありません。`,
  unopenedBracket: () => '開いていないかっこを閉じています。',
  expressionTooLong: () => '式が長すぎます。',
  badTile: (actual) => `9 けたまでの数か、1-9 のような範囲が${describeFound(actual)}`,
  tooManyTiles: (max) => `タイルは ${max} 枚までです。`,
  tooFewTiles: (drawn, tiles) => `${tiles} 枚のタイルから ${drawn} 枚は引けません。`,
  badTargets: (max) => `目標は ${max} までの整数で、小さいほうを先に書きます。`,
  fractionsForbidden: () => '分数が必要な問題には、分数と ÷ の両方を使えるルールが必要です。',
  divisionForbidden: () => 'わり算が必要な問題には、÷ を使えるルールが必要です。',
  strategyNeedsOperator: (operator, inverseOperator) =>
    `この解き方の問題には、${operator} か ${inverseOperator} を使えるルールが必要です。`,
  targetsTooLarge: (drawSize, firstTarget) =>
    `どの ${drawSize} 個の数を選んでも、${firstTarget} 以上の数は作れません。目標の数を小さくするか、使う数を増やしてください。`,
  noNumbers: () => '使う数がありません。「numbers: 3 4 7 8」のように書いてください。',
  noTarget: () => '目標の数がありません。「target: 10」のように書いてください。',
  tooManyNumbers: (max) => `このルールで使える数は ${max} 個までです。`,
  negativeNumber: (actual) => `負の数（${truncateText(actual)}）は使えません。`,
  zeroInCountdown: () => '0 は切符ルールでは使えますが、カウントダウンでは使えません。',
  ambiguousSpace: (actual) =>
    `${quote(actual)}は1つの数とも複数の数とも読めます。空白を消すか、前にコンマを入れてください。`,
  ambiguousComma: (actual) =>
    `${quote(actual)}は1つの数とも複数の数とも読めます。コンマを消すか、あとに空白を入れてください。`,
  ambiguousDecimalComma: (actual) =>
    `${quote(actual)}は小数とも2つの数とも読めます。使えるのは整数だけです。2つの数なら、コンマのあとに空白を入れてください。`,
};
