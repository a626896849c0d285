import type { Catalog } from '../en/index';

export const course: Catalog['course'] = {
  name: 'レッスン',
  kind: 'パズルの種類',
  chapters: {
    easy: 'はじめの 一歩',
    medium: '力を つける',
    hard: 'じょうずな わざ',
    expert: 'たつじん',
    search: 'どの わざも つかえない とき',
  },
  doneCount: (count, lessonCount) => `${lessonCount} レッスンの うち ${count} こ できました`,
  start: 'はじめる',
  resume: 'つづける',
  allDone: 'ぜんぶの レッスンが できました！',
  inHelp: 'どの手筋にも、例と練習のあるレッスンがあります。',
  open: 'レッスンを開く',

  forTeachers: '先生・作者用のメニュー',
  handOut: 'レッスンを配布',
  chooseLessons: '配布するレッスンを選びます。それぞれに、例と練習と問題が入ります。',
  drillCount: '1レッスンの練習の数',
  prepare: '次へ',
  preparing: (count, lessonCount) => `レッスンを準備しています（${count} / ${lessonCount}）…`,
  handoutTitle: (kind, firstName, otherCount) =>
    `${kind}：${firstName}${otherCount > 0 ? ` ほか${otherCount}レッスン` : ''}`,
};

export const welcome: Catalog['welcome'] = {
  home: 'はじめの画面',
  language: '言語',
  tagline: '答えが ただ一つの パズル',
  learn: 'あそんで まなぶ',
  learnHow: 'すきな パズルを えらんでね。とき方を 1つずつ おぼえられます。',
  make: 'パズルを作る',
  makeHow: '書いても、貼り付けても、自動で作っても、答えが一つかどうかがすぐ分かります。',
  openStudio: 'スタジオを開く',
  teach: '授業で使う',
  teachHow:
    'タブレットで解くようすを見ながら授業ができます。ページの配布やプリントの印刷もできます。',
  handOutPuzzles: '問題を配布',
  print: 'プリントを印刷',
};
