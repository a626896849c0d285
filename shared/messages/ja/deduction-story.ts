import type * as en from '../en/deduction-story';

export const story: typeof en.story = {
  intro: '前書き',
  question: '問い',
  sought: '答えになる人の項目',
  nothingSought: '（種明かしなし）',
  reveal: '種明かし（解けたときに表示）',
  readingLevel: '文章のレベル',
  readingLevels: { child: '小学2年生から', junior: '小学5年生から', adult: '大人向け' },

  opening: '書き出し',
  aboutHint: '書き出しのあとに、問題で使うものの紹介文が続きます。',
  about: (name) => `「${name}」の紹介文`,
  mysteries: 'なぞ',
  mysteriesHint:
    '問題ごとに、この中から一つを選びます。「できごと」はお話の最後に入り、答えになる人の項目を示します。',
  mystery: (number) => `なぞ ${number}`,
  unusedMystery:
    'このままでは答えが決まらないので、まだ使われません。欄の上のボタンで、項目を文に入れてください。',
  mysteryCategory: '決め手のカテゴリー',
  addMystery: 'なぞを追加',
  titles: 'タイトル（1行に一つ）',
  evidence: 'できごと',
  placeholders: {
    count: '人数',
    names: '全員の名前',
    items: '項目の一覧',
    first: '最初の項目',
    last: '最後の項目',
    item: '決め手の項目',
    who: '答えの人',
  },

  sample: '見本',
  anotherSample: '別の見本',
  themeSummary: (categoryCount, itemCount) =>
    `カテゴリー ${categoryCount} 個、項目 ${itemCount} 個までの問題を作れます`,
};

const AGE_SUFFIXES = { child: '（小2〜）', junior: '（小5〜）', adult: '' };

export const themeChoices: typeof en.themeChoices = {
  builtInTheme: (title, level) => title.replaceAll(' ', '') + AGE_SUFFIXES[level],
  ownTheme: (title) => `自作テーマ：${title}`,
  copyTheme: 'このテーマをコピーして編集',
  scaleRequired: 'この大きさでは、身長のような表にない順位も使います。',
  hidden: '表にない特徴や順位も使う',
};
