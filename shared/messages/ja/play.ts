import type { ClueOperator, Operator } from '../../kinds/blocks/model';
import type { Rules } from '../../kinds/numbers/rules';
import { classifyStepValues } from '../../kinds/numbers/step-values';
import { quoteJapanese } from '../../text/quotation';
import type { PlayerMessages } from '../en/player';
import { addReadings } from './readings';

const STEP_VALUE_RULES = {
  fractions: {
    allowed: '分数に なってもいいです。',
    forbidden: 'わり切れない わり算は できません。',
  },
  negatives: {
    allowed: '0 より小さく なってもいいです。',
    forbidden: '0 より小さくは できません。',
  },
};

function describeStepValues(rules: Rules): string[] {
  const { allowed, forbidden } = classifyStepValues(rules);
  return [
    ...allowed.map((type) => STEP_VALUE_RULES[type].allowed),
    ...forbidden.map((type) => STEP_VALUE_RULES[type].forbidden),
  ];
}

const CLUE_MEANINGS: Readonly<Record<Operator, string>> = {
  '+': '＋は たした答え',
  '-': '−は ひいた答え',
  '*': '×は かけた答え',
  '/': '÷は わった答え',
};

/** States what the clues of a board with `operators` mean. */
function describeClues(operators: readonly ClueOperator[]): string {
  if (operators.every((operator) => operator === '+'))
    return '小さい数は、太い線の中の数を たした答えです。';
  const meanings = operators.flatMap((operator) =>
    operator === '?' ? [] : CLUE_MEANINGS[operator],
  );
  const legend = meanings.length > 0 ? `（${meanings.join('、')}）` : '';
  const hiddenRule = operators.includes('?')
    ? '「?」は、＋ − × ÷ の どれか 1つです（− と ÷ は 2マスの ときだけ）。'
    : '';
  return `小さい数は、太い線の中の数の 計算の答えです${legend}。${hiddenRule}`;
}

