import type { Catalog } from '../en/index';

const formatGrouped = (number: number): string => number.toLocaleString('ja-JP');
const formatSolutionCount = (solutionCount: number): string =>
  `${formatGrouped(solutionCount)} 通り`;

export const numbers: Catalog['numbers'] = {
  tagline: '＋ − × ÷ で目標の数を作る。',
  panel: '解',
  syntax: `# countdown か ticket
rules: countdown
numbers: 1 3 7 10 25 50
target: 765

# 次の行で、ルールを1つずつ変えられます。
operators: + - *
use: all        # または any
fractions: yes  # または no
negatives: yes  # または no
order: kept     # または any`,

  numbers: '使う数',
  target: '目標',
  rules: 'ルール',
  presets: {
    countdown: 'カウントダウン',
    ticket: '切符',
    'make-10': 'テンパズル',
    24: '24 ゲーム',
  },
  switches: { useAll: '全部使う', fractions: '分数', negatives: '負の数', inOrder: '順番どおり' },
  switchHints: {
    useAll: 'すべての数を使います。',
    fractions: 'とちゅうで分数になってもかまいません。',
    negatives: 'とちゅうで負の数になってもかまいません。',
    inOrder: '数の順番は変えられません。',
  },

  solvable: '解があります',
  solutions: (solutionCount) => `解は ${formatSolutionCount(solutionCount)}`,
  moreThan: (solutionCount) => `解は ${formatSolutionCount(solutionCount)}より多くあります`,
  atLeast: (solutionCount) => `解は ${formatSolutionCount(solutionCount)}以上`,
  fewest: (numberCount) => `最短の式は ${numberCount} 個の数を使います`,
  nearest: (value, distance) => `いちばん近い値は ${value}（差は ${distance}）`,
  nothingMade: 'このルールでは、これらの数から式を1つも作れません。',
  aimAt: (value) => `目標を ${value} にする`,
  splitInto: (digits) => `${digits} に分ける`,
  nearestHeading: '目標の数は作れません。いちばん近いのはこの式です。',

  views: { solution: '解', difficulty: '難しさ', build: '組み立て', map: '目標マップ' },
  tree: '式の木',
  working: 'とちゅうの計算',
  changeIt: '自分で変えてみる',

  list: {
    complete: (solutionCount) => `${formatSolutionCount(solutionCount)}（やさしい順）`,
    running: (solutionCount) =>
      `ここまで ${formatSolutionCount(solutionCount)}。さらに探しています…`,
    stopped: (solutionCount) =>
      `${formatSolutionCount(solutionCount)}で止めました。一覧は一部だけです。`,
    full: (solutionCount) =>
      `最初に見つかった ${formatSolutionCount(solutionCount)}です。一覧は一部だけです。`,
    matching: (solutionCount) => `条件に合うのは ${formatSolutionCount(solutionCount)}です。`,
    noMatch: '一覧に、条件に合う解はありません。',
    findMore: 'もっと探す',
    filter: 'しぼりこみ',
    operator: { any: '指定なし', with: '使う', without: '使わない' },
    used: '使う個数',
    peak: '最大の値',
    anyAmount: '指定なし',
    effort: (effort) => `手間 ${effort}`,
    rearrangements: '並べかえ',
    rearranged: (solutionCount, complete) =>
      complete
        ? `この解は ${formatSolutionCount(solutionCount)}の式をまとめたものです。`
        : `この解にまとめた式のうち、最初の ${formatSolutionCount(solutionCount)}です。`,
  },

  difficulty: {
    span: (from, next) => (next ? `${from}〜${next - 1}` : `${from} 以上`),
    onlyOne: '解が1つしかありません。',
    relief: (effort) =>
      effort > 0
        ? `同じくらい見つけやすい解がほかにもあるので、手間は ${effort} 減ります。`
        : 'ほかの解はもっと難しいので、手間は減りません。',
    hurdles: { fraction: '分数', negative: '負の数', large: '目標より大きい' },
    total: '合計',
  },

  build: {
    expression: '式',
    placeholder: 'ここに入力するか、タイルを木へドラッグします',
    tiles: 'タイル',
    gap: '空き',
    unknown: '値はまだありません',
    swap: '左右を入れかえる',
    remove: '取りのぞく',
    clear: '全部消す',
    undo: '1つもどす',
    leftOut: (unusedNumbers) => `${unusedNumbers.join('、')} が残っています。数は全部使います。`,
    reachable: (target, values) =>
      values.length === 0
        ? `${target} は作れます。`
        : `できた ${values.join('、')} を使って、まだ ${target} を作れます。`,
    unreachable: (target, values) =>
      values.length === 0
        ? `これらの数から ${target} は作れません。`
        : `できた ${values.join('、')} を使うと、${target} は作れません。`,
    notEqual: (value, expected) => `計算すると ${expected} ではなく ${value} になります。`,
    showHow: '作り方を見る',
    solved: (target) => `${target} ができました。`,
    unused: (unusedNumbers) => `${unusedNumbers.join('、')} は使っていません。`,
    listedAs: (rowNumber) => `${formatGrouped(rowNumber)} 番の解と同じです。`,
    simplifiesTo: (rowNumber) =>
      `むだな計算をのぞくと、${formatGrouped(rowNumber)} 番の解と同じです。`,
    notListedYet: '一覧にはまだ出ていません。',
  },

  map: {
    measure: '色分け',
    measures: { difficulty: '難易度', fewest: '最少の個数', count: '解の数' },
    from: '最初',
    to: '最後',
    badRange: (max) => `整数 ${formatGrouped(max)} 個までの範囲にしてください。`,
    unreachable: '作れない',
    used: (numberCount) => `${numberCount} 個`,
    summary: (reachableCount, targets) =>
      `${targets} 個の目標のうち ${reachableCount} 個を作れます。`,
  },

  lesson: {
    introduction:
      'Graham Hutton の Countdown 問題にある3つの探し方です。数えた式は、どれも実際に作っています。',
    unsuitable: (max) => `くらべられるのは、数が ${max} 個までで、0 をふくまない問題です。`,
    otherRules:
      'ここでは、この問題のルールではなくカウントダウンのルールで探します（数は残してもよく、とちゅうは正の整数だけ）。',
    names: { brute: '総当たり', pruned: '枝刈り', algebraic: '代数の性質' },
    about: {
      brute: 'すべての式を作ってから、1つずつ計算します。',
      pruned: '作りながら計算し、ルールに合わない式の先は作りません。',
      algebraic: 'さらに、交換法則と単位元からむだとわかる式も作りません。',
    },
    expressions: '式の数',
    solutions: '解の数',
    time: '時間',
    skips: 'はぶくもの',
    skipsNothing: (step) =>
      `ありません。${step} はルール違反ですが、それをふくむ式も全部作ります。`,
    waste: {
      notPositive: (step) => `${step} は正の数になりません。`,
      notWhole: (step) => `${step} はわり切れません。`,
      mirror: (step, mirrored) => `${step} は ${mirrored} の左右を入れかえただけです。`,
      identity: (step) => `${step} では値が変わりません。`,
    },
    again: 'もう一度',
  },

  generator: {
    preset: 'ゲーム',
    anyGrade: '指定なし',
    rising: 'だんだん難しく',
    tiles: 'タイル',
    drawn: '引く枚数',
    targets: '目標の範囲',
    conditions: {
      unique: '解がちょうど1つ',
      everyNumber: 'すべての数が必要',
      division: 'わり算が必要',
      fractions: '分数が必要',
    },
  },

  hands: {
    all: { 'make-10': '切符', 24: '24 ゲーム' },
    hand: '使う数',
    easiest: 'いちばんやさしい解',
    order: { easiest: 'やさしい順', hardest: 'むずかしい順' },
    orderLabel: '並び順',
    summary: (shownCount, hands, solvable) =>
      `${formatSolutionCount(hands)}のうち ${formatSolutionCount(shownCount)}を表示（解けるのは ${formatSolutionCount(solvable)}）`,
    harder: (harderCount, hands) =>
      harderCount === 0
        ? `${formatSolutionCount(hands)}の中で、いちばん難しい問題です。`
        : `これより難しいのは、${formatSolutionCount(hands)}のうち ${formatSolutionCount(harderCount)}です。`,
    find: '数でさがす',
  },
};
