import type { Catalog } from '../en/index';

export const present: Catalog['present'] = {
  name: '投影',
  hold: '結論をふせておく',
  hideAnswers: '答えをかくす',
  hidden: '投影中は答えをかくしています。',
  showAnswers: '答えを表示する',
  page: (page, pages) => `${page} / ${pages} ページ`,
  reveal: '答えを見る',
  pupilsMove: '子どもの一手',
  makeMove: '子どもの手を盤に入れてから、続けます。',
  checkBoard: 'だれかの とちゅうの 考えです。ここまでは 合っているかな？ つぎは どうする？',
  wrongMove: '赤いところからは答えに進めません。なぜか、みんなで考えましょう。',
  effects: {
    right: '合っています。次はどうする？',
    pencilled: '答えは、そのメモの中にあります。次はどうする？',
    neutral: 'まちがいではありませんが、答えには近づいていません。次はどうする？',
  },
  carryOn: 'ここから続ける',
  leave: '終わる',
};
