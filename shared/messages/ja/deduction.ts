import type { Catalog } from '../en/index';
import { typing, wording } from './deduction-wording';
import { story, themeChoices } from './deduction-story';
import { setup, writing } from './deduction-editor';
import { phrases } from './deduction-phrases';

export const deduction: Catalog['deduction'] = {
  tagline: 'だれが何を？ 情報カードとクロス表。',
  panel: 'カード',
  starter: `category 子ども: あおい, けん, さき
category ペット: ねこ, いぬ, 金魚

clue
  あおい is いぬ
clue
  けん is not ねこ
`,
  syntax: `category ペット: ねこ, いぬ, 金魚
ordered 年: 7, 8, 9
ordered 時刻: 9:00, 9:30, 10:00
group 四本足: ねこ, いぬ
trait 運動好き
scale 身長

clue "カードに書く文"
  あおい is 四本足
  assume けん is not 運動好き
  different {さき, ねこ, 8}
  身長(あおい) > 身長(金魚)
  年(いぬ) = 年(けん) + 1
  時刻(けん) = 時刻(さき) - 30分
  either さき is 7 or さき is いぬ`,

  onDiagonal: '答えが対角線に並んでいます',
  mixUp: '項目の順番をまぜる',
  cardsOn: (enabledCount, totalCount) => `カード ${totalCount} 枚中 ${enabledCount} 枚を使用`,
  solutions: (solutions, orMore) => `${solutions} 通り${orMore ? '以上' : ''}`,
  spareCount: (cards) => `余分 ${cards} 枚`,
  trim: (cards) => `${cards} 枚にしぼる`,
  conflict: (cards) =>
    `カード ${cards.join('、')} は${cards.length > 1 ? '同時には' : ''}成り立ちません`,

  card: (number) => `カード ${number}`,
  blankCard: '（白紙）',
  decoy: 'ダミー',
  aboutDecoy: '答えには関係のないカードです。',
  spare: '余分',
  aboutSpare: 'このカードがなくても、答えは一つに決まります。',
  conflicting: '矛盾',
  assumed: '仮定',
  reliance: (solutions, orMore) =>
    solutions === 1
      ? 'なくても一つに決まります。'
      : `必要：ないと解が ${solutions} 通り${orMore ? '以上' : ''}。`,
  useAssumptions: '仮定した読み方を使う',
  noCards: 'カードはまだありません。',

  views: { setup: '設定', table: '表', answers: '答え', order: '順序', funnel: '絞り込み' },
  notes: '手がかり、特徴と順序',
  seeAnswers: '答えをくらべて手がかりを足す',
  askWhy: '○ や × をクリックすると、理由がわかります。',
  why: (claim) => `なぜ「${claim}」とわかる？`,

  answers: {
    yours: 'あなたの答え',
    about: '答えにしたい組み合わせを選び、ほかの解がなくなるまで手がかりを足します。',
    another: '別の解',
    only: 'すべてのカードに合う答えは、これだけです。',
    none: '解がありません。矛盾するカードに印がついています。',
    suggestions: 'この答えに合い、解をいちばん減らす手がかり',
    add: (sentence) => `カードを追加：${sentence}`,
    leaves: (solutions, orMore) => `残り ${solutions}${orMore ? '+' : ''}`,
  },
  breaches: {
    none: 'この答えは、すべての手がかりに合っています。',
    cards: 'この答えは、次の手がかりに反します。',
    together: 'この答えは、次の手がかりを合わせると成り立ちません。',
    togetherAssumed: 'この答えが反するのは、次の手がかりの仮定した読み方を合わせたものだけです。',
    assumptions: '次の手がかりの仮定した読み方にも反します。',
    onlyAssumptions:
      'この答えは、どの手がかりの文にも反しません。反するのは、次の手がかりの仮定した読み方だけです。',
  },
  order: {
    about: '矢印の先が上。数字はカードの番号です。',
    cycle: (cards) => `カード ${cards.join('、')} が堂々めぐりになっています。`,
    none: '順序を述べるカードはまだありません。',
  },
  funnel: {
    about: (cap) => `カードを順に加えたときに残る組み合わせの数（${cap} まで正確に数えます）`,
    start: 'カードなし',
  },

  deal: {
    headcount: '人数',
    teamSize: '班の人数',
    teams: (teams, sizes) => `${sizes.join('〜')} 人の班が ${teams} 班`,
    about: '全員の手札が必要です。一人でも欠けると、班は答えを決められません。',
    undealt: (teams) =>
      `${teams} 個の班には配れないので、印刷もされません。班の人数を減らすか、手がかりを分けたり弱めたりしてください。`,
    team: (number) => `${number} 班`,
    hand: (number) => `手札 ${number}`,
    cards: (numbers) => `手がかり ${numbers.join('、')}`,
    absent: '欠席',
    isAbsent: (person) => `${person} は欠席`,
    showTexts: '手がかりの文を表示',
    again: '配り直す',
    check: '班の答えを確かめる',
    checkThis: 'この答えを確かめる',
  },

  story,
  generator: {
    type: '問題の種類',
    types: {
      matching: '一人に一つずつ',
      repeated: '同じ項目が複数ある',
      attribute: '何人でも同じになれる',
      liars: 'うそつきと犯人さがし',
      knights: '正直者とうそつき',
    },
    aboutTypes: {
      repeated: '組分けのように、決まった人数が同じ項目になるカテゴリーが一つ入ります。',
      attribute: '何人が同じ項目になってもよいカテゴリーが一つ入ります。',
      liars: '決まった人数がうそをついています。犯人を当てます。',
      knights: 'だれが正直者で、だれがうそつきかを当てます。',
    },
    ownCategories: '自分の問題から作るときは、そのカテゴリーをそのまま使います。',
    speakers: '話す人数',
    liars: 'うそをつく人数',
    gradeByLiars: '難しさは、うそをつく人数で決まります。',
    theme: 'テーマ',
    ...themeChoices,
    own: (title) => `「${title}」から`,
    categories: 'カテゴリー数',
    items: '項目数',
    about: {
      easy: '手がかりと「残り一つ」だけで解けます。',
      medium: '順序をつないだり、表をまたいで考えたりします。',
      hard: '「どちらにしても」、予約、短い「もしも」のどれかが必要です。',
      expert: '3手までの「もしも」が必要ですが、場合分けはいりません。',
    },
    clueTypes: {
      identity: 'である・ではない',
      fact: '特徴がある・ない',
      order: '順序',
      distance: '差と「間」',
      choice: 'どちらか',
    },
    decoys: 'ダミーカード',
    summary: (categories, items, cards) => `${categories}×${items}、カード ${cards} 枚`,
  },

  setup,
  writing,
  typing,
  wording,
  phrases,
};
