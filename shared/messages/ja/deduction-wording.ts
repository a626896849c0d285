import type { Catalog } from '../en/index';

const quoteWords = (words: readonly string[]): string =>
  words.map((word) => `「${word}」`).join('');

export const typing: Catalog['deduction']['typing'] = {
  placeholder: '手がかりを入力（まとめて貼り付けもできます）',
  keys: 'Enter で次のカード・Esc で終了',
  completions: '名前の候補',
  statements: 'カードの内容',
  pickers: '内容を選ぶ',
  replaced: '書きかえる前の内容',
  restore: '元の内容に戻す',
  categorySense: (word, category, endItem) =>
    `${category}：「${word}」は「${endItem}」に近い側です。`,
  scaleSense: (word, scale, direction) =>
    `「${word}」は、${scale}の順位が${direction === 'more' ? '上' : '下'}という意味です。`,
  reverse: (word) => `「${word}」の向きを逆にする`,
  aboutReverse: 'このことばや反対のことばを使うカードが、すべて変わります。',
  notPasted: (cause) => `手がかりを追加できませんでした。${cause}`,
};

export const wording: Catalog['deduction']['wording'] = {
  unfinishedCount: (cardCount) => `未完成のカード ${cardCount} 枚`,
  heldCount: (cardCount) => `要確認の文 ${cardCount} 件`,
  mismatchCount: (cardCount) => `文と内容が違うカード ${cardCount} 枚`,
  notCounted: (numbers) => `カード ${numbers.join('、')} は判定に入っていません`,
  noVerdict: (numbers) => `カード ${numbers.join('、')} の文と内容を合わせると、判定が出ます`,
  storyToConfirm: 'お話の確認が必要',

  unfinished: '未完成',
  review: (cardNumber) => `カード ${cardNumber} の文の確認`,
  blank: 'このカードは空です。',
  notReadYet: '入力中…',
  unread: {
    words: (words) => `${quoteWords(words)}を読み取れませんでした。`,
    sentence: () => 'この文は読み取れませんでした。',
    noMention: () => 'パズルの項目が文の中に見つかりません。',
    measure: (words) => `${quoteWords(words)}に合う順序やものさしがありません。`,
    amount: (words) => `${quoteWords(words)}がカテゴリーの値と合いません。`,
    superlative: (words) =>
      `${quoteWords(words)}が、全体の中か一部の中かを決められません。「〜より」でくらべるか、2つの文に分けてください。`,
    link: (words) => `${quoteWords(words)}で意味が変わるかもしれません。`,
    tooLong: () => '文が長すぎて読み取れません。',
  },
  proposal: '次の意味ですか？',
  confirmLinks: (words, names) =>
    `はい、このパズルでは${quoteWords(words)}を${names.join('・')}の言い方にする`,
  aboutUnread: 'まだ判定には使われません。言いかえるか、内容を選んでください。',
  aboutMeasure: '「設定」で、カテゴリーを「順序あり」にするか、ものさしを追加してください。',
  ambiguous: (readingCount) => `${readingCount} 通りに読めます。どの意味ですか？`,
  readable: 'この文は読み取れます。',
  mismatch: '文と内容が食い違っています。',
  question: 'あなたの文も同じ意味ですか？',
  heldText: 'あなたの文',
  reading: '文の意味',
  statements: 'カードの内容',
  earlierStatements: '内容はこのままでよいですか？',

  useReading: '内容を文に合わせる',
  useDerived: '文を内容に合わせる',
  confirm: '同じ意味です',
  confirmEarlier: 'この内容でよい',
  makeDecoy: 'ダミーにする',
  keepDecoy: 'ダミーのままにする',
  confirmAll: (cardCount) => `${cardCount} 件すべて自分の文を使う`,

  storyFields: { title: 'タイトル', intro: '前書き', question: '問い', reveal: '種明かし' },
  storyQuestion: (field) => `${field}に、変更前の名前や数が残っているかもしれません。`,
  storyFact: (sentence) =>
    `「${sentence}」は手がかりとして読めますが、どのカードにもないので、判定に入っていません。`,
  storyFactCount: (count) => `お話の ${count} 文は判定に入っていません`,
  moveToCard: 'カードにする',
  confirmStory: 'このままでよい',
};