export const play: PlayerMessages['play'] = {
  languageName: '日本語',
  withReadings: addReadings,

  blocks: {
    rules: (size, operators) =>
      `たて・よこの どのれつにも、1 から ${size} を 1つずつ 入れます。${describeClues(operators)}`,
    tips: [
      '太い線で かこまれた ところが ブロックです。たて・よこで かさならなければ、ブロックの中に 同じ数が あっても かまいません。',
      'マスを えらんでから、数を おします。',
      'まよったら「メモ」を おして、入りそうな数を 書いておこう。',
      'なぞると、いくつもの マスを えらべます。「どうぐ」では、色を ぬったり、入る数を メモしたり、ブロックの 組み合わせを けしたり できます。',
    ],
    keys: 'キーボード：やじるしで うごき、数字で 書きます。Shift と 数字で メモ、Backspace で けします。Shift と やじるしで いくつも えらび、F で 入る数を メモします。',
    where: (row, column, hasOtherCells) =>
      `上から ${row}、左から ${column} の マス（${row}行${column}列）${hasOtherCells ? 'と、そのまわり' : ''}を 見てみよう。`,
    board: 'マス目',
    cell: (row, column, block) => `上から ${row}、左から ${column}、ブロック ${block}`,
    empty: 'あき',
    pencil: 'メモ',
    shaded: '網かけ',
    noteOperator: 'このブロックの「?」に かくれている きごう',
    erase: 'けす',
    help: 'いらないメモを かくす',
  },

  blockTools: {
    name: 'どうぐ',
    selectSeveral: 'いくつも えらぶ',
    colors: ['みどりの 丸', 'むらさきの 三角', 'オレンジの 四角', '青の 星'],
    fill: '入る数',
    fillSelection: 'ここにメモ',
    fillBoard: 'ぜんぶメモ',
    combinations: (clue) => `${clue} の 組み合わせ`,
    strike: '線で けす・もとに もどす',
    tooManyCombinations: '組み合わせが 多すぎて、ならべられません。',
    wrongCombination: '正しい 組み合わせが のこっていません。',
  },

  deduction: {
    rules:
      '手がかりを読んで、組み合わせを 見つけよう。合うところに ○、合わないところに × をつけます。',
    sharedRules:
      '手がかりを読んで、どの ひょうにも よこ1れつに 1つずつ ○ をつけよう。合わないところは × です。',
    tips: {
      clues: '手がかりに 書いてあることは ぜんぶ 本当です。つかいおわったら チェックを つけよう。',
      testimony:
        'うそつきの 言うことは 本当では ありません。つかいおわった 手がかりには チェックを つけよう。',
      choosing:
        '手がかりを おすと、出てくる 名前に 色が つきます。しるしと 合わない 手がかりには ⚠ が つきます。',
      marking: 'マスを 1回おすと ×、もう1回で ○、もう1回で きえます。',
      oneToOne: 'どの ひょうでも、○ は たて・よこに 1つずつです。',
      shared: 'どの ひょうでも、○ は よこ1れつに 1つです。',
      repeated: '「×2」と 書いてある たてのれつには ○ が 2つ、「×3」なら 3つ 入ります。',
      attributes: (names) =>
        `${names.map((name) => `「${name}」`).join('')}の たてのれつには、○ が いくつ あっても、なくても かまいません。`,
      traits: (names) =>
        `${names.map((name) => `「${name}」`).join('')}の マスは 考えるときに つかいます。○ は いくつでも よく、ぜんぶ うめなくても かまいません。`,
      orders:
        'じゅんばんを メモするには、＋ を おして、名前を 2つと 文を えらびます。＞ を おすと きえます。',
      houses:
        '「〜で ならべる」を えらんでも 同じ しるしが 見られます。そちらを ぜんぶ うめても できあがりです。',
      otherColumns: 'ほかの たてのれつには、○ が 1つずつ 入ります。',
      finishing:
        'さいしょの なかまが 左に ならぶ ひょうに、○ が ぜんぶ つけば できあがり。ほかの ひょうは 考えるときに つかいます。',
    },
    keys: 'キーボード：やじるしで うごき、Enter か スペースで しるしを つけます。',
    group: (name, items) => `${name}：${items.join('、')}`,
    atCard: (number, text) => `手がかり${number}を 見てみよう。${quoteJapanese(text)}`,
    atCards: (numbers) => `手がかり${numbers.join('、')}を 見てみよう。`,
    atItem: (name) => `${name}について わかっていることは 何かな。`,
    table: 'ひょう',
    open: 'しるしなし',
    tapping: '1回おすと ×、2回おすと ○ です。',
    cards: '手がかり',
    tick: (number) => `手がかり${number}は おわり`,
    previousCard: '前の手がかり',
    nextCard: 'つぎの手がかり',
    allCards: 'ぜんぶの 手がかり',
    ownCards: 'わたしの 手がかり',
    contradicted: (numbers) => `しるしが 手がかり${numbers.join('、')}と 合いません。`,
    grid: 'ひょうを えらぶ',
    view: '見かた',
    traits: 'とくちょう',
    houses: (name) => `${name}で ならべる`,
    circle: 'わに なっているので、りょうはしは となりどうしです。',
    orders: 'じゅんばん',
    addOrder: (name) => `${name}の じゅんばんを メモする`,
    orderFields: ['くらべる 名前', 'あいての 名前'],
    eraseOrder: (sentence) => `けす：${sentence}`,
    orderCycle: 'じゅんばんが ひとまわり しています。どれかが まちがいです。',
    notes: 'メモ',
    help: '○ のたて・よこに × をつける',
  },

  numbers: {
    rules: (target, signs, rules) =>
      [
        `${signs} で ${target} を 作ろう。`,
        rules.useAll ? '数は ぜんぶ 1回ずつ つかいます。' : '数は 1回まで つかえます。',
        rules.inOrder ? 'じゅんばんは かえられません。' : '',
        ...describeStepValues(rules),
      ].join(''),
    tips: [
      '数、記ごう、数 の じゅんに えらぶと、計算した 答えが 新しい数に なります。',
      '作る数が できるまで つづけよう。「もどす」で 1つ前に もどれます。',
      'しきを ぜんぶ 書いても かまいません。かっこも つかえます。',
    ],
    keys: 'キーボード：やじるしで うごき、Enter か スペースで 数を、+ - * / で 記ごうを えらびます。',
    where: (value) => `${value} の 作り方を 考えてみよう。`,
    lastOperation: (value) => `${value} から ぎゃくに 考えよう。さいごの 計算は 何かな。`,
    whatItTakes: 'かならず つかうものは 何かな。',
    check: '1つの しきに まとめよう。',
    target: '作る数',
    printedTarget: '色のついた数',
    tiles: 'タイル',
    how: '数、記ごう、数 の じゅんに えらぼう。',
    operators: { '+': 'たし算', '-': 'ひき算', '*': 'かけ算', '/': 'わり算' },
    expression: 'しきを 書いてもいいよ',
    enter: 'きめる',
    unreadable: 'しきが 読めません。数と ＋ − × ÷ と かっこで 書いてね。',
    wrongResult: (statedResult) => `${statedResult} には なりません。もういちど たしかめよう。`,
    deadEnd: '赤い 計算を すると、答えに たどりつけません。もどって、ほかの やり方を ためそう。',
    unusedTiles: (target, values) =>
      `${target} に なったけれど、${values.join(' と ')} も つかってね。`,
    leadingMinus: {
      negatives: '数の前に − を つけると 0 より小さくなります。この もんだいでは できません。',
      order: '数の前に − を つけると、ひき算の じゅんばんが 入れかわってしまいます。',
      subtraction: '数の前の − は、−3 + 8 のように ひき算に なるときだけ つかえます。',
    },
    breaches: {
      notInGame: (text) => `${text} は つかえない数です。`,
      usedTwice: (text) => `${text} を つかいすぎています。`,
      outOfOrder: (text) => `${text} の じゅんばんが ちがいます。`,
      operator: (text) => `${text} は つかえない計算です。`,
      divisionByZero: (text) => `${text} は 0 で わっています。`,
      fraction: (text) => `${text} は わり切れません。`,
      negative: (text) => `${text} は 0 より小さくなります。`,
      zero: (text) => `${text} は 0 になります。0 には できません。`,
    },
  },

  howToPlay: 'あそび方',
  mistaken: (text) => `${text}（まちがい）`,
  undo: 'もどす',
  redo: 'すすむ',
  save: 'ここを おぼえる',
  restore: 'おぼえた ところへ',
  rewind: 'まちがえる前に もどる',
  noMistake: 'ここまで まちがいは ありません。',
  restart: 'はじめから',
  more: 'そのほか',
  showTimer: '時間を 見せる',
  markMistakes: 'まちがいを 教える',
  time: '時間',
  pause: 'ひと休み',
  paused: 'ひと休み中',
  resume: 'つづける',

  hint: 'ヒント',
  hintStages: ['考え方は？', 'くわしく'],
  goOn: (steps) => `つづき（${steps}）`,
  notYet: 'まだ ちがうところが あります。もういちど 見てみよう。',
  applyHint: 'やってみる',
  thinking: '考えています…',
  mistakeFirst: '赤いところが ちがっています。先に 直そう。',
  rule: (names) => `考え方：${names.join(' → ')}`,
  unplayable: 'このもんだいは 答えが 1つに きまらないので、あそべません。',
  failed: 'うまく いきませんでした。もういちど ためしてね。',

  solved: 'できた！',
  solvedIn: (time, hints) => `${time}、ヒント${hints === 0 ? 'なし' : ` ${hints} 回`}`,
  again: 'もういちど',
  next: 'つぎの もんだい',

  cannotSave: 'このきかいには きろくを のこせません。ページを とじる前に 先生に 出してね。',
  recording:
    '名前と やったことと 時間は、このきかいに のこります。このきかいを つかう人は、だれでも 見られます。かってに おくられることは ないので、先生には 自分で 出してね。',
  name: '名前か 出せき番ごう',
  begin: 'はじめる',
  nameInUse: (name) => `「${name}」さんの きろくが あります。あなたの きろくですか？`,
  continueAs: (name) => `「${name}」の つづきから`,
  lastPlayed: (date) => `さいごに あそんだ日：${date}`,
  solvedCount: (puzzleCount) => `できた もんだい：${puzzleCount} もん`,
  someoneElse: 'わたしは べつの人です',
  newPlayerName: (name) => `べつの人は「${name}」という 名前で はじめます。`,
  retypeName: '名前を 入れなおす',
  changePlayer: 'ほかの人に かわる',
  puzzles: 'もんだい',
  numbered: (number) => `もんだい ${number}`,
  states: { fresh: '', begun: 'とちゅう', solved: 'できた' },
  allSolved: 'ぜんぶ できました！',
  noHandout: 'まだ もんだいが ありません。先生の リンクか ファイルを ひらいてね。',
  unreadable: {
    damaged: 'リンクが とちゅうで 切れています。先生に もういちど もらってね。',
    newer: 'このもんだいには 新しいページが いります。ネットに つないで、もういちど ひらいてね。',
  },
  otherLink: 'ほかの リンク',
  pasteLink: '先生の リンクを はりつけてね',
  openLink: 'ひらく',
  earlier: 'このきかいに ある ほかの もんだい',
  untitled: 'もんだい',

  handIn: '先生に 出す',
  handInHow: (records) =>
    records === 0
      ? 'まだ 出すものが ありません。先に もんだいを やってみよう。'
      : `ファイルか コードを 先生に わたそう。きろくは ${records} こ あります。`,
  saveFile: 'ファイルに する',
  savedAs: (fileName) => `「${fileName}」を ほぞんしました。先生に わたしてね。`,
  copyCode: 'コードを コピー',
  copied: 'コピーしました。',
  copyByHand: 'えらんであります。コピーしてね。',
  code: 'コード',
  forget: 'きろくを けす',
  deletion: {
    question: (name) => `「${name}」の きろくを けしますか？`,
    warning:
      'けすと もとに もどせません。まだ 先生に 出していない きろくは、先生に とどかなくなります。',
    sharedOriginals:
      'ページが 新しくなる前の きろくは、ほかの リンクや ファイルの ものかもしれないので、そちらには のこります。',
    cancel: 'いいえ、のこす',
    confirm: 'はい、けす',
  },
  orphanedGames: (gameCount) =>
    `ページが 新しくなる前の、同じ 名前の きろくが ${gameCount} こ あります。上の ファイルや コードには 入っていません。`,
  saveOrphanedGames: '前の きろくを ファイルに する',
  close: 'とじる',
};
