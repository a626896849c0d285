import type { Catalog } from '../en/index';

export const book: Catalog['book'] = {
  tabs: { puzzles: '問題', book: '問題集', print: '印刷', results: '成績' },
  views: { plan: '構成', pages: '紙面' },
  viewsLabel: '問題集の表示',
  summary: (puzzles, broken, repeats) =>
    [`${puzzles} 問を収録`, broken > 0 && `不備 ${broken} 問`, repeats > 0 && `重複 ${repeats} 問`]
      .filter(Boolean)
      .join(' · '),

  chapters: '章立て',
  starters: (count) => `やさしい問題から達人向けまで、${count} 問の構成で始める：`,
  mixed: '3種類すべて',
  language: '言語',
  languages: { en: 'English', ja: '日本語' },
  chapter: (number) => `第${number}章`,
  chapterTitle: '章の題',
  kind: '種類',
  size: '大きさ',
  count: '問題数',
  countRange: (max) => `1 から ${max} までの整数`,
  filled: (count, target) => `${count} / ${target} 問`,
  ownCount: (count) => `固定 ${count} 問`,
  unplanned: (count) => `構成にない ${count} 問`,
  addChapter: '章を追加',
  moveUp: '上へ',
  moveDown: '下へ',
  removeChapter: '章を削除',
  fill: '問題をそろえる',
  pending: (missing, surplus) =>
    [
      missing > 0 ? `足りない ${missing} 問を作ります。` : '',
      surplus > 0 ? `構成に合わなくなった ${surplus} 問はごみ箱に移します。` : '',
      '自作の問題と固定した問題は残ります。',
    ].join(''),
  shortfall: (missing, reason) => `${missing} 問足りません。${reason}`,
  fillInterrupted: (count, target) =>
    `本の画面を離れたため、${target} 問中 ${count} 問を作ったところで止めました。残りは、もう一度そろえると作られます。`,
  swapInterrupted: '本の画面を離れたため、差しかえを中止しました。',

  check: '点検',
  shortChapter: (number, count, target) =>
    `構成の第${number}章は、${target} 問中 ${count} 問です。`,
  noProblems: '不備も重複もありません。',
  verdicts: {
    playable: '問題なし',
    multiple: '解が複数',
    none: '解なし',
    unfinished: '未完成',
    mistake: '要修正',
    trivial: '答えがそのまま見えている',
    queued: '…',
    slow: '確認中',
  },
  repeats: (number) => `第${number}問と同じ`,
  repeatsUnnumbered: (name) => `「${name}」と同じ`,
  leftOut: (reason) => `${reason}。本には入りません。`,
  unconfirmed: (cards) => `カード ${cards.join('、')} の文が未確認です。`,
  diagonal: '答えが表の対角線に並んでいます。',
  fix: '開く',
  mixUp: '項目の順番をまぜる',
  swap: '差しかえる',
  swapPuzzle: (name) => `「${name}」を別の問題に差しかえる`,
  swapped: (name) => `「${name}」をごみ箱に移し、別の問題に差しかえました。`,
  keep: (name) => `構成を変えても「${name}」を残す`,

  number: '番号',
  inBook: '本での位置',
  placement: (number, chapter) => `第${chapter}章 第${number}問`,
  verdict: '判定',
  keepOrder: 'この順番にする',
  export: '問題集を書き出す',
  exportHint:
    '図と文章を、この順の番号で ZIP ファイルに書き出します。本に収録しない問題は除きます。PDF は「紙面」から保存します。',
  files: ['問題の図', '解答の図', '文章', '解き方のまとめ'],

  imprint: {
    title: '書名',
    subtitle: '副題',
    author: '著者',
    publisher: '発行所',
    year: '発行年',
    isbn: 'ISBN',
  },
  trim: '判型',
  trims: {
    '6x9': '6 × 9 インチ',
    '8.5x11': '8.5 × 11 インチ',
    a5: 'A5',
    b5: 'B5（182 × 257 mm）',
    a4: 'A4',
  },
  style: 'デザイン',
  styles: { classic: 'クラシック', modern: 'モダン', 'large-print': '大活字' },
  largePrintHint: 'この文字の大きさでは、大きな盤面や表には A4 か 8.5 × 11 インチが向いています。',
  switches: {
    techniques: '解き方のページ',
    hints: 'ヒント集',
    easiestFirst: '章の中はやさしい順',
  },
  empty: 'まだ問題がありません。「構成」で問題をそろえてください。',
  unfilled: (count) => `構成より ${count} 問少ない状態です。`,
  surplus: (count) => `構成に合わなくなった ${count} 問は入りません。`,
  gutter: (millimeters) => `のどの余白は ${millimeters} mm で、KDP の基準を満たしています。`,
  tooFewPages: (count, min) =>
    `${count} ページしかありません。KDP では ${min} ページ以上が必要です。`,
  tooManyPages: (count, max) =>
    `${count} ページあります。この判型の KDP の上限は ${max} ページです。`,
};
