import type { BookText } from '../en/book-text';

export const bookText: BookText = {
  tooLong: (count, max) =>
    `${count} ページになります。組版できるのは ${max} ページまでです。分冊にしてください。`,
  untitled: 'パズル集',
  grades: { easy: '初級', medium: '中級', hard: '上級', expert: '達人級', search: '超難問' },
  chapterTitle: (grade, subject) => `${subject}\u3000${grade}`,
  chapter: (number) => `第${number}章`,
  puzzle: (number) => `第${number}問`,
  continued: (number) => `第${number}問（つづき）`,
  puzzleRange: (first, last) => (first === last ? `第${first}問` : `第${first}問〜第${last}問`),
  sequel: (title, number) => `${title}\u3000その${number}`,
  numberedChapter: (number, title) => `第${number}章\u3000${title}`,

  titlePage: '扉',
  subtitle: (count, kinds) => `${kinds.join('・')}\u3000全${count}問`,
  copyright: (year, holder) => ['©', year, holder].filter(Boolean).join(' '),
  rights: '本書の無断複写・転載は、著作権法上の例外を除き、禁じられています。',
  publishedBy: (publisher) => `発行所\u3000${publisher}`,

  contents: '目次',
  howToPlay: '遊び方',
  rulesTitle: (kind) => `${kind}の遊び方`,
  example: '例題',
  exampleCaptions: ['問題', '答え'],
  technique: (puzzle) => `第${puzzle}問で使うコツ`,
  techniqueEntry: (name) => `コツ：${name}`,
  techniqueCaptions: ['使う前', '使ったあと'],
  notes: 'メモ',
  hints: 'ヒント',
  hintsIntro: 'それぞれの問題の、決め手になる一手です。やさしい手を進めた先で使うものもあります。',
  hintLead: (rule) => rule,
  answers: '解答',
  listSeparator: '、',
  references: {
    hint: (page) => `ヒント p.${page}`,
    answer: (page) => `答え p.${page}`,
    puzzle: (page) => `p.${page}`,
    rules: (page) => `遊び方は${page}ページにあります。`,
    separator: '\u3000',
  },
};
