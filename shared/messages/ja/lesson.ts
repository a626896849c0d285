import type { PlayerMessages } from '../en/player';

export const lesson: PlayerMessages['lesson'] = {
  basics: { name: 'はじめての もんだい', summary: '小さな もんだいで、あそび方を おぼえよう。' },
  introductions: {
    deduction: {
      card: 'ひょうの ○ は「この 組み合わせ」、× は「ちがう」という しるしです。',
      trait:
        '特徴とは、「長ぐつを はいている」のように、人によって あったり なかったり することです。',
      carryOver: 'カテゴリーとは、「ペット」や「色」のような なかまの ことです。',
    },
    blocks: {
      P1: '太い線で かこまれた ところが ブロックです。左上の 小さな数が 手がかりです。「1行2列」は、上から 1、左から 2 の マスです。',
      P3: 'よこの ならびが「行《ぎょう》」、たての ならびが「列《れつ》」です。どの数も 1つずつ 入ります。',
      P4: 'どの ならびも 合計は 同じです。4×4 なら 1 + 2 + 3 + 4 = 10 です。',
      candidates: 'マスの 中の 小さな数は「候補」です。まだ 入るかもしれない 数の ことです。',
      operator: '記号とは、+ − × ÷ の ことです。',
      combinations:
        '組み合わせとは、手がかりの 数の 作り方です。2マスで 5 なら、1 + 4 か 2 + 3 です。',
      band: '「帯《おび》」とは、となり合う ならびの あつまりです。4×4 で 2本なら、合計は 10 + 10 = 20 です。',
      parity: '奇数と 奇数を たすと 偶数、奇数と 偶数を たすと 奇数に なります。',
    },
  },
  allLessons: 'レッスンの いちらん',
  stagesLabel: 'レッスンの ながれ',
  stages: { example: '見てみる', drills: 'れんしゅう', puzzle: 'もんだいを とく' },
  done: 'できた',
  levels: {
    new: 'これから',
    learning: 'れんしゅう中',
    improving: 'なれてきた',
    mastered: 'マスター',
  },
  rightCount: (count, targetCount) =>
    count > targetCount ? `${count}もん せいかい` : `${targetCount}もん中 ${count}もん せいかい`,

  back: 'まえへ',
  next: 'つぎへ',
  yourTurn: 'れんしゅうする',
  check: 'たしかめる',
  showMe: '答えを 見る',
  tryAgain: 'やりなおす',
  howToAnswer: '答えを 入れたら、「たしかめる」を おしてね。',
  verdicts: {
    correct: 'せいかい！',
    incomplete: 'まだ とちゅうだよ。',
    false: 'ざんねん。',
    unproven: '合っているけど、まだ 早いよ。',
    otherRule: 'それも 合っているよ！',
  },
  nextDrill: 'つぎの れんしゅう',
  oneMore: 'もう 1もん',
  puzzleNeeds: (name) => `この もんだいの どこかで「${name}」を つかいます。`,
  stuck: 'こまったら「ヒント」を おしてね。',
  nextLesson: 'つぎの レッスン',
};
