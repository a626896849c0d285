// The words that restrict a measure without naming a value of it, such as 週末 and 表彰台. No rule
// reads them, so a puzzle that has the measure must not skip them.
import { hasOrder, type Category } from '../../../../model';
import { getAxis, type Axis } from '../../../../values/axis';
import { classifyMeasure, type MeasureKind } from '../../../parser/measure-kinds';
import { joinPatterns } from '../lattice/plain-text';

const SEASONS = '(?<![^ぁ-ん,。「(])[春夏秋冬](?=生まれ|うまれ|に|の(?:生まれ|[^,。]{0,3}月))';

const WORDS_BY_NOTATION: Partial<Record<Axis['notation'], string>> = {
  weekday: '週末 週明け 平日 (?<!定)休日',
  date: `[上中下]旬 [月年]末 ${SEASONS}`,
  month: `[年期]末 ${SEASONS}`,
};

const WORDS_BY_KIND: Partial<Record<MeasureKind, string>> = {
  age: '[二三四五六]十路 還暦 古希 [喜米]寿 アラ(?:サー|フォー|フィフ) 成人',
  count: '(?<!最)[高低]得点 赤点',
  floor: '[高中低]層',
  money: 'ワンコイン',
  position: '隅 (?:角|かど|すみ)(?=の席|部屋)',
  // In `3位に入賞した`, the word adds nothing to the value.
  rank: '(?<![位着等][^,。]*)(?:表彰台|入賞|メダル)',
};

/** Returns a global pattern for the words that restrict one of `categories`, if there are any. */
export function compileValueWords(categories: readonly Category[]): RegExp | undefined {
  const lists = categories
    .filter(hasOrder)
    .flatMap(
      (category) =>
        WORDS_BY_NOTATION[getAxis(category).notation] ??
        WORDS_BY_KIND[classifyMeasure(category)] ??
        [],
    );
  return lists.length > 0 ? new RegExp(joinPatterns(lists.join(' ')), 'gu') : undefined;
}
