import type { Catalog } from '../en/index';

const listClues = (numbers: readonly number[]): string => `手がかり ${numbers.join('、')}`;

export const deductionReview: Catalog['deductionReview'] = {
  tips: [
    '手がかりは、番号つきでも箇条書きでも、1行に1つ書くだけでもかまいません。日本語と英語が読めます。',
    '項目の一覧はなくてもかまいません。そのときは、手がかりの中から名前を選びます。',
    '追加する前に、それぞれの手がかりがどう読み取られたかを確認できます。',
  ],

  storyPlaceholders: { intro: '前書きを追加…', question: '問いを追加…' },

  storyFacts: {
    question: (sentence) => `「${sentence}」は手がかりですか？ 今は判定に入っていません。`,
    makeClue: '手がかりにする',
    dismiss: 'お話のままにする',
    undecided: (count) => `お話の ${count} 文が手がかりかもしれません`,
  },
  verdict: {
    needsCategories: 'カテゴリーが必要です',
    noCategories: '2つ以上作ると、手がかりの読み取り結果が出ます。',
    oneCategory: 'あと1つ以上作ってください。',
    unevenCategories: 'カテゴリーが未完成です',
    missingItems: (category, itemCount) => `「${category}」にあと ${itemCount} 個`,
    extraItem: (category) =>
      `「${category}」の項目が、ほかより1個多くなっています。1個消すか、ほかに1個ずつ足してください。`,
    noClues: '手がかりがまだありません',
    unread: (openCount, clueCount) => `手がかり ${clueCount} 件中 ${openCount} 件が未確定`,
    partial: {
      unique: () => '答えは絞れますが、未確定の分と合うかは不明です。',
      multiple: (solutionCount, orMore) =>
        `今ある手がかりだけでは、解が${solutionCount === undefined ? '複数' : ` ${solutionCount} 通り`}${orMore ? '以上' : ''}残ります。`,
    },
    allRead: (clueCount) => `手がかり ${clueCount} 件をすべて読み取りました`,
    conflict: (numbers) =>
      `この読み方では、${listClues(numbers)} が${numbers.length > 1 ? '同時には' : ''}成り立ちません`,
    inferredSense: (word) => `「${word}」の向きは推定です`,
    answerAgrees: '元の文章の答えと一致します',
    answerDiffers: '解は 1 つですが、元の答えと違います',
    printedRows: (names, rowCount) =>
      `元の答え：${names.join('・')}${rowCount > 1 ? `、ほか ${rowCount - 1} 件` : ''}`,
    assumptionsOff: '仮定した読み方はオフです',
    showClue: (number) => `手がかり ${number} へ`,
  },

  categories: {
    about: 'お話や手がかりのことばを選ぶか、ここに入力して追加します。',
    suggestions: 'お話の中の候補',
    addSuggestion: (items) => `カテゴリーを追加：${items}`,
    addItem: (category) => `${category}に追加`,
    missing: (itemCount) => `あと ${itemCount} 個…`,
    swap: (first, second) => `${first}と${second}を入れかえる`,
    allowSharing: '何人でも同じ項目になれるようにする',
    limitHolders: '並べた項目を一人に一つずつにする',
    attribute: '何人が同じ項目になってもかまいません。',
    moveFirst: '先頭（人の名前）にする',
    joinItems: (items) => items.join('、'),
    group: (name, items) => `グループ「${name}」：${items.join('、')}`,
  },

  selection: {
    addTo: (name) => `「${name}」の追加先`,
    newCategory: '新しいカテゴリー',
  },

  clues: {
    heading: '手がかり',
    readings: '読み取った内容',
    clue: (number) => `手がかり ${number}`,
    placeholder: '手がかりを入力',
    add: '手がかりを追加',
    keys: 'Enter で分け、文頭の Backspace で上の手がかりとつなげます。',
    splitAtCaret: 'カーソルの位置で分ける',
    splitSentences: '文ごとに分ける',
    merge: '次の手がかりとつなげる',
    moveToStory: 'お話に移す',
    remove: '手がかりを削除',
    unread: '未確定：',
    aboutUnread:
      '読み取れない手がかりは、言いかえるか、追加したあとでカードの内容を選んでください。',
    putInOrder: (category) => `「${category}」に順序をつける`,
    otherReadings: '読み方を選び直す',
    assumptions: (number) => `手がかり ${number} の仮定した読み方を使う`,
    assumptionsOff: '仮定した読み方を使うと解がなくなるため、オフにしています。',
  },

  senses: {
    heading: 'ことばの向き（パズル全体）',
    clues: listClues,
    sources: {
      author: 'あなたの指定',
      story: 'お話の説明どおり',
      solver: 'ほかの向きでは解がないことから推定',
    },
  },

  solution: '答え',
  notes: '元の文章にあった答え（解く人には見えません）',
  original: '貼り付けた元の文章',
};
